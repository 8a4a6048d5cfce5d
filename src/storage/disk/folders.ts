import { basename, join } from "node:path";
import { Refusal } from "../../engine/refusal";
import type { Disk } from "./disk";

/** For a player who finds nothing where they expected their scores, saves or replays. */
export const ONE_PLACE_ADVICE = "Set CARNIVAL_SAVES to keep them in one place wherever you play.";

export const UNFINISHED = "unfinished";

export const waitingFolder = (folder: string): string => join(folder, "waiting");
export const unfinishedFolder = (folder: string): string => join(folder, UNFINISHED);
export const savePath = (folder: string, id: string): string => join(unfinishedFolder(folder), `${id}.json`);
export const replaysFolder = (folder: string): string => join(folder, "replays");
export const replayPath = (folder: string, id: string): string => join(replaysFolder(folder), `${id}.json`);
export const castPath = (folder: string, name: string): string => join(folder, "casts", `${name}.cast`);

export interface SaveFolders {
  disk: Disk;
  folder: string;
  profile: { folder: string | null };
}

/** The first try at a daily is saved beside the profile that points to it, and so follows the player. */
export const saveFoldersOf = ({ profile, folder }: SaveFolders): string[] => [
  ...new Set([profile.folder ?? folder, folder]),
];

export function listSaves(disk: Disk, folders: string | readonly string[], game = "[a-z]+"): string[] {
  return disk.listNewestFirst([folders].flat().map(unfinishedFolder), new RegExp(`^${game}-.*\\.json$`));
}

export function listReplays(disk: Disk, folder: string): string[] {
  return disk.listNewestFirst(replaysFolder(folder), /\.json$/);
}

/** Takes a path, or the name that a top ten gives. Without either it finds the latest, of one game if that is named. */
export function findReplay(disk: Disk, folder: string, file: string | undefined, game = ""): string {
  if (file !== undefined)
    return [file, replayPath(folder, file.replace(/\.json$/, ""))].find((path) => disk.exists(path)) ?? file;
  const latest = listReplays(disk, folder).find((path) => basename(path).startsWith(game));
  if (latest) return latest;
  throw new Refusal(
    `${replaysFolder(folder)}: no replays${game && ` of ${game}`} yet; every finished game leaves one. ${ONE_PLACE_ADVICE}`,
  );
}

/** Every file that can name a replay: the top tens, and the results that wait to enter one. */
export function listScoreFiles(disk: Disk, folder: string): string[] {
  // A result leaves the waiting folder only once it is in a top ten, so in this order none is missed.
  return [
    ...disk.listNewestFirst(waitingFolder(folder), /\.json$/),
    ...disk.listNewestFirst(folder, /\.game$/),
  ];
}
