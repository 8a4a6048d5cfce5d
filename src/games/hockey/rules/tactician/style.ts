import type { Skill } from "../setup";

/** How someone plays. Nothing here makes a slider faster, or shows anything that a person could not see. */
export interface Style {
  /** How late the puck and the other slider are seen. 6 ticks are 100 ms. */
  lagTicks: number;
  /** The ticks between one decision and the next. */
  thinkTicks: number;
  /** Standard deviations: of where a shot is going, in units; of a swing's timing, in ticks; of an aim's slope. */
  misjudgement: number;
  mistiming: number;
  wobble: number;
  /** The chance of following a shot's present line, and overlooking the rebound to come. */
  overlooksRebound: number;
  /** The chance of freezing for a moment when a shot comes. */
  freezes: number;
  /** The chances of cushioning a shot, of driving one that is not cushioned, and of aiming. */
  cushions: number;
  drives: number;
  aims: number;
  /** A favourite shot, which it plays whenever it holds the puck. Left is toward x = 0. */
  shots: "any" | "wide" | "bank" | "left" | "right";
  /** The chance of showing one shot and playing another. */
  feints: number;
  /** The share of the way that it moves toward a shot that is being lined up. Below 0 it expects a feint. */
  readsAim: number;
  /** Where it waits, in units from home: toward greater x, and toward the centre line. */
  lean: number;
  advance: number;
  /** What being quite out of breath adds to its chance of freezing. */
  tires: number;
  /** Whether it guards the places where it was last beaten. */
  learns: boolean;
  /** Whether it saves its lapses for later in a rally, where blind luck seldom gets, and punishes a rush to the line. */
  isShrewd: boolean;
}

export const NO_HABITS = {
  shots: "any",
  feints: 0,
  readsAim: 0,
  lean: 0,
  advance: 0,
  tires: 0,
  learns: false,
  isShrewd: false,
} as const;

export const STYLES: Record<Skill, Style> = {
  rookie: {
    ...NO_HABITS,
    lagTicks: 19,
    thinkTicks: 9,
    misjudgement: 2.3,
    mistiming: 6,
    wobble: 0.2,
    overlooksRebound: 0.17,
    freezes: 0.04,
    cushions: 0.1,
    drives: 0.15,
    aims: 0.35,
  },
  pro: {
    ...NO_HABITS,
    lagTicks: 14,
    thinkTicks: 8,
    misjudgement: 1.7,
    mistiming: 4,
    wobble: 0.08,
    overlooksRebound: 0.09,
    freezes: 0.03,
    cushions: 0.3,
    drives: 0.45,
    aims: 0.7,
    readsAim: 0.2,
    learns: true,
  },
  champion: {
    ...NO_HABITS,
    lagTicks: 10,
    thinkTicks: 5,
    misjudgement: 1.4,
    mistiming: 2.5,
    wobble: 0.04,
    overlooksRebound: 0.03,
    freezes: 0.015,
    cushions: 0.45,
    drives: 0.8,
    aims: 0.9,
    readsAim: 0.3,
    feints: 0.3,
    learns: true,
  },
};

/** A style with no habits, some share of the way from one to another. The share may be below 0 or above 1. */
export function blend(from: Style, to: Style, share: number): Style {
  const mix = (name: Exclude<keyof Style, "shots" | "learns" | "isShrewd">): number =>
    Math.max(0, from[name] + (to[name] - from[name]) * share);
  return {
    ...NO_HABITS,
    lagTicks: Math.round(mix("lagTicks")),
    thinkTicks: Math.round(mix("thinkTicks")),
    misjudgement: mix("misjudgement"),
    mistiming: mix("mistiming"),
    wobble: mix("wobble"),
    overlooksRebound: mix("overlooksRebound"),
    freezes: mix("freezes"),
    cushions: mix("cushions"),
    drives: mix("drives"),
    aims: mix("aims"),
  };
}
