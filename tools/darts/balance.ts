// Measures the solver, the puzzles, the new boards and the computer, for docs/figures.md.
import { dateOfDay, dayNumberOf, weekdayOf } from "../../src/engine/calendar";
import { sum } from "../../src/engine/numbers";
import { dailySetup, ladderSetup } from "../../src/games/darts/puzzles";
import { bestPlay } from "../../src/games/darts/rules/best-play";
import {
  answersTo,
  biggestFirst,
  fewestNeighbours,
  fewestRedNeighbours,
  luckOf,
  scoreBy,
} from "../../src/games/darts/rules/puzzles/judge";
import { LADDER, type Setup, type Skill } from "../../src/games/darts/rules/setup";
import { choicesOn } from "../../src/games/darts/rules/small-board";
import { solve } from "../../src/games/darts/rules/solver/solve";
import { trapBoard } from "../../src/games/darts/rules/trap-board";
import { percentile } from "../statistics";
import { FAMILIES, hardBoard, PALETTES } from "./hard-boards";
import { match } from "./matches";

const WEEKS = 104;
const FIRST_MONDAY = dayNumberOf("2026-12-28");
const HABITS = { biggestFirst, fewestNeighbours, fewestRedNeighbours };

/** The results for the numbers from 0, and the median and longest times. */
function timed<Result>(count: number, make: (index: number) => Result): { results: Result[]; times: string } {
  const times: number[] = [];
  const results = Array.from({ length: count }, (_, index) => {
    const start = performance.now();
    const result = make(index);
    times.push(Math.round(performance.now() - start));
    return result;
  });
  return { results, times: `median ${percentile(times, 50)} ms, longest ${percentile(times, 100)} ms` };
}

function puzzleFigures(setups: readonly Setup[]): string {
  const puzzles = setups.map(({ board, darts }) => {
    const choices = choicesOn(board.circles);
    return { ...answersTo(choices, darts), choices, darts };
  });
  const short = Object.entries(HABITS).map(
    ([name, habit]) =>
      `${name} ${puzzles.filter(({ choices, darts, best }) => scoreBy(habit, choices, darts) < best).length}`,
  );
  const luck = sum(puzzles.map(({ choices, darts, best }) => luckOf(choices, darts, best))) / puzzles.length;
  const unique = puzzles.filter(({ count }) => count === 1).length;
  return `of ${puzzles.length}, falls short: ${short.join(", ")}; one answer ${unique}; luck ${(100 * luck).toFixed(0)}%`;
}

for (const [name, family] of Object.entries(FAMILIES)) {
  const boards = Object.values(PALETTES).flatMap((palette) =>
    Array.from({ length: 30 }, (_, seed) => hardBoard(family, palette, 1000, seed)),
  );
  const { results, times } = timed(boards.length, (index) => solve(boards[index] ?? [], 5));
  console.log(
    `Solver, ${name}: ${results.filter(({ exact }) => exact).length} of ${boards.length} exact, ${times}`,
  );
}

console.log(
  `Ladder from 4: ${puzzleFigures(Array.from({ length: LADDER.max - 3 }, (_, index) => ladderSetup(index + 4)))}`,
);
for (let day = FIRST_MONDAY; day < FIRST_MONDAY + 7; day++) {
  const { results, times } = timed(WEEKS, (week) => dailySetup(dateOfDay(day + 7 * week), true));
  console.log(`${weekdayOf(dateOfDay(day))}: ${puzzleFigures(results)}; ${times}`);
}

for (const players of [2, 3, 4]) {
  for (const darts of [1, 2, 3, 4, 5, 9]) {
    const { results, times } = timed(darts === 3 ? 200 : 30, (seed) => trapBoard(seed, { players, darts }));
    const edges = results.map((circles) => {
      const { points } = bestPlay(choicesOn(circles), players, players * darts);
      return Math.max(...points) - Math.min(...points);
    });
    console.log(`${players} players, ${darts} darts: widest edge ${Math.max(...edges)}, ${times}`);
  }
}

const PAIRS: [Skill, Skill][] = [
  ["rookie", "pro"],
  ["pro", "champion"],
  ["rookie", "champion"],
];
for (const [weaker, stronger] of PAIRS) {
  const leads = Array.from({ length: 200 }, (_, seed) => match(weaker, stronger, seed)).map(
    ([own = 0, other = 0]) => Math.sign(other - own),
  );
  const [won, tied, lost] = [1, 0, -1].map((sign) => leads.filter((lead) => lead === sign).length);
  console.log(`${stronger} against ${weaker}: won ${won}, tied ${tied}, lost ${lost}`);
}
