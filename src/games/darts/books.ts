// Boards that were composed beforehand, by `npm run compose:darts`, since grading one can take seconds.
import { join } from "node:path";
import * as v from "valibot";
import { itemAt, storable } from "../../engine/numbers";
import { parseJson } from "../../storage/disk/envelope";
import { DATA_FOLDER, MEGABYTE, readText } from "../../storage/disk/files";
import { check, wholeIn } from "../../storage/disk/schema";
import type { Circle } from "./rules/board";
import type { Goal } from "./rules/goals/goal";
import { parseBoard } from "./rules/parsing/board-file";
import { DARTS } from "./rules/setup";
import { goalSchema } from "./schemas";

export type Book = "dailies" | "dailies-of-2026" | "duels" | "three-players" | "four-players";

export interface BookPage {
  darts: number;
  goal?: Goal;
  circles: Circle[];
}

const PAGE = v.object({ darts: wholeIn(DARTS), goal: v.exactOptional(goalSchema), circles: v.string() });

/** A book is read through once in each, and then it begins again. */
const MIRRORS = [
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];

export const pathOfBook = (book: Book): string => join(DATA_FOLDER, "darts", `${book}.json`);

const opened = new Map<Book, unknown[]>();

export function pagesOf(book: Book): unknown[] {
  const path = pathOfBook(book);
  const pages =
    opened.get(book) ??
    check(v.pipe(v.array(v.unknown()), v.minLength(1)), parseJson(readText(path, MEGABYTE), path), path);
  opened.set(book, pages);
  return pages;
}

/** For any number from 0. */
export function pageOf(book: Book, number: number): BookPage {
  const [pages, path] = [pagesOf(book), pathOfBook(book)];
  const page = check(PAGE, pages[number % pages.length], path);
  const mirror = itemAt(MIRRORS, Math.floor(number / pages.length) % MIRRORS.length);
  const circles = parseBoard(page.circles, path).map((circle) => ({
    ...circle,
    x: storable(circle.x * mirror.x),
    y: storable(circle.y * mirror.y),
  }));
  return { ...page, circles };
}
