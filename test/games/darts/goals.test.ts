import { makeDice } from "../../../src/engine/dice";
import { ladderSetup } from "../../../src/games/darts/puzzles";
import { solutionOf } from "../../../src/games/darts/results";
import { colorsOf, effectOf, overlap, POINTS, type Circle } from "../../../src/games/darts/rules/board";
import { RUNGS } from "../../../src/games/darts/rules/chapters/ladder";
import { Challenge } from "../../../src/games/darts/rules/goals/challenge";
import { perfectPlayOf } from "../../../src/games/darts/rules/goals/in-play";
import { PerfectPlay } from "../../../src/games/darts/rules/goals/perfect-play";
import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { looksRude } from "../../../src/games/darts/rules/puzzles/decency";
import { unclearPairs } from "../../../src/games/darts/rules/puzzles/walls";
import { LADDER } from "../../../src/games/darts/rules/setup";
import { composePuzzle } from "../../../tools/darts/composer";
import { Grader } from "../../../tools/darts/grading";
import { randomBoard } from "../../../tools/darts/shapes";

/** Every line, with no memory and no bits. A hit's effect is the booth's own. It cuts off only lines that cannot beat one already tried. */
function bruteForce(circles: Circle[], darts: number, goal: any): number {
  const near = circles.map(
    (circle) =>
      effectOf(
        circles.map((each) => ({ ...each, color: "Red" })),
        [],
        circle,
      ).spoiled,
  );
  const colors = colorsOf(circles, []);
  const isGray = (index: number) => colors[index] === "Gray";
  const richestFirst = [...circles.keys()].sort((a, b) => POINTS[colors[b]!] - POINTS[colors[a]!]);
  const from = (left: number, lead: number, last: number, floor: number, ceiling: number): number => {
    if (goal.marked?.some(isGray)) return -Infinity;
    if (goal.type === "clear" && colors.filter((color) => color !== "Gray").length > left * widest)
      return -Infinity;
    if (left === 0) return goal.type === "spare" ? 0 - Math.abs(lead - goal.target) : lead;
    if (!["spare", "win"].includes(goal.type) && lead + POINTS.Red * left <= floor) return floor;
    const isReply = goal.type === "win" && left % 2 === 1;
    const tryNext = (value: number) =>
      isReply ? (ceiling = Math.min(ceiling, value)) : (floor = Math.max(floor, value));
    for (const hit of [...richestFirst.filter((index) => !isGray(index)), ...richestFirst.filter(isGray)]) {
      if (floor >= ceiling) break;
      const was = near[hit]!.map((index) => colors[index]!);
      if (goal.type === "spare" && was.every((color) => color === "Gray")) continue;
      if (goal.type === "tether" && last >= 0 && !near[last]!.some((step) => near[step]!.includes(hit)))
        continue;
      const points = POINTS[colors[hit]!];
      for (const index of near[hit]!) colors[index] = "Gray";
      tryNext(from(left - 1, isReply ? lead - points : lead + points, hit, floor, ceiling));
      near[hit]!.forEach((index, place) => (colors[index] = was[place]!));
    }
    if (goal.type !== "spare" && floor < ceiling) tryNext(from(left - 1, lead, last, floor, ceiling));
    return isReply ? ceiling : floor;
  };
  const widest = Math.max(...near.map(({ length }) => length));
  return from(
    goal.type === "win" ? 2 * darts : darts,
    0 - (goal.behind ?? 0),
    -1,
    -Infinity,
    goal.type === "spare" ? 0 : Infinity,
  );
}

const valueOf = (play: PerfectPlay) => play.valueOf(play.challenge.start);

const CHAPTERS = ["clear", "spare", "tether", "win"];
const puzzles = RUNGS.flatMap((rung, index) => {
  const place = RUNGS.slice(0, index + 1).filter(({ goal }) => goal?.type === rung.goal?.type).length;
  return rung.goal ? [{ ...rung, goal: rung.goal, place, setup: ladderSetup(index + 1) }] : [];
});

test("four chapters of ten follow the first forty", () => {
  expect(RUNGS).toHaveLength(LADDER.max);
  expect(RUNGS.slice(40).map(({ goal }) => goal?.type)).toEqual(
    CHAPTERS.flatMap((type) => Array(10).fill(type)),
  );
});

describe.each(puzzles)("$name", ({ setup, goal, darts, place, lesson, point }) => {
  const { circles } = setup.board;

  test("has the answer that brute force finds, which meets the goal with every dart on the board", () => {
    const value = valueOf(perfectPlayOf(setup));
    expect(value).toBe(bruteForce(circles, darts, goal));
    const { best, throws } = solutionOf(setup);
    expect(value).toBe({ spare: 0, win: 1 }[goal.type as string] ?? best);
    expect(throws.filter((dart) => effectOf(circles, [], dart).hit)).toHaveLength(setup.players * darts);
  });

  test("reads at 80x24, is decent, and teaches or has a point", () => {
    expect([unclearPairs(circles), looksRude(circles)]).toEqual([[], false]);
    expect([lesson !== undefined, point !== undefined]).toEqual([place <= 2, place > 2]);
  });

  if (place >= 4)
    test("falls to no rule of thumb, even one that looks ahead, and seldom to luck", () => {
      const grader = new Grader(perfectPlayOf(setup));
      expect(
        [false, true].map((looksAhead) => grader.solvingRules({ rules: 400, looksAhead, seed: 2 })),
      ).toEqual([0, 0]);
      expect(grader.luck).toBeLessThan(0.05);
    });
});

test("at most a third of a chapter is its own mirror image or half turn", () => {
  const isSymmetric = (circles: Circle[]) => {
    const views = circles.map((from) =>
      circles
        .map((to) => Math.round(2 * Math.hypot(from.x - to.x, from.y - to.y)))
        .sort()
        .join(),
    );
    return views.filter((view, index) => views.indexOf(view) !== index).length >= circles.length / 3;
  };
  expect(isSymmetric(ladderSetup(14).board.circles)).toBe(true);
  for (const type of CHAPTERS)
    expect(
      puzzles.filter(({ goal, setup }) => goal.type === type && isSymmetric(setup.board.circles)).length,
    ).toBeLessThanOrEqual(3);
});

test.each([1, 2, 3, 4, 5, 6])(
  "on random board %d, the search agrees with brute force about every goal",
  (seed) => {
    const circles = randomBoard(makeDice(seed), 9);
    circles[seed]!.color = "Gray";
    const goals: any[] = [
      { type: "score" },
      { type: "clear" },
      { type: "tether" },
      { type: "win", behind: seed },
      { type: "spare", marked: [0], target: 3 * seed },
    ];
    expect(goals.map((goal) => valueOf(new PerfectPlay(new Challenge(circles, 3, goal))))).toEqual(
      goals.map((goal) => bruteForce(circles, 3, goal)),
    );
  },
);

describe("grading", () => {
  test("finds that the first chapter's puzzles do fall to rules of thumb", () => {
    const grader = new Grader(perfectPlayOf(ladderSetup(14)));
    expect(grader.solvingRules({ rules: 400, looksAhead: false, seed: 2 })).toBeGreaterThan(0);
  });

  test("luck is the better of picking evenly and picking by points", () => {
    // The first dart must be either end, of 10 and 10, and not the middle's 5.
    const chain = parseBoard("0 0 3 Red 5 0 3 Yellow 10 0 3 Red", "b");
    expect(new Grader(new PerfectPlay(new Challenge(chain, 2, { type: "score" }))).luck).toBeCloseTo(20 / 25);
  });

  test("the composer meets its order", () => {
    const challenge = composePuzzle(makeDice(1), {
      goal: "tether",
      darts: 3,
      circles: 9,
      luck: 0.15,
      defeats: "nothing",
    });
    expect(new Grader(new PerfectPlay(challenge)).luck).toBeLessThanOrEqual(0.15);
    expect(challenge.circles.every((a) => challenge.circles.some((b) => a !== b && overlap(a, b)))).toBe(
      true,
    );
  });
});

test("the two boards that were redrawn looked rude to the composer too, and keep their best scores", () => {
  for (const number of [2, 26]) {
    const [now, before] = [ladderSetup(number), ladderSetup(number, "deluxe-2")];
    expect(now.board.circles).not.toEqual(before.board.circles);
    expect([looksRude(before.board.circles), solutionOf(now).best]).toEqual([true, solutionOf(before).best]);
  }
});
