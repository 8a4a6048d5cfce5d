// The top tens, as games use them.
import { basename, join } from "node:path";
import * as v from "valibot";
import { tolerate } from "../../engine/refusal";
import type { Disk } from "../disk/disk";
import { WAITING_SCORES } from "../disk/envelope";
import { label } from "../disk/schema";
import { catchUp, changeFile, type SharedFile } from "../disk/shared-file";
import type { Leaderboard } from "./leaderboard";
import {
  changed,
  changeScoreFile,
  readScoreFile,
  tablesOf,
  type ScoreChange,
  type Scores,
} from "./score-file";

const text = label(1000);
const entry = v.object({
  figures: v.array(v.nullable(v.pipe(v.number(), v.finite()))),
  name: text,
  date: text,
  settings: text,
  replay: text,
});
const SCHEMA = v.variant("type", [
  v.object({ type: v.literal("enter"), entries: v.array(entry) }),
  v.object({ type: v.literal("rename"), entry, name: text }),
]);

export interface CurrentScores extends Scores {
  /** Why the score file cannot be read, if it cannot. The leagues then hold only what waits. */
  unreadable: string | null;
  /** Why some results are still waiting, if any are. */
  waiting: string | null;
}

export function problemsOf({ waiting, unreadable, problems }: CurrentScores): string[] {
  const cause = waiting ?? unreadable;
  return cause ? [cause, ...problems] : problems;
}

/** Enters what waits, if it can. Either way the leagues include it. */
export function readScores(disk: Disk, folder: string, leaderboard: Leaderboard): CurrentScores {
  const { changes, cause, problems } = catchUp(sharedFile(disk, folder, leaderboard));
  const waiting = cause && `${cause}; new scores wait until it is usable`;
  let unreadable: string | null = null;
  const stored = tolerate(
    () => readScoreFile(disk, folder, leaderboard, changes),
    (cause) => (unreadable = cause),
  );
  const tables = stored ?? tablesOf(leaderboard, changed(leaderboard, [], changes));
  return { ...tables, problems: [...problems, ...(stored?.problems ?? [])], unreadable, waiting };
}

/** Refuses only if the change can be neither made nor left waiting. */
export function changeScores(
  disk: Disk,
  folder: string,
  leaderboard: Leaderboard,
  change: ScoreChange,
): void {
  const game = change.type === "enter" ? change.entries[0]?.replay : change.entry.replay;
  changeFile(sharedFile(disk, folder, leaderboard), change, game ?? "");
}

function sharedFile(disk: Disk, folder: string, leaderboard: Leaderboard): SharedFile<ScoreChange> {
  return {
    disk,
    path: join(folder, leaderboard.file),
    prefix: basename(leaderboard.file, ".game"),
    waitingKind: WAITING_SCORES,
    schema: SCHEMA,
    rewrite: (changes) => changeScoreFile(disk, folder, leaderboard, changes),
  };
}
