import type { ByRuleSet } from "../../../engine/rule-sets";

interface Options {
  /** Whether the mouse may aim within a cell. */
  exactPointer: boolean;
  /** The time to find the puck before play goes on. */
  readyMs: Record<"pause" | "giving up", number>;
}

export const RULES: ByRuleSet<Options> = {
  classic: { version: 1, exactPointer: false, readyMs: { pause: 0, "giving up": 1000 } },
  deluxe: { version: 1, exactPointer: true, readyMs: { pause: 1000, "giving up": 1000 } },
};
