export const SCENARIO_NAMES = ["voyage", "short", "debt", "embassy"] as const;
export type ScenarioName = (typeof SCENARIO_NAMES)[number];

/** Meeting it ends the voyage, with a reward for each day to spare. */
export type Aim =
  | { type: "debt" }
  /** The envoys take up `units` of the hold, and must arrive with money for their `gifts`. */
  | { type: "embassy"; port: string; gifts: number; units: number };

export interface Scenario {
  title: string;
  days: number;
  /** The least fortune for each rank above the lowest. */
  ranks: readonly number[];
  /** Null for the world's own home port. */
  home: string | null;
  money: number;
  debt: number;
  aim: Aim | null;
  /** True if the port's offices open one by one, for a newcomer. */
  teaches: boolean;
  /** True if the seed deals its trade, under rules that do. */
  isDealt?: boolean;
}

export const REWARD_A_DAY = 200;

export const SCENARIOS: Record<ScenarioName, Scenario> = {
  voyage: {
    title: "Two years",
    days: 730,
    ranks: [3000, 15_000, 50_000, 120_000, 240_000, 400_000],
    home: null,
    money: 1000,
    debt: 500,
    aim: null,
    teaches: true,
  },
  short: {
    title: "One monsoon",
    days: 150,
    ranks: [4500, 8000, 13_000, 20_000, 28_000, 38_000],
    home: null,
    money: 4000,
    debt: 1000,
    isDealt: true,
    aim: null,
    teaches: false,
  },
  debt: {
    title: "Your father's debt",
    days: 300,
    ranks: [0, 4000, 10_000, 16_000, 22_000, 28_000],
    home: "Aden",
    money: 1500,
    debt: 30_000,
    aim: { type: "debt" },
    teaches: false,
  },
  embassy: {
    title: "The embassy",
    days: 300,
    ranks: [10_000, 20_000, 30_000, 40_000, 50_000, 60_000],
    home: "Kilwa",
    money: 2000,
    debt: 1000,
    aim: { type: "embassy", port: "Quanzhou", gifts: 30_000, units: 6 },
    teaches: false,
  },
};
