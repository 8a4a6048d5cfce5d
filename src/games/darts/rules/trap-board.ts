// The deluxe booth's new boards. The reds are small but for the lures, which are easy to hit and spoil two others.
import { between, makeDice, type Dice } from "../../../engine/dice";
import { itemAt, magnitude } from "../../../engine/numbers";
import { slow } from "../../../engine/slow-work";
import { bestPlay } from "./best-play";
import { POINTS, type Circle, type Color } from "./board";
import { compose, type Recipe } from "./puzzles/compose";
import { looksRude } from "./puzzles/decency";
import { answersTo, biggestFirst, scoreBy } from "./puzzles/judge";
import type { Disc } from "./puzzles/pattern";
import { RULES } from "./rule-sets";
import { DEFAULT_DARTS, type Setup } from "./setup";
import { after, among, type Choices } from "./small-board";

type Turns = Pick<Setup, "players" | "darts">;

const DICE_STREAM = 3;
const [SMALL, LURE] = [3, 4.5];
const LARGE = [5, 5, 5.5, 6];
const LURE_TO_SMALL = 5.8;
/** With best play, nobody ends this far ahead of anybody. */
const UNFAIR_EDGE = 2;

/** By the number of players. A copy of the pattern for each of them is what makes a fair board likely. */
const PLANS: readonly Omit<Recipe, "colorsFor" | "willDo">[] = [
  { circles: 14, radii: LARGE, symmetries: ["mirror", "mirror", "halfTurn"], oddOnes: 4 },
  { circles: 14, radii: [SMALL, LURE, ...LARGE], symmetries: ["mirror", "halfTurn"], oddOnes: 5 },
  { circles: 15, radii: [3.5, 4, 5, 5.5], symmetries: ["thirdTurn"], oddOnes: 0, spread: 1.2 },
  { circles: 20, radii: [3.5, 4, 5], symmetries: ["quarterTurn"], oddOnes: 0, spread: 1.2 },
];

function lureAndTwoReds(dice: Dice): Disc[] {
  const lure = { x: between(dice, 0, 18), y: between(dice, -14, 14), radius: LURE };
  const [dx, dy, bend] = [between(dice, -1, 1), between(dice, -1, 1), between(dice, -0.8, 0.8)];
  const scale = LURE_TO_SMALL / (magnitude(dx, dy) * magnitude(1, bend) || 1);
  const reds = [1, -1].map((side) => ({
    x: lure.x + scale * (side * dx - bend * dy),
    y: lure.y + scale * (side * dy + bend * dx),
    radius: SMALL,
  }));
  return [lure, ...reds];
}

function colorsFor({ radius }: Disc): Color[] {
  if (radius === SMALL) return ["Red", "Red", "Red", "Red", "Red", "Gray"];
  return radius === LURE ? ["Red", "Red", "Red", "Yellow"] : ["Yellow", "Yellow", "Green", "Green", "Green"];
}

/** Three reds can always be had, so that boards rank together; but not by taking the biggest. */
function trapsOne(choices: Choices): boolean {
  const best = DEFAULT_DARTS * POINTS.Red;
  return (
    scoreBy(biggestFirst, choices, DEFAULT_DARTS) < best && answersTo(choices, DEFAULT_DARTS).best === best
  );
}

const hasEveryColor = (choices: Choices): boolean => new Set(choices.map(({ points }) => points)).size === 3;

function hasLure(choices: Choices): boolean {
  const reds = choices.filter(({ points }) => points === POINTS.Red);
  return reds.some(({ radius, spoils }) => radius === LURE && among(reds, spoils).length > 2);
}

/** Even if everybody takes a lure, there are two more circles for each. */
function lasts(choices: Choices, players: number): boolean {
  const rest = choices.filter(({ radius }) => radius === LURE).reduce(after, choices);
  return answersTo(rest, 2 * players).darts === 2 * players;
}

export function isFair(choices: Choices, { players, darts }: Turns): boolean {
  const { points } = bestPlay(choices, players, players * Math.min(darts, choices.length));
  return Math.max(...points) - Math.min(...points) < UNFAIR_EDGE;
}

/**
 * A fair board may be a dull one. This is true if the first player can beat one who looks only at the reply.
 * The second never can, since taking the best circle left keeps the first level.
 */
function rewardsThought(choices: Choices): boolean {
  let [open, lead] = [choices, 0];
  for (let left = 2 * DEFAULT_DARTS; left > 0; left--) {
    const isFirst = left % 2 === 0;
    const { choice } = bestPlay(open, 2, isFirst ? left : Math.min(left, 2));
    if (!choice) break;
    lead += isFirst ? choice.points : -choice.points;
    open = after(open, choice);
  }
  return lead > 0;
}

function suits(choices: Choices, turns: Turns): boolean {
  const { players } = turns;
  if (players === 1) return trapsOne(choices);
  // The quick tests come first.
  const isShortGameGood = (): boolean =>
    isFair(choices, { players, darts: DEFAULT_DARTS }) && rewardsThought(choices);
  return lasts(choices, players) && (players > 2 || isShortGameGood()) && isFair(choices, turns);
}

function composeTrapBoard(seed: number, turns: Turns & Pick<Setup, "rules">): Circle[] {
  return compose(makeDice(seed, DICE_STREAM), {
    ...itemAt(PLANS, turns.players - 1),
    motif: lureAndTwoReds,
    colorsFor,
    willDo: (choices, board) =>
      hasEveryColor(choices) &&
      hasLure(choices) &&
      !(RULES[turns.rules].mindsShapes && looksRude(board)) &&
      suits(choices, turns),
  });
}

export const trapBoard = slow("trap board", composeTrapBoard, (seed, { rules, players, darts }) => [
  seed,
  rules,
  players,
  darts,
]);
