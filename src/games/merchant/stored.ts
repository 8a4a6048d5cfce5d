import { counted } from "../../engine/words";
import { settingsOfSet } from "../../storage/leaderboard";
import type { StoredGame } from "../../storage/stored-game";
import { migrations } from "./migrations";
import { merchant, type Merchant } from "./rules/game";
import { isPractice } from "./rules/setup";
import { schemas } from "./schemas";

export const storedMerchant: StoredGame<Merchant> = {
  game: merchant,
  schemas,
  migrations,
  savesAfter: (event) => event.type === "port call",
  leaderboard: {
    file: "merchant_best_10.game",
    columns: [{ name: "fortune", unit: "count", best: "highest" }],
    leagues: true,
  },
  settings: ({ days, rules }) => [counted(days, "day"), ...settingsOfSet(rules)].join(" / "),
  scores: (setup, { ending, fortune }, { you }) =>
    ending === "retired" && !isPractice(setup) ? [{ figures: [fortune], name: you || "Captain" }] : [],
};
