import { join } from "node:path";
import { listNewestFirst } from "./files";

export const savesFolder = (folder: string): string => join(folder, "unfinished");
export const replaysFolder = (folder: string): string => join(folder, "replays");
export const replayPath = (folder: string, id: string): string => join(replaysFolder(folder), `${id}.json`);

export function listSaves(folder: string, game = "[a-z]+"): string[] {
  return listNewestFirst(savesFolder(folder), new RegExp(`^${game}-.*\\.json$`));
}

export function listReplays(folder: string): string[] {
  return listNewestFirst(replaysFolder(folder), /\.json$/);
}

export function listScoreFiles(folder: string): string[] {
  return listNewestFirst(folder, /\.game$/);
}
