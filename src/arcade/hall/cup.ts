import { itemAt, type Range } from "../../engine/numbers";
import { byEnd, type ByEnd } from "../../table/bouts/versus";

export const CUP_ENTRANTS: Range = { min: 3, max: 8 };

/** Where the first seed, the second and so on stand in a draw of four and of eight, so that no two byes meet. */
const SEEDS = { 4: [0, 3, 1, 2], 8: [0, 7, 3, 4, 1, 6, 2, 5] };

/** A knock-out. Each round lists who is in it, by their number among the entrants, or null for a bye or a match to come. */
export class Cup<Entrant> {
  readonly rounds: (number | null)[][];

  /** `winners` are those of the matches played so far, in order. */
  constructor(
    readonly entrants: readonly Entrant[],
    readonly winners: number[] = [],
  ) {
    const draw = SEEDS[entrants.length > 4 ? 8 : 4].map((seed) => (seed < entrants.length ? seed : null));
    this.rounds = [draw];
    for (let size = draw.length / 2; size >= 1; size /= 2) this.rounds.push(Array<null>(size).fill(null));
    itemAt(this.rounds, 1).forEach((_, match, second) => {
      if (draw[2 * match + 1] === null) second[match] = itemAt(draw, 2 * match);
    });
    for (const winner of winners.splice(0)) this.advance(itemAt(entrants, winner));
  }

  get champion(): Entrant | null {
    return this.entrants[this.rounds.at(-1)?.[0] ?? -1] ?? null;
  }

  /** Null once it has been won. */
  get next(): ByEnd<Entrant> | null {
    const pair = this.nextMatch?.pair;
    return pair ? byEnd((end) => itemAt(this.entrants, pair[end])) : null;
  }

  /** Such as "the final". */
  get stage(): string {
    const left = this.nextMatch?.following.length ?? 1;
    return left === 1 ? "the final" : left === 2 ? "a semi-final" : "a quarter-final";
  }

  /** The winner of the next match. */
  advance(winner: Entrant): void {
    const { nextMatch } = this;
    if (!nextMatch) return;
    nextMatch.following[nextMatch.index] = this.entrants.indexOf(winner);
    this.winners.push(this.entrants.indexOf(winner));
  }

  private get nextMatch(): { following: (number | null)[]; index: number; pair: ByEnd<number> } | null {
    const round = this.rounds.findIndex((entrants, index) => index > 0 && entrants.includes(null));
    if (round < 0) return null;
    const following = itemAt(this.rounds, round);
    const index = following.indexOf(null);
    const [host, guest] = itemAt(this.rounds, round - 1).slice(2 * index);
    return { following, index, pair: { host: host ?? 0, guest: guest ?? 0 } };
  }
}
