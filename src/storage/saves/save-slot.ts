import { basename, dirname, resolve } from "node:path";
import type { GameTypes } from "../../engine/game";
import { Memo } from "../../engine/memo";
import type { Snapshot } from "../../engine/playthrough";
import { tolerate } from "../../engine/refusal";
import type { Disk } from "../disk/disk";
import { isIntact, readEnvelope, SAVED_GAME, writeEnvelope } from "../disk/envelope";
import { listSaves, savePath, UNFINISHED } from "../disk/folders";
import { Locked } from "../disk/lock";
import { siblingOf } from "./game-id";
import { saveBodyOf, type SavedGame } from "./saves";

/**
 * The file of one unfinished game. It replaces or removes only an earlier moment of the very game in hand:
 * a file that another process or a copy has moved on is left alone, and this one takes a new name.
 */
export class SaveSlot<T extends GameTypes> {
  private path: string;
  private readonly source: string | undefined;
  /** The checksums of the save that the game was resumed from, and of the last that it wrote. */
  private readonly earlier: { resumed: unknown; written?: number };
  private readonly overtaking = new Memo<boolean>();

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
    private readonly game: string,
    private readonly origin: Pick<SavedGame<T>, "id" | "source">,
  ) {
    this.source = origin.source && resolve(origin.source.path);
    this.earlier = { resumed: origin.source?.checksum };
    // A save that the player renamed keeps its name, as long as --resume would find it by that.
    const listed = this.source ? tolerate(() => listSaves(this.disk, resolve(folder), game)) : null;
    this.path = listed?.find((path) => path === this.source) ?? this.pathFor(origin.id);
  }

  /** True if the game has gone on elsewhere since it was last here, or if its save has been taken away. */
  get isOvertaken(): boolean {
    const { disk, path } = this;
    const usual = this.pathFor(this.origin.id);
    if ((this.earlier.written !== undefined || path === this.source) && !disk.exists(path)) return true;
    // It may be asked at every frame.
    return this.overtaking.get(
      [disk.stampOf(usual)],
      () => disk.exists(usual) && !this.holdsEarlierMoment(usual),
    );
  }

  write(snapshot: Snapshot<T>): void {
    const write = (): void => {
      const body = saveBodyOf(this.game, this.origin.id, snapshot);
      this.earlier.written = writeEnvelope(this.disk, this.path, SAVED_GAME, body);
    };
    if (this.ifOurs(this.path, write)) return;
    this.path = this.pathFor(siblingOf(this.origin.id));
    write();
  }

  /** The game is over. A copy outside any folder of unfinished games is offered nowhere, and is the player's. */
  clear(): void {
    const isOffered = (path: string): boolean =>
      basename(dirname(path)) === UNFINISHED && this.disk.exists(path);
    for (const path of [this.path, this.source ?? this.path])
      if (isOffered(path) && this.holdsEarlierMoment(path)) this.disk.remove(path);
  }

  /** Returns false, and does nothing, if the file is another's or is being written. */
  private ifOurs(path: string, action: () => void): boolean {
    try {
      return this.disk.withLock(path, () => {
        const isOurs = !this.disk.exists(path) || this.holdsEarlierMoment(path);
        if (isOurs) action();
        return isOurs;
      });
    } catch (error) {
      if (error instanceof Locked) return false;
      throw error;
    }
  }

  private holdsEarlierMoment(path: string): boolean {
    const fields = tolerate(() => readEnvelope(this.disk, path, SAVED_GAME));
    return fields !== null && isIntact(fields) && Object.values(this.earlier).includes(fields.checksum);
  }

  private pathFor(id: string): string {
    return savePath(this.folder, id);
  }
}
