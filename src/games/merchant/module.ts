import type { GameModule } from "../../ui/stage/game-module";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import type { Merchant } from "./rules/game";
import { TWO_YEARS } from "./rules/setup";
import { MerchantPage } from "./screens/merchant-page";
import { summaryOf } from "./screens/result/story";
import { VoyageView } from "./screens/voyage-view";
import { shortcutsOf } from "./shortcuts";
import { storedMerchant } from "./stored";
import { loadWorld } from "./world-files";

export const merchantModule: GameModule<Merchant> = {
  ...storedMerchant,
  title: "Merchant",
  blurb: "Ride the monsoons of 1325, trade, and dodge the storms",
  open: (context) => new MerchantPage(context, { ...TWO_YEARS, rules: context.rules, world: loadWorld() }),
  resume: (context, saved) => new MerchantPage(context, saved.snapshot.record.setup, saved),
  shortcuts: shortcutsOf,
  summary: summaryOf,
  landmarkNoun: "stop",
  report: reportOf,
  progress: progressReport,
  sceneView: (setup) => new VoyageView(setup),
};
