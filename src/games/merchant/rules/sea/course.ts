import { distance, itemAt, type Point } from "../../../../engine/numbers";
import { optionsOf, RULES } from "../rule-sets";
import type { Setup } from "../setup";
import { HARBOUR_REACH, isSea, landfall, middleOf, nearestPort } from "../world";
import { passesHarbour, pilot } from "./pilot";

/** Where the player means to go: a port, by its index, or any point on the chart. */
export type Goal = { port: number } | Point;

export interface Course {
  goal: Goal;
  /** The points still to be reached, in order. */
  turns: Point[];
  /** True if the last of them is on the shore. */
  aground: boolean;
}

type Waters = Pick<Setup, "world" | "rules">;

/** In squares: a click on land this near a harbour was meant for it. */
const NEAR_MISS = 3;

/** The pilot takes a ship round the land to a port, and with a fair helm to any water. Otherwise it goes straight. */
export function plot(waters: Waters, from: Point, goal: Goal): Course | null {
  if ("port" in goal) return plotSafely(waters, from, goal);
  const { chart, ports } = waters.world;
  const shore = landfall(chart, from, goal);
  const needsPilot = isSea(chart, goal.x, goal.y) && (shore !== null || passesHarbour(from, goal, ports));
  if (optionsOf(waters).fairHelm && needsPilot) return plotSafely(waters, from, goal);
  return { goal, turns: [shore ?? goal], aground: shore !== null };
}

export function plotSafely(
  { world: { chart, ports }, rules }: Waters,
  from: Point,
  goal: Goal,
): Course | null {
  const end = "port" in goal ? ports[goal.port] : goal;
  const turns = end && pilot(chart, from, end, RULES[rules].fairHelm ? ports : []);
  return turns ? { goal, turns, aground: false } : null;
}

/** What a place that was pointed at most likely means. */
export function meaningOf({ world, rules }: Waters, goal: Goal): Goal {
  if ("port" in goal || !RULES[rules].fairHelm) return goal;
  const port = nearestPort(world, goal);
  const gap = distance(goal, middleOf(itemAt(world.ports, port)));
  return gap <= (isSea(world.chart, goal.x, goal.y) ? HARBOUR_REACH : NEAR_MISS) ? { port } : goal;
}
