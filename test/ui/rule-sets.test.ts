import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "../support/folders";
import { listSaves } from "../support/on-disk";
import { atBooth, atHockey, atMenu, atSea, resuming } from "../support/player";

test.each([
  ["1", "t"],
  ["2", "space"],
  ["3", "enter"],
])("game %s begins with the run's rules, and v changes them until play begins", (number, begin) => {
  const player = atMenu({ rules: "deluxe" }).does(number);
  expect([player.state.rules, player.screen]).toEqual(["deluxe", expect.stringContaining("v rules: deluxe")]);
  expect(player.does(`v ${begin} v wait 1s`).state).toEqual(
    atMenu().does(`${number} ${begin} wait 1s`).state,
  );
});

test("a saved game keeps its rules", () => {
  const { folder } = atSea({}, { rules: "deluxe" }).does("enter q y q");
  expect(resuming(listSaves(folder)[0]!).state.rules).toBe("deluxe");
});

test.each([
  ["darts", (options: any) => atBooth("Circle1.dat", {}, options).does("space space space wait 2s"), 1],
  ["the merchant game", (options: any) => atSea({ days: 1 }, options).does("enter wait 2s tab"), 1],
  [
    "hockey",
    (options: any) => atHockey({ goals: 1, level: "easy" }, options).does("t press left press a wait 9s tab"),
    2,
  ],
])("after a classic and a deluxe game of %s, the top ten shown", (_, play, entries) => {
  const folder = tempFolder();
  play({ folder });
  expect(play({ folder, rules: "deluxe" }).screen.match(/ \d{4}-\d\d-\d\d |\d Player 1/g)).toHaveLength(
    entries,
  );
});

test("a classic entry is written as release 1 wrote it, so that the two rank together", () => {
  const { folder } = atSea({ days: 1 }).does("enter wait 2s");
  expect(readFileSync(join(folder, "merchant_best_10.game"), "utf8")).toContain(",1 day,merchant-");
});
