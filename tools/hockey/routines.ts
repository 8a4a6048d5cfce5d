// What a person can do without reflexes: routines of keys and mouse moves, to serve with or to repeat.
import { between, chance, pick, wholeBetween, type Dice } from "../../src/engine/dice";
import { clamp, itemAt } from "../../src/engine/numbers";
import { RINK, CENTRE } from "../../src/games/hockey/rules/physics/rink";
import {
  chaseTarget,
  DIRECTIONS,
  type Command,
  type Direction,
} from "../../src/games/hockey/rules/physics/slider";
import type { Side } from "../../src/games/hockey/rules/setup";
import type { Player } from "./players";

/** One thing to do, and the ticks until the next. A key is held for all of them. */
export type Move = { ticks: number } & (
  { type: "tap" | "hold"; direction: Direction } | { type: "park"; x: number; y: number }
);
export type Routine = Move[];

/** `serves` take turns, and each ends with a strike. */
export interface Policy {
  serves: Routine[];
  loop: Routine;
}

type Purpose = "serve" | "loop";

const MOST_MOVES = 5;
const MOST_SERVES = 4;
const LONGEST_TICKS = 60;

function randomMove(dice: Dice, purpose: Purpose): Move {
  const ticks = wholeBetween(dice, 1, LONGEST_TICKS);
  const type = pick(dice, ["tap", "hold", "park"] as const);
  if (type !== "park")
    return {
      type,
      ticks,
      direction: pick(dice, purpose === "serve" ? (["left", "right"] as const) : DIRECTIONS),
    };
  const place =
    purpose === "serve"
      ? { x: CENTRE.x + between(dice, -4, 4), y: RINK.height }
      : { x: between(dice, 0, RINK.width), y: between(dice, CENTRE.y, RINK.height) };
  return { type, ticks, ...chaseTarget(place) };
}

export const randomRoutine = (dice: Dice, purpose: Purpose): Routine =>
  Array.from({ length: wholeBetween(dice, 1, 3) }, () => randomMove(dice, purpose));

/** With one item changed, added or taken away. */
function variedList<Item>(
  dice: Dice,
  items: Item[],
  most: number,
  fresh: () => Item,
  vary: (item: Item) => Item,
): Item[] {
  const at = wholeBetween(dice, 0, items.length - 1);
  if (items.length < most && chance(dice, 0.2))
    return items.toSpliced(wholeBetween(dice, 0, items.length), 0, fresh());
  if (items.length > 1 && chance(dice, 0.15)) return items.toSpliced(at, 1);
  return items.with(at, chance(dice, 0.25) ? fresh() : vary(itemAt(items, at)));
}

export function variedRoutine(dice: Dice, routine: Routine, purpose: Purpose): Routine {
  const nudged = (move: Move): Move =>
    move.type === "park" && chance(dice, 0.6)
      ? {
          ...move,
          ...chaseTarget({
            x: move.x + between(dice, -2, 2),
            y: move.y + (purpose === "loop" ? between(dice, -3, 3) : 0),
          }),
        }
      : { ...move, ticks: clamp(move.ticks + wholeBetween(dice, -6, 6), 1, 2 * LONGEST_TICKS) };
  return variedList(dice, routine, MOST_MOVES, () => randomMove(dice, purpose), nudged);
}

export const randomPolicy = (dice: Dice): Policy => ({
  serves: [randomRoutine(dice, "serve")],
  loop: randomRoutine(dice, "loop"),
});

export function variedPolicy(dice: Dice, { serves, loop }: Policy): Policy {
  if (chance(dice, 0.5)) return { serves, loop: variedRoutine(dice, loop, "loop") };
  const fresh = (): Routine => randomRoutine(dice, "serve");
  return {
    loop,
    serves: variedList(dice, serves, MOST_SERVES, fresh, (serve) => variedRoutine(dice, serve, "serve")),
  };
}

/** The commands of each tick. */
function ticksOf(routine: Routine, side: Side): Command[][] {
  return routine.flatMap((move) => {
    const ticks = Array.from({ length: move.ticks }, (): Command[] => []);
    if (move.type === "park") return [[{ type: "chase", side, x: move.x, y: move.y }], ...ticks];
    const { type, direction } = move;
    return [
      [{ type, side, direction }],
      ...ticks.with(-1, type === "hold" ? [{ type: "release", side, direction }] : []),
    ];
  });
}

export const looping =
  (loop: Routine): Player =>
  (side) => {
    const ticks = ticksOf(loop, side);
    let tick = 0;
    return () => itemAt(ticks, tick++ % ticks.length);
  };

/** Plays as `player` does, but for the serves. Seeing that one has the serve takes no reflexes. */
export const serving =
  (serves: readonly Routine[], player: Player): Player =>
  (side, seed) => {
    const otherwise = player(side, seed);
    const letGo = DIRECTIONS.map((direction): Command => ({ type: "release", side, direction }));
    let served = 0;
    let left: Command[][] | null = null;
    return (match) => {
      const commands = otherwise(match);
      if (match.possession?.side !== side || !match.possession.isServe) {
        left = null;
        return match.phase.type === "play" ? commands : letGo;
      }
      left ??= [
        ...ticksOf(itemAt(serves, served++ % serves.length), side),
        [{ type: "tap", side, direction: "up" }],
      ];
      return left.shift() ?? [];
    };
  };

export const following = ({ serves, loop }: Policy): Player => serving(serves, looping(loop));

export const routineText = (routine: Routine): string =>
  routine
    .map(
      (move) => `${move.type} ${move.type === "park" ? `${move.x},${move.y}` : move.direction} ${move.ticks}`,
    )
    .join("; ");
