import type { GameTypes } from "../engine/game";
import type { GameRecord } from "../engine/record";
import type { Person } from "../storage/profile/names";
import type { Prize } from "../storage/profile/prizes";
import { Profile } from "../storage/profile/profile";
import type { Entry } from "../storage/scores/leaderboard";
import type { StorageStatus } from "./game-files";
import type { Seat, Seating } from "./seats";
import type { TableGame } from "./table-game";

/** A game that was given up can be carried on. */
export type TablePhase = "setup" | "playing" | "given up" | "finished";

/** All that it takes to show a game in play, and to steer in it. A referee's bout offers no more. */
export interface LiveTable<T extends GameTypes> {
  readonly seating: Seating;
  readonly phase: TablePhase;
  /** Of the game in hand, or else of the next. */
  readonly setup: T["setup"];
  /** Tells one game at this table from the next. */
  readonly gameNumber: number;
  /** As it should be shown, which with a peer is a little ahead of the record. */
  readonly state: T["state"];
  readonly paused: boolean;
  /** The command has the next tick, or a tick of its own now if that takes no game time. */
  send(seat: Seat, command: T["command"]): void;
  /** Brings the next tick forward, so that a new press shows at once. */
  hurry(): void;
}

/** What every seat may see and ask, whether the table is on this machine or is a peer's copy of the host's. */
export interface AnyTable<T extends GameTypes> extends LiveTable<T> {
  readonly game: TableGame<T>;
  readonly profile: Profile;
  readonly gameId: string;
  readonly record: GameRecord<T>;
  readonly outcome: T["outcome"] | null;
  readonly storage: StorageStatus;
  readonly gettingReady: boolean;
  readonly gaveUp: Seat | null;
  /** Those that this game has won for the host. */
  readonly prizesWon?: readonly Prize<T["state"]>[];
  /** Renames this game's entries, even after the table has moved on. A peer only sees the top ten, and has none. */
  readonly namer?: (entry: Entry, name: string) => void;

  pause(seat: Seat): void;
  /** Where a pause ends with time to get ready, the pause key in that time goes back to the pause. */
  togglePause(seat: Seat): void;
  giveUp(seat: Seat): void;
  carryOn(seat: Seat): void;
  /** The next game starts once every player has asked for it. */
  sayReady(seat: Seat): void;
  /** Nothing starts or goes on while a player is away. */
  setAway(seat: Seat, reason: string, isAway: boolean): void;
  stand(seat: Seat): void;
  nameOf(person: Person): string;
  /** It holds from the next game on. */
  giveName(person: Person, name: string): void;
}

/** One game, as it stands or as it was left. */
export type GameView<T extends GameTypes> = Pick<
  AnyTable<T>,
  "phase" | "setup" | "gameNumber" | "gameId" | "record" | "gaveUp" | "storage"
>;
