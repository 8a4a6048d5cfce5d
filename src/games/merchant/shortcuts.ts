import type { Context, Shortcut } from "../../ui/stage/game-module";
import { dailyTerms } from "./daily";
import { MerchantPage } from "./screens/merchant-page";
import { dailyRecord } from "./screens/setup/voyage-list";
import { loadWorld } from "./world-files";

export const shortcutsOf = (context: Context): Shortcut[] => [
  {
    key: "m",
    name: "Today's voyage",
    news: dailyRecord(context.profile),
    about: "Five minutes as a merchant, the same for everyone. Your first try counts.",
    open: () =>
      new MerchantPage(context, { ...dailyTerms(context.profile), rules: context.rules, world: loadWorld() }),
  },
];
