import type { GameModule } from "../../ui/stage/game-module";
import { dailyTerms } from "./daily";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import type { Merchant } from "./rules/game";
import { TWO_YEARS } from "./rules/setup";
import { MerchantPage } from "./screens/merchant-page";
import { summaryOf } from "./screens/result/story";
import { dailyRecord } from "./screens/setup/voyage-list";
import { VoyageView } from "./screens/voyage-view";
import { storedMerchant } from "./stored";
import { loadWorld } from "./world-files";

export const merchantModule: GameModule<Merchant> = {
  ...storedMerchant,
  title: "Merchant",
  blurb: "Ride the monsoons of 1325, trade, and dodge the storms",
  open: (context) => new MerchantPage(context, { ...TWO_YEARS, rules: context.rules, world: loadWorld() }),
  resume: (context, saved) => new MerchantPage(context, saved.snapshot.record.setup, saved),
  shortcuts: (context) => [
    {
      key: "m",
      name: "Today's voyage",
      news: dailyRecord(context.profile),
      about: "Five minutes as a merchant, the same for everyone. Your first try counts.",
      open: () =>
        new MerchantPage(context, {
          ...dailyTerms(context.profile),
          rules: context.rules,
          world: loadWorld(),
        }),
    },
  ],
  summary: summaryOf,
  landmarkNoun: "stop",
  report: reportOf,
  progress: progressReport,
  sceneView: (setup) => new VoyageView(setup),
};
