import type { ByRuleSet } from "../../../engine/rule-sets";

interface Options {
  /** Classic's saves would change what the menu's numbers open, for scripts that leave the booth. */
  savesBooth: boolean;
  /** Whether a dart lands on the middle of one of the picture's half blocks, so that the window matters. */
  snapsToBlocks: boolean;
}

export const RULES: ByRuleSet<Options> = {
  classic: { version: 1, savesBooth: false, snapsToBlocks: true },
  deluxe: { version: 2, savesBooth: true, snapsToBlocks: false },
};
