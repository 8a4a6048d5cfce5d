// One match between two people, as it is kept and as it is seen.
import type { GameTypes } from "../../engine/game";
import type { End } from "../joining/prediction";
import type { SeatListener } from "../seats";
import type { ByEnd, VersusGame } from "./versus";

export const TIME_OUTS = { each: 2, ms: 30_000 };

/** How long a player may be away. Each absence costs at least a little, so that nobody stops play again and again. */
export const AWAY_MS = { once: 60_000, inAll: 120_000, leastCost: 10_000 };

/** All the talk there is. They travel by number, so new ones go at the end. */
export const PHRASES = ["Hello!", "Good luck", "Nice shot!", "Oops", "Good game", "Again?"] as const;

export const ENDINGS = ["played", "resigned", "absent", "abandoned"] as const;

export interface Ruling {
  /** Null for a draw, and for a bout that both abandoned. */
  winner: End | null;
  how: (typeof ENDINGS)[number];
}

/** All that a referee knows beside the game itself. With a save of that, a bout can go on after a restart. */
export interface Scorecard {
  id: string;
  names: ByEnd<string>;
  isRated: boolean;
  /** How many ticks early a joiner's moves must arrive. */
  notice: ByEnd<number>;
  /** What each has left. */
  timeOuts: ByEnd<number>;
  awayMs: ByEnd<number>;
  ruling: Ruling | null;
}

export function newScorecard(terms: Pick<Scorecard, "id" | "names" | "isRated" | "notice">): Scorecard {
  const both = (value: number): ByEnd<number> => ({ host: value, guest: value });
  return { ...terms, timeOuts: both(TIME_OUTS.each), awayMs: both(AWAY_MS.inAll), ruling: null };
}

export const HOLDS = ["away", "time-out", "ready"] as const;

/** Why the clock stands still, and for how much longer at the most. */
export interface Hold {
  why: (typeof HOLDS)[number];
  end: End | null;
  seconds: number;
}

export interface BoutNews extends Pick<Scorecard, "names" | "isRated" | "timeOuts" | "ruling"> {
  hold: Hold | null;
  /** What is left of a turn, in a game that has them. */
  turnSeconds: number | null;
  pings: ByEnd<number | null>;
  said: { name: string; phrase: number } | null;
}

export type BoutListener<T extends GameTypes> = Pick<SeatListener<T>, "changed" | "ticked" | "happened">;

/** A bout from one place, whether that is beside the referee or in a joiner's program. */
export interface BoutView<T extends GameTypes> {
  readonly game: VersusGame<T>;
  /** Null for a watcher. */
  readonly own: End | null;
  readonly state: T["state"];
  readonly news: BoutNews;
  /** Returns the way to stop listening. */
  listen(listener: BoutListener<T>): () => void;
  send(command: T["command"]): void;
  hurry(): void;
  /** Takes one, or ends the player's own. */
  timeOut(): void;
  resign(): void;
  say(phrase: number): void;
}
