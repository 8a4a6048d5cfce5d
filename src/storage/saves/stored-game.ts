import type { Game, GameTypes } from "../../engine/game";
import { Refusal } from "../../engine/refusal";
import { quote } from "../../engine/words";
import type { Fields } from "../disk/envelope";
import type { GameSchemas } from "../disk/schema";
import type { GivenNames } from "../profile/names";
import type { Leaderboard, Score } from "../scores/leaderboard";
import type { Migrations } from "./migration";

/** What a game adds to be saved, ranked and replayed. */
export interface StoredGame<T extends GameTypes> {
  game: Game<T>;
  schemas: GameSchemas<T>;
  migrations: Migrations;
  leaderboard: Leaderboard;
  /** The setup in words, for the table. */
  settings(setup: T["setup"]): string;
  /** The entries that a finished game earns: none, if it is not ranked. */
  scores(setup: T["setup"], outcome: T["outcome"], names: GivenNames): Score[];
  /** The events after which an unfinished game saves itself, beside every way out of it. */
  savesAfter?(event: T["event"]): boolean;
  /** False for an unfinished game that is not kept. Without this, all are. */
  isKept?(state: T["state"]): boolean;
}

/** Picks the game that a file says it belongs to. */
export function gameOf<Candidate extends StoredGame<GameTypes>>(
  fields: Fields,
  candidates: readonly Candidate[],
  path: string,
): Candidate {
  const found = candidates.find(({ game }) => game.name === fields.game);
  if (found) return found;
  const named = typeof fields.game === "string" ? quote(fields.game) : "no game";
  throw new Refusal(
    `${path}: belongs to ${named}, not to ${candidates.map(({ game }) => game.name).join(" or ")}`,
  );
}
