import type { ByRuleSet } from "../../../engine/rule-sets";

export const RULES: ByRuleSet = {
  classic: { version: 1 },
  deluxe: { version: 1 },
};
