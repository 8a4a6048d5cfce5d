import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { FilmWriter } from "../engine/film";
import type { GameTypes } from "../engine/game";
import type { Snapshot } from "../engine/playthrough";
import { Refusal, tolerate } from "../engine/refusal";
import { isIntact, readEnvelope, SAVED_GAME, writeEnvelope } from "./envelope";
import { removeFile } from "./files";
import { savesFolder } from "./folders";
import { newGameId } from "./game-id";
import { withMember } from "./migration";
import { check, gameId, recordFields } from "./schema";
import { gameOf, type StoredGame } from "./stored-game";

export interface SavedGame<T extends GameTypes> {
  id: string;
  snapshot: Snapshot<T>;
}

/** Marks a record that was begun under one version of the rules and finished under another. */
const MIXED_RULES = 0;

/** `fields` are for a caller that has already read the file, to see which game it belongs to. */
export function readSave<T extends GameTypes>(
  path: string,
  stored: StoredGame<T>,
  fields = readEnvelope(path, SAVED_GAME),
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
  const { record } = snapshot;
  if (record.rulesVersion !== game.rulesVersion(record.setup)) record.rulesVersion = MIXED_RULES;
  return { id, snapshot };
}

/** The file of one unfinished game. Each game has its own, so starting another destroys nothing. */
export class SaveSlot<T extends GameTypes> {
  private path: string;

  constructor(
    private readonly folder: string,
    private readonly stored: StoredGame<T>,
    private readonly id: string,
  ) {
    this.path = this.pathFor(id);
  }

  /** Moves to a new name if the usual file is there and cannot be read. */
  write(snapshot: Snapshot<T>): void {
    const { name } = this.stored.game;
    if (existsSync(this.path) && !this.isReadable()) this.path = this.pathFor(newGameId(name));
    writeEnvelope(this.path, SAVED_GAME, { game: name, id: this.id, ...snapshot });
  }

  clear(): void {
    if (this.isReadable()) removeFile(this.path);
  }

  private isReadable(): boolean {
    const intact = (): boolean => isIntact(readEnvelope(this.path, SAVED_GAME));
    return tolerate(intact, () => undefined) === true;
  }

  private pathFor(id: string): string {
    return join(savesFolder(this.folder), `${id}.json`);
  }
}
