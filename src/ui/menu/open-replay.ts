import type { GameTypes } from "../../engine/game";
import { readEnvelope, REPLAY } from "../../storage/envelope";
import { Replay } from "../../storage/replay";
import { gameOf } from "../../storage/stored-game";
import type { GameModule } from "../game-module";

export interface OpenedReplay {
  gameModule: GameModule;
  replay: Replay<GameTypes>;
}

export function openReplay(path: string, games: readonly GameModule[]): OpenedReplay {
  const fields = readEnvelope(path, REPLAY);
  const gameModule = gameOf(fields, games, path);
  return { gameModule, replay: new Replay(path, fields, gameModule) };
}
