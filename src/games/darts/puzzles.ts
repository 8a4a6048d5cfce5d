// The setups of the ladder's puzzles and of the daily.
import { dayNumberOf, weekdayOf } from "../../engine/calendar";
import { Memo } from "../../engine/memo";
import { itemAt } from "../../engine/numbers";
import type { Circle } from "./rules/board";
import { parseBoard } from "./rules/parsing/board-file";
import { dailyPuzzle } from "./rules/puzzles/daily";
import { RUNGS } from "./rules/puzzles/ladder";
import { SOLO, type Puzzle, type Setup } from "./rules/setup";

/** A weekend's may take a second to compose, and the lobby shows it before it is played. */
const latestDaily = new Memo<{ darts: number; circles: Circle[] }>();

function setupOf(puzzle: Puzzle, name: string, darts: number, circles: Circle[]): Setup {
  return { ...SOLO, rules: "deluxe", hand: "steady", puzzle, darts, board: { name, league: name, circles } };
}

export function ladderSetup(number: number): Setup {
  const { name, darts, circles } = itemAt(RUNGS, number - 1);
  return setupOf({ type: "ladder", number }, `Puzzle ${number}, ${name}`, darts, parseBoard(circles, name));
}

export function dailySetup(date: string, isFirstTry: boolean): Setup {
  const { darts, circles } = latestDaily.get([date], () => dailyPuzzle(dayNumberOf(date)));
  return setupOf({ type: "daily", date, isFirstTry }, `${weekdayOf(date)} ${date}`, darts, circles);
}
