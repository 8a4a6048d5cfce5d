import type { Command } from "commander";
import { counted } from "../engine/words";
import { ABOUT_COLUMN, boardLine, dailyBoard, listBoards, loadBoard, newBoard } from "../games/darts/boards";
import { Prompt } from "../games/darts/prompt";
import { reportOf } from "../games/darts/report";
import type { Color } from "../games/darts/rules/board";
import { makeBoard } from "../games/darts/rules/parsing/board-file";
import { DEFAULT_DARTS, SOLO, type Board, type Setup, type Skill } from "../games/darts/rules/setup";
import { solve } from "../games/darts/rules/solver/solve";
import { sketchOf } from "../games/darts/screens/sketch";
import { storedDarts } from "../games/darts/stored";
import { Backlog } from "../storage/disk/backlog";
import { LOCAL_DISK } from "../storage/disk/local-disk";
import { Table } from "../table/table";
import { STANDARD_SIZE } from "../terminal/events";
import { readLines, type ByteSource } from "../terminal/lines";
import {
  inputIsTerminal,
  outputIsTerminal,
  platform,
  print,
  standardInput,
  warn,
  write,
  writeError,
} from "../terminal/process";
import { scriptClock } from "../terminal/system-clock";
import { randomSeed, refuseMissingPuzzle, savesFolderOf, type CommonFlags, type PuzzleChoice } from "./flags";
import { finishStoring, profileFor } from "./storing";

interface DartsFlags extends CommonFlags {
  booth?: true;
  steady?: true;
  show?: true;
  daily?: true;
  list?: true;
  solve?: true;
  computer?: Skill;
  puzzle?: PuzzleChoice | true;
  players?: number;
  darts?: number;
  resume?: string | true;
}

const puzzles = (): typeof import("./puzzles") => require("./puzzles");
const booth = (): typeof import("./booth") => require("./booth");

export async function runDarts(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<DartsFlags>();
  const [file] = command.args;
  if (flags.list) return printBoards(flags);
  for (const flag of ["resume", "puzzle"] as const)
    if (flags[flag] !== undefined && file !== undefined)
      command.error(`error: option '--${flag}' cannot be used with a board`);
  for (const flag of ["puzzle", "computer"] as const)
    if (flags[flag] !== undefined && flags.rules === "classic")
      command.error(`error: option '--${flag}' needs the deluxe rules`);
  refuseMissingPuzzle(command);
  if (flags.puzzle !== undefined && flags.solve) return puzzles().printAnswer(flags, flags.puzzle);
  if (flags.puzzle !== undefined) return booth().runPuzzle(flags, flags.puzzle);
  if (flags.resume !== undefined) return booth().runSavedBooth(flags, flags.resume);
  if (flags.daily && file !== undefined) command.error("error: option '--daily' cannot be used with a file");

  const board = flags.daily
    ? dailyBoard(scriptClock(flags.date).date())
    : file === undefined
      ? null
      : loadBoard(file);
  const turns = { ...SOLO, players: flags.players ?? 1, darts: flags.darts ?? DEFAULT_DARTS };
  if (flags.solve)
    return printSolution(board ?? command.error("error: option '--solve' needs a board"), turns.darts, flags);
  if (!flags.booth)
    return playAtPrompt(flags, board, { ...turns, rules: flags.rules ?? "classic", hand: "typed" });

  const { computer, steady } = flags;
  const terms = { ...turns, hand: steady ? "steady" : "swaying" } as const;
  return computer
    ? booth().runBooth({ ...flags, rules: flags.rules ?? "deluxe" }, board, {
        ...terms,
        players: 2,
        computer,
      })
    : booth().runBooth(flags, board, terms);
}

export function runBoard(command: Command): Promise<void> {
  const {
    circles,
    seed = randomSeed(),
    daily,
    puzzle,
    date,
  } = command.optsWithGlobals<CommonFlags & { circles?: number; daily?: true; puzzle?: PuzzleChoice }>();
  const now = scriptClock(date).date();
  refuseMissingPuzzle(command);
  if (puzzle !== undefined) return puzzles().printPuzzleBoard(command.optsWithGlobals<CommonFlags>(), puzzle);
  return write(makeBoard((daily ? dailyBoard(now, circles) : newBoard(seed, circles)).circles));
}

async function printBoards({ json }: DartsFlags): Promise<number> {
  const { wrap } = require("../ui/render/text") as typeof import("../ui/render/text");
  for (const board of listBoards()) {
    const about = wrap(board.about, STANDARD_SIZE.columns - ABOUT_COLUMN).join(
      `\n${" ".repeat(ABOUT_COLUMN)}`,
    );
    await print(
      json ? JSON.stringify({ game: "darts", over: false, ...board }) : boardLine({ ...board, about }),
    );
  }
  return 0;
}

async function printSolution({ circles }: Board, darts: number, { json }: DartsFlags): Promise<number> {
  const { best, throws, exact } = solve(circles, darts);
  const heading = exact
    ? `Best score with ${counted(darts, "dart")}: ${best}`
    : `Best found with ${counted(darts, "dart")}: ${best}. The search stopped at its limit, so a better score may exist.`;
  // Every digit, so that a throw is the same when it is typed.
  const lines = [heading, ...throws.map(({ x, y }) => `${x} ${y}`)];
  await print(
    json
      ? JSON.stringify({ game: "darts", over: true, goal: "score", best, darts, throws, exact })
      : lines.join("\n"),
  );
  return 0;
}

async function playAtPrompt(
  flags: DartsFlags,
  board: Board | null,
  choices: Omit<Setup, "board">,
): Promise<number> {
  const typed = inputIsTerminal();
  const paint =
    outputIsTerminal() && !flags.json && !platform.env.NO_COLOR
      ? painter()
      : (_: Color, text: string) => text;
  // With --json a person still needs the prompts, but standard output is not the place for them.
  const aside = async (text: string): Promise<void> => (typed ? writeError(text) : undefined);
  const prompt = new Prompt({
    lines: readLines(typed ? standardInput() : warningOfChecks(standardInput()), "standard input"),
    typed,
    advises: typed && outputIsTerminal(),
    write: flags.json ? aside : write,
    complain: flags.json ? async (message) => warn(message) : print,
    paint,
  });

  const chosen = board ?? (await prompt.askForBoard());
  if (!chosen) return 0;
  // The prompt always waits, so it never asks this clock for a timer.
  const clock = scriptClock(flags.date);
  const backlog = new Backlog(clock);
  const services = {
    clock,
    disk: LOCAL_DISK,
    backlog,
    profile: profileFor(flags, backlog),
    rules: choices.rules,
    folder: savesFolderOf(flags),
    nextSeed: () => flags.seed ?? 0,
  };
  const table = new Table(storedDarts, services, { board: chosen, ...choices });
  await prompt.play(table, flags.show && ((contest) => sketchOf(contest, paint)));
  await finishStoring(services);
  if (flags.json) await print(JSON.stringify(reportOf(table.state)));
  return 0;
}

/** The prompt stops reading at the last dart, so a check after it would seem to have passed. */
async function* warningOfChecks(source: ByteSource): AsyncGenerator<Uint8Array> {
  for await (const bytes of source) {
    if (/(^|\s)(expect|until)\s/i.test(Buffer.from(bytes).toString()))
      warn("expect and until are not made at the darts prompt; add --booth, or read --json");
    yield bytes;
  }
}

function painter(): (color: Color, text: string) => string {
  const chalk = require("chalk") as typeof import("chalk");
  const styles = { Red: chalk.red, Yellow: chalk.yellow, Green: chalk.green, Gray: chalk.gray };
  return (color, text) => styles[color](text);
}
