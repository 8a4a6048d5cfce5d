import * as v from "valibot";
import { MAX_SEED } from "../../engine/dice";
import { FRAMES_PER_REEL, type Film } from "../../engine/film";
import type { Game, GameTypes } from "../../engine/game";
import { RECORD_LIMITS, type GameRecord } from "../../engine/record";
import { Refusal } from "../../engine/refusal";
import { quote } from "../../engine/words";
import type { Fields } from "../disk/envelope";
import { label, listOf, whole, within, type Schema } from "../disk/schema";
import type { GivenNames } from "../profile/names";
import type { Leaderboard, Score } from "../scores/leaderboard";
import type { Migrations } from "./migration";

/** What a game's stored data must look like. */
export interface GameSchemas<T extends GameTypes> {
  setup: Schema<T["setup"]>;
  state: Schema<T["state"]>;
  command: Schema<T["command"]>;
  scene: Schema<T["scene"]>;
  minds: Schema<T["minds"] | null>;
}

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
  /** The same, for a step that has no event. */
  savesBetween?(before: T["state"], after: T["state"]): boolean;
  /** True for a game that is tried again and again. Its replays have a shelf of their own. */
  isPuzzle?(setup: T["setup"]): boolean;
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

const film: Schema<Film> = v.pipe(
  v.object({
    framesPerSecond: within(1, 60),
    frames: whole(1, RECORD_LIMITS.frames),
    reels: v.array(v.string()),
  }),
  v.check(({ frames, reels }) => reels.length === Math.ceil(frames / FRAMES_PER_REEL), "reels are missing"),
);

/** The commands are left unchecked: those of other rules may have any shape. */
export function recordFields<T extends GameTypes>(schemas: GameSchemas<T>): Schema<GameRecord<T>> {
  return v.pipe(
    v.object({
      rulesVersion: whole(0),
      seed: whole(0, MAX_SEED),
      setup: schemas.setup,
      ticks: whole(0, RECORD_LIMITS.ticks),
      commands: listOf(v.unknown(), RECORD_LIMITS.commands),
      timeline: listOf(whole(0, RECORD_LIMITS.ticks), 2 * RECORD_LIMITS.commands),
      landmarks: listOf(
        v.object({ frame: whole(0, RECORD_LIMITS.frames), label: label(80) }),
        RECORD_LIMITS.landmarks,
      ),
      film,
      cutShort: v.optional(v.boolean(), false),
    }),
    v.check(
      ({ timeline, commands }) =>
        timeline.length % 2 === 0 &&
        timeline.every((value, index) => index % 2 === 0 || value < commands.length),
      "the timeline names a command that is not there",
    ),
  ) as Schema<GameRecord<T>>;
}
