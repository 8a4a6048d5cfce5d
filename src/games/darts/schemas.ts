import * as v from "valibot";
import { dice, label, listOf, pointOf, ruleSet, whole, wholeIn, within } from "../../storage/disk/schema";
import type { GameSchemas } from "../../storage/saves/stored-game";
import { COLORS, MAX_CIRCLES, MAX_COORDINATE } from "./rules/board";
import type { Darts } from "./rules/game";
import { GOAL_LIMITS, playersFor } from "./rules/goals/goal";
import { DARTS, goalOf, LADDER, PLAYERS, SKILLS, type Setup } from "./rules/setup";

const MAX_THROWS = PLAYERS.max * DARTS.max;

const finite = v.pipe(v.number(), v.finite());
const position = { x: finite, y: finite };
const coordinate = within(-MAX_COORDINATE, MAX_COORDINATE);
const circle = v.object({
  x: coordinate,
  y: coordinate,
  radius: within(Number.MIN_VALUE, MAX_COORDINATE),
  color: v.picklist(COLORS),
});
const aim = { ...position, grain: within(0, 10 * MAX_COORDINATE) };
const breath = v.picklist(["easy", "held", "gasping"]);

const circleIndex = whole(0, GOAL_LIMITS.circles - 1);

export const goalSchema = v.variant("type", [
  v.object({ type: v.literal("score") }),
  v.object({ type: v.literal("clear") }),
  v.object({
    type: v.literal("spare"),
    marked: listOf(circleIndex, GOAL_LIMITS.circles),
    target: whole(-99, 99),
  }),
  v.object({ type: v.literal("tether") }),
  v.object({ type: v.literal("win"), behind: whole(0, 99) }),
]);

/** A puzzle is searched to its end, so a stored one must be small. */
function isSearchable(setup: Setup): boolean {
  const { puzzle, board, players, darts, first, computer, hand } = setup;
  if (!puzzle) return !setup.goal;
  const isSmall = board.circles.length <= GOAL_LIMITS.circles && players * darts <= GOAL_LIMITS.darts;
  return isSmall && players === playersFor(goalOf(setup)) && first === 1 && !computer && hand === "steady";
}

const anySetup = v.object({
  rules: ruleSet,
  board: v.object({
    name: label(300),
    league: label(300),
    circles: v.pipe(listOf(circle, MAX_CIRCLES), v.minLength(1)),
  }),
  players: wholeIn(PLAYERS),
  first: wholeIn(PLAYERS),
  darts: wholeIn(DARTS),
  hand: v.picklist(["typed", "steady", "swaying"]),
  computer: v.nullable(v.picklist(SKILLS)),
  puzzle: v.nullable(
    v.variant("type", [
      v.object({ type: v.literal("ladder"), number: wholeIn(LADDER) }),
      v.object({ type: v.literal("daily"), date: v.pipe(v.string(), v.isoDate()), isFirstTry: v.boolean() }),
    ]),
  ),
  goal: v.exactOptional(goalSchema),
  seatNames: v.exactOptional(v.tuple([label(80), label(80)])),
});

const setup = v.pipe(
  anySetup,
  v.check((each) => isSearchable(each), "is not a puzzle that the game could have set"),
);

const throws = listOf(
  v.object({ ...position, hit: v.nullable(circle), points: whole(-999, 999), player: wholeIn(PLAYERS) }),
  MAX_THROWS,
);

/** Checked in one go, since a frame of a large board has many. */
const indexes = v.custom<number[]>(
  (list) => Array.isArray(list) && list.every(Number.isInteger),
  "is not a list of circles",
);
const spoiled = listOf(indexes, MAX_THROWS);

const moves = [
  v.object({ type: v.literal("aim"), ...aim }),
  v.object({ type: v.literal("throw") }),
  v.object({ type: v.literal("breathe") }),
] as const;

const plan = v.object({
  dart: whole(0),
  from: pointOf(finite),
  to: pointOf(finite),
  throwTick: whole(0, 1000),
  done: whole(0),
});

export const schemas: GameSchemas<Darts> = {
  setup,
  state: v.object({
    setup,
    spoiled,
    throws,
    firstLeg: v.exactOptional(throws),
    aim: v.object(aim),
    hand: v.object({
      reach: finite,
      ticks: whole(0),
      phases: listOf(finite, 4),
      sway: finite,
      breath,
      breathTicksLeft: whole(0),
    }),
    landingTicks: whole(0),
    dice,
  }),
  command: v.variant("type", [
    v.object({ type: v.literal("throw at"), ...position }),
    ...moves,
    v.object({ type: v.picklist(["computer", "guest"]), move: v.variant("type", moves) }),
    v.object({ type: v.literal("look up") }),
    v.object({ type: v.literal("undo") }),
  ]),
  scene: v.object({
    throws,
    spoiled,
    firstLeg: v.exactOptional(throws),
    aim: v.nullable(pointOf(finite)),
    sight: v.nullable(pointOf(finite)),
    landing: within(0, 1),
    breath,
    breathLeft: within(0, 1),
  }),
  minds: v.nullable(v.object({ dice, plan: v.nullable(plan) })),
};
