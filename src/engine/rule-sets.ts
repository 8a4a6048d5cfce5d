/** Oldest first. A set that has been released is never edited, and `deluxe` is always the newest. */
export const RULE_SETS = ["classic", "deluxe-2", "deluxe"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** What screens, JSON, files and messages call a set. Beside a name, a version tells which set it is. */
export const RULE_NAMES = ["classic", "deluxe"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** A game's options in one set. Its rules ask for an option, and never for the name of the set. */
export type RuleRow<Options> = Options & {
  /** Higher than in the set before, if any option is different. */
  version: number;
};

interface HasRules {
  rules: RuleSet;
}

interface Versions {
  rulesVersion(setup: HasRules): number;
}

export const nameOfRules = (rules: RuleSet): RuleName => (rules === "classic" ? rules : "deluxe");

/** The deluxe that a run plays: the newest, unless it was begun with an earlier one. */
export const deluxeFor = (rules: RuleSet): RuleSet => (rules === "classic" ? "deluxe" : rules);

/** A setup as it is stored, sent and printed. */
export function withRulesNamed<Setup extends HasRules>(setup: Setup): Setup {
  return { ...setup, rules: nameOfRules(setup.rules) };
}

/** The reverse: under the first set of its name that has this version or a later one. */
export function withRulesAt<Setup extends HasRules>(version: number, setup: Setup, game: Versions): Setup {
  const name = nameOfRules(setup.rules);
  const fits = (rules: RuleSet): boolean =>
    nameOfRules(rules) === name && game.rulesVersion({ rules }) >= version;
  return { ...setup, rules: RULE_SETS.find(fits) ?? name };
}

/** For a game's JSON. */
export function rulesFields(setup: HasRules, game: Versions): { rules: RuleName; rulesVersion: number } {
  return { rules: nameOfRules(setup.rules), rulesVersion: game.rulesVersion(setup) };
}
