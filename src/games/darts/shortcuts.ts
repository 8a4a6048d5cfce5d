import { utcDate } from "../../engine/calendar";
import { itemAt } from "../../engine/numbers";
import { dim } from "../../ui/render/text";
import type { Context, Shortcut } from "../../ui/stage/game-module";
import { dailyNews } from "../../ui/widgets/daily-news";
import { starsText } from "../../ui/widgets/stars";
import { PROGRESS } from "./progress/chapter";
import { starsTally, streakOn } from "./progress/report";
import { starsFor } from "./progress/stars";
import { RUNGS } from "./rules/puzzles/ladder";
import { openDaily, openLadder } from "./screens/puzzle-page";

export function shortcutsOf(context: Context): Shortcut[] {
  const progress = context.profile.read(PROGRESS);
  const today = utcDate();
  const result = progress.dailies[today];
  return [
    {
      key: "l",
      name: `Darts puzzle ${progress.next}`,
      news: dim(starsTally(progress)),
      about: `${itemAt(RUNGS, progress.next - 1).name}, on the ladder of forty: which few circles score the most?`,
      open: () => openLadder(context),
    },
    {
      key: "d",
      name: "Today's puzzle",
      news: dailyNews(
        result ? starsText(starsFor(result)) : null,
        today in progress.begun,
        streakOn(progress, today),
      ),
      about: "Two minutes of darts, the same for everyone. Your first try counts.",
      open: () => openDaily(context),
    },
  ];
}
