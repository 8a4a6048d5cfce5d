import { basename } from "node:path";
import type { GameTypes } from "../../engine/game";
import type { Playthrough } from "../../engine/playthrough";
import { tolerate } from "../../engine/refusal";
import { withRulesNamed } from "../../engine/rule-sets";
import type { Disk } from "../disk/disk";
import { readEnvelope, REPLAY, writeEnvelope } from "../disk/envelope";
import { textOf } from "../disk/files";
import { listReplays, listScoreFiles, replayPath } from "../disk/folders";
import { MAX_SCORE_FILE_BYTES } from "../scores/leaderboard";
import { GAME_FILE, PUZZLE } from "./game-id";

const RECENT_KEPT = { games: 20, puzzles: 10 };

/** Stores a finished game's replay. Its scores must be entered first, or another process might clear it away. */
export function shelveReplay<T extends GameTypes>(
  disk: Disk,
  folder: string,
  id: string,
  finished: Playthrough<T>,
): void {
  const { record } = finished.snapshot();
  const body = {
    game: finished.game.name,
    result: finished.outcome,
    ...record,
    setup: withRulesNamed(record.setup),
  };
  writeEnvelope(disk, replayPath(folder, id), REPLAY, body);
  // When in doubt, as with a score file that cannot be read, everything stays.
  tolerate(() => clearOldReplays(disk, folder));
}

/** A replay that was renamed, or that this release cannot read, is the player's to remove. */
function clearOldReplays(disk: Disk, folder: string): void {
  const ours = listReplays(disk, folder).filter((path) => GAME_FILE.test(basename(path)));
  const isPuzzle = (path: string): boolean => basename(path).startsWith(`${PUZZLE}-`);
  const old = [
    ...ours.filter((path) => !isPuzzle(path)).slice(RECENT_KEPT.games),
    ...ours.filter(isPuzzle).slice(RECENT_KEPT.puzzles),
  ];
  if (old.length === 0) return;

  // Searching the text also protects the replay of a line that cannot be read.
  const leaderboards = listScoreFiles(disk, folder).map((path) =>
    textOf(disk.readBytes(path, MAX_SCORE_FILE_BYTES), path).toLowerCase(),
  );
  for (const path of old) {
    if (leaderboards.some((leaderboard) => leaderboard.includes(basename(path, ".json")))) continue;
    if (tolerate(() => readEnvelope(disk, path, REPLAY))) disk.remove(path);
  }
}
