// The eight rivals of the circuit. Each is a style for the one computer player, a table, and a signature.
import { RULE_SETS, type RuleSet } from "../../../engine/rule-sets";
import type { Formation } from "./physics/obstacles";
import { RULES } from "./rule-sets";
import { asRival, DEFAULT_SETUP, RIVALS, type Level, type Opponent, type Rival, type Setup } from "./setup";
import { blend, STYLES, type Style } from "./tactician/style";

/** What differs from the usual table. */
interface RivalTable {
  level: Level;
  layout?: Formation;
  slider?: number;
  goalWidth?: number;
}

interface RivalData {
  /** 0 is the rookie's, 1 the pro's and 2 the champion's. */
  strength: number;
  /** What a player can learn to beat. */
  habit: Partial<Style>;
  /** How else they differ from a player of that strength. */
  manner?: Partial<Style>;
  table: RivalTable;
}

const RIVAL_DATA: Record<Rival, RivalData> = {
  pip: { strength: -0.45, habit: { lean: 10 }, manner: { aims: 0, drives: 0 }, table: { level: "easy" } },
  bobo: {
    strength: 0.65,
    habit: { overlooksRebound: 1 },
    manner: { cushions: 0.1, aims: 0.3 },
    table: { level: "easy" },
  },
  otto: {
    strength: 2,
    habit: { tires: 1.25 },
    manner: { drives: 1, cushions: 0, aims: 0.4 },
    table: { level: "medium" },
  },
  vera: {
    strength: 0.58,
    habit: { shots: "left" },
    manner: { cushions: 0.9, aims: 1 },
    table: { level: "medium", slider: 5 },
  },
  jinx: {
    strength: 0.8,
    habit: { shots: "bank" },
    manner: { cushions: 0.9, aims: 1 },
    table: { level: "medium", goalWidth: 26 },
  },
  rex: { strength: 1.6, habit: { advance: 8 }, table: { level: "hard", layout: "gate" } },
  zora: { strength: 0.92, habit: { readsAim: 1 }, table: { level: "medium", slider: 6 } },
  mirando: {
    strength: 1.5,
    habit: { feints: 1 },
    manner: { cushions: 1, misjudgement: 2.1 },
    table: { level: "hard", layout: "needles" },
  },
};

/** What suits each once they have a signature, and learn. */
const WITH_SIGNATURES: Record<Rival, Partial<RivalData>> = {
  pip: { strength: -0.2 },
  bobo: {
    strength: 0.6,
    manner: { misjudgement: 5.5, freezes: 0.46, cushions: 0.05, drives: 0, aims: 0.1, wobble: 0.3 },
  },
  otto: {
    strength: 0.6,
    manner: { misjudgement: 4.4, freezes: 0.36, cushions: 0, drives: 0.3, aims: 0, wobble: 0.22 },
  },
  vera: {
    strength: 0.3,
    manner: { misjudgement: 5.5, freezes: 0.48, cushions: 0, drives: 0, aims: 0.1, wobble: 0.03 },
    // Taps cannot reach the corner of a wider goal before her knife does.
    table: { level: "medium", slider: 5, goalWidth: 24 },
  },
  jinx: {
    strength: 0.6,
    manner: { misjudgement: 4.7, freezes: 0.5, cushions: 0.25, aims: 0.6, wobble: 0.2 },
  },
  rex: {
    strength: 1.1,
    manner: { misjudgement: 1.85, freezes: 0.22, cushions: 0.1, drives: 0, aims: 0.2 },
    // His gate would funnel every shot through the hoop, at a slider that only stands in the middle.
    table: { level: "medium", goalWidth: 24 },
  },
  zora: { strength: 0.6, manner: { misjudgement: 2.45, freezes: 0.21, cushions: 0.1, aims: 0.25 } },
  mirando: {
    strength: 1.45,
    manner: { misjudgement: 2.3, freezes: 0.24, cushions: 0.2, drives: 0.6, aims: 0.35, wobble: 0.25 },
  },
};

const dataOf = (rival: Rival, rules: RuleSet): RivalData => ({
  ...RIVAL_DATA[rival],
  ...(RULES[rules].signatures && WITH_SIGNATURES[rival]),
});

export const tableOf = (rival: Rival, rules: RuleSet): RivalTable => dataOf(rival, rules).table;

/** With no habit, as the balance tool's control. */
export function plainStyleOf(rival: Rival, rules: RuleSet = "deluxe"): Style {
  const { strength, manner } = dataOf(rival, rules);
  const { rookie, pro, champion } = STYLES;
  const style = strength < 1 ? blend(rookie, pro, strength) : blend(pro, champion, strength - 1);
  const isShrewd = RULES[rules].signatures && rival !== RIVALS[0];
  return { ...style, learns: isShrewd, isShrewd, ...manner };
}

function stylesIn(rules: RuleSet): Record<Opponent, Style> {
  const rivals = RIVALS.map((rival) => [
    rival,
    { ...plainStyleOf(rival, rules), ...dataOf(rival, rules).habit },
  ]);
  return { ...STYLES, ...(Object.fromEntries(rivals) as Record<Rival, Style>) };
}

const STYLES_BY_RULES = Object.fromEntries(RULE_SETS.map((rules) => [rules, stylesIn(rules)])) as Record<
  RuleSet,
  Record<Opponent, Style>
>;

export const styleOf = (opponent: Opponent, rules: RuleSet = "deluxe"): Style =>
  STYLES_BY_RULES[rules][opponent];

/** A match against a rival is at the table that its rules give them. */
export function atRivalsTable(setup: Setup): Setup {
  const rival = asRival(setup.computer.top);
  if (!rival) return setup;
  const {
    level,
    slider = DEFAULT_SETUP.slider,
    goalWidth = DEFAULT_SETUP.goalWidth,
  } = tableOf(rival, setup.rules);
  return { ...setup, level, slider, goalWidth };
}

/** One round, so that a match takes two minutes at most. */
export const setupAgainst = (rival: Rival, rules: RuleSet = "deluxe"): Setup =>
  atRivalsTable({ ...DEFAULT_SETUP, rules, computer: { top: rival, bottom: null } });
