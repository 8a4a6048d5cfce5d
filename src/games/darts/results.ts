// A game's players and result in words.
import { capitalized, counted, plain } from "../../engine/words";
import type { Summary } from "../../ui/stage/game-module";
import type { Circle } from "./rules/board";
import { outOfDarts, type Contest } from "./rules/contest";
import { pointsOf } from "./rules/game";
import { RULES } from "./rules/rule-sets";
import type { Scene } from "./rules/scene";
import { COMPUTER_PLAYER, type Setup } from "./rules/setup";
import { solve, type Solution } from "./rules/solver/solve";

const solutions = new WeakMap<Circle[], Solution>();

/** The best that one player could do. A large board takes a moment, so each is solved once. */
export function solutionOf({ board: { circles }, darts }: Pick<Setup, "board" | "darts">): Solution {
  const known = solutions.get(circles);
  const solution = known?.throws.length === darts ? known : solve(circles, darts);
  solutions.set(circles, solution);
  return solution;
}

/** "22 of a possible 27", or null under rules that do not tell. */
export function possibleText(setup: Setup, points: number): string | null {
  if (!RULES[setup.rules].showsBest) return null;
  const { best, exact } = solutionOf(setup);
  return exact ? `${points} of a possible ${best}` : `${points} of at least ${Math.max(best, points)}`;
}

/** Counted from 1. */
export function nameOf({ computer }: Setup, player: number): string {
  if (!computer) return `Player ${player}`;
  return player === COMPUTER_PLAYER ? capitalized(computer) : "You";
}

export function winnersText(setup: Setup, points: readonly number[]): string {
  const best = Math.max(...points);
  const winners = points.flatMap((total, index) => (total === best ? [index + 1] : []));
  const [winner = 1] = winners;
  if (winners.length > 1) return setup.computer ? "A tie!" : `Players ${winners.join(" and ")} tie!`;
  return setup.computer && winner !== COMPUTER_PLAYER ? "You win!" : `${nameOf(setup, winner)} wins!`;
}

export function resultLine(contest: Contest): string {
  const { setup } = contest;
  const points = pointsOf(contest);
  const [own = 0] = points;
  const opening = `Darts on ${plain(setup.board.name)}:`;
  const scores = points.length === 1 ? counted(own, "point") : `${points.join(", ")} points`;
  if (!outOfDarts(contest)) return `${opening} ${scores}, unfinished.`;
  if (points.length > 1) return `${opening} ${scores}. ${winnersText(setup, points)}`;
  return `${opening} ${possibleText(setup, own) ?? scores}.`;
}

export function summaryOf(setup: Setup, { throws }: Scene): Summary {
  const { puzzle, board, computer, players } = setup;
  const points = pointsOf({ setup, throws });
  const [own = 0] = points;
  const scores = players > 1 ? `${points.join("-")} points` : counted(own, "point");
  const daily = puzzle?.type === "daily" && `Daily puzzle ${puzzle.date.slice("2026-".length)}`;
  return {
    what: daily || (puzzle ? board.name : `Darts, ${board.name}`),
    who: computer ? `You v ${capitalized(computer)}` : players > 1 ? `${players} players` : "You",
    result: outOfDarts({ setup, throws }) ? scores : `${scores} so far`,
  };
}
