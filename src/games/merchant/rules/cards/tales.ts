// Encounters, as data/encounters.json tells them.

export const FITTINGS = ["sails", "guards", "lookout", "navigator", "agent", "cabin"] as const;
export type Fitting = (typeof FITTINGS)[number];

/** In a tale, money and debt are in stakes, which grow with the player's fortune. On a card they are dinars. */
export interface Consequences {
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
  where: "sea" | "port";
  /** The stretch of the chart in which it can happen, in squares from the left. */
  west?: number;
  east?: number;
  title: string;
  /** {port} stands for the nearest one. */
  text: string;
  choices: Choice[];
}
