// What a goal adds to the board: the marks to spare, and where a tether reaches.
import { distance, itemAt, type Point } from "../../../../engine/numbers";
import type { Figure, Sprite } from "../../../../graphics/drawing";
import { MARK } from "../../goal-words";
import { MISS } from "../../rules/goals/challenge";
import { challengeOf, positionOf } from "../../rules/goals/in-play";
import type { Scene } from "../../rules/scene";
import type { Setup } from "../../rules/setup";

const MARKED: Sprite = { text: { text: MARK, tone: "white", ground: "black", isBold: true } };
const IN_REACH: Sprite = { text: { text: "o", tone: "white", ground: "black", isBold: true } };
const CORD: Sprite = { text: { text: "•", tone: "blue", isBold: true } };
/** In the board's units, which are about a half block each. */
const CORD_PITCH = 2.2;

export function goalFigures(setup: Setup, { throws, sight }: Scene): Figure[] {
  const { goal, board } = setup;
  const atCentres = (indexes: readonly number[], sprite: Sprite): Figure[] =>
    indexes.flatMap((index) => board.circles[index] ?? []).map(({ x, y }) => ({ x, y, sprite }));
  if (goal?.type === "spare") return atCentres(goal.marked, MARKED);
  if (goal?.type !== "tether") return [];
  const knots = throws.filter(({ hit }) => hit);
  const cord = knots.slice(1).flatMap((dart, index) => cordBetween(itemAt(knots, index), dart));
  const position = positionOf({ setup, throws });
  if (!sight || position.last === MISS) return cord;
  return [...cord, ...atCentres(challengeOf(setup).movesAt(position), IN_REACH)];
}

function cordBetween(from: Point, to: Point): Figure[] {
  const steps = Math.round(distance(from, to) / CORD_PITCH);
  return Array.from({ length: Math.max(0, steps - 1) }, (_, step) => {
    const share = (step + 1) / steps;
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y), sprite: CORD };
  });
}
