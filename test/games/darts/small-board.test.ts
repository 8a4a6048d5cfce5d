import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { after, among, choicesOn, EVERY_CIRCLE } from "../../../src/games/darts/rules/small-board";

const rowOf = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ x: 3 * index, y: 0, radius: 1, color: "Red" as const }));
const indexesOf = (choices: readonly { index: number }[]) => choices.map(({ index }) => index);
const chain = () => choicesOn(parseBoard("0 0 2 Green  3 0 2 Red  6 0 2 Gray  9 0 2 Yellow", "b"));

test("the choices are the circles that score, the most points first", () => {
  expect(chain()).toMatchObject([
    { index: 1, points: 10 },
    { index: 3, points: 5 },
    { index: 0, points: 2 },
  ]);
});

test("a hit takes away itself and its neighbours, and no others", () => {
  const choices = chain();
  expect(choices.map((hit) => indexesOf(after(choices, hit)))).toEqual([[3], [1, 0], [3]]);
});

test("a small board has up to 30 circles, and the last counts like the first", () => {
  expect(indexesOf(among(choicesOn(rowOf(30)), EVERY_CIRCLE))).toEqual([...rowOf(30).keys()]);
  expect(() => choicesOn(rowOf(31))).toThrow("31 circles are not a small board");
});
