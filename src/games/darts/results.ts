// A game's result in words.
import { counted, plain } from "../../engine/words";
import { possibleText } from "./best";
import type { Contest } from "./rules/contest";
import { pointsOf } from "./rules/game";
import { outOfDarts } from "./rules/turn";

export function winnersText(points: readonly number[]): string {
  const best = Math.max(...points);
  const winners = points.flatMap((total, index) => (total === best ? [index + 1] : []));
  return winners.length === 1 ? `Player ${winners[0]} wins!` : `Players ${winners.join(" and ")} tie!`;
}

export function resultLine(contest: Contest): string {
  const { setup } = contest;
  const points = pointsOf(contest);
  const [own = 0] = points;
  const opening = `Darts on ${plain(setup.board.name)}:`;
  const scores = points.length === 1 ? counted(own, "point") : `${points.join(", ")} points`;
  if (!outOfDarts(contest)) return `${opening} ${scores}, unfinished.`;
  if (points.length > 1) return `${opening} ${scores}. ${winnersText(points)}`;
  return `${opening} ${possibleText(setup, own) ?? scores}.`;
}
