import { bestPlay } from "../../../src/games/darts/rules/best-play";
import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { choicesOn } from "../../../src/games/darts/rules/small-board";

const played = (text: string, players: number, darts: number) =>
  bestPlay(choicesOn(parseBoard(text, "b")), players, darts);

test("three players each take the best that is left, and one with nothing left gets nothing", () => {
  expect(played("0 0 1 Green 9 0 1 Red 20 0 1 Yellow 30 0 1 Green", 3, 6)).toMatchObject({
    choice: { index: 1 },
    points: [12, 5, 2],
  });
});

test("a yellow is taken before a red, if it spoils both reds", () => {
  expect(played("0 0 6 Yellow -8 0 3 Red 8 0 3 Red", 2, 2)).toMatchObject({
    choice: { index: 0 },
    points: [5, 0],
  });
});

test("against two, the lead is over their average", () => {
  // A red leaves each of the others a yellow. The last yellow would leave one of them a yellow, and the other nothing.
  expect(played("0 0 3 Red -20 0 3 Yellow 20 0 3 Yellow 10 0 8 Yellow", 3, 3).points).toEqual([10, 5, 5]);
});

test.each([
  ["the one that spoils the most", "0 0 1 Red 20 0 3 Red 24 0 3 Green", 1],
  ["the first, of two that spoil alike", "0 0 1 Red 20 0 1 Red", 0],
])("of throws that give the same lead, it takes %s", (_, text, index) => {
  expect(played(text, 2, 1).choice).toMatchObject({ index });
});

test("with only grays there is no choice", () => {
  expect(played("0 0 1 Gray", 2, 2)).toEqual({ choice: null, points: [0, 0] });
});
