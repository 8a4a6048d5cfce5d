import { solutionOf } from "../../../src/games/darts/results";
import type { Setup } from "../../../src/games/darts/rules/setup";
import { BoothView } from "../../../src/games/darts/screens/booth-view";
import { openDaily, openLadder } from "../../../src/games/darts/screens/puzzle-page";
import { STANDARD_SIZE } from "../../../src/terminal/events";
import { Player, type PlayerOptions } from "../../support/player";

export const atPuzzle = (number?: number, options?: PlayerOptions): Player =>
  new Player((context) => openLadder(context, number), { rules: "deluxe", ...options });

export const atDaily = (options?: PlayerOptions, date?: string): Player =>
  new Player((context) => openDaily(context, date), { rules: "deluxe", ...options });

/** A click for each dart of the best answer. */
export function bestClicks(setup: Setup): string[] {
  const viewport = new BoothView(setup).viewportFor(STANDARD_SIZE);
  return solutionOf(setup).throws.map((dart) => {
    const { column, row } = viewport.cellOf(dart);
    return `click ${column + 1} ${row + 1} wait 2s`;
  });
}
