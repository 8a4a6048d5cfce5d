// Makes a board to order: grows a pattern, and colours it again and again until it will do.
import { pick, wholeBetween, type Dice } from "../../../../engine/dice";
import { itemAt } from "../../../../engine/numbers";
import type { Circle, Color } from "../board";
import { choicesOn, overlapsOf, type Choices } from "../small-board";
import { growPattern, type Disc, type PatternPlan, type Symmetry } from "./pattern";

const COLORINGS_A_PATTERN = 60;

export interface Recipe extends Omit<PatternPlan, "symmetry"> {
  symmetries: readonly Symmetry[];
  /** A colour is picked from these. */
  colorsFor(disc: Disc): readonly Color[];
  /** Up to so many circles may differ in colour from their copies. */
  oddOnes: number;
  willDo(choices: Choices, board: readonly Circle[]): boolean;
}

export function compose(dice: Dice, recipe: Recipe): Circle[] {
  for (;;) {
    const groups = growPattern(dice, { ...recipe, symmetry: pick(dice, recipe.symmetries) });
    if (!groups) continue;
    let overlaps: number[] | undefined;
    for (let tries = 0; tries < COLORINGS_A_PATTERN; tries++) {
      const circles = colored(dice, groups, recipe);
      overlaps ??= overlapsOf(circles);
      if (recipe.willDo(choicesOn(circles, overlaps), circles)) return circles;
    }
  }
}

function colored(dice: Dice, groups: readonly Disc[][], { colorsFor, oddOnes }: Recipe): Circle[] {
  const circles = groups.flatMap((group) => {
    const color = pick(dice, colorsFor(itemAt(group, 0)));
    return group.map((disc) => ({ ...disc, color }));
  });
  for (let left = wholeBetween(dice, 0, oddOnes); left > 0; left--) {
    const circle = pick(dice, circles);
    circle.color = pick(dice, colorsFor(circle));
  }
  return circles;
}
