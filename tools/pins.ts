// Pins what a release answers to scripts, in a form that a later release can add fields to and still match.
// To record from a checkout of that release: npx tsx tools/pins.ts CHECKOUT test/fixtures/release-N
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One run of the command. Its folder holds `input.txt`, `answers.json`, and the `saves` that the run left. */
export interface Pin {
  name: string;
  args: string;
  /** The pin whose saves folder this one starts from. */
  after?: string;
}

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

/** Runs a pin with the program in `checkout`, in the empty folder `cwd`. */
export function runPin(checkout: string, fixtures: string, { name, args, after }: Pin, cwd: string): Run {
  if (after) cpSync(join(fixtures, after, "saves"), join(cwd, "saves"), { recursive: true });
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(checkout, "bin", "carnival.js"), ...args.split(" ")],
    {
      cwd,
      input: readFileSync(join(fixtures, name, "input.txt")),
      env: { HOME: cwd, XDG_CONFIG_HOME: cwd },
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
  const pins = pinsIn(fixtures);
  for (const pin of pins) {
    const cwd = mkdtempSync(join(tmpdir(), "carnival-pin-"));
    const answers = answersOf(runPin(checkout, fixtures, pin, cwd));
    const [left, kept] = [join(cwd, "saves"), join(fixtures, pin.name, "saves")];
    writeFileSync(join(fixtures, pin.name, "answers.json"), `${JSON.stringify(answers)}\n`);
    rmSync(kept, { recursive: true, force: true });
    const onlyReads = /^(scores|replay)\b/.test(pin.args);
    if (existsSync(left) && !onlyReads) cpSync(left, kept, { recursive: true });
    rmSync(cwd, { recursive: true });
    console.log(`${pin.name}: exit ${answers.exitCode}, ${answers.hashes.length} lines`);
  }
}

if (require.main === module) {
  const [checkout, fixtures] = process.argv.slice(2);
  if (!checkout || !fixtures) throw new Error("Give a checkout of the release, and the folder of its pins.");
  record(checkout, fixtures);
}
