import type { GameModule } from "../../ui/game-module";
import { boardsAfter, freshBoard } from "./boards";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import { pointsOf, type Darts } from "./rules/game";
import { SOLO } from "./rules/setup";
import { BoothPage } from "./screens/booth-page";
import { BoothView } from "./screens/booth-view";
import { storedDarts } from "./stored";

export const dartsModule: GameModule<Darts> = {
  ...storedDarts,
  title: "Darts",
  blurb: "Three darts, a swaying hand, and a new board each time",
  open: (context) => new BoothPage(context, { ...SOLO, rules: context.rules }, freshBoard),
  resume(context, saved) {
    const { setup } = saved.snapshot.record;
    return new BoothPage(context, setup, boardsAfter(setup.board), saved);
  },
  caption: (setup, { throws }) => `${pointsOf({ setup, throws }).join(", ")} points on ${setup.board.name}`,
  report: reportOf,
  progress: progressReport,
  sceneView: (setup) => new BoothView(setup),
};
