import { RULES } from "../rule-sets";
import type { Level, Setup } from "../setup";
import { signatureOf } from "../signatures/signature";
import { bumpersAt } from "../signatures/tables";
import type { TrickShots } from "../trick-shots/trick";
import { CENTRE, RINK, type Box } from "./rink";

export const FORMATIONS = ["wings", "gate", "rails", "needles"] as const;
export type Formation = (typeof FORMATIONS)[number];

/** On the centre line and mirrored about both axes, so that they favour nobody. */
function pair(left: Omit<Box, "y">): readonly Box[] {
  return [left.x, RINK.width - left.x].map((x) => ({ ...left, x, y: CENTRE.y }));
}

const BLOCKS = pair({ x: 7.5, width: 3, height: 4 });

const DIAMONDS: Record<Formation, readonly Box[]> = {
  wings: pair({ x: 7.5, width: 4, height: 7, shape: "diamond" }),
  gate: pair({ x: 11, width: 3, height: 6, shape: "diamond" }),
  rails: pair({ x: 5, width: 3, height: 9, shape: "diamond" }),
  needles: pair({ x: 9, width: 2, height: 9, shape: "diamond" }),
};

/** What decides the obstacles in play. */
export interface Course {
  setup: Setup;
  level: Level;
  layout: Formation;
  trickShots: TrickShots | null;
  /** Ticks since the match, or a trick shot, was set up. Whatever moves by itself goes by it. */
  age: number;
}

export function obstaclesOf({ setup, level, layout, age, trickShots }: Course): readonly Box[] {
  if (trickShots) return trickShots.tricks[trickShots.index]?.obstacles ?? [];
  if (signatureOf(setup) === "bumpers") return bumpersAt(age);
  if (level !== "hard") return [];
  return RULES[setup.rules].obstacles === "blocks" ? BLOCKS : DIAMONDS[layout];
}
