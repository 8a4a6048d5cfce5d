import type { Context, GameModule } from "../../ui/stage/game-module";
import { dailyTerms } from "./daily";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import type { Merchant } from "./rules/game";
import { TWO_YEARS, type Terms } from "./rules/setup";
import { MerchantPage } from "./screens/merchant-page";
import { summaryOf } from "./screens/result/story";
import { dailyRecord } from "./screens/setup/voyage-list";
import { VoyageView } from "./screens/voyage-view";
import { storedMerchant } from "./stored";
import { loadWorld } from "./world-files";

const openVoyage = (context: Context, terms: Terms): MerchantPage =>
  new MerchantPage(context, { ...terms, rules: context.rules, world: loadWorld() });

export const merchantModule: GameModule<Merchant> = {
  ...storedMerchant,
  title: "Merchant",
  blurb: "Ride the monsoons of 1325, trade, and dodge the storms",
  open: (context) => openVoyage(context, TWO_YEARS),
  resume: (context, saved) => new MerchantPage(context, saved.snapshot.record.setup, saved),
  shortcuts: (context) => [
    {
      key: "m",
      name: "Today's voyage",
      news: dailyRecord(context.profile),
      about: "Five minutes as a merchant, the same for everyone. Your first try counts.",
      open: () => openVoyage(context, dailyTerms(context.profile)),
    },
  ],
  summary: summaryOf,
  landmarkNoun: "stop",
  report: reportOf,
  progress: progressReport,
  sceneView: (setup) => new VoyageView(setup),
};
