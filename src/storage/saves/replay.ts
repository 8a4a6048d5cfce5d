import * as v from "valibot";
import { FRAMES_PER_REEL, unpackReel } from "../../engine/film";
import type { GameTypes } from "../../engine/game";
import { itemAt } from "../../engine/numbers";
import type { GameRecord } from "../../engine/record";
import { Refusal } from "../../engine/refusal";
import { withRulesAt } from "../../engine/rule-sets";
import { verify } from "../../engine/verify";
import { isIntact, type Fields } from "../disk/envelope";
import { check } from "../disk/schema";
import { migrated, withMember } from "./migration";
import { recordFields, type StoredGame } from "./stored-game";

/** A replay file, opened. Reels are unpacked and checked as they are reached. */
export class Replay<T extends GameTypes> {
  readonly record: GameRecord<T>;
  private openReel: { index: number; scenes: unknown[] } | null = null;

  constructor(
    readonly path: string,
    private readonly fields: Fields,
    private readonly stored: StoredGame<T>,
  ) {
    const record = check(
      recordFields(stored.schemas),
      withMember(fields, "setup", stored.migrations.setup),
      path,
    );
    this.record = { ...record, setup: withRulesAt(record.rulesVersion, record.setup, stored.game) };
  }

  scene(frame: number): T["scene"] {
    const scene = this.reel(Math.floor(frame / FRAMES_PER_REEL))[frame % FRAMES_PER_REEL];
    return check(this.stored.schemas.scene, this.migrate(scene), `${this.path}: frame ${frame}`);
  }

  /** Returns the final state, if the commands lead to everything that the file claims. */
  verify(): T["state"] {
    const { path, record, fields } = this;
    const { game } = this.stored;
    const version = game.rulesVersion(record.setup);
    if (record.rulesVersion !== version) {
      throw new Refusal(
        `${path}: was played under other rules (version ${record.rulesVersion}; these are ${version}), ` +
          "so this release can show it but not verify it",
      );
    }
    if (record.cutShort)
      throw new Refusal(`${path}: the game was too long to record whole, so it cannot be verified`);
    const { commands } = check(v.object({ commands: v.array(this.stored.schemas.command) }), fields, path);
    record.film.reels.forEach((_, index) => this.reel(index));
    if (fields.result === null) throw new Refusal(`${path}: result: is missing`);

    const { state, parting } = verify(game, { ...record, commands }, fields.result, (scene) =>
      this.migrate(scene),
    );
    if (parting) throw new Refusal(`${path}: does not verify: ${parting}`);
    if (!isIntact(fields)) {
      throw new Refusal(`${path}: does not verify: it plays out as shown, but was edited (wrong checksum)`);
    }
    return state;
  }

  private migrate(scene: unknown): unknown {
    return migrated(scene, this.stored.migrations.scene);
  }

  private reel(index: number): unknown[] {
    if (this.openReel?.index === index) return this.openReel.scenes;
    try {
      this.openReel = { index, scenes: unpackReel(itemAt(this.record.film.reels, index)) };
    } catch {
      throw new Refusal(`${this.path}: reel ${index + 1} of its film is damaged or too large`);
    }
    return this.openReel.scenes;
  }
}
