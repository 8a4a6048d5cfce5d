// What a game adds, for two people to play it under a referee.
import type { GameTypes } from "../../engine/game";
import type { Profile } from "../../storage/profile/profile";
import type { JoinableGame } from "../joining/joinable";
import type { End } from "../joining/prediction";
import type { EndedGame, TableGame } from "../table-game";

/** In a bout neither is anyone's host. The names only tell the game which slider, or which darts, are whose. */
export const ENDS = ["host", "guest"] as const satisfies readonly End[];
export type ByEnd<Value> = Record<End, Value>;

export const otherEnd = (end: End): End => (end === "host" ? "guest" : "host");

export function byEnd<Value>(valueFor: (end: End) => Value): ByEnd<Value> {
  return { host: valueFor("host"), guest: valueFor("guest") };
}

/** A table's settings, by their labels. */
export type Choices = Readonly<Record<string, string | number>>;

export interface Versus<T extends GameTypes> {
  /** As in "a match of air hockey". */
  noun: string;
  /** The values that each setting may have, by its label. */
  options: Readonly<Record<string, readonly (string | number)[]>>;
  standard: Choices;
  /** What this player last chose at home, for a table of their own. */
  lastChoices?(profile: Profile): Choices;
  setupFor(choices: Choices, names: ByEnd<string>, seed: number): T["setup"];
  scoreOf(state: T["state"]): ByEnd<number>;
  /** Of a finished game. Null for a draw. */
  winnerOf(state: T["state"]): End | null;
  /** Undoes whatever one end had in hand, as the clock starts again or as they leave. */
  letGo(state: T["state"], end: End): T["command"][];
  /** In a game of turns: what is played for whoever takes too long over theirs. */
  forcedMove?(state: T["state"]): T["command"];
  remember(profile: Profile, ending: EndedGame<T>, result: "won" | "drawn" | "lost"): void;
  /** Present if a joiner runs the rules too. */
  joinable?: JoinableGame<T>;
}

export type VersusGame<T extends GameTypes> = TableGame<T> & { versus: Versus<T> };
