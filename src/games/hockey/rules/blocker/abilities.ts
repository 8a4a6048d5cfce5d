import type { Skill } from "../setup";

/** How well someone plays. Nothing here makes a slider faster. */
export interface Ability {
  /** How late the puck and the other slider are seen. 6 ticks are 100 ms. */
  lagTicks: number;
  /** The ticks between one decision and the next. */
  thinkTicks: number;
  /** The standard deviation, in units, of where a plain shot is thought to be going. */
  misjudgement: number;
  /** The chance of following a shot's present line, and overlooking the rebound to come. */
  overlooksRebound: number;
  /** The chance of freezing for a moment when a shot comes. */
  freezes: number;
  /** The chances of aiming a shot, of banking an aimed one, and of driving it. */
  aims: number;
  banks: number;
  drives: number;
}

export const ABILITIES: Record<Skill, Ability> = {
  rookie: {
    lagTicks: 21,
    thinkTicks: 12,
    misjudgement: 3.3,
    overlooksRebound: 0.55,
    freezes: 0.16,
    aims: 0.25,
    banks: 0.1,
    drives: 0.1,
  },
  pro: {
    lagTicks: 14,
    thinkTicks: 8,
    misjudgement: 1.9,
    overlooksRebound: 0.2,
    freezes: 0.07,
    aims: 0.65,
    banks: 0.3,
    drives: 0.45,
  },
  champion: {
    lagTicks: 9,
    thinkTicks: 5,
    misjudgement: 1.2,
    overlooksRebound: 0.05,
    freezes: 0.03,
    aims: 0.9,
    banks: 0.4,
    drives: 0.8,
  },
};
