import type { Entry, Leaderboard } from "../../src/storage/scores/leaderboard";
import { changeScores, readScores } from "./on-disk";

export function enterScores(folder: string, leaderboard: Leaderboard, entries: Entry[]) {
  changeScores(folder, leaderboard, { type: "enter", entries });
  return readScores(folder, leaderboard);
}

export function renameEntry(folder: string, leaderboard: Leaderboard, entry: Entry, name: string) {
  changeScores(folder, leaderboard, { type: "rename", entry, name });
  return readScores(folder, leaderboard);
}
