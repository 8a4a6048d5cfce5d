// Players who take turns on one board, each doing the best that they can against the others.
import { itemAt, sum } from "../../../engine/numbers";
import { among, EVERY_CIRCLE, type Choice, type Choices } from "./small-board";

interface Line {
  /** Null when nothing is left to hit. */
  choice: Choice | null;
  /** What each player gets from here on, beginning with the one whose turn it is. */
  points: number[];
}

/** How far the first player is ahead of the others' average. */
const leadOf = ([own = 0, ...others]: readonly number[]): number => own - sum(others) / others.length;

/**
 * `darts` counts everybody's. Of throws that give the same lead, it takes the one that spoils the most.
 * A miss or a gray is never tried: between two, taking the best circle left already keeps a player level.
 */
export function bestPlay(choices: Choices, players: number, darts: number): Line {
  const known = Array.from({ length: darts + 1 }, () => new Map<number, Line>());
  const end: Line = { choice: null, points: Array<number>(players).fill(0) };

  const from = (open: number, left: number): Line => {
    const memory = itemAt(known, left);
    let best = left === 0 ? end : memory.get(open);
    if (best) return best;
    const live = among(choices, open);
    const spoiled = ({ choice }: Line): number =>
      sum(among(live, choice?.spoils ?? 0).map(({ points }) => points));
    for (const choice of live) {
      const later = from(open & ~choice.spoils, left - 1).points;
      const line = { choice, points: [choice.points + itemAt(later, players - 1), ...later.slice(0, -1)] };
      const gain = best ? leadOf(line.points) - leadOf(best.points) || spoiled(line) - spoiled(best) : 1;
      if (gain > 0) best = line;
    }
    memory.set(open, best ?? end);
    return best ?? end;
  };
  return from(EVERY_CIRCLE, darts);
}
