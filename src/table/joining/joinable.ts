import type { GameTypes } from "../../engine/game";
import type { TableGame } from "../table-game";

/** Hides a correction, by letting what is shown drift to where it should be. */
export interface Easing<T extends GameTypes> {
  /** The same moment, as it was guessed and as it is now. */
  correct(was: T["state"], is: T["state"]): void;
  tick(): void;
  applyTo(state: T["state"]): T["state"];
}

/** What a game adds, for a guest to run its rules too. */
export interface JoinableGame<T extends GameTypes> extends TableGame<T> {
  /** False for a setup with no place for a guest. */
  hasRoomForGuest(setup: T["setup"]): boolean;
  /** Commands travel as small whole numbers. */
  encode(command: T["command"]): number;
  decode(code: number): T["command"] | undefined;
  /** What to show while an event waits to be certain: the moment before it, with the players where they are now. */
  suspense(before: T["state"], now: T["state"]): T["state"];
  newEasing(): Easing<T>;
}
