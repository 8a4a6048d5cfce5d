import type { ByRuleSet } from "../../../engine/rule-sets";

interface Options {
  /** In port, whether the chart slides aside for the market, or stays put with the market on the far side. */
  slidesChart: boolean;
  /** Whether the mouse may point within a cell. */
  exactPointer: boolean;
}

export const RULES: ByRuleSet<Options> = {
  classic: { version: 1, slidesChart: true, exactPointer: false },
  deluxe: { version: 1, slidesChart: false, exactPointer: true },
};
