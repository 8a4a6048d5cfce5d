import { dailyBoard, listBoards } from "../../../src/games/darts/boards";
import { hitAt, overlap } from "../../../src/games/darts/rules/board";
import { darts, pointsOf } from "../../../src/games/darts/rules/game";
import { generateBoard } from "../../../src/games/darts/rules/generator";
import { makeBoard, parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { makeNumber } from "../../../src/games/darts/rules/parsing/number-text";
import { ThrowReader } from "../../../src/games/darts/rules/parsing/throw-reader";
import { SOLO } from "../../../src/games/darts/rules/setup";
import { fingerprintOf } from "../../support/fingerprint";

const board = (text: string) => parseBoard(text, "board");

function play(text: string, throws: number[][], players = 1) {
  const setup = {
    ...SOLO,
    board: { name: "", league: "", circles: board(text) },
    players,
    darts: 3,
    hand: "typed" as const,
    rules: "classic" as const,
  };
  return throws.reduce(
    (state, [x, y]) => darts.step(state, [{ type: "throw at", x: x!, y: y! }]).state,
    darts.start(setup, 0),
  );
}
const points = (text: string, ...throws: number[][]) => play(text, throws).throws.map((dart) => dart.points);

test("red, yellow, green, gray and a miss are worth 10, 5, 2, -1 and 0", () => {
  const row = "0 0 1 Red  10 0 1 Yellow  20 0 1 Green  30 0 1 Gray";
  expect([0, 10, 20, 30, 40].flatMap((x) => points(row, [x, 0]))).toEqual([10, 5, 2, -1, 0]);
});

test.each([
  ["the nearest centre wins", "0 0 10 Red  3 0 10 Green", [2, 0], 1],
  ["a nearer circle that does not contain the dart loses", "0 0 10 Red  7 0 1 Green", [5, 0], 0],
  ["a tie goes to the earlier", "-1 0 5 Red  1 0 5 Green", [0, 2], 0],
  ["a tie in decimals goes to the earlier", "0.5 0 5 Red  0.1 0 5 Green", [0.3, 0], 0],
  ["the rim counts", "0 0 5 Red", [3, 4], 0],
  ["the rim counts in decimals", "0.1 0 0.3 Red", [0.4, 0], 0],
  ["a hair outside the rim misses", "0 0 5 Red", [5.000000000000001, 0], -1],
  ["tiny circles are exact too", "0 0 1e-200 Red", [2e-200, 0], -1],
  ["a huge throw misses", "0 0 5 Red", [1e308, -1e308], -1],
])("%s", (_, text, [x, y], index) => {
  expect(hitAt(board(text), { x: x!, y: y! })).toBe(index);
});

test.each([
  ["0 0 1 Red  2 0 1 Red", false],
  ["0 0 0.1 Red  0.3 0 0.2 Red", false],
  ["0 0 1 Red  1.999 0 1 Red", true],
  ["0 0 10 Red  1 0 1 Red", true],
])("%s overlap: %s", (text, expected) => {
  const [a, b] = board(text);
  expect(overlap(a!, b!)).toBe(expected);
});

test("a hit grays the circle and its neighbours, and goes no further", () => {
  const chain = "0 0 2 Red  3 0 2 Yellow  6 0 2 Green";
  expect(points(chain, [0, 0], [0, 0], [6, 0])).toEqual([10, -1, 2]);
  expect(points(chain, [0, 0], [3, 0], [6, 0])).toEqual([10, -1, -1]);
});

test("players take turns on one board, and spoil it for each other", () => {
  const contest = play(
    "0 0 2 Red  9 0 2 Yellow",
    [
      [0, 0],
      [0, 0],
      [50, 0],
      [9, 0],
      [9, 0],
      [50, 0],
    ],
    2,
  );
  expect(pointsOf(contest)).toEqual([9, 4]);
  expect(darts.outcome(contest)).toEqual({ points: [9, 4] });
});

test.each([
  [8.737012, "8.73701"],
  [10, "10"],
  [0, "0"],
  [-0.5, "-0.5"],
  [100000, "100000"],
  [999999.5, "1e+06"],
  [1234567, "1.23457e+06"],
  [1234565, "1.23456e+06"],
  [100000.5, "100000"],
  [0.0001, "0.0001"],
  [0.00001, "1e-05"],
  [-1.5e100, "-1.5e+100"],
])("%d prints as %s", (value, text) => {
  expect(makeNumber(value)).toBe(text);
});

describe("throws", () => {
  function read(...lines: string[]) {
    const reader = new ThrowReader();
    return lines.flatMap((line) => {
      reader.add(line);
      const answers = [];
      for (let answer = reader.next(); answer; answer = reader.next())
        answers.push("point" in answer ? `${answer.point.x}/${answer.point.y}` : "bad");
      return answers;
    });
  }

  test.each([
    [["1 2 3 4"]],
    [["1,2", "(3, 4)"]],
    [["(1,2) (3,4)"]],
    [["1", "", "2 3", "4"]],
    [["+1\t2e0;3.0 4."]],
  ])("%j is two throws", (lines) => {
    expect(read(...lines)).toEqual(["1/2", "3/4"]);
  });

  test.each(["abc", "1 x", "x 1", "NaN 1", "1 Infinity", "1e999 1", "0x10 1", "1..2 3", "(1,5; 2,5)", "(1)"])(
    "%s is one bad throw, and the next is read",
    (line) => {
      expect(read(line, "3 4")).toEqual(["bad", "3/4"]);
    },
  );
});

describe("new boards", () => {
  test("have few small reds and large greens, and read back as they were written", () => {
    const circles = generateBoard(200, 5);
    const radii = (color: string) =>
      circles.filter((circle) => circle.color === color).map(({ radius }) => radius);
    expect(radii("Red")).toHaveLength(25);
    expect(Math.max(...radii("Red"))).toBeLessThan(Math.min(...radii("Yellow")));
    expect(Math.max(...radii("Yellow"))).toBeLessThan(Math.min(...radii("Green")));
    expect(board(makeBoard(circles))).toEqual(circles);
  });

  // Classic's seeded boards, recorded from release 2.
  test.each([
    [24, "f247ad169ab0d543"],
    [200, "b3b542432dfa0769"],
  ])("of %d circles are what they have always been", (count, fingerprint) => {
    expect(fingerprintOf(makeBoard(generateBoard(count, 5)))).toBe(fingerprint);
  });

  test("the daily board changes at midnight UTC, and only then", () => {
    const [early, late, next] = ["2026-03-01T00:00Z", "2026-03-01T23:59Z", "2026-03-02T00:00Z"].map((time) =>
      dailyBoard(new Date(time)),
    );
    expect(late).toEqual(early);
    expect(next!.circles).not.toEqual(early!.circles);
  });

  test("one of the shipped boards has 1,000 circles", () => {
    expect(listBoards()).toContainEqual(expect.objectContaining({ name: "Sunflower.dat", circles: 1000 }));
  });
});
