import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { crc32 } from "node:zlib";
import { utcDate } from "../../engine/calendar";
import { makeDice, MAX_SEED, wholeBetween } from "../../engine/dice";
import { Memo } from "../../engine/memo";
import type { RuleSet } from "../../engine/rule-sets";
import { counted, plain } from "../../engine/words";
import type { Disk } from "../../storage/disk/disk";
import { DATA_FOLDER, MEGABYTE, readText, textOf } from "../../storage/disk/files";
import { LOCAL_DISK } from "../../storage/disk/local-disk";
import { pageOf, type Book } from "./books";
import { generateBoard } from "./rules/generator";
import { makeBoard, parseBoard } from "./rules/parsing/board-file";
import { RULES } from "./rules/rule-sets";
import { type Board, DEFAULT_CIRCLES, SOLO, type Terms } from "./rules/setup";
import { trapBoard } from "./rules/trap-board";

const MAX_BOARD_BYTES = 10 * MEGABYTE;
const MAX_NAME_LENGTH = 24;

export const shippedBoards = (): string[] =>
  readdirSync(DATA_FOLDER)
    .filter((file) => file.endsWith(".dat"))
    .sort();

/** A name that is not in the current folder may be one of the shipped boards, in any case, with or without `.dat`. */
export function findBoard(name: string): string | null {
  if (existsSync(name)) return name;
  const shipped = shippedBoards().find((file) =>
    [name, `${name}.dat`].some((each) => each.toLowerCase() === file.toLowerCase()),
  );
  return shipped ? join(DATA_FOLDER, shipped) : null;
}

export function loadBoard(name: string, files: Disk = LOCAL_DISK): Board {
  const path = findBoard(name) ?? name;
  const circles = parseBoard(textOf(files.readBytes(path, MAX_BOARD_BYTES), path), path);
  const title = plain([...basename(path)].slice(0, MAX_NAME_LENGTH).join(""));
  // The checksum keeps an edited board out of the league of the one that it was copied from.
  return { name: title, league: `${title} ${crc32(makeBoard(circles)).toString(36)}`, circles };
}

/** A top ten's settings, without the part of a file's league that means nothing to a person. */
export function withoutChecksum(settings: string): string {
  return /^(new board|daily \S+ of) /.test(settings)
    ? settings
    : settings.replace(/ [\da-z]{1,7}(?= \/ )/, "");
}

/** New boards of one size are made to one recipe, so they share a league. */
const leagueOfNewBoards = (count: number): string => `new board of ${count}`;

export function newBoard(seed: number, count = DEFAULT_CIRCLES): Board {
  return { name: `Board ${seed}`, league: leagueOfNewBoards(count), circles: generateBoard(count, seed) };
}

const TRAP_LEAGUE = "new board with traps";

/** By the number of players. A board for one is quick to compose. */
const BOOKS: Partial<Record<number, Book>> = { 2: "duels", 3: "three-players", 4: "four-players" };

/** The booth's new board, for whoever is about to play. */
export function freshBoard(seed: number, terms: Terms): Board {
  const { setsTraps, readsBoards } = RULES[terms.rules];
  if (!setsTraps) return newBoard(seed);
  const book = readsBoards && BOOKS[terms.players];
  const circles = book
    ? pageOf(book, wholeBetween(makeDice(seed), 0, MAX_SEED)).circles
    : trapBoard(seed, terms);
  return { name: "a new board", league: TRAP_LEAGUE, circles };
}

export const isNewBoard = ({ league }: Board): boolean =>
  [TRAP_LEAGUE, leagueOfNewBoards(DEFAULT_CIRCLES)].includes(league);

/** For playing again: another new board after a new one, and any other board once more. */
export function boardsAfter(board: Board): (seed: number, terms: Terms) => Board {
  return isNewBoard(board) ? freshBoard : () => board;
}

/** Any board may favour whoever begins, so that passes on. */
export const firstInNextGame = ({ rules, first, players }: Terms): number =>
  RULES[rules].setsTraps ? (first % players) + 1 : 1;

export function dailyBoard(now: Date, count = DEFAULT_CIRCLES): Board {
  const date = utcDate(now);
  const circles = generateBoard(count, Number(date.replaceAll("-", "")));
  return { name: `Daily ${date}`, league: `daily ${date} of ${count}`, circles };
}

const loaded = new Map<string, Board>();

export function shippedBoard(name: string): Board {
  const board = loaded.get(name) ?? loadBoard(join(DATA_FOLDER, name));
  loaded.set(name, board);
  return board;
}

interface Listing {
  name: string;
  circles: number;
  about: string;
}

export const ABOUT_COLUMN = 30;

export const boardLine = ({ name, circles, about }: Listing): string =>
  `${name.padEnd(14)}${counted(circles, "circle").padStart(14)}  ${about}`;

/** A shipped board describes itself in its first comment. */
export function listBoards(): Listing[] {
  return shippedBoards().map((name) => {
    const text = readText(join(DATA_FOLDER, name), MAX_BOARD_BYTES);
    return { name, circles: parseBoard(text, name).length, about: plain(/^#\s*(.*)/.exec(text)?.[1] ?? "") };
  });
}

const SAMPLE_SEED = 2;
const sample = new Memo<Board>();

/** A new board, for a picture of one. */
export const sampleBoard = (rules: RuleSet): Board =>
  sample.get([rules], () => freshBoard(SAMPLE_SEED, { ...SOLO, rules }));
