import { POINTS } from "../../../src/games/darts/rules/board";
import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { Effort } from "../../../src/games/darts/rules/solver/effort";
import { Search } from "../../../src/games/darts/rules/solver/search";
import { FAMILIES, hardBoard, PALETTES } from "../../../tools/darts/hard-boards";

const CHAIN = "0 0 6 Red -8 0 3 Red 8 0 3 Red";
const searched = (toBeat: number, steps: number) =>
  new Search(parseBoard(CHAIN, "b"), toBeat, new Effort(steps)).run(2);

test("only a better score than the one that it is given counts as found", () => {
  expect([searched(19, 1000).toSorted(), searched(20, 1000)]).toEqual([[1, 2], []]);
});

test("with no effort left it finds nothing", () => {
  expect(searched(0, 0)).toEqual([]);
});

// Where the effort runs out decides a seeded script's answer on a huge board, so these are release 2's.
test.each<[keyof typeof FAMILIES, number, number[], number]>([
  ["any sizes", 5, [5, 16, 19, 58], 4250],
  ["one size", 9, [24, 9, 12, 18], 5045],
  ["in a disc", 3, [11, 12, 10], 4837],
  ["on a ring", 7, [14, 6, 16, 20], 6670],
  ["on a band", 2, [12, 0], 2042],
  ["sharing centres", 4, [5, 19, 16], 4131],
])("%s, for %d darts, it picks %j in %d steps", (family, darts, picks, steps) => {
  const circles = hardBoard(FAMILIES[family], PALETTES["four colours"], 90, 1)
    .filter(({ color }) => POINTS[color] > 0)
    .sort((a, b) => POINTS[b.color] - POINTS[a.color]);
  const effort = new Effort(1e6);
  const spend = jest.spyOn(effort, "spend");
  expect(new Search(circles, 0, effort).run(darts)).toEqual(picks);
  expect(Math.round(spend.mock.calls.reduce((total, [spent]) => total + spent, 0))).toBe(steps);
});
