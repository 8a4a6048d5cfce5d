import type { Point } from "../../../src/engine/numbers";
import { solutionOf } from "../../../src/games/darts/results";
import { type Setup } from "../../../src/games/darts/rules/setup";
import { BoothView } from "../../../src/games/darts/screens/booth-view";
import { openDaily, openLadder } from "../../../src/games/darts/screens/puzzle-page";
import { STANDARD_SIZE } from "../../../src/terminal/events";
import { Player, type PlayerOptions } from "../../support/player";

export const atPuzzle = (number?: number, options?: PlayerOptions): Player =>
  new Player((context) => openLadder(context, number), { rules: "deluxe", ...options });

export const atDaily = (options?: PlayerOptions, date?: string): Player =>
  new Player((context) => openDaily(context, date), { rules: "deluxe", ...options });

function clickAt(setup: Setup, point: Point): string {
  const { column, row } = new BoothView(setup).viewportFor(STANDARD_SIZE).cellOf(point);
  return `click ${column + 1} ${row + 1} wait ${setup.players + 1}s`;
}

export const clickOn = (setup: Setup, circle: number): string => clickAt(setup, setup.board.circles[circle]!);

/** A click for each dart of the best answer. */
export const bestClicks = (setup: Setup): string[] =>
  solutionOf(setup)
    .throws.filter((_, dart) => dart % setup.players === 0)
    .map((dart) => clickAt(setup, dart));
