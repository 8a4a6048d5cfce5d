import { join } from "node:path";
import { GAMES } from "../../../src/cli/games";
import { blind, match } from "../../../tools/darts/matches";
import { tempFolder } from "../../support/folders";
import { listReplays, listSaves, openReplay } from "../../support/on-disk";
import { atBooth, resuming } from "../../support/player";

/** Tab's first red leaves the other end. The middle one leaves only the green. */
const CHAIN = join(tempFolder({ "b.dat": "-8 0 5 Red 0 0 5 Red 8 0 5 Red 0 14 4 Green" }), "b.dat");
const duel = (terms = {}, rules: any = "deluxe") =>
  atBooth(CHAIN, { players: 2, darts: 1, hand: "steady", ...terms }, { rules });
const NEXT = "tab space wait 1s ";
const playersIn = ({ throws }: any) => throws.map(({ player }: any) => player);

test("a duel is two legs on one board, each player beginning one, and no dart is thrown between them", () => {
  const player = duel().does(`${NEXT} ${NEXT} space`);
  expect(player.screen).toContain("End of the first leg");
  expect(player.state).toMatchObject({ over: false, leg: 1, scores: [10, 10] });
  expect(player.does("wait 2s").screen).toMatch(/Player 2 . Leg 2 of 2[^]*First leg 10-10/);
  player.does(`tab ${NEXT} ${NEXT}`);
  expect(player.state).toMatchObject({ over: true, leg: 2, scores: [12, 20] });
  expect(playersIn(player.state)).toEqual([1, 2, 2, 1]);
});

test("deluxe-2 and classic have one leg, and so do three players", () => {
  const games = [duel({}, "deluxe-2"), duel({}, "classic"), duel({ players: 3 })];
  expect(games.map((player) => player.does("space space space").state.over)).toEqual([true, true, true]);
});

test("the result shows the loser's dearest throw, on the board as it then stood", () => {
  const player = duel({ computer: "champion" }).does(
    `${NEXT} until leg = 2 until player = 1 ${NEXT} wait 2s`,
  );
  expect(player.screen).toMatch(/Where it turned[^]*Champion wins![^]*You gave away 8[^]*dart 1[^]*leg 1/);
  expect(player.screen).toContain("better");
  expect(player.does("s").screen).toMatch(/The last leg/);
  expect(player.screen).not.toContain("better");
});

test("where nobody gave anything away, there is no turning point", () => {
  const player = duel().does(`tab ${NEXT} ${NEXT} wait 2s tab ${NEXT} ${NEXT} wait 2s`);
  expect(player.state.scores).toEqual([12, 12]);
  expect(player.screen).not.toMatch(/gave away|where it turned/i);
});

test("one that is left at the start of its second leg goes on, and its replay verifies", () => {
  const { folder } = duel().does(`${NEXT} ${NEXT} wait 2s q y`);
  const player = resuming(listSaves(folder)[0]!, { folder }).does(`z ${NEXT} ${NEXT}`);
  expect(player.state).toMatchObject({ over: true, scores: [20, 20] });
  expect(openReplay(listReplays(folder)[0]!, GAMES).replay.verify()).toMatchObject({
    firstLeg: [{}, {}],
    throws: [{}, {}],
  });
});

test("Tab and Space lose to the champion, mostly to the pro, and sometimes beat the rookie", () => {
  const signs = (skill: any) =>
    Array.from({ length: 12 }, (_, seed) => match(blind, skill, seed)).map(([own, other]) =>
      Math.sign(own! - other!),
    );
  expect(signs("champion")).toEqual(Array(12).fill(-1));
  expect(signs("pro").filter((sign) => sign < 0).length).toBeGreaterThan(7);
  expect(signs("rookie")).toContain(1);
});
