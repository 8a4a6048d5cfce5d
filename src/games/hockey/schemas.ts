import * as v from "valibot";
import {
  dateSchema as date,
  dice,
  label,
  listOf,
  pointOf,
  ruleSet,
  whole,
  wholeIn,
  within,
  type Schema,
} from "../../storage/disk/schema";
import type { GameSchemas } from "../../storage/saves/stored-game";
import type { Hockey } from "./rules/game";
import { OPEN_PHASES, REQUESTS, ROUND_TICKS, TIMED_PHASES, WAITS } from "./rules/match";
import { FORMATIONS } from "./rules/physics/obstacles";
import { DIRECTIONS, PUSHES } from "./rules/physics/slider";
import { TOUCHES } from "./rules/rally";
import { LEVELS, OPPONENTS, RANGES, SIDES, type BySide } from "./rules/setup";
import { MOST_SHOTS_EACH } from "./rules/shoot-out";
import { SIGNATURES } from "./rules/signatures/signature";
import { SORE_SPOTS_KEPT } from "./rules/sore-spots";
import { GOAL_MAP_STRETCHES } from "./rules/stats";
import { AIMS, STROKES } from "./rules/tactician/mind";
import { PATTERNS, ROUTES, TRICKS_A_DAY, TRIES, VERDICTS } from "./rules/trick-shots/trick";

const each = <Value>(schema: Schema<Value>): Schema<BySide<Value>> =>
  v.object({ top: schema, bottom: schema });

const side = v.picklist(SIDES);
const level = v.picklist(LEVELS);
const result = v.picklist([...SIDES, "draw"]);
const touch = v.nullable(v.picklist(TOUCHES));
const count = whole(0, 1_000_000);
const coordinate = within(-4, 44);
const position = { x: coordinate, y: coordinate };
const point = pointOf(coordinate);
const speed = within(-200, 200);
const puck = v.object({ ...position, vx: speed, vy: speed });
const round = wholeIn(RANGES.rounds);
const score = each(whole(0, RANGES.goals.max));

const signature = v.picklist(SIGNATURES);
const shootOut = each(listOf(v.boolean(), MOST_SHOTS_EACH));

const setup = v.object({
  rules: ruleSet,
  rounds: round,
  goals: wholeIn(RANGES.goals),
  slider: wholeIn(RANGES.slider),
  goalWidth: wholeIn(RANGES.goalWidth),
  level: v.nullable(level),
  computer: each(v.nullable(v.picklist(OPPONENTS))),
  names: each(label(64)),
  daily: v.optional(v.object({ date, isFirstTry: v.boolean() })),
});

const results = listOf(
  v.object({
    level,
    rounds: listOf(result, RANGES.rounds.max),
    goals: each(count),
    winner: v.nullable(result),
  }),
  LEVELS.length,
);

const obstacles = listOf(
  v.object({
    ...position,
    width: within(0, 32),
    height: within(0, 40),
    shape: v.optional(v.literal("diamond")),
  }),
  16,
);

const trickStanding = {
  index: whole(0, TRICKS_A_DAY - 1),
  misses: whole(0, TRIES),
  stars: listOf(whole(0, TRIES), TRICKS_A_DAY),
  verdict: v.nullable(v.picklist(VERDICTS)),
};
const trick = v.object({
  route: v.picklist(ROUTES),
  puckX: coordinate,
  obstacles,
  keeper: v.object({
    pattern: v.picklist(PATTERNS),
    periodTicks: whole(1, 1000),
    startTicks: whole(0, 1000),
  }),
});

const drive = v.object({
  sign: whole(-1, 1),
  ticks: whole(-1, 60),
  glide: within(0, 40),
  coasting: v.boolean(),
  fresh: v.boolean(),
});

const blocker = v.object({
  side,
  dice,
  glimpses: listOf(v.object({ puck, opponentX: coordinate }), 100),
  reading: v.nullable(
    v.object({
      error: within(-40, 40),
      overlooksRebound: v.boolean(),
      shot: v.picklist(["block", "straight", "bank"]),
      drives: v.boolean(),
      depth: within(0, 20),
    }),
  ),
  ticksToThought: whole(-100, 100),
  target: v.nullable(point),
});

const tactician = v.object({
  side,
  dice,
  sights: listOf(v.object({ puck, opponent: point, aim: v.nullable(v.picklist(AIMS)) }), 100),
  reading: v.nullable(
    v.object({
      error: within(-1000, 1000),
      overlooksRebound: v.boolean(),
      stroke: v.picklist(STROKES),
      ticksEarly: whole(-100, 100),
      slope: within(-10, 10),
    }),
  ),
  plan: v.nullable(
    v.object({
      shownX: coordinate,
      strikeX: coordinate,
      switchesAt: whole(-999, 999),
      strikesAt: whole(-999, 999),
    }),
  ),
  stillShots: count,
  opponentX: coordinate,
  // Release 2 had none.
  grudge: v.optional(count, 0),
  fatigue: within(0, 1),
  lastX: coordinate,
  ticksToThought: whole(0, 100),
  target: v.nullable(point),
});

export const schemas: GameSchemas<Hockey> = {
  setup,

  state: v.object({
    setup,
    level,
    layout: v.picklist(FORMATIONS),
    trickShots: v.nullable(
      v.object({ ...trickStanding, tricks: v.pipe(v.array(trick), v.length(TRICKS_A_DAY)) }),
    ),
    age: whole(0, 1_000_000_000),
    puck,
    sliders: each(
      v.object({
        ...position,
        drives: v.object({ x: drive, y: drive }),
        target: v.nullable(point),
        recoil: count,
        reeling: count,
        swing: point,
      }),
    ),
    dice,
    phase: v.variant("type", [
      v.object({ type: v.picklist(OPEN_PHASES) }),
      v.object({ type: v.picklist(TIMED_PHASES), ticksLeft: count }),
      v.object({ type: v.picklist(WAITS), ticksLeft: count, toward: side }),
    ]),
    round,
    roundTicks: whole(0, ROUND_TICKS),
    matchTicks: count,
    score,
    results,
    nextOpener: side,
    rally: v.object({
      hits: count,
      lastStriker: v.nullable(side),
      lastTouch: touch,
      aimedBy: v.nullable(side),
      signature: v.nullable(signature),
      bend: within(-1, 1),
      passedAt: coordinate,
      ticksSinceHit: count,
      ticksInHalf: count,
      anchor: point,
      ticksAtAnchor: count,
    }),
    possession: v.nullable(v.object({ side, ticksLeft: count, isServe: v.boolean() })),
    soreSpots: each(listOf(v.object({ x: coordinate, wasAimed: v.boolean() }), SORE_SPOTS_KEPT)),
    shootOut: v.nullable(shootOut),
    stats: v.object({
      shots: each(count),
      saves: each(count),
      longestRally: count,
      fastestShot: each(speed),
      touches: each(v.object(v.entriesFromList(TOUCHES, count))),
      goalMap: each(v.pipe(v.array(count), v.length(GOAL_MAP_STRETCHES))),
    }),
    pauses: count,
    hasMoved: each(v.boolean()),
  }),

  command: v.variant("type", [
    v.object({ type: v.picklist(PUSHES), side, direction: v.picklist(DIRECTIONS) }),
    v.object({ type: v.literal("chase"), side, ...position }),
    v.object({ type: v.picklist(REQUESTS), side }),
  ]),

  scene: v.object({
    phase: v.picklist([...OPEN_PHASES, ...TIMED_PHASES, ...WAITS]),
    count: whole(0, 999),
    hero: v.nullable(side),
    touch,
    level,
    round,
    secondsLeft: whole(0, 999),
    score,
    results,
    matchPoint: listOf(side, 2),
    puck: point,
    sliders: each(point),
    crease: within(0, 20),
    heat: whole(0, 10),
    aim: v.nullable(
      v.object({
        side,
        slope: within(-100, 100),
        secondsLeft: whole(0, 99),
        isServe: v.boolean(),
        bend: v.optional(within(-100, 100)),
        target: v.optional(point),
      }),
    ),
    obstacles,
    signature: v.optional(signature),
    isReeling: v.optional(v.boolean()),
    guarded: v.optional(each(listOf(coordinate, SORE_SPOTS_KEPT))),
    shootOut: v.optional(shootOut),
    trickShots: v.optional(v.object(trickStanding)),
  }),

  minds: listOf(v.union([tactician, blocker]), 2),
};
