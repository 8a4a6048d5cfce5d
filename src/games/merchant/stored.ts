import { counted } from "../../engine/words";
import { classicUnlessNamed, filling, type Migrations } from "../../storage/saves/migration";
import { settingsOfSet } from "../../storage/scores/leaderboard";
import type { TableGame } from "../../table/table-game";
import { DAILY, hasLuckShown } from "./progress/daily";
import { MERCHANT_PRIZES } from "./progress/prizes";
import { rememberVoyage } from "./progress/remember";
import { noExtras } from "./rules/extras";
import { merchant, type Merchant } from "./rules/game";
import { isPractice, type Setup } from "./rules/setup";
import { schemas } from "./schemas";

const setup: Migrations["setup"] = (stored) =>
  filling({ scenario: "voyage", daily: null }, { world: filling({ tales: [] }) })(classicUnlessNamed(stored));

const migrations: Migrations = {
  setup,
  state: filling({ ...noExtras(0), haste: null }, { setup, market: filling({ appetites: [], depth: 1 }) }),
  scene: filling({ isHurried: false, affairs: null }),
};

function leagueName({ scenario, daily, days }: Setup): string {
  if (daily) return "daily";
  return scenario === "voyage" ? counted(days, "day") : scenario;
}

export const storedMerchant: TableGame<Merchant> = {
  game: merchant,
  schemas,
  migrations,
  savesAfter: (event) => event.type === "port call",
  savesBetween: hasLuckShown,
  remember: rememberVoyage,
  daily: DAILY,
  prizes: MERCHANT_PRIZES,
  leaderboard: {
    file: "merchant_best_10.game",
    columns: [{ name: "fortune", unit: "count", best: "highest" }],
    leagues: true,
  },
  settings: (setup) => [leagueName(setup), ...settingsOfSet(setup.rules)].join(" / "),
  scores: (setup, { ending, isAimMet = true, fortune }, { you }) =>
    ending === "retired" && isAimMet && fortune >= 0 && !isPractice(setup)
      ? [{ figures: [fortune], name: you || "Captain" }]
      : [],
};
