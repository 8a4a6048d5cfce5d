import { makeDice, between } from "../../../src/engine/dice";
import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { grainOf, unclearPairs } from "../../../src/games/darts/rules/puzzles/walls";
import { fingerprintOf } from "../../support/fingerprint";

const board = (text: string) => parseBoard(text, "b");

test.each([
  ["a shallow overlap", "-10 0 10 Red 9.97 0 10 Red"],
  ["a narrow gap", "-10 0 10 Red 10.3 0 10 Red"],
  ["a narrow gap, one above the other", "0 -10 10 Red 0 10.3 10 Red"],
  ["an overlap under a third circle", "-9 0 10 Red 9 0 10 Red 0 0 6 Green"],
])("%s is not plain to the eye", (_, text) => {
  expect(unclearPairs(board(text))).toContain("0 and 1, in half blocks");
});

test.each([
  ["a deep overlap", "-7 0 10 Red 7 0 10 Red"],
  ["a deep overlap, one above the other", "100 93 10 Red 100 107 10 Red"],
  ["a wide gap", "-14 0 10 Red 14 0 10 Red"],
])("%s is plain", (_, text) => {
  expect(unclearPairs(board(text))).toEqual([]);
});

test("a gap that only letters lose, since they skip every second row, is named so", () => {
  expect(new Set(unclearPairs(board("0 -10 10 Red 0 11.2 10 Red")))).toEqual(
    new Set(["0 and 1, in letters"]),
  );
});

test.each([
  ["wide", "10 5 4 Red 50 5 4 Red"],
  ["tall", "5 10 4 Red 5 42 4 Red"],
])("a %s board just fits the half blocks that it has", (_, text) => {
  expect(grainOf(board(text))).toBeCloseTo(1.005, 1);
});

// The dailies go by these verdicts, and so they are as release 2 gave them.
test("the verdicts on a hundred boards at random are what they have always been", () => {
  const dice = makeDice(1);
  const circle = () => ({
    x: between(dice, 20, 60),
    y: between(dice, 30, 60),
    radius: between(dice, 3, 12),
    color: "Red" as const,
  });
  const verdicts = Array.from({ length: 100 }, () => unclearPairs(Array.from({ length: 6 }, circle)));
  expect(fingerprintOf(JSON.stringify(verdicts))).toBe("f61f898f2bb2f7bf");
});
