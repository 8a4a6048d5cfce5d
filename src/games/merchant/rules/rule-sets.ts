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
}

const CLASSIC: RuleRow<Options> = {
  version: 1,
  slidesChart: true,
  exactPointer: false,
  fairHelm: false,
  ownPace: false,
  livelyMarkets: false,
  hasExtras: false,
};

const DELUXE_2: RuleRow<Options> = {
  version: 3,
  slidesChart: false,
  exactPointer: true,
  fairHelm: true,
  ownPace: true,
  livelyMarkets: true,
  hasExtras: true,
};

export const RULES: Record<RuleSet, RuleRow<Options>> = {
  classic: CLASSIC,
  "deluxe-2": DELUXE_2,
  deluxe: DELUXE_2,
};
