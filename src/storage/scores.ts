// The top tens, as games use them. A change that cannot be made now waits in a file of its own, and is made by
// whoever next finds the score file usable. So nobody waits for a lock, and no result is lost.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { Refusal, tolerate } from "../engine/refusal";
import { readEnvelope, WAITING_SCORES, writeEnvelope } from "./envelope";
import { listNewestFirst, removeFile } from "./files";
import { waitingFolder } from "./folders";
import { leaguesOf, type Leaderboard } from "./leaderboard";
import { withLock } from "./lock";
import { check, label } from "./schema";
import { changed, changeScoreFile, readScoreFile, type ScoreChange, type Scores } from "./score-file";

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
export function readScores(folder: string, leaderboard: Leaderboard): CurrentScores {
  const scores: CurrentScores = { leagues: [], problems: [], unreadable: null, waiting: null };
  if (listWaiting(folder, leaderboard).length > 0) {
    tolerate(
      () => makeChanges(folder, leaderboard),
      (cause) => (scores.waiting = `${cause}; new scores wait until it is usable`),
    );
  }
  const changes = listWaiting(folder, leaderboard, (problem) => scores.problems.push(problem)).map(
    ({ change }) => change,
  );
  const stored = tolerate(
    () => readScoreFile(folder, leaderboard, changes),
    (cause) => (scores.unreadable = cause),
  );
  scores.leagues = stored?.leagues ?? leaguesOf(leaderboard, changed(leaderboard, [], changes));
  scores.problems.push(...(stored?.problems ?? []));
  return scores;
}

/** Refuses only if the change can be neither made nor left waiting. */
export function changeScores(folder: string, leaderboard: Leaderboard, change: ScoreChange): void {
  try {
    makeChanges(folder, leaderboard, change);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    writeEnvelope(waitingPath(folder, leaderboard, change), WAITING_SCORES, change);
    // Whoever had the lock may have looked for waiting changes just before this one was there.
    tolerate(() => makeChanges(folder, leaderboard));
  }
}

/** Looks again after letting go of the lock, for the changes of those who found it taken. */
function makeChanges(folder: string, leaderboard: Leaderboard, ...own: ScoreChange[]): void {
  withLock(join(folder, leaderboard.file), () => {
    const waiting = listWaiting(folder, leaderboard);
    changeScoreFile(folder, leaderboard, [...waiting.map(({ change }) => change), ...own]);
    for (const { path } of waiting) removeFile(path);
  });
  if (listWaiting(folder, leaderboard).length > 0) makeChanges(folder, leaderboard);
}

/** By game, and within a game in the order in which they were made. A damaged one is reported and kept. */
function listWaiting(
  folder: string,
  leaderboard: Leaderboard,
  report?: (problem: string) => void,
): { path: string; change: ScoreChange }[] {
  const name = new RegExp(`^${prefixOf(leaderboard)}-.*\\.json$`);
  const paths = tolerate(() => listNewestFirst(waitingFolder(folder), name), report) ?? [];
  return paths.sort().flatMap((path) => {
    // Another process may have entered it since the listing.
    const change = tolerate(
      () => check(SCHEMA, readEnvelope(path, WAITING_SCORES), path),
      (problem) => existsSync(path) && report?.(problem),
    );
    return change ? [{ path, change }] : [];
  });
}

function waitingPath(folder: string, leaderboard: Leaderboard, change: ScoreChange): string {
  const game = change.type === "enter" ? change.entries[0]?.replay : change.entry.replay;
  for (let order = 0; ; order++) {
    const name = `${prefixOf(leaderboard)}-${game}-${String(order).padStart(3, "0")}.json`;
    if (!existsSync(join(waitingFolder(folder), name))) return join(waitingFolder(folder), name);
  }
}

const prefixOf = ({ file }: Leaderboard): string => basename(file, ".game");
