import * as v from "valibot";
import { FilmWriter } from "../../engine/film";
import type { GameTypes } from "../../engine/game";
import type { Snapshot } from "../../engine/playthrough";
import { Refusal } from "../../engine/refusal";
import { withRulesAt, withRulesNamed } from "../../engine/rule-sets";
import type { Disk } from "../disk/disk";
import { isIntact, readEnvelope, SAVED_GAME, type Fields } from "../disk/envelope";
import { check, gameId } from "../disk/schema";
import { withMember } from "./migration";
import { gameOf, recordFields, type StoredGame } from "./stored-game";

export interface SavedGame<T extends GameTypes> {
  id: string;
  snapshot: Snapshot<T>;
  /** The file that it was read from, if it was, and what that held. */
  source?: { path: string; checksum: unknown };
}

/** Marks a record that was begun under one version of the rules and finished under another. */
const MIXED_RULES = 0;

/** `fields` are for a caller that has already read the file, to see which game it belongs to. */
export function readSave<T extends GameTypes>(
  disk: Disk,
  path: string,
  stored: StoredGame<T>,
  fields = readEnvelope(disk, path, SAVED_GAME),
): SavedGame<T> {
  return savedGameIn(fields, stored, path);
}

/** What a save's envelope holds. */
export const saveBodyOf = <T extends GameTypes>(game: string, id: string, snapshot: Snapshot<T>): object => ({
  game,
  id,
  ...withSetups(snapshot, withRulesNamed),
});

export function savedGameIn<T extends GameTypes>(
  fields: Fields,
  stored: StoredGame<T>,
  path: string,
): SavedGame<T> {
  gameOf(fields, [stored], path);
  const { game, schemas, migrations } = stored;
  const schema = v.object({
    id: gameId,
    state: schemas.state,
    minds: schemas.minds,
    pending: v.array(schemas.command),
    record: recordFields(schemas),
  });
  const current = withMember(withMember(fields, "state", migrations.state), "record", (record) =>
    withMember(record, "setup", migrations.setup),
  );
  const { id, ...snapshot } = check(schema, current, path) as Snapshot<T> & { id: string };
  if (!isIntact(fields))
    throw new Refusal(`${path}: was edited or damaged after it was saved (wrong checksum)`);
  try {
    new FilmWriter(snapshot.record.film);
  } catch {
    throw new Refusal(`${path}: record.film: is damaged`);
  }
  const version = snapshot.record.rulesVersion;
  const resumed = withSetups(snapshot, (setup) => withRulesAt(version, setup, game));
  if (version !== game.rulesVersion(resumed.record.setup)) resumed.record.rulesVersion = MIXED_RULES;
  return { id, snapshot: resumed, source: { path, checksum: fields.checksum } };
}

/** A snapshot has its setup twice. */
function withSetups<T extends GameTypes>(
  snapshot: Snapshot<T>,
  change: (setup: T["setup"]) => T["setup"],
): Snapshot<T> {
  const { state, record } = snapshot;
  const setup = change(record.setup);
  return {
    ...snapshot,
    state: { ...state, setup: { ...state.setup, rules: setup.rules } },
    record: { ...record, setup },
  };
}
