import type { Point } from "../../../engine/numbers";
import { pilot } from "./pilot";
import { landfall, type World } from "./world";

/** Where the player means to go: a port, by its index, or any point on the chart. */
export type Goal = { port: number } | Point;

export interface Course {
  goal: Goal;
  /** The points still to be reached, in order. */
  turns: Point[];
  /** True if the last of them is on the shore. */
  aground: boolean;
}

/** The pilot takes a ship round the land to a port. To anywhere else it goes straight, whatever is in the way. */
export function plot(world: World, from: Point, goal: Goal): Course | null {
  if ("port" in goal) return plotSafely(world, from, goal);
  const shore = landfall(world.chart, from, goal);
  return { goal, turns: [shore ?? goal], aground: shore !== null };
}

export function plotSafely({ chart, ports }: World, from: Point, goal: Goal): Course | null {
  const end = "port" in goal ? ports[goal.port] : goal;
  const turns = end && pilot(chart, from, end);
  return turns ? { goal, turns, aground: false } : null;
}
