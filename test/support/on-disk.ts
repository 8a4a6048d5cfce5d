// The storage functions, on this machine's own disk.
import * as replayTools from "../../src/ui/replay/replay-tools";
import * as envelope from "../../src/storage/disk/envelope";
import * as folders from "../../src/storage/disk/folders";
import * as saves from "../../src/storage/saves/saves";
import * as scores from "../../src/storage/scores/scores";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";

export const changeScores = scores.changeScores.bind(null, LOCAL_DISK);
export const listReplays = folders.listReplays.bind(null, LOCAL_DISK);
export const listSaves = (folder: string | string[], game?: string) =>
  folders.listSaves(LOCAL_DISK, folder, game);
export const openReplay = replayTools.openReplay.bind(null, LOCAL_DISK);
export const readSave = saves.readSave.bind(null, LOCAL_DISK);
export const readScores = scores.readScores.bind(null, LOCAL_DISK);
export const writeEnvelope = envelope.writeEnvelope.bind(null, LOCAL_DISK);
