import { dateOfDay, dayNumberOf, daysAfter } from "../../../src/engine/calendar";
import { freshBoard } from "../../../src/games/darts/boards";
import { pageOf, pagesOf } from "../../../src/games/darts/books";
import { BOOK_BEGINS, dailySetup } from "../../../src/games/darts/puzzles";
import { bestPlay } from "../../../src/games/darts/rules/best-play";
import { perfectPlayOf } from "../../../src/games/darts/rules/goals/in-play";
import { dailyPuzzle } from "../../../src/games/darts/rules/puzzles/daily";
import { looksRude } from "../../../src/games/darts/rules/puzzles/decency";
import { unclearPairs } from "../../../src/games/darts/rules/puzzles/walls";
import { SOLO } from "../../../src/games/darts/rules/setup";
import { choicesOn } from "../../../src/games/darts/rules/small-board";
import { isDuelBoard } from "../../../tools/darts/duel-boards";
import { Grader } from "../../../tools/darts/grading";
import { orderFor } from "../../../tools/darts/week";
import { fingerprintOf } from "../../support/fingerprint";

const DAYS = pagesOf("dailies").length;
const dateOf = (page: number) => daysAfter(BOOK_BEGINS.dailies, page);

test("every daily has its weekday's goal and darts, and is decent, even after the book has begun again", () => {
  const misfits = Array.from({ length: DAYS + 14 }, (_, page) => dateOf(page)).filter((date) => {
    const { goal, darts, board } = dailySetup(date, true);
    return goal?.type !== orderFor(date).goal || darts !== orderFor(date).darts || looksRude(board.circles);
  });
  expect(misfits).toEqual([]);
});

test.each([0, 1, 2, 3, 4, 5, 6].flatMap((day) => [dateOf(day), dateOf(3 * DAYS + 70 + day)]))(
  "%s reads at 80x24, and leaves as little to luck as was ordered",
  (date) => {
    const setup = dailySetup(date, true);
    expect(unclearPairs(setup.board.circles)).toEqual([]);
    expect(new Grader(perfectPlayOf(setup)).luck).toBeLessThanOrEqual(orderFor(date).luck);
  },
);

test("a book begins again in the mirror", () => {
  const [first, again] = [pageOf("dailies", 3), pageOf("dailies", DAYS + 3)];
  expect(again.circles).toEqual(first.circles.map((circle) => ({ ...circle, x: 0 - circle.x })));
});

test.each(["2025-12-29", "2026-01-01", "2026-07-07", "2026-12-28"])(
  "%s has the daily that is composed from its date",
  (date) => {
    const { darts, board, goal } = dailySetup(date, false);
    expect({ darts, circles: board.circles, goal }).toEqual(dailyPuzzle(dayNumberOf(date)));
  },
);

test("the book of 2026 reaches to the day before the other", () => {
  expect(dateOfDay(dayNumberOf(BOOK_BEGINS["dailies-of-2026"]) + pagesOf("dailies-of-2026").length)).toBe(
    BOOK_BEGINS.dailies,
  );
});

test("on every board for a duel, the obvious throw loses", () => {
  const boards = pagesOf("duels").map((_, page) => pageOf("duels", page).circles);
  expect(boards.filter((circles) => !isDuelBoard(circles) || looksRude(circles))).toEqual([]);
});

test.each([3, 4])(
  "a new board for %d is from a book, and leaves nobody 2 points ahead however long the game",
  (players) => {
    for (const darts of [1, 3, 99]) {
      const { circles } = freshBoard(darts, { ...SOLO, rules: "deluxe", players, darts });
      const { points } = bestPlay(choicesOn(circles), players, players * darts);
      expect(Math.max(...points) - Math.min(...points)).toBeLessThan(2);
      expect(circles).toEqual(freshBoard(darts, { ...SOLO, rules: "deluxe", players, darts: 2 }).circles);
    }
  },
);

// Friends compare lines across releases. A book may grow, but never record these again.
test.each([
  ["dailies", 364, "d8f53b7dd4456526"],
  ["dailies-of-2026", 362, "25619bfc670c5304"],
] as const)("the book of %s has the %d pages that it has always had", (book, pages, hash) => {
  expect(fingerprintOf(JSON.stringify(pagesOf(book).slice(0, pages)))).toBe(hash);
});
