import { dateOfDay, dayNumberOf } from "../../../src/engine/calendar";
import { dailySetup, ladderSetup } from "../../../src/games/darts/puzzles";
import { contestAfter, pointsOf } from "../../../src/games/darts/rules/game";
import { makeBoard, parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import {
  answersTo,
  biggestFirst,
  fewestNeighbours,
  luckOf,
  scoreBy,
} from "../../../src/games/darts/rules/puzzles/judge";
import { SCORE } from "../../../src/games/darts/rules/chapters/score";
import { grainOf, unclearPairs } from "../../../src/games/darts/rules/puzzles/walls";
import { type Setup } from "../../../src/games/darts/rules/setup";
import { choicesOn } from "../../../src/games/darts/rules/small-board";
import { solve } from "../../../src/games/darts/rules/solver/solve";
import { nextTarget } from "../../../src/games/darts/screens/aiming";
import { BoothView } from "../../../src/games/darts/screens/booth-view";
import { fingerprintOf } from "../../support/fingerprint";

function judged(setup: Setup) {
  const { board, darts } = setup;
  const choices = choicesOn(board.circles);
  const answers = answersTo(choices, darts);
  return {
    setup,
    name: board.name,
    answers,
    luck: luckOf(choices, darts, answers.best),
    fallsShort: (habit: typeof biggestFirst) => scoreBy(habit, choices, darts) < answers.best,
  };
}

const ladder = SCORE.map((_, index) => judged(ladderSetup(index + 1)));
const released = SCORE.map((_, index) => judged(ladderSetup(index + 1, "deluxe-2")));
const NOWHERE = { x: 999, y: 999 };
const MONDAY = dayNumberOf("2026-12-21");
const dailies = Array.from({ length: 21 }, (_, day) =>
  judged(dailySetup(dateOfDay(MONDAY + day), true, false)),
);

test("the judge counts answers, and gives a habit its luckiest ties", () => {
  const chain = choicesOn(parseBoard("0 0 3 Red 5 0 4 Red 10 0 3 Red 15 0 3 Red 20 0 3 Yellow", "b"));
  expect(answersTo(chain, 2)).toEqual({ best: 20, count: 3, darts: 2 });
  expect(answersTo(chain, 3)).toEqual({ best: 25, count: 1, darts: 3 });
  expect([biggestFirst, fewestNeighbours].map((habit) => scoreBy(habit, chain, 3))).toEqual([20, 25]);
  // Only the first red and then the third, or the third and then the first.
  expect(luckOf(chain, 3, 25)).toBeCloseTo(1 / 8 + 1 / 4);
});

test.each([...ladder, ...dailies])(
  "$name has few best answers, and shows every overlap and gap at 80x24",
  ({ setup, answers }) => {
    const { board, darts } = setup;
    expect(answers).toMatchObject({ best: solve(board.circles, darts).best, darts });
    expect(answers.count).toBeLessThanOrEqual(2);
    expect(unclearPairs(board.circles)).toEqual([]);
    expect(new BoothView(setup).standardGrain).toBe(grainOf(board.circles));
  },
);

test("the ladder grows from three darts and a handful of circles to five darts", () => {
  const darts = SCORE.map((rung) => rung.darts);
  expect([darts.length, darts[0], darts.at(-1)]).toEqual([40, 3, 5]);
  expect(darts).toEqual(darts.toSorted());
  expect(Math.max(...ladder.slice(0, 8).map(({ setup }) => setup.board.circles.length))).toBeLessThan(10);
});

test("from the fourth on the biggest red falls short, and from the ninth so does the red with the fewest neighbours", () => {
  expect(ladder.slice(3).filter(({ fallsShort }) => !fallsShort(biggestFirst))).toEqual([]);
  expect(ladder.slice(8).filter(({ fallsShort }) => !fallsShort(fewestNeighbours))).toEqual([]);
});

test("from the fourth on, Tab and Space alone solve only the two that teach where to aim, and one more", () => {
  const solvedBlind = ladder.slice(3).filter(({ setup: { board, darts }, answers }) => {
    let contest = contestAfter(board.circles, []);
    for (const thrown = []; thrown.length < darts; contest = contestAfter(board.circles, thrown))
      thrown.push(nextTarget({ ...contest, aim: NOWHERE }, 1) ?? NOWHERE);
    return pointsOf(contest)[0] === answers.best;
  });
  expect(solvedBlind.map(({ name }) => name)).toEqual([
    "Puzzle 7, Clover",
    "Puzzle 8, Owl",
    "Puzzle 17, Spinning top",
  ]);
});

test("the daily has a trap every day, and is harder toward the weekend", () => {
  expect(dailies.filter(({ fallsShort }) => !fallsShort(biggestFirst))).toEqual([]);
  expect(dailies.slice(0, 7).map(({ setup }) => setup.darts)).toEqual([3, 3, 4, 4, 5, 5, 5]);
  const luckOn = (...weekdays: number[]) =>
    dailies.filter((_, day) => weekdays.includes(day % 7)).map(({ luck }) => luck);
  expect(Math.max(...luckOn(5, 6))).toBeLessThan(Math.min(...luckOn(0, 1)));
});

// Friends compare lines across releases, and stars are kept by number. Never record these again.
test.each([
  ["three weeks of dailies", dailies, "1a423dd898c1364c"],
  ["the ladder's puzzles", released, "877947ac532e027d"],
])("%s are what they have always been", (_, puzzles, hash) => {
  const text = puzzles.map(({ setup }) => `${setup.darts}\n${makeBoard(setup.board.circles)}`).join("");
  expect(fingerprintOf(text)).toBe(hash);
});
