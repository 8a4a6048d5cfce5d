import { readEnvelope, SAVED_GAME } from "../storage/disk/envelope";
import { readSave } from "../storage/saves/saves";
import { gameOf } from "../storage/saves/stored-game";
import { openReplay, summaryOf, watchFile } from "../ui/replay/replay-tools";
import type { Context, GameModule, Summary } from "../ui/stage/game-module";
import type { Page } from "../ui/stage/page";
import { orExplain } from "../ui/widgets/dialogs";

/** All the games together, and the ways into them that need no knowledge of any one. */
export class Catalog {
  constructor(
    readonly context: Context,
    readonly games: readonly GameModule[],
  ) {}

  /** Shows a page, or why it cannot be opened. */
  visit(open: () => Page): void {
    const { stage } = this.context;
    const page = orExplain(stage, "Cannot open it", open);
    if (page) stage.push(page);
  }

  /** The same for a replay, which may have to be fetched. */
  visitReplay(path: string): void {
    const { stage, disk } = this.context;
    const asker = stage.top;
    disk.fetch(path, () => stage.top === asker && this.visit(() => this.watch(path)));
  }

  resume(path: string): Page {
    const fields = readEnvelope(this.context.disk, path, SAVED_GAME);
    const gameModule = gameOf(fields, this.games, path);
    return gameModule.resume(this.context, readSave(this.context.disk, path, gameModule, fields));
  }

  summaryOfSave(path: string): Summary {
    const fields = readEnvelope(this.context.disk, path, SAVED_GAME);
    const gameModule = gameOf(fields, this.games, path);
    const { record, state } = readSave(this.context.disk, path, gameModule, fields).snapshot;
    return gameModule.summary(record.setup, gameModule.game.camera.scene(state));
  }

  summaryOfReplay(path: string): Summary {
    return summaryOf(openReplay(this.context.disk, path, this.games));
  }

  watch(path: string): Page {
    return watchFile(this.context, openReplay(this.context.disk, path, this.games));
  }
}
