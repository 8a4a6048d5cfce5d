import { Replay } from "../../../storage/replay";
import { ReplayPage } from "../../../ui/menu/replay-page";
import type { Hint } from "../../../ui/picture";
import { storedHockey } from "../stored";
import { MatchView } from "./match-view";
import type { Place } from "./place";

export const WATCH_HINT: Hint = ["w", "watch"];

/** From memory, so that it works for a guest, and when the replay could not be stored. */
export function watchMatch({ stage, table }: Place): void {
  const gameModule = {
    game: table.game.game,
    title: "the match",
    sceneView: () => new MatchView(table.setup),
  };
  stage.push(
    new ReplayPage(stage, {
      gameModule,
      replay: new Replay("this match", { ...table.record }, storedHockey),
    }),
  );
}
