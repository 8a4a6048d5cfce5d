// One trick shot: a still puck, obstacles, and a keeper who keeps to a pattern.
import { backAndForth, clamp, magnitude, type Point } from "../../../../engine/numbers";
import { reachOf } from "../physics/puck";
import { CENTRE, TOUCHING, type Box } from "../physics/rink";

export const TRICKS_A_DAY = 5;
export const TRIES = 3;
export const TRICK_TABLE = { slider: 5, goalWidth: 12, level: "easy" } as const;

/** In the order of a day. Each is named for how the puck must go. */
export const ROUTES = ["direct", "wall", "gap", "rail", "double"] as const;
export type Route = (typeof ROUTES)[number];

export const PATTERNS = ["sweep", "dash", "stutter"] as const;

export interface Keeper {
  pattern: (typeof PATTERNS)[number];
  periodTicks: number;
  /** How far into its pattern a try begins. */
  startTicks: number;
}

export interface Trick {
  route: Route;
  puckX: number;
  obstacles: Box[];
  keeper: Keeper;
}

export const VERDICTS = ["goal", "caught", "missed"] as const;

/** How a day's five stand. */
export interface TrickShots {
  tricks: Trick[];
  /** Of the one on the table. */
  index: number;
  misses: number;
  /** For each that is over: three for the first try, down to none. */
  stars: number[];
  /** On the try that has just ended. */
  verdict: (typeof VERDICTS)[number] | null;
}

export type TrickStanding = Omit<TrickShots, "tricks">;

export const standingIn = ({ index, misses, stars, verdict }: TrickShots): TrickStanding => ({
  index,
  misses,
  stars,
  verdict,
});

const KEEPER = { y: 3, travel: 6 };

/** Each goes from -1 to 1, once in a turn. A dash rests at the posts, and a stutter turns back on its way. */
const PATHS: Record<Keeper["pattern"], (turns: number) => number> = {
  sweep: backAndForth,
  dash: (turns) => clamp(2.5 * backAndForth(turns), -1, 1),
  stutter: (turns) => clamp(backAndForth(turns) + backAndForth(3 * turns) / 2, -1, 1),
};

export function keeperAt({ pattern, periodTicks, startTicks }: Keeper, ticks: number): Point {
  return { x: CENTRE.x + KEEPER.travel * PATHS[pattern]((startTicks + ticks) / periodTicks), y: KEEPER.y };
}

/** How far a puck is from touching the keeper, who catches whatever they touch. */
export function gapToKeeper(puck: Point, keeper: Point): number {
  const across = Math.abs(puck.x - keeper.x) - (reachOf(TRICK_TABLE.slider) - TOUCHING);
  return magnitude(Math.max(0, across), puck.y - keeper.y) - TOUCHING;
}
