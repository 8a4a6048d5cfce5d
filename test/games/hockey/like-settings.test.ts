import { readFileSync } from "node:fs";
import { carnival } from "../../support/command";
import { tempFolder } from "../../support/folders";
import { atHockey, atMenu } from "../../support/player";

const FILE = "save_best_10.game";
const LONG = "all levels / rounds 3 / goals 99 / slider 7 / width 32 / deluxe";
const ROUTS = Array.from(
  { length: 10 },
  (_, place) => `${90 - place},0,9:00.0,Ann,2026-12-25,${LONG},\n`,
).join("");

const shortWin = (rules: any) =>
  atHockey({ goals: 1, level: "hard" }, { rules, folder: tempFolder({ [FILE]: ROUTS }) }).does(
    "t left a until over = true wait 9s",
  );
const scores = (folder: string, flags = "") =>
  carnival(`scores hockey --json --saves ${folder} ${flags}`.trim()).json()[0].scores;

test("a win below the top ten is seen at its own settings, and can be named there", () => {
  const player = shortWin("deluxe");
  expect(player.does("tab").screen).not.toMatch(/> 1 +1 +0/);
  expect(player.does("f").screen).toMatch(/At these settings[^]*> 1 +1 +0/);
  expect(player.screen).not.toContain("Ann");
  expect(scores(player.does("n type Bea\nenter").folder, "--like hard")).toMatchObject([
    { rank: 1, name: "Bea" },
  ]);
  expect(player.does("f").screen).toContain("Ann");
});

test("the top ten itself stays ten, and so does classic's file", () => {
  expect(scores(shortWin("deluxe").folder)).toHaveLength(10);
  expect(
    readFileSync(`${shortWin("classic").folder}/${FILE}`, "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(11);
});

test.each([
  ["HARD", 1],
  ["deluxe", 11],
  ["rounds=3,deluxe", 10],
  ["goals=9", 0],
])("--like %s finds %d", (words, count) => {
  expect(scores(shortWin("deluxe").folder, `--like ${words}`)).toHaveLength(count);
});

test("the menu's table is narrowed to each of the settings in turn, and then is whole again", () => {
  const player = atMenu({ folder: shortWin("deluxe").folder }).does("4");
  const seen = [1, 2, 3]
    .map(() => player.does("f").screen)
    .map((screen) => [screen.includes("Ann"), screen.includes("goals 1 ")]);
  expect(seen).toEqual([
    [true, false],
    [false, true],
    [true, false],
  ]);
  expect(player.screen).toContain("f narrows it");
});

test("--like takes its words in any order, and says when none match", () => {
  const { folder } = shortWin("deluxe");
  const printed = (words: string) =>
    carnival(`scores hockey --saves ${folder} --like ${words.replaceAll(" ", "\t")}`).out;
  expect(printed("deluxe slider 7 hard")).toContain("Blue");
  expect(printed("goals 7").trim()).toBe("Air hockey\nNone at such settings.");
});
