// Measures the solver, the puzzles, the new boards and the computer, for docs/figures.md.
import { dateOfDay, dayNumberOf, weekdayOf } from "../../src/engine/calendar";
import { sum } from "../../src/engine/numbers";
import { freshBoard } from "../../src/games/darts/boards";
import { pagesOf } from "../../src/games/darts/books";
import { BOOK_BEGINS, dailySetup, ladderSetup } from "../../src/games/darts/puzzles";
import { solutionOf } from "../../src/games/darts/results";
import { bestPlay } from "../../src/games/darts/rules/best-play";
import { RUNGS } from "../../src/games/darts/rules/chapters/ladder";
import { perfectPlayOf } from "../../src/games/darts/rules/goals/in-play";
import { goalOf, SKILLS, SOLO, type Setup } from "../../src/games/darts/rules/setup";
import { choicesOn } from "../../src/games/darts/rules/small-board";
import { solve } from "../../src/games/darts/rules/solver/solve";
import { Grader } from "./grading";
import { percentile } from "../statistics";
import { FAMILIES, hardBoard, PALETTES } from "./hard-boards";
import { blind, match, playingAs } from "./matches";

/** The composer's seed is 0, so these rules are new to every puzzle. */
const FRESH_RULES = { rules: 20_000, seed: 1, most: 1 };
const TEACHING_PUZZLES = 3;
const DUELS = 200;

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

function grades(setups: readonly Setup[]): object {
  const graders = setups.map((setup) => new Grader(perfectPlayOf(setup)));
  const solved = (looksAhead: boolean): number =>
    graders.filter((grader) => grader.solvingRules({ ...FRESH_RULES, looksAhead }) > 0).length;
  const lucks = graders.map(({ luck }) => 100 * luck);
  return {
    puzzles: setups.length,
    "by a rule": solved(false),
    "looking ahead": solved(true),
    "mean luck %": (sum(lucks) / lucks.length).toFixed(1),
    "most luck %": Math.max(...lucks).toFixed(1),
  };
}

function solver(): object[] {
  return Object.entries(FAMILIES).map(([name, family]) => {
    const boards = Object.values(PALETTES).flatMap((palette) =>
      Array.from({ length: 30 }, (_, seed) => hardBoard(family, palette, 1000, seed)),
    );
    const { results, times } = timed(boards.length, (index) => solve(boards[index] ?? [], 5));
    return { name, boards: boards.length, exact: results.filter(({ exact }) => exact).length, times };
  });
}

function ladder(): object[] {
  const setups = RUNGS.map((_, index) => ladderSetup(index + 1));
  return [...new Set(setups.map((setup) => goalOf(setup).type))].map((goal) => ({
    goal,
    ...grades(setups.filter((setup) => goalOf(setup).type === goal).slice(TEACHING_PUZZLES)),
  }));
}

function dailies(): object[] {
  return Array.from({ length: 7 }, (_, day) => {
    const dateIn = (week: number): string => dateOfDay(dayNumberOf(BOOK_BEGINS.dailies) + day + 7 * week);
    const { results, times } = timed(pagesOf("dailies").length / 7, (week) => {
      const setup = dailySetup(dateIn(week), true);
      solutionOf(setup);
      return setup;
    });
    return { day: weekdayOf(dateIn(0)), ...grades(results), "opened and solved in": times };
  });
}

function boards(): object[] {
  return [1, 3, 4].flatMap((players) =>
    [1, 3, 9].map((darts) => {
      const { results, times } = timed(100, (seed) =>
        freshBoard(seed, { ...SOLO, rules: "deluxe", players, darts }),
      );
      const edges = results.map(({ circles }) => {
        const { points } = bestPlay(choicesOn(circles), players, players * darts);
        return Math.max(...points) - Math.min(...points);
      });
      return { players, darts, "widest edge": players > 1 ? Math.max(...edges) : "", times };
    }),
  );
}

function duels(): object[] {
  const standIns = { blind, rookie: playingAs("rookie"), pro: playingAs("pro") };
  return Object.entries(standIns).flatMap(([name, standIn]) =>
    SKILLS.filter((skill) => skill !== name).map((against) => {
      const leads = Array.from({ length: DUELS }, (_, seed) => match(standIn, against, seed)).map(
        ([own = 0, other = 0]) => Math.sign(own - other),
      );
      const [won, tied, lost] = [1, 0, -1].map((sign) => leads.filter((lead) => lead === sign).length);
      return { name, against, won, tied, lost };
    }),
  );
}

const PARTS = Object.entries({ solver, ladder, dailies, boards, duels });
const named = PARTS.filter(([name]) => process.argv.includes(name));
for (const [, part] of named.length > 0 ? named : PARTS) console.table(part());
