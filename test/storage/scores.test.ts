import { readFileSync } from "node:fs";
import { join } from "node:path";
import { storedHockey } from "../../src/games/hockey/stored";
import { storedMerchant } from "../../src/games/merchant/stored";
import type { Entry } from "../../src/storage/scores/leaderboard";
import { tempFolder } from "../support/folders";
import { readScores } from "../support/on-disk";
import { enterScores, renameEntry } from "../support/scores";

const { leaderboard } = storedHockey;
let games = 0;
const win = (goals: number, against = 0, time = 60, name = "Ann"): Entry => ({
  figures: [goals, against, time],
  name,
  date: "2026-01-02",
  settings: "easy",
  replay: `game-${games++}`,
});
const folderWith = (content: string | Buffer) => tempFolder({ [leaderboard.file]: content });
const fileIn = (folder: string) => readFileSync(join(folder, leaderboard.file), "utf8");
const figuresIn = (folder: string) =>
  readScores(folder, leaderboard)
    .leagues.flat()
    .map(({ figures }) => figures);

test("wins are ranked by goals, then fewer against, then less time, and ten are kept", () => {
  const folder = tempFolder();
  const wins = [
    win(7, 3, 50),
    win(7, 2, 90),
    win(9, 8, 99),
    win(7, 2, 80.5),
    ...[1, 2, 3, 4, 5, 6, 6].map((goals) => win(goals)),
  ];
  for (const entry of wins) enterScores(folder, leaderboard, [entry]);
  expect(figuresIn(folder).slice(0, 4)).toEqual([
    [9, 8, 99],
    [7, 2, 80.5],
    [7, 2, 90],
    [7, 3, 50],
  ]);
  expect(figuresIn(folder).map(([goals]) => goals)).toEqual([9, 7, 7, 7, 6, 6, 5, 4, 3, 2]);
  expect(fileIn(folder).split("\n")[2]).toBe("7,2,1:20.5,Ann,2026-01-02,easy,game-3");
});

test.each(["", "Top 10 Scores\n", "10 best scores:\r\n\r\n", "\ufeffHIGH SCORES\n-----\n"])(
  "another program's bare numbers under %j count",
  (title) => {
    const folder = folderWith(`${title}5\n12\n 7 \n`);
    expect(enterScores(folder, leaderboard, [win(7)]).problems).toEqual([]);
    expect(figuresIn(folder)).toEqual([
      [12, null, null],
      [7, 0, 60],
      [7, null, null],
      [5, null, null],
    ]);
    expect(fileIn(folder)).toContain(title.replace("\ufeff", "").split(/\r?\n/)[0]);
  },
);

test.each([
  "7;2;1:20,5;Lee, Ann;2026-01-02;easy;G-1",
  "7\t2\t00:01:20.5\tLee, Ann\t2026-01-02\teasy\tg-1",
  '"7","2","80.5","Lee, Ann","2026-01-02","easy","g-1",,',
  "7;2;1:20,5;Lee,\u00a0Ann;2026-01-02;easy;G-1",
  '7.0, 2, 1:20.5, "Lee, Ann", 2026-01-02, easy, g-1',
  "Goals|Against|Time\n7 | 2 | 1:20.5 | Lee, Ann | 2026-01-02 | easy | g-1",
])("%j is the same entry", (text) => {
  expect(readScores(folderWith(text), leaderboard)).toMatchObject({
    leagues: [
      [{ figures: [7, 2, 80.5], name: "Lee, Ann", date: "2026-01-02", settings: "easy", replay: "g-1" }],
    ],
    problems: [],
  });
});

test.each([
  "seven,2,1:00,Bo",
  "7,two",
  "#REF!,2,1:00,Bo",
  "-3",
  "7.5",
  '7,2,1:00,"Bo',
  "7,2,1:00,Lee,Bo,2026-01-02,easy",
  "words",
])("the line %j is reported, and survives a rewrite", (line) => {
  const folder = folderWith(`3\n${line}\n`);
  expect(readScores(folder, leaderboard).problems).toEqual([
    expect.stringContaining(`${leaderboard.file}:2: `),
  ]);
  enterScores(folder, leaderboard, [win(7)]);
  expect(fileIn(folder).split("\n")).toContain(line);
});

test.each([
  ["# Carnival top ten format 2: goals\n7\n", "newer Carnival"],

  [Buffer.from("7\n", "utf16le"), "UTF-16"],
  ["against,goals,time,name\n2,7,1:00,Ann\n", "must be in the order"],
])("a file that cannot be rewritten whole is left alone, and the result waits", (content, cause) => {
  const folder = folderWith(content);
  expect(enterScores(folder, leaderboard, [win(7)]).waiting).toContain(cause);
  expect(readFileSync(join(folder, leaderboard.file))).toEqual(Buffer.from(content));
});

test.each(["Lee, Ann", 'say "hi"', "=1+1", "'=x", "'tis", "#1", "12", "a;b|c", "{bold}", "龍🐉"])(
  "the name %s comes back as it was",
  (name) => {
    const [folder, entry] = [tempFolder(), win(7)];
    enterScores(folder, leaderboard, [entry]);
    expect(renameEntry(folder, leaderboard, entry, name).leagues[0]![0]!.name).toBe(name);
    expect(fileIn(folder)).not.toMatch(/,"?=/);
  },
);

test("lines in another encoding count, and keep their bytes", () => {
  const folder = folderWith(Buffer.from("R\xe9sultats\n9,2,1:00,Ren\xe9\n", "latin1"));
  expect(enterScores(folder, leaderboard, [win(7)]).leagues[0]).toHaveLength(2);
  expect(readFileSync(join(folder, leaderboard.file), "latin1")).toContain(
    "R\xe9sultats\n9,2,1:00,Ren\xe9\n",
  );
});

test("a first line with a score in it is reported, and not taken for a title", () => {
  expect(readScores(folderWith("High scores 2026\nl2\nAnn 12\n9"), leaderboard).problems).toHaveLength(2);
});

test("one game is entered once", () => {
  const [folder, entry] = [tempFolder(), win(7)];
  enterScores(folder, leaderboard, [entry]);
  expect(enterScores(folder, leaderboard, [entry]).leagues[0]).toHaveLength(1);
});

describe("a comma inside a number", () => {
  const fortunes = storedMerchant.leaderboard;
  const read = (board: typeof leaderboard, line: string) =>
    readScores(tempFolder({ [board.file]: line }), board);

  test.each([
    [fortunes, "12,500"],
    [fortunes, "1,234,567"],
    [fortunes, "12,5"],
    [fortunes, "12,500.00"],
    [fortunes, "12,500;Ann;2026-01-02;730 days"],
    [fortunes, "12,500,Ann,2026-01-02,730 days"],
    [leaderboard, "12,500"],
  ])("is reported by its line: %#", (board, line) => {
    expect(read(board, line)).toMatchObject({
      leagues: [],
      problems: [expect.stringMatching(/game:1: ".*" could be one number or several fields/)],
    });
  });

  test.each([
    [fortunes, "12,500,2026-01-02,730 days", [12], "500"],
    [fortunes, "12, 500", [12], "500"],
    [fortunes, "12,3rd mate", [12], "3rd mate"],
    [leaderboard, "12,500,6:00.0,Ann", [12, 500, 360], "Ann"],
    [leaderboard, "7,2", [7, 2, null], ""],
  ])("is not seen where the fields are plainly fields: %#", (board, line, figures, name) => {
    expect(read(board, line)).toMatchObject({ leagues: [[{ figures, name }]], problems: [] });
  });
});
