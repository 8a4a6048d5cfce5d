import { classicUnlessNamed, filling, type Migrations } from "../../storage/saves/migration";
import { noAffairs } from "./rules/extras";

const setup: Migrations["setup"] = (stored) =>
  filling({ scenario: "voyage", daily: null }, { world: filling({ tales: [] }) })(classicUnlessNamed(stored));

export const migrations: Migrations = {
  setup,
  state: filling({ ...noAffairs(0), haste: null }, { setup, market: filling({ appetites: [], depth: 1 }) }),
  scene: filling({ isHurried: false, affairs: null }),
};
