// A game's players and result in words.
import { itemAt } from "../../engine/numbers";
import { slow } from "../../engine/slow-work";
import { capitalized, counted, plain } from "../../engine/words";
import type { Summary } from "../../ui/stage/game-module";
import type { Circle } from "./rules/board";
import { outOfDarts, type Contest } from "./rules/contest";
import { pointsOf, puzzleAfter } from "./rules/game";
import { perfectPlayOf, targetOfMove } from "./rules/goals/in-play";
import { RULES } from "./rules/rule-sets";
import type { Scene } from "./rules/scene";
import { OPPONENT, type Setup } from "./rules/setup";
import { solve, type Solution } from "./rules/solver/solve";

const slowSolve = slow("best score", solve);
const solutions = new WeakMap<Circle[], Solution>();

/** The best that one player could do, with any replies among its throws. A large board takes a moment, so each is solved once. */
export function solutionOf(setup: Setup): Solution {
  if (setup.goal) return answerTo(setup);
  const { board, darts } = setup;
  const { circles } = board;
  const known = solutions.get(circles);
  const solution = known?.throws.length === darts ? known : slowSolve(circles, darts);
  solutions.set(circles, solution);
  return solution;
}

function answerTo(setup: Setup): Solution {
  const play = perfectPlayOf(setup);
  const throws = play.lineFrom(play.challenge.start).map((move) => targetOfMove(setup, move));
  return { best: itemAt(pointsOf(puzzleAfter(setup, throws)), 0), throws, exact: true };
}

/** "22 of a possible 27", or null under rules that do not tell. */
export function possibleText(setup: Setup, points: number): string | null {
  if (!RULES[setup.rules].showsBest) return null;
  const { best, exact } = solutionOf(setup);
  return exact ? `${points} of a possible ${best}` : `${points} of at least ${Math.max(best, points)}`;
}

/** Counted from 1. */
export function nameOf({ computer, goal, seatNames }: Setup, player: number): string {
  const opponent = goal?.type === "win" ? "champion" : computer;
  if (!opponent) return plain(seatNames?.[player - 1] || `Player ${player}`);
  return player === OPPONENT ? capitalized(opponent) : "You";
}

export function winnersText(setup: Setup, points: readonly number[]): string {
  const best = Math.max(...points);
  const winners = points.flatMap((total, index) => (total === best ? [index + 1] : []));
  const [winner = 1] = winners;
  if (winners.length > 1)
    return setup.computer || setup.seatNames ? "A tie!" : `Players ${winners.join(" and ")} tie!`;
  return setup.computer && winner !== OPPONENT ? "You win!" : `${nameOf(setup, winner)} wins!`;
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

export function summaryOf(setup: Setup, scene: Scene): Summary {
  const { puzzle, board, computer, players, seatNames } = setup;
  const points = pointsOf({ setup, ...scene });
  const [own = 0] = points;
  const scores = players > 1 ? `${points.join("-")} points` : counted(own, "point");
  const daily = puzzle?.type === "daily" && `Daily puzzle ${puzzle.date.slice("2026-".length)}`;
  return {
    what: daily || (puzzle ? board.name : `Darts, ${board.name}`),
    who:
      players === 1
        ? "You"
        : computer || puzzle || seatNames
          ? `${nameOf(setup, 1)} v ${nameOf(setup, OPPONENT)}`
          : `${players} players`,
    result: outOfDarts({ setup, ...scene }) ? scores : `${scores} so far`,
  };
}
