import { counted } from "../../engine/words";
import type { Attraction } from "../../ui/attraction";
import { reportOf } from "./report";
import { dateText } from "./rules/calendar";
import { VOYAGE_DAYS } from "./rules/setup";
import type { Merchant } from "./rules/game";
import { MerchantPage } from "./screens/merchant-page";
import { VoyageView } from "./screens/voyage-view";
import { storedMerchant } from "./stored";
import { loadWorld } from "./world-files";

export const merchantAttraction: Attraction<Merchant> = {
  ...storedMerchant,
  title: "Merchant",
  blurb: "Ride the monsoons of 1325, trade, and dodge the storms",
  open: (venue) =>
    new MerchantPage(venue, { world: loadWorld(), days: VOYAGE_DAYS, money: null, startPort: null }),
  resume: (venue, saved) => new MerchantPage(venue, saved.snapshot.record.setup, saved),
  caption: (_, { day, money }) => `${dateText(day)}, with ${counted(money, "dinar")}`,
  report: reportOf,
  projector: (setup) => new VoyageView(setup),
};
