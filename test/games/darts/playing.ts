import type { Point } from "../../../src/engine/numbers";
import { freshBoard } from "../../../src/games/darts/boards";
import { solutionOf } from "../../../src/games/darts/results";
import type { Darts } from "../../../src/games/darts/rules/game";
import { SOLO, type Setup } from "../../../src/games/darts/rules/setup";
import { BoothView } from "../../../src/games/darts/screens/booth-view";
import { DuelSeatPage } from "../../../src/games/darts/screens/duel-seat-page";
import { openDaily, openLadder } from "../../../src/games/darts/screens/puzzle-page";
import { storedDarts } from "../../../src/games/darts/stored";
import { Table } from "../../../src/table/table";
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

/** Two people, each on a stage of their own, at one duel. */
export function atDuel(terms = {}, options: PlayerOptions = {}) {
  let table!: Table<Darts>;
  const host = new Player(
    (context) => {
      const whole = { ...SOLO, rules: "deluxe", players: 2, ...terms } as const;
      table = new Table(storedDarts, context, { ...whole, board: freshBoard(1, whole) });
      table.keepGuestSeat(true);
      return new DuelSeatPage(context, table, "host");
    },
    { rules: "deluxe", ...options },
  );
  const join = () =>
    new Player((context) => new DuelSeatPage(context, table, "guest"), {
      rules: "deluxe",
      clock: host.frontend.clock,
    });
  return { host, join, table };
}
