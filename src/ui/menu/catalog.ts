import { readEnvelope, SAVED_GAME } from "../../storage/envelope";
import { readSave } from "../../storage/saves";
import { gameOf } from "../../storage/stored-game";
import { orExplain } from "../dialogs";
import type { Context, GameModule } from "../game-module";
import type { Page } from "../page";
import { openReplay } from "./open-replay";
import { ReplayPage } from "./replay-page";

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

  resume(path: string): Page {
    const fields = readEnvelope(path, SAVED_GAME);
    const gameModule = gameOf(fields, this.games, path);
    return gameModule.resume(this.context, readSave(path, gameModule, fields));
  }

  captionOfSave(path: string): string {
    const fields = readEnvelope(path, SAVED_GAME);
    const gameModule = gameOf(fields, this.games, path);
    const { record, state } = readSave(path, gameModule, fields).snapshot;
    return gameModule.caption(record.setup, gameModule.game.camera.scene(state));
  }

  captionOfReplay(path: string): string {
    const { gameModule, replay } = openReplay(path, this.games);
    return gameModule.caption(replay.record.setup, replay.scene(replay.record.film.frames - 1));
  }

  watch(path: string): Page {
    return new ReplayPage(this.context.stage, openReplay(path, this.games));
  }
}
