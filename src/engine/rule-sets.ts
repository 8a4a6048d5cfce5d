/** Oldest first. A set that has been released is never edited, and `deluxe` is always the newest. */
export const RULE_SETS = ["classic", "deluxe-2", "deluxe"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** What screens, JSON, files and messages call a set. Beside a name, a version tells which set it is. */
export const RULE_NAMES = ["classic", "deluxe"] as const;
type RuleName = (typeof RULE_NAMES)[number];

/** A game's options in one set. Its rules ask for an option, and never for the name of the set. */
export type RuleRow<Options> = Options & {
  /** Higher than in the set before, if any option is different. */
  version: number;
};

/** The options that are no one game's. */
interface FairOptions {
  /** Whether names, progress and prizes are kept. Without them, the same input always gives the same files. */
  keepsProfile: boolean;
  /** Whether Enter begins a game and Esc stops its clock, in all games alike. */
  hasUsualKeys: boolean;
  /** Whether leaving, continuing and playing again have one word each. Release 1's words have other widths. */
  hasUsualWords: boolean;
  /** Whether screens offer more than they did in release 1, whose scripts count rows and click on cells. */
  offersMore: boolean;
  /** Whether yesterday's daily can still be begun, or taken up, as a first try. */
  offersYesterday: boolean;
  /** The games that got a daily only later, which the menu's rows must not make room for. */
  lacksDailies: readonly string[];
  /** Whether the prizes that came after release 2 are shown and counted. */
  hasLaterPrizes: boolean;
  /** Whether there is one line to share for a day's dailies. */
  sharesDay: boolean;
}

const DELUXE_2: FairOptions = {
  keepsProfile: true,
  hasUsualKeys: true,
  hasUsualWords: true,
  offersMore: true,
  offersYesterday: false,
  lacksDailies: ["hockey"],
  hasLaterPrizes: false,
  sharesDay: false,
};

export const FAIR: Record<RuleSet, FairOptions> = {
  classic: {
    keepsProfile: false,
    hasUsualKeys: false,
    hasUsualWords: false,
    offersMore: false,
    offersYesterday: false,
    lacksDailies: [],
    hasLaterPrizes: false,
    sharesDay: false,
  },
  "deluxe-2": DELUXE_2,
  deluxe: { ...DELUXE_2, offersYesterday: true, lacksDailies: [], hasLaterPrizes: true, sharesDay: true },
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
