import { Refusal } from "../../engine/refusal";
import { readEnvelope, REPLAY } from "../../storage/disk/envelope";
import { findReplay } from "../../storage/disk/folders";
import { LOCAL_DISK } from "../../storage/disk/local-disk";
import { Replay } from "../../storage/saves/replay";
import { differenceFrom, type Ghost, otherDataFile } from "./ghost";
import { merchant } from "./rules/game";
import type { Setup } from "./rules/setup";
import { storedMerchant } from "./stored";

/** A replay that is to be sailed beside. It is played again first, so a ghost cannot be forged. */
export class GhostFile {
  readonly ghost: Ghost;
  private readonly path: string;

  /** `file` is a path, the name that a top ten gives, or true for the latest voyage. */
  constructor(folder: string, file: string | true) {
    this.path = findReplay(LOCAL_DISK, folder, file === true ? undefined : file, merchant.name);
    const fields = readEnvelope(LOCAL_DISK, this.path, REPLAY);
    if (fields.game !== merchant.name) throw new Refusal(`${this.path}: is not the replay of a voyage`);
    const replay = new Replay(this.path, fields, storedMerchant);
    const { setup, seed } = replay.record;
    this.ghost = { setup, seed, end: replay.verify() };
  }

  /** Refuses any voyage but the ghost's own. */
  beside(setup: Setup, seed = this.ghost.seed): Ghost {
    const cause = this.causeAgainst(setup, seed);
    if (cause) throw new Refusal(`${this.path}: cannot be a ghost here: ${cause}`);
    return this.ghost;
  }

  private causeAgainst(setup: Setup, seed: number): string | null {
    const { ghost } = this;
    if (ghost.setup.rules !== setup.rules)
      return `it was sailed under the ${ghost.setup.rules} rules, not ${setup.rules}`;
    const file = otherDataFile(ghost, setup.world);
    if (file) return `it was sailed in another world, with another ${file}`;
    return (
      differenceFrom(ghost, setup) ?? (seed === ghost.seed ? null : `its seed is ${ghost.seed}, not ${seed}`)
    );
  }
}
