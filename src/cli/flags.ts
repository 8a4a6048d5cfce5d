import { isIP } from "node:net";
import { resolve } from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { isDate, utcToday } from "../engine/calendar";
import { MAX_SEED } from "../engine/dice";
import type { Range } from "../engine/numbers";
import { RULE_SETS, type RuleSet } from "../engine/rule-sets";
import { LADDER, puzzlesUnder } from "../games/darts/rules/setup";
import { GRAPHICS_CHOICES, THEMES, type GraphicsChoice, type Theme } from "../graphics/look";
import { inputIsTerminal, platform } from "../terminal/process";
import { scriptClock } from "../terminal/system-clock";
import { suggesting } from "./manual/notes";

/** So far short of the year 10000 that no script's waits reach a date with five digits. */
const END_OF_DATES = "3000";

export interface LookFlags {
  ascii?: true;
  unicode?: true;
  theme?: Theme;
  graphics?: GraphicsChoice;
  calm?: true;
  sound?: boolean;
}

export interface CommonFlags extends LookFlags {
  rules?: RuleSet;
  seed?: number;
  saves?: string;
  json?: true;
  date?: Date;
}

export function wholeNumber({ min, max }: Range): (text: string) => number {
  return (text) => {
    if (/^\+?\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number in the range ${min}-${max}.`);
  };
}

export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  const parse = (text: string): Word => {
    const word = words.find((each) => each === text.trim().toLowerCase());
    if (word) return word;
    throw new InvalidArgumentError(`It must be one of: ${words.join(", ")}.`);
  };
  return suggesting(() => words, parse);
}

export function ipAddress(text: string): string {
  if (text === "localhost") return "127.0.0.1";
  if (isIP(text) !== 0) return text;
  throw new InvalidArgumentError(
    "It must be one of this machine's IP addresses, or 0.0.0.0 for all of them.",
  );
}

/** A number on the ladder, the date of a daily, or "daily". */
export type PuzzleChoice = number | string;

export function puzzleChoice(typed: string): PuzzleChoice {
  const text = typed.trim().toLowerCase();
  if (/^\d+$/.test(text) && Number(text) >= LADDER.min && Number(text) <= LADDER.max) return Number(text);
  if (text === "daily" || isDate(text)) return text;
  throw new InvalidArgumentError(
    `It must be ${LADDER.min}-${LADDER.max}, daily, or a date such as 2026-12-25.`,
  );
}

/** Apart from the parsing, since `--date` and `--rules` may come later on the line. */
export function refuseMissingPuzzle(command: Command): void {
  const {
    puzzle,
    date,
    rules = "deluxe",
  } = command.optsWithGlobals<CommonFlags & { puzzle?: PuzzleChoice | true }>();
  const today = utcToday(scriptClock(date));
  if (typeof puzzle === "number" && puzzle > puzzlesUnder(rules))
    command.error(
      `error: option '--puzzle' argument '${puzzle}' is invalid. Under ${rules} it must be ${LADDER.min}-${puzzlesUnder(rules)}.`,
    );
  if (typeof puzzle === "string" && isDate(puzzle) && puzzle > today)
    command.error(
      `error: option '--puzzle' argument '${puzzle}' is invalid. That day has not come: in UTC it is ${today}.`,
    );
}

/** An option for a whole number, whose help gives its range and default. */
export function numberOption(flags: string, meaning: string, range: Range, usual?: number): Option {
  const help = `${meaning} (${range.min}-${range.max}${usual === undefined ? "" : `, default ${usual}`})`;
  return new Option(flags, help).argParser(wholeNumber(range));
}

export const seedOption = (): Option =>
  new Option("--seed <n>", "the same seed and input give the same game").argParser(
    wholeNumber({ min: 0, max: MAX_SEED }),
  );

export const savesOption = (): Option =>
  new Option("--saves <dir>", "where scores, saves and replays go (default: $CARNIVAL_SAVES, or ./saves)");

function scriptTime(typed: string): Date {
  if (inputIsTerminal()) throw new InvalidArgumentError("It is for a script, and this is a keyboard.");
  const [, date = "", time = "00:00"] =
    /^(\S{10})(?:[T ]((?:[01]\d|2[0-3])(?::[0-5]\d){1,2})Z?)?$/i.exec(typed.trim()) ?? [];
  if (isDate(date) && date < END_OF_DATES) return new Date(`${date}T${time}Z`);
  throw new InvalidArgumentError(
    `It must be a UTC date or time from 1970 to ${Number(END_OF_DATES) - 1}, such as 2027-03-01 or 2027-03-01T23:58.`,
  );
}

export const dateOption = (): Option =>
  new Option(
    "--date <time>",
    "in a script, the UTC time at which it begins, such as 2027-03-01T23:58",
  ).argParser(scriptTime);

export function withLookFlags(command: Command): Command {
  const theme = (text: string): string => oneOf(THEMES)(text.replace(/^high-?/i, ""));
  return command
    .option(
      "--graphics <look>",
      "blocks, fine, or real pixels by kitty or sixel (default: the best text)",
      oneOf(GRAPHICS_CHOICES),
    )
    .option("--ascii", "draw with ASCII characters only")
    .addOption(
      new Option("--unicode", "draw with Unicode, whatever the terminal seems to have").conflicts("ascii"),
    )
    .option(
      "--theme <name>",
      "default, which is colour-blind safe, or contrast",
      suggesting(() => THEMES, theme),
    )
    .option("--calm", "no flashes or trails")
    .option("--sound", "play sound, whatever the settings say")
    .option("--no-sound", "play none");
}

export function withCommonFlags(command: Command): Command {
  command
    .option(
      "--rules <set>",
      "classic, deluxe, or release 2's deluxe-2 (default: deluxe on a full screen, classic in a pipe or at the darts prompt)",
      oneOf(RULE_SETS),
    )
    .addOption(seedOption())
    .addOption(savesOption())
    .addOption(dateOption())
    .option("--json", "print only JSON, one object a line");
  return withLookFlags(command);
}

/** For some of a command's options, those that each cannot be used with. */
export function forbidTogether(command: Command, conflicts: Record<string, string[]>): void {
  for (const option of command.options) option.conflicts(conflicts[option.attributeName()] ?? []);
}

/** In full, so that a message says which folder it means. */
export function savesFolderOf(flags: { saves?: string }): string {
  return namedFolderOf(flags) ?? resolve("saves");
}

/** The saves folder, if the player named one. It then holds the profile too. */
export function namedFolderOf({ saves }: { saves?: string }): string | null {
  const named = saves || platform.env.CARNIVAL_SAVES;
  return named ? resolve(named) : null;
}

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000_000);
