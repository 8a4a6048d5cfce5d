/** Classic is the games of release 1, for ever. Deluxe is the same games with all that has been added. */
export const RULE_SETS = ["classic", "deluxe"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** A game's options in each set. Its rules ask for an option, and never for the name of the set. */
export type ByRuleSet<Options = unknown> = Record<
  RuleSet,
  Options & {
    /** Raised by any change that makes recorded commands play out differently. Classic's never is. */
    version: number;
  }
>;
