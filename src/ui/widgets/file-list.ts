import { tolerate } from "../../engine/refusal";
import { listSaves, ONE_PLACE_ADVICE, saveFoldersOf, type SaveFolders } from "../../storage/disk/folders";
import type { Services } from "../../table/table-game";
import { dim, shortened, shown, tint, withoutFolder, wrap } from "../render/text";

const WIDTH = 76;

/** Some files, newest first, or why they cannot be listed. */
export interface FileList {
  paths: string[];
  problem: string | null;
}

export function listFiles(list: () => string[]): FileList {
  let problem: string | null = null;
  const paths = tolerate(list, (cause) => (problem = cause)) ?? [];
  return { paths, problem };
}

export const savesOf = (player: SaveFolders, game?: string): FileList =>
  listFiles(() => listSaves(player.disk, saveFoldersOf(player), game));

/** One line, for a screen that would otherwise only fail to offer a saved game. */
export function savesProblemLine({ problem }: FileList): string {
  return problem
    ? tint("bad", shortened(`No saved game can be offered: ${withoutFolder(problem)}`, WIDTH))
    : "";
}

/** For an empty list. The saves folder depends on where the program is run, which surprises people. */
export function whereLookedLines({ files, folder }: Services): string[] {
  if (!files) return [];
  return [...wrap(`Looked in ${shown(folder)}`, WIDTH).slice(0, 3), ONE_PLACE_ADVICE].map(dim);
}
