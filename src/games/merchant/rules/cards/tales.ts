// Encounters, as data/encounters.json tells them.

export const FITTINGS = ["sails", "guards", "lookout", "navigator", "agent", "cabin"] as const;
export type Fitting = (typeof FITTINGS)[number];

/** In a tale, money and debt are in stakes, which grow with the player's fortune. On a card they are dinars. */
interface Consequences {
  money?: number;
  debt?: number;
  /** The percentage of your own cargo that goes. */
  cargoLost?: number;
  /** Units of what the nearest port exports. */
  cargoGained?: number;
  /** In the nearest port. */
  standing?: number;
  /** Spent in port. */
  daysLost?: number;
  /** Of faster or slower sailing. */
  fastDays?: number;
  slowDays?: number;
  /** You learn the prices in the ports round about. */
  prices?: boolean;
  /** Days of stock, for each of your warehouses and for each of your adversary's. */
  stockDays?: number;
  rivalStockDays?: number;
  /** The id of a tale that follows, some weeks later. */
  later?: string;
}

export interface Outcome extends Consequences {
  /** In percent. A choice's outcomes add up to 100. */
  chance: number;
  text: string;
}

export interface Choice {
  label: string;
  /** A fitting that makes the first outcome likelier. */
  helpedBy?: Fitting;
  outcomes: Outcome[];
}

export interface Tale {
  id: string;
  /** The release that brought it, if a later one than the second, whose rules pass it over. */
  since?: number;
  where: "sea" | "port";
  /** The stretch of the chart in which it can happen, in squares from the left. */
  west?: number;
  east?: number;
  /** The nearest port, and a good that is aboard, by name. */
  port?: string;
  cargo?: string;
  /** From 1 for January. */
  months?: number[];
  leastFortune?: number;
  mostFortune?: number;
  /** True if you and your adversary must each hold a warehouse. */
  contest?: boolean;
  title: string;
  /** {port} stands for the nearest one, and {rival} for your adversary. */
  text: string;
  choices: Choice[];
}
