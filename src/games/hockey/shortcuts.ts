import { capitalized } from "../../engine/words";
import { accent, dim } from "../../ui/render/text";
import type { Context, Shortcut } from "../../ui/stage/game-module";
import { PROGRESS } from "./progress/chapter";
import { ALL_STARS, nextRival, starsIn, suggestedRival } from "./progress/circuit";
import { circuitSetup } from "./progress/remember";
import { RIVALS } from "./rules/setup";
import { CHARACTERS } from "./screens/circuit/characters";
import { HostPage } from "./screens/host-page";

export function shortcutsOf(context: Context): Shortcut[] {
  const { records } = context.profile.read(PROGRESS);
  const rival = suggestedRival(records);
  const stars = starsIn(records);
  const rung = `rival ${RIVALS.indexOf(rival) + 1} of ${RIVALS.length}`;
  return [
    {
      key: "r",
      name: `Hockey with ${capitalized(rival)}`,
      news: stars > 0 ? dim(`${stars} of ${ALL_STARS} stars`) : accent("Start here"),
      about: `${CHARACTERS[rival].title} is ${nextRival(records) ? rung : "ready for a rematch"}.`,
      open: () => new HostPage(context, circuitSetup(context.profile)),
    },
  ];
}
