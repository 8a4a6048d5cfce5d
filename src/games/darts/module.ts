import { daysAfter } from "../../engine/calendar";
import { itemAt } from "../../engine/numbers";
import { FAIR } from "../../engine/rule-sets";
import { plainStars } from "../../table/dailies";
import { dim } from "../../ui/render/text";
import type { Context, GameModule, Shortcut } from "../../ui/stage/game-module";
import { freshBoard, sampleBoard } from "./boards";
import { GOAL_WORDS } from "./goal-words";
import { MOST_STARS, nextUnder, PROGRESS, shortfallOf, starsFor } from "./progress/chapter";
import { resultOf } from "./progress/remember";
import { progressReport, starsTally } from "./progress/report";
import { dailySetup, ladderSetup } from "./puzzles";
import { reportOf } from "./report";
import { solutionOf, summaryOf } from "./results";
import { RUNGS } from "./rules/chapters/ladder";
import type { Darts } from "./rules/game";
import { goalOf, SOLO } from "./rules/setup";
import { BoothPage, resumeBooth } from "./screens/booth-page";
import { BoothView } from "./screens/booth-view";
import { LobbyPage } from "./screens/lobby/lobby-page";
import { dailyStars, openDaily, openLadder } from "./screens/puzzle-page";
import { boothEar, VOICES } from "./sound";
import { storedDarts } from "./stored";
import { versusDarts } from "./versus";

/** On a board, below any shortfall. */
const BROKEN_GOAL = -1_000_000;

export const dartsModule: GameModule<Darts> = {
  ...storedDarts,
  title: "Darts",
  blurb: "Eighty puzzles, a daily, and duels with a swaying hand",
  // A classic script's keys go straight to the booth.
  open: (context) =>
    FAIR[context.rules].offersMore
      ? new LobbyPage(context)
      : new BoothPage(context, { ...SOLO, rules: context.rules }, freshBoard),
  resume: resumeBooth,
  shortcuts: shortcutsOf,
  dailyDoor: {
    key: "d",
    about: "Two minutes of darts, the same for all.",
    resultOn: dailyStars,
    sharedOn(profile, date, unicode) {
      const result = profile.read(PROGRESS).dailies[date];
      return result ? `darts ${plainStars(starsFor(result), MOST_STARS, unicode)}` : null;
    },
    open: openDaily,
    markOf(contest) {
      const shortfall = shortfallOf(resultOf(contest));
      if (!Number.isFinite(shortfall)) return { score: BROKEN_GOAL, text: "Missed the goal" };
      return { score: -shortfall, text: shortfall === 0 ? "Perfect" : `${shortfall} short` };
    },
  },
  warmUp(today) {
    RUNGS.forEach((_, index) => solutionOf(ladderSetup(index + 1)));
    for (const days of [-1, 0, 1]) solutionOf(dailySetup(daysAfter(today, days), true));
    sampleBoard("deluxe");
  },
  versus: versusDarts,
  summary: summaryOf,
  landmarkNoun: "dart",
  report: reportOf,
  progress: progressReport,
  ear: boothEar,
  voices: VOICES,
  sceneView: (setup) => new BoothView(setup),
};

function shortcutsOf(context: Context): Shortcut[] {
  const progress = context.profile.read(PROGRESS);
  const next = nextUnder(progress, context.rules);
  const rung = itemAt(RUNGS, next - 1);
  return [
    {
      key: "l",
      name: `Darts puzzle ${next}`,
      news: dim(starsTally(progress, context.rules)),
      about: `${rung.name}, on the ladder: ${GOAL_WORDS[goalOf(rung).type].question}`,
      open: () => openLadder(context),
    },
  ];
}
