import { Dailies } from "../../table/dailies";
import type { Context, GameModule } from "../../ui/stage/game-module";
import { DAILY, dailyTerms } from "./progress/daily";
import { progressReport } from "./progress/report";
import { reportOf } from "./report";
import type { Merchant } from "./rules/game";
import { TWO_YEARS, type Terms } from "./rules/setup";
import { MerchantPage } from "./screens/merchant-page";
import { summaryOf } from "./screens/result/story";
import { dailyResult } from "./screens/setup/voyage-list";
import { VoyageView } from "./screens/voyage-view";
import { storedMerchant } from "./stored";
import { shippedWorld } from "./world-files";

const openVoyage = (context: Context, terms: Terms): MerchantPage =>
  new MerchantPage(context, { ...terms, rules: context.rules, world: shippedWorld() });

export const merchantModule: GameModule<Merchant> = {
  ...storedMerchant,
  title: "Merchant",
  blurb: "Ride the monsoons of 1325, trade, and dodge the storms",
  open: (context) => openVoyage(context, TWO_YEARS),
  resume: (context, saved) => new MerchantPage(context, saved.snapshot.record.setup, saved),
  dailyDoor: {
    key: "m",
    about: "Five minutes at sea, the same for all.",
    resultOn: dailyResult,
    open: (context, date) => openVoyage(context, dailyTerms(new Dailies(DAILY, context).tryOn(date))),
  },
  summary: summaryOf,
  landmarkNoun: "stop",
  report: reportOf,
  progress: progressReport,
  sceneView: (setup) => new VoyageView(setup),
};
