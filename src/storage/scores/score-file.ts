import { join } from "node:path";
import { getBOMEncoding } from "whatwg-encoding";
import { Refusal, tolerate } from "../../engine/refusal";
import { counted, grouped } from "../../engine/words";
import type { Disk } from "../disk/disk";
import { newerFormat } from "../disk/envelope";
import { textOf } from "../disk/files";
import {
  bySettings,
  keptOf,
  leaguesOf,
  MAX_SCORE_FILE_BYTES,
  type Entry,
  type Leaderboard,
} from "./leaderboard";
import { columnNames, makeScoreLine, parseScoreLine } from "./score-line";

const FORMAT_VERSION = 1;
const MOST_PROBLEMS = 20;
const MOST_UNREADABLE = 1000;
/** Rows that are in no top ten are let go after so many, so that a long file takes no more memory. */
const SPARE_ROWS = 1000;
const HEADER = /^"?#\s*carnival top ten,? format (\d+)/i;
/** Not a spreadsheet's error, such as #N/A. */
const COMMENT = /^\s*#(?!N\/A|[A-Z]+(\/0)?[!?])/;
const BLANK = /^[\s,;|"]*$/;
const STARTS_WITH_FIGURE = /^\s*"?[+-]?\d[\d.]*"?\s*([,;|\t]|$)/;

export interface Scores {
  leagues: Entry[][];
  /** The same, narrowed to each of the settings. */
  narrowed: Entry[][];
  /** One for each of the first lines that cannot be read. */
  problems: string[];
}

/** A line's bytes as Latin-1, which has a character for each. So other people's are written back as they were. */
type RawLine = string;

interface Row extends Entry {
  line: RawLine;
}

interface ScoreFile {
  titles: RawLine[];
  rows: Row[];
  unreadable: RawLine[];
  problems: string[];
}

/** Made twice, either does no more than once, so a change that may have been made can be made again. */
export type ScoreChange =
  { type: "enter"; entries: Entry[] } | { type: "rename"; entry: Entry; name: string };

/** The top tens as they will be once `changes` are made. */
export function readScoreFile(
  disk: Disk,
  folder: string,
  leaderboard: Leaderboard,
  changes: readonly ScoreChange[],
): Scores {
  const { rows, problems } = parseScoreFile(disk, join(folder, leaderboard.file), leaderboard);
  return { ...tablesOf(leaderboard, changed(leaderboard, rows, changes)), problems };
}

export function tablesOf(leaderboard: Leaderboard, entries: readonly Entry[]): Omit<Scores, "problems"> {
  const kept = keptOf(leaderboard, entries);
  return { leagues: leaguesOf(leaderboard, kept), narrowed: bySettings(leaderboard, kept) };
}

/** The caller holds the file's lock. */
export function changeScoreFile(
  disk: Disk,
  folder: string,
  leaderboard: Leaderboard,
  changes: readonly ScoreChange[],
): void {
  const path = join(folder, leaderboard.file);
  const { titles, rows, unreadable } = parseScoreFile(disk, path, leaderboard);
  const header = `# Carnival top ten format ${FORMAT_VERSION}: ${columnNames(leaderboard).join()}`;
  const entries = keptOf(leaderboard, changed(leaderboard, rows, changes));
  const lines = [header, ...titles, ...entries.map(({ line }) => line), ...unreadable];
  disk.write(path, Buffer.from(`${lines.join("\n")}\n`, "latin1"), {
    maxBytes: MAX_SCORE_FILE_BYTES,
  });
}

export function changed(leaderboard: Leaderboard, before: Row[], changes: readonly ScoreChange[]): Row[] {
  return changes.reduce((rows, change) => {
    if (change.type === "enter") {
      const fresh = change.entries.filter(({ replay }) => !rows.some((row) => row.replay === replay));
      return [...rows, ...fresh.map((entry) => rowOf(leaderboard, entry))];
    }
    const target = rows.find((row) => isSameEntry(row, change.entry));
    return rows.map((row) => (row === target ? rowOf(leaderboard, { ...row, name: change.name }) : row));
  }, before);
}

export function isSameEntry(a: Entry, b: Entry): boolean {
  return a.replay === b.replay && a.name === b.name && a.figures[0] === b.figures[0];
}

function rowOf(leaderboard: Leaderboard, entry: Entry): Row {
  return { ...entry, line: Buffer.from(makeScoreLine(leaderboard, entry)).toString("latin1") };
}

function parseScoreFile(disk: Disk, path: string, leaderboard: Leaderboard): ScoreFile {
  const file: ScoreFile = { titles: [], rows: [], unreadable: [], problems: [] };
  const stored = disk.isPresent(path) ? disk.readBytes(path, MAX_SCORE_FILE_BYTES) : Buffer.alloc(0);
  const text = textOf(stored, path);
  // A file that names its encoding is written back as UTF-8. The lines of any other keep their very bytes.
  const lines = (getBOMEncoding(stored) ? Buffer.from(text) : stored).toString("latin1");

  let number = 0;
  let mostRows = SPARE_ROWS;
  for (const [, raw = ""] of lines.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const place = `${path}:${++number}`;
    const line = Buffer.from(raw, "latin1").toString();
    const version = Number(HEADER.exec(line.trim())?.[1] ?? 0);
    if (version > FORMAT_VERSION) throw newerFormat(path, version, FORMAT_VERSION);
    if (version > 0 || BLANK.test(line)) continue;

    if (namesColumnsOutOfOrder(leaderboard, line))
      throw new Refusal(`${place}: the columns must be in the order ${columnNames(leaderboard).join()}`);

    const atTop = file.rows.length + file.unreadable.length === 0;
    if (COMMENT.test(line) || (atTop && isTitle(line))) {
      file.titles.push(raw);
      continue;
    }
    const entry = tolerate(
      () => parseScoreLine(leaderboard, line),
      (cause) => keepUnreadable(file, raw, place, cause),
    );
    if (entry) file.rows.push(Object.assign(entry, { line: raw }));
    if (file.rows.length > mostRows) {
      file.rows = keptOf(leaderboard, file.rows);
      mostRows = 2 * file.rows.length + SPARE_ROWS;
    }
  }
  const untold = file.unreadable.length - MOST_PROBLEMS;
  if (untold > 0)
    file.problems.push(`${path}: ${counted(untold, "more line")} cannot be read (all are kept)`);
  return file;
}

function keepUnreadable(
  { unreadable, problems }: ScoreFile,
  line: RawLine,
  place: string,
  cause: string,
): void {
  unreadable.push(line);
  if (unreadable.length > MOST_UNREADABLE)
    throw new Refusal(`${place}: past the limit of ${grouped(MOST_UNREADABLE)} lines that are not scores`);
  if (unreadable.length <= MOST_PROBLEMS) problems.push(`${place}: ${cause} (the line is kept)`);
}

/** Any number but a year, a date or the ten of "top 10" may be a score gone wrong, and so has to be reported. */
function isTitle(line: string): boolean {
  const words = line.replace(/(top|best)\W*10\b|\b10 (best|top|high)|\b(19|20)\d\d(-\d\d-\d\d)?\b/gi, "");
  return !STARTS_WITH_FIGURE.test(line) && !/\d/.test(words);
}

function namesColumnsOutOfOrder(leaderboard: Leaderboard, line: string): boolean {
  const names = columnNames(leaderboard);
  const places = line
    .toLowerCase()
    .split(/[,;\t|]/)
    .map((field) => names.indexOf(field.replaceAll('"', "").trim()));
  return (
    places.length > leaderboard.columns.length &&
    places.every((place) => place >= 0) &&
    places.some((place, index) => place !== index)
  );
}
