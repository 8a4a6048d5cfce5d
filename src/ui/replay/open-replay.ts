import type { GameTypes } from "../../engine/game";
import { plain } from "../../engine/words";
import { readEnvelope, REPLAY } from "../../storage/disk/envelope";
import { Replay } from "../../storage/saves/replay";
import { gameOf } from "../../storage/saves/stored-game";
import type { GameModule, Summary } from "../stage/game-module";

export interface OpenedReplay {
  gameModule: GameModule;
  replay: Replay<GameTypes>;
}

export function openReplay(path: string, games: readonly GameModule[]): OpenedReplay {
  const fields = readEnvelope(path, REPLAY);
  const gameModule = gameOf(fields, games, path);
  return { gameModule, replay: new Replay(path, fields, gameModule) };
}

export const summaryOf = ({ gameModule, replay }: OpenedReplay): Summary =>
  gameModule.summary(replay.record.setup, replay.scene(replay.record.film.frames - 1));

/** What can be said of a replay once it has been verified. */
export function verifiedLines(opened: OpenedReplay): string[] {
  const { gameModule, replay } = opened;
  const { who, result } = summaryOf(opened);
  const settings = gameModule.settings(replay.record.setup);
  return [
    `Verified: played again, this game of ${gameModule.title} ends exactly as recorded.`,
    `The players: ${who}. The result: ${result}.`,
    `The settings were ${gameModule.leaderboard.brief?.(settings) ?? settings}.`,
  ].map(plain);
}
