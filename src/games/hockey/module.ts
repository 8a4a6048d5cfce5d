import type { GameModule } from "../../ui/stage/game-module";
import { lastSetup } from "./progress/remember";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import type { Hockey } from "./rules/game";
import { keyProblems } from "./screens/bindings";
import { HostPage } from "./screens/host-page";
import { MatchView } from "./screens/match/match-view";
import { KeysPage } from "./screens/setup/keys-page";
import { tableHockey } from "./seats";
import { shortcutsOf } from "./shortcuts";
import { summaryOf } from "./summary";

export const hockeyModule: GameModule<Hockey> = {
  ...tableHockey,
  title: "Air hockey",
  blurb: "Against eight rivals, a friend, or a guest over SSH",
  open: (context) => new HostPage(context, lastSetup(context.profile, context.rules)),
  resume: (context, saved) => new HostPage(context, saved.snapshot.record.setup).load(saved),
  keyProblems,
  keysPage: (stage) => new KeysPage(stage),
  shortcuts: shortcutsOf,
  summary: summaryOf,
  landmarkNoun: "goal",
  report: reportOf,
  progress: progressReport,
  sceneView: (setup) => new MatchView(setup),
};
