import type { RuleRow, RuleSet } from "../../../engine/rule-sets";

export interface Options {
  /** In port, whether the chart slides aside for the market, or stays put with the market on the far side. */
  slidesChart: boolean;
  /** Whether the mouse may point within a cell. */
  exactPointer: boolean;
  /** Whether the pilot takes the ship to any water and clear of other ports, and a slip of the hand is forgiven. */
  fairHelm: boolean;
  /** Whether the player may run time fast, wait out a storm, and retire early. */
  ownPace: boolean;
  /** Whether some ports pay better than others in each voyage, and markets are deeper and recover sooner. */
  livelyMarkets: boolean;
  /** Whether there are scenarios, a moneylender, fittings, contracts, rivals and encounters. */
  hasExtras: boolean;
  /** Whether half of what the ship has cost counts in a fortune, so that selling up at the end gains nothing. */
  countsShip: boolean;
  /** Whether a contract may be given up for a price, and a cabin must be kept for its passengers. */
  fairContracts: boolean;
  /** Whether each cargo that a port buys or sells spoils its price for the next, so that no round of ports keeps paying. */
  marketsTire: boolean;
  /** Whether the weather, the prices and the offers follow from the seed alone, whatever the ship does. */
  sharesLuck: boolean;
  /** Whether rivals borrow, fit out, and plan as far ahead as the all-round captain. */
  shrewdRivals: boolean;
  /** Whether the seed deals the trade of a short voyage afresh, with a par, and for a daily with twists. */
  dealsTrade: boolean;
  /** Whether encounters come at an even pace, from all that there are, and not by chance from those of release 2. */
  pacesTales: boolean;
  /** Whether the second year brings warehouses, an adversary, and the guild's vote. */
  hasContest: boolean;
  /** Whether a scene has the player's place in the league. */
  showsPlace: boolean;
  /** Whether, for a person at a terminal, the clock stands still until the first order. */
  waitsForOrder: boolean;
  /** Whether a port's name keeps to its own coast, and the contracts stand aside from their destinations. */
  clearsChart: boolean;
  /** Whether an ending has a line to share. */
  isShared: boolean;
  /** Whether the market opens on what there is to sell, or else on what is cheap there. */
  picksGood: boolean;
}

const CLASSIC: RuleRow<Options> = {
  version: 1,
  slidesChart: true,
  exactPointer: false,
  fairHelm: false,
  ownPace: false,
  livelyMarkets: false,
  hasExtras: false,
  countsShip: false,
  fairContracts: false,
  marketsTire: false,
  sharesLuck: false,
  shrewdRivals: false,
  dealsTrade: false,
  pacesTales: false,
  hasContest: false,
  showsPlace: false,
  waitsForOrder: false,
  clearsChart: false,
  isShared: false,
  picksGood: false,
};

const DELUXE_2: RuleRow<Options> = {
  ...CLASSIC,
  version: 3,
  slidesChart: false,
  exactPointer: true,
  fairHelm: true,
  ownPace: true,
  livelyMarkets: true,
  hasExtras: true,
};

/** Deluxe for a daily from before `FIRST_DEALT_DAILY`, which plays as it did then. */
const EARLY_DAILY: RuleRow<Options> = {
  ...DELUXE_2,
  version: 4,
  showsPlace: true,
  waitsForOrder: true,
  clearsChart: true,
  isShared: true,
};
export const FIRST_DEALT_DAILY = "2026-12-29";

const DELUXE: RuleRow<Options> = {
  ...EARLY_DAILY,
  countsShip: true,
  fairContracts: true,
  marketsTire: true,
  sharesLuck: true,
  shrewdRivals: true,
  dealsTrade: true,
  pacesTales: true,
  hasContest: true,
  picksGood: true,
};

export const RULES: Record<RuleSet, RuleRow<Options>> = {
  classic: CLASSIC,
  "deluxe-2": DELUXE_2,
  deluxe: DELUXE,
};

export function optionsOf({ rules, daily }: { rules: RuleSet; daily?: { date: string } | null }): Options {
  const row = RULES[rules];
  return row === DELUXE && daily && daily.date < FIRST_DEALT_DAILY ? EARLY_DAILY : row;
}
