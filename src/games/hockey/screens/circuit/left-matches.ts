import { tolerate } from "../../../../engine/refusal";
import { listSaves } from "../../../../storage/disk/folders";
import { readSave } from "../../../../storage/saves/saves";
import { listFiles } from "../../../../ui/widgets/file-list";
import { hockey, standingOf } from "../../rules/game";
import { asRival, type BySide, type Rival } from "../../rules/setup";
import { tableHockey } from "../../seats";

/** Each has to be read, and the screen must not wait. */
const LATEST_SAVES = 8;

export interface LeftMatch {
  rival: Rival;
  path: string;
  goals: BySide<number>;
}

/** Saved matches against rivals, the latest first. */
export function leftMatches(folder: string): LeftMatch[] {
  const { paths } = listFiles(() => listSaves(folder, hockey.name));
  return paths.slice(0, LATEST_SAVES).flatMap((path) => {
    const match = tolerate(() => readSave(path, tableHockey).snapshot.state);
    const rival = match && asRival(match.setup.computer.top);
    return rival ? [{ rival, path, goals: standingOf(match).goals }] : [];
  });
}
