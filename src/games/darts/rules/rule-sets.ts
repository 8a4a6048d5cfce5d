import type { ByRuleSet } from "../../../engine/rule-sets";

interface Options {
  /** Classic's saves would change what the menu's numbers open, for scripts that leave the booth. */
  savesBooth: boolean;
}

export const RULES: ByRuleSet<Options> = {
  classic: { version: 1, savesBooth: false },
  deluxe: { version: 1, savesBooth: true },
};
