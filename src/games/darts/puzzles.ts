// The setups of the ladder's puzzles and of the daily.
import { dayNumberOf, weekdayOf } from "../../engine/calendar";
import { itemAt } from "../../engine/numbers";
import { deluxeFor, type RuleSet } from "../../engine/rule-sets";
import { pageOf, pagesOf, type BookPage } from "./books";
import { RUNGS } from "./rules/chapters/ladder";
import { playersFor } from "./rules/goals/goal";
import { parseBoard } from "./rules/parsing/board-file";
import { dailyPuzzle } from "./rules/puzzles/daily";
import { RULES } from "./rules/rule-sets";
import { SOLO, type Puzzle, type Setup } from "./rules/setup";

/** The date of each book's first page. */
export const BOOK_BEGINS = { dailies: "2026-12-29", "dailies-of-2026": "2026-01-01" };

/** What is worked out about a board is kept with that board, so each is read once. */
const boards = new Map<string, BookPage>();

function boardNamed(name: string, read: () => BookPage): BookPage {
  const page = boards.get(name) ?? read();
  boards.set(name, page);
  return page;
}

function setupOf(puzzle: Puzzle, name: string, { circles, darts, goal }: BookPage): Setup {
  const terms = { ...SOLO, rules: "deluxe", hand: "steady", puzzle, darts } as const;
  return {
    ...terms,
    ...(goal && { goal, players: playersFor(goal) }),
    board: { name, league: name, circles },
  };
}

export function ladderSetup(number: number, rules: RuleSet = "deluxe"): Setup {
  const rung = itemAt(RUNGS, number - 1);
  const drawing = RULES[deluxeFor(rules)].mindsShapes ? rung.circles : (rung.formerly ?? rung.circles);
  const page = boardNamed(`${number} ${drawing === rung.circles}`, () => ({
    ...rung,
    circles: parseBoard(drawing, rung.name),
  }));
  return setupOf({ type: "ladder", number }, `Puzzle ${number}, ${rung.name}`, page);
}

/** Otherwise it is composed from its date, and its goal is the best score. */
export const isDailyInBook = (date: string, rules: RuleSet): boolean =>
  RULES[deluxeFor(rules)].hasGoals && date >= BOOK_BEGINS.dailies;

function composedDaily(date: string): BookPage {
  const page = dayNumberOf(date) - dayNumberOf(BOOK_BEGINS["dailies-of-2026"]);
  const isKept = page >= 0 && page < pagesOf("dailies-of-2026").length;
  return isKept ? pageOf("dailies-of-2026", page) : dailyPuzzle(dayNumberOf(date));
}

export function dailySetup(
  date: string,
  isFirstTry: boolean,
  isInBook = isDailyInBook(date, "deluxe"),
): Setup {
  const page = boardNamed(`${date} ${isInBook}`, () =>
    isInBook ? pageOf("dailies", dayNumberOf(date) - dayNumberOf(BOOK_BEGINS.dailies)) : composedDaily(date),
  );
  return setupOf({ type: "daily", date, isFirstTry }, `${weekdayOf(date)} ${date}`, page);
}
