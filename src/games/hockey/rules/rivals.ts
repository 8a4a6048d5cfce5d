// The eight rivals of the circuit. Each is a style for the one computer player, a table, and a signature.
import { RULE_SETS, type RuleSet } from "../../../engine/rule-sets";
import type { Formation } from "./physics/obstacles";
import { RULES } from "./rule-sets";
import { DEFAULT_SETUP, RIVALS, type Level, type Opponent, type Rival, type Setup } from "./setup";
import { blend, STYLES, type Style } from "./tactician/style";

interface RivalData {
  /** 0 is the rookie's, 1 the pro's and 2 the champion's. */
  strength: number;
  /** What a player can learn to beat. */
  habit: Partial<Style>;
  /** How else they differ from a player of that strength. */
  manner?: Partial<Style>;
  level: Level;
  layout?: Formation;
  slider?: number;
  goalWidth?: number;
}

export const RIVAL_DATA: Record<Rival, RivalData> = {
  pip: { strength: -0.45, habit: { lean: 10 }, manner: { aims: 0, drives: 0 }, level: "easy" },
  bobo: {
    strength: 0.65,
    habit: { overlooksRebound: 1 },
    manner: { cushions: 0.1, aims: 0.3 },
    level: "easy",
  },
  otto: {
    strength: 2,
    habit: { tires: 1.25 },
    manner: { drives: 1, cushions: 0, aims: 0.4 },
    level: "medium",
  },
  vera: {
    strength: 0.58,
    habit: { shots: "left" },
    manner: { cushions: 0.9, aims: 1 },
    level: "medium",
    slider: 5,
  },
  jinx: {
    strength: 0.8,
    habit: { shots: "bank" },
    manner: { cushions: 0.9, aims: 1 },
    level: "medium",
    goalWidth: 26,
  },
  rex: { strength: 1.6, habit: { advance: 8 }, level: "hard", layout: "gate" },
  zora: { strength: 0.92, habit: { readsAim: 1 }, level: "medium", slider: 6 },
  mirando: {
    strength: 1.5,
    habit: { feints: 1 },
    manner: { cushions: 1, misjudgement: 2.1 },
    level: "hard",
    layout: "needles",
  },
};

/** What suits each once they have a signature, and learn. The tables stay the same. */
const WITH_SIGNATURES: Record<Rival, Partial<Pick<RivalData, "strength" | "habit" | "manner">>> = {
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
    manner: { misjudgement: 5.5, freezes: 0.52, cushions: 0, drives: 0, aims: 0.1, wobble: 0.6 },
  },
  jinx: {
    strength: 0.6,
    manner: { misjudgement: 4.2, freezes: 0.46, cushions: 0.25, aims: 0.6, wobble: 0.2 },
  },
  rex: { strength: 1.1, manner: { misjudgement: 2.4, freezes: 0.3, cushions: 0.1, aims: 0.7 } },
  zora: { strength: 0.6, manner: { misjudgement: 2.3, freezes: 0.175, cushions: 0.1, aims: 0.25 } },
  mirando: {
    strength: 1.45,
    manner: { misjudgement: 2.2, freezes: 0.175, cushions: 0.1, drives: 0.7, aims: 0.4, wobble: 0.25 },
  },
};

const dataOf = (rival: Rival, rules: RuleSet): RivalData => ({
  ...RIVAL_DATA[rival],
  ...(RULES[rules].signatures && WITH_SIGNATURES[rival]),
});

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

/** One round, so that a match takes two minutes at most. */
export function setupAgainst(rival: Rival): Setup {
  const { level, slider = DEFAULT_SETUP.slider, goalWidth = DEFAULT_SETUP.goalWidth } = RIVAL_DATA[rival];
  return {
    ...DEFAULT_SETUP,
    rules: "deluxe",
    level,
    slider,
    goalWidth,
    computer: { top: rival, bottom: null },
  };
}
