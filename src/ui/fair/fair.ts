import { tolerate, Refusal } from "../../engine/refusal";
import type { GameTypes } from "../../engine/game";
import { readEnvelope, REPLAY, SAVED_GAME } from "../../storage/envelope";
import { Replay } from "../../storage/replay";
import { readSave } from "../../storage/saves";
import { gameOf } from "../../storage/stored-game";
import type { Attraction, Venue } from "../attraction";
import { tell } from "../dialogs";
import type { Page } from "../page";
import { ReplayPage } from "./replay-page";

export interface OpenedReplay {
  attraction: Attraction;
  replay: Replay<GameTypes>;
}

export function openReplay(path: string, attractions: readonly Attraction[]): OpenedReplay {
  const fields = readEnvelope(path, REPLAY);
  const attraction = gameOf(fields, attractions, path);
  return { attraction, replay: new Replay(path, fields, attraction) };
}

/** All the games together, and the ways into them that need no knowledge of any one. */
export class Fair {
  constructor(
    readonly venue: Venue,
    readonly attractions: readonly Attraction[],
  ) {}

  /** Shows a page, or why it cannot be opened. */
  visit(open: () => Page): void {
    const { stage } = this.venue;
    const page = tolerate(open, (problem) => tell(stage, "Cannot open it", [problem]));
    if (page) stage.push(page);
  }

  resume(path: string): Page {
    const fields = readEnvelope(path, SAVED_GAME);
    const attraction = gameOf(fields, this.attractions, path);
    if (!attraction.resume) throw new Refusal(`${path}: ${attraction.title} cannot be resumed`);
    return attraction.resume(this.venue, readSave(path, attraction, fields));
  }

  captionOfSave(path: string): string {
    const fields = readEnvelope(path, SAVED_GAME);
    const attraction = gameOf(fields, this.attractions, path);
    const { record, state } = readSave(path, attraction, fields).snapshot;
    return attraction.caption(record.setup, attraction.game.camera.scene(state));
  }

  captionOfReplay(path: string): string {
    const { attraction, replay } = openReplay(path, this.attractions);
    return attraction.caption(replay.record.setup, replay.scene(replay.record.film.frames - 1));
  }

  watch(path: string): Page {
    return new ReplayPage(this.venue.stage, openReplay(path, this.attractions));
  }
}
