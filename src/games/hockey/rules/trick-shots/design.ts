// Rolls a trick shot. A date must give the same five in every release, so these rolls never change.
import { wholeBetween, type Dice } from "../../../../engine/dice";
import { RINK, type Box } from "../physics/rink";
import type { Keeper, Route, Trick } from "./trick";

// Every edge is on a whole cell of an 80x24 window, where a row is two units.
const rollRow = (dice: Dice): number => 2 * wholeBetween(dice, 5, 12) + 1;

function rollBlock(dice: Dice): Box {
  return { x: wholeBetween(dice, 6, 26), y: rollRow(dice), width: 2 * wholeBetween(dice, 2, 5), height: 2 };
}

/** Along the rink, so that a shot comes off it as off a wall. */
function rollRail(dice: Dice): Box {
  return { x: wholeBetween(dice, 5, 27), y: rollRow(dice), width: 2, height: 10 };
}

const GAP_WIDTH = 7;

/** From wall to wall, but for one gap. */
function rollFence(dice: Dice): Box[] {
  const [y, left] = [rollRow(dice), wholeBetween(dice, 2, RINK.width - GAP_WIDTH - 2)];
  const right = RINK.width - GAP_WIDTH - left;
  return [
    { x: left / 2, y, width: left, height: 2 },
    { x: RINK.width - right / 2, y, width: right, height: 2 },
  ];
}

interface Recipe {
  obstacles(dice: Dice): Box[];
  pattern: Keeper["pattern"];
}

const RECIPES: Record<Route, Recipe> = {
  direct: { obstacles: (dice) => [rollBlock(dice), rollBlock(dice)], pattern: "sweep" },
  wall: { obstacles: (dice) => [rollBlock(dice)], pattern: "dash" },
  gap: { obstacles: rollFence, pattern: "stutter" },
  rail: { obstacles: (dice) => [rollRail(dice), rollBlock(dice)], pattern: "sweep" },
  double: { obstacles: (dice) => [rollRail(dice), rollBlock(dice)], pattern: "stutter" },
};

const PERIOD_TICKS = { sweep: 200, dash: 220, stutter: 280 };

/** So that each is seen by itself. */
const areApart = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) > (a.width + b.width) / 2 || Math.abs(a.y - b.y) > (a.height + b.height) / 2;

/** Most are no good, which is for the judge to say. */
export function rollTrick(dice: Dice, route: Route): Trick {
  const { pattern } = RECIPES[route];
  const obstacles = RECIPES[route].obstacles(dice);
  const [first, second] = obstacles;
  if (first && second && !areApart(first, second)) return rollTrick(dice, route);
  const periodTicks = PERIOD_TICKS[pattern] + 20 * wholeBetween(dice, -1, 2);
  const keeper = { pattern, periodTicks, startTicks: wholeBetween(dice, 0, periodTicks - 1) };
  return { route, puckX: wholeBetween(dice, 7, 25), obstacles, keeper };
}
