import { usesProfile } from "../../storage/profile/profile";
import type { GameModule } from "../../ui/stage/game-module";
import { boardsAfter, freshBoard } from "./boards";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import { summaryOf } from "./results";
import type { Darts } from "./rules/game";
import { SOLO } from "./rules/setup";
import { BoothPage } from "./screens/booth-page";
import { BoothView } from "./screens/booth-view";
import { LobbyPage } from "./screens/lobby/lobby-page";
import { shortcutsOf } from "./shortcuts";
import { storedDarts } from "./stored";

export const dartsModule: GameModule<Darts> = {
  ...storedDarts,
  title: "Darts",
  blurb: "Forty puzzles, a daily, and a booth with a swaying hand",
  // A classic script's keys go straight to the booth.
  open: (context) =>
    usesProfile(context)
      ? new LobbyPage(context)
      : new BoothPage(context, { ...SOLO, rules: context.rules }, freshBoard),
  resume(context, saved) {
    const { setup } = saved.snapshot.record;
    return new BoothPage(context, setup, boardsAfter(setup.board), saved);
  },
  shortcuts: shortcutsOf,
  summary: summaryOf,
  landmarkNoun: "dart",
  report: reportOf,
  progress: progressReport,
  sceneView: (setup) => new BoothView(setup),
};
