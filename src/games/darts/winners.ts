export function winnersText(points: readonly number[]): string {
  const best = Math.max(...points);
  const winners = points.flatMap((total, index) => (total === best ? [index + 1] : []));
  return winners.length === 1 ? `Player ${winners[0]} wins!` : `Players ${winners.join(" and ")} tie!`;
}
