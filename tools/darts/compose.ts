// npm run compose:darts -- BOOK PAGES lengthens a book in data/darts. A page that has been released must never change.
import { existsSync, writeFileSync } from "node:fs";
import { dateOfDay, dayNumberOf } from "../../src/engine/calendar";
import { makeDice } from "../../src/engine/dice";
import { pagesOf, pathOfBook, type Book, type BookPage } from "../../src/games/darts/books";
import { BOOK_BEGINS } from "../../src/games/darts/puzzles";
import { makeBoard } from "../../src/games/darts/rules/parsing/board-file";
import { dailyPuzzle } from "../../src/games/darts/rules/puzzles/daily";
import { DEFAULT_DARTS } from "../../src/games/darts/rules/setup";
import { choicesOn } from "../../src/games/darts/rules/small-board";
import { isFair, trapBoard } from "../../src/games/darts/rules/trap-board";
import { composePuzzle } from "./composer";
import { composeDuelBoard } from "./duel-boards";
import { orderFor } from "./week";

/** No board lasts three players for more darts than these. */
const DART_COUNTS = [1, 2, 3, 4, 5, 6, 7];
const SEEDS_A_PAGE = 1000;

/** It is fair whatever the number of darts. */
function boardFor(players: number, page: number): BookPage {
  for (let seed = page * SEEDS_A_PAGE; ; seed++) {
    const circles = trapBoard(seed, { rules: "deluxe", players, darts: DEFAULT_DARTS });
    if (DART_COUNTS.every((darts) => isFair(choicesOn(circles), { players, darts })))
      return { darts: DEFAULT_DARTS, circles };
  }
}

const COMPOSERS: Record<Book, (page: number) => BookPage> = {
  dailies(page) {
    const day = dayNumberOf(BOOK_BEGINS.dailies) + page;
    const { darts, goal, circles } = composePuzzle(makeDice(day), orderFor(dateOfDay(day)));
    return { darts, goal, circles: [...circles] };
  },
  "dailies-of-2026": (page) => dailyPuzzle(dayNumberOf(BOOK_BEGINS["dailies-of-2026"]) + page),
  duels: (page) => ({ darts: DEFAULT_DARTS, circles: composeDuelBoard(makeDice(page)) }),
  "three-players": (page) => boardFor(3, page),
  "four-players": (page) => boardFor(4, page),
};

const [name, length] = process.argv.slice(2);
const book = (Object.keys(COMPOSERS) as Book[]).find((each) => each === name);
if (!book || !Number(length))
  throw new Error(`name one of ${Object.keys(COMPOSERS).join(", ")}, and its pages`);

const pages = existsSync(pathOfBook(book)) ? pagesOf(book) : [];
while (pages.length < Number(length)) {
  const page = COMPOSERS[book](pages.length);
  pages.push({ ...page, circles: makeBoard(page.circles).trim().replaceAll("\n", "  ") });
  writeFileSync(pathOfBook(book), `[\n${pages.map((each) => JSON.stringify(each)).join(",\n")}\n]\n`);
}
