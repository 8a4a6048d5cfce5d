// Pins what a release answers to scripts, in a form that a later release can add fields to and still match.
// To record from a checkout of that release: npx tsx tools/pins.ts CHECKOUT test/fixtures/release-N
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";

/** One run of the command. Its folder holds `input.txt`, `answers.json`, and the files that the run wrote. */
export interface Pin {
  name: string;
  args: string;
  /** The pin that was run before it, in the same folder. */
  after?: string;
  /** The UTC date on which it is run, if that matters. */
  date?: string;
}

/** Of the saves, and of the settings. */
const STORED_FOLDERS = ["saves", "carnival"];

/** The names of the fields that a release printed, as a tree. A list's items share one. */
interface Fields {
  [name: string]: Fields;
}

export interface Answers {
  exitCode: number | null;
  /** By the `game` of a line. */
  fields: Fields;
  /** One for each line of output. */
  hashes: string[];
  /** In full, to show what differs. */
  lastLine: unknown;
}

export interface Run {
  exitCode: number | null;
  lines: string[];
}

export const pinsIn = (fixtures: string): Pin[] =>
  JSON.parse(readFileSync(join(fixtures, "pins.json"), "utf8"));

/** The paths from `folder`, in the order of the times in their names. */
export function storedFilesIn(folder: string): string[] {
  const timeOf = (path: string): string => basename(path).replace(/^\D*/, "");
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => STORED_FOLDERS.some((stored) => path.startsWith(stored)))
    .sort((a, b) => (timeOf(a) < timeOf(b) ? -1 : 1));
}

/** Fills `cwd` with all that a pin and those before it wrote. */
export function restoreFiles(fixtures: string, name: string | undefined, cwd: string): void {
  if (name === undefined) return;
  restoreFiles(fixtures, pinsIn(fixtures).find((pin) => pin.name === name)?.after, cwd);
  for (const path of storedFilesIn(join(fixtures, name))) cpSync(join(fixtures, name, path), join(cwd, path));
  // The latest save or replay is told by its file's time, which git does not keep.
  storedFilesIn(cwd).forEach((path, order) => utimesSync(join(cwd, path), order, order));
}

/** Runs a pin with the program in `checkout`, in the empty folder `cwd`. */
export function runPin(checkout: string, fixtures: string, pin: Pin, cwd: string): Run {
  const { name, args, after, date } = pin;
  restoreFiles(fixtures, after, cwd);
  const minutes = pinsIn(fixtures).findIndex((each) => each.name === name);
  const calendar = date ? ["--require", join(__dirname, "other-day.js")] : [];
  const { status, stdout } = spawnSync(
    process.execPath,
    [...calendar, join(checkout, "bin", "carnival.js"), ...args.split(" ")],
    {
      cwd,
      input: readFileSync(join(fixtures, name, "input.txt")),
      env: {
        HOME: cwd,
        XDG_CONFIG_HOME: cwd,
        TZ: "UTC",
        START_TIME: String(Date.parse(`${date}T12:00Z`) + 60_000 * minutes),
      },
      encoding: "utf8",
      maxBuffer: Infinity,
    },
  );
  return { exitCode: status, lines: stdout.trimEnd().split("\n") };
}

/** Without `known`, every field that the run printed counts. */
export function answersOf({ exitCode, lines }: Run, known?: Fields): Answers {
  const parsed = lines.map((line): unknown => (line.startsWith("{") ? JSON.parse(line) : line));
  const gameOf = (line: unknown): string => String(Object(line).game);
  const fields = known ?? {};
  if (!known) for (const line of parsed) noteFields(line, (fields[gameOf(line)] ??= {}));
  const kept = parsed.map((line) => only(fields[gameOf(line)] ?? {}, line));
  const hashes = kept.map((line) =>
    createHash("sha256").update(JSON.stringify(line)).digest("hex").slice(0, 8),
  );
  return { exitCode, fields, hashes, lastLine: kept.at(-1) };
}

function noteFields(value: unknown, fields: Fields): void {
  if (Array.isArray(value)) value.forEach((item) => noteFields(item, fields));
  else if (typeof value === "object" && value !== null)
    for (const [name, member] of Object.entries(value)) noteFields(member, (fields[name] ??= {}));
}

function only(fields: Fields, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => only(fields, item));
  if (typeof value !== "object" || value === null) return value;
  const members = new Map(Object.entries(value));
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, inner]) =>
      members.has(name) ? [[name, only(inner, members.get(name))]] : [],
    ),
  );
}

function record(checkout: string, fixtures: string): void {
  for (const pin of pinsIn(fixtures)) {
    const [before, cwd] = [newFolder(), newFolder()];
    // In its own release, a set of rules had no number.
    const args = pin.args.replace(/deluxe-\d+/, "deluxe");
    const answers = answersOf(runPin(checkout, fixtures, { ...pin, args }, cwd));
    writeFileSync(join(fixtures, pin.name, "answers.json"), `${JSON.stringify(answers)}\n`);

    restoreFiles(fixtures, pin.after, before);
    const old = storedFilesIn(before);
    const isUnchanged = (path: string): boolean =>
      old.includes(path) && readFileSync(join(before, path)).equals(readFileSync(join(cwd, path)));
    for (const stored of STORED_FOLDERS) remove(join(fixtures, pin.name, stored));
    for (const path of storedFilesIn(cwd))
      if (!isUnchanged(path)) cpSync(join(cwd, path), join(fixtures, pin.name, path));
    [before, cwd].forEach(remove);
    console.log(`${pin.name}: exit ${answers.exitCode}, ${answers.hashes.length} lines`);
  }
}

const newFolder = (): string => mkdtempSync(join(tmpdir(), "carnival-pin-"));
const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

if (require.main === module) {
  const [checkout, fixtures] = process.argv.slice(2);
  if (!checkout || !fixtures) throw new Error("Give a checkout of the release, and the folder of its pins.");
  record(checkout, fixtures);
}
