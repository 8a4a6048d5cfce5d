// The eight rivals of the circuit. Each is only a style for the one computer player, and a table.
import type { Formation } from "./physics/obstacles";
import { DEFAULT_SETUP, RIVALS, type Level, type Rival, type Setup } from "./setup";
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

/** With no habit, as the balance tool's control. */
export function plainStyleOf(rival: Rival): Style {
  const { strength, manner } = RIVAL_DATA[rival];
  const { rookie, pro, champion } = STYLES;
  return {
    ...(strength < 1 ? blend(rookie, pro, strength) : blend(pro, champion, strength - 1)),
    learns: rival !== RIVALS[0],
    ...manner,
  };
}

export const RIVAL_STYLES = Object.fromEntries(
  RIVALS.map((rival) => [rival, { ...plainStyleOf(rival), ...RIVAL_DATA[rival].habit }]),
) as Record<Rival, Style>;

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
