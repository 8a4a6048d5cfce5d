import { join } from "node:path";
import { GAMES } from "../../../src/cli/games";
import { sum } from "../../../src/engine/numbers";
import { loadBoard } from "../../../src/games/darts/boards";
import { darts } from "../../../src/games/darts/rules/game";
import { SOLO } from "../../../src/games/darts/rules/setup";
import { match, playingAs } from "../../../tools/darts/matches";
import { tempFolder } from "../../support/folders";
import { listReplays, listSaves, openReplay } from "../../support/on-disk";
import { atBooth, resuming } from "../../support/player";

const boardOf = (text: string) => join(tempFolder({ "b.dat": text }), "b.dat");
const against = (computer: string, board: string, more = {}) =>
  atBooth(board, { players: 2, computer, hand: "steady", ...more }, { rules: "deluxe" });

test("the pro takes the red that spoils yours, though a bigger one is there", () => {
  const board = boardOf("0 0 3 Red -7 0 5 Red 7 0 5 Red 0 20 3 Green");
  const { throws } = against("pro", board, { first: 2, darts: 1 }).does("wait 3s").state;
  expect(throws).toMatchObject([{ player: 2, hit: { x: 0, y: 0 }, points: 10 }]);
});

test("it takes its turn by itself, and your keys and mouse do nothing meanwhile", () => {
  const left = against("champion", "Clown").does("space wait 3s").state;
  const meddled = against("champion", "Clown").does(
    `space ${"wait 100ms click 20 9 space left ".repeat(12)} wait 1800ms`,
  );
  expect(left.throws.map(({ player }: any) => player)).toEqual([1, 2]);
  expect(meddled.state.throws).toEqual(left.throws);
  expect(meddled.does("wait 1s").frontend.clock.idle).toBe(true);
});

test("by the rules, neither of you can throw the other's dart", () => {
  const start = (first: number) =>
    darts.start(
      { ...SOLO, rules: "deluxe", board: loadBoard("Clown"), players: 2, first, computer: "pro" },
      1,
    );
  const thrown = (first: number, command: any) => darts.step(start(first), [command]).state.throws.length;
  const [yours, its] = [{ type: "throw" }, { type: "computer", move: { type: "throw" } }];
  expect([thrown(1, yours), thrown(1, its), thrown(2, yours), thrown(2, its)]).toEqual([1, 0, 0, 1]);
});

test("with nothing left to score it misses, and does not pay for a gray", () => {
  const { scores } = against("rookie", boardOf("0 0 5 Red"), { darts: 1 }).does("space wait 3s").state;
  expect(scores).toEqual([10, 0]);
});

test("a game saved in its turn goes on, ranks only you, and verifies", () => {
  const { folder } = against("pro", "Clown", { hand: "swaying", darts: 1 }).does("space wait 1s ctrl+c");
  const player = resuming(listSaves(folder)[0]!, { folder }).does("z wait 9s space wait 2s");
  expect(player.screen).toMatch(/(You win|Pro wins|A tie)![^]*You[^]*Pro/);
  expect(player.screen.match(/\d Player \d/g)).toHaveLength(1);
  expect(openReplay(listReplays(folder)[0]!, GAMES).replay.verify()).toMatchObject({
    firstLeg: [{}, { player: 2 }],
  });
});

test.each([
  ["rookie", "pro"],
  ["pro", "champion"],
] as const)("the %s scores less than the %s", (weaker, stronger) => {
  const games = Array.from({ length: 12 }, (_, seed) => match(playingAs(weaker), stronger, seed));
  expect(sum(games.map(([own, other]) => other! - own!))).toBeGreaterThan(12);
});
