import { readFileSync } from "node:fs";
import { join } from "node:path";
import { storedMerchant } from "../../src/games/merchant/stored";
import { parseScoreLine } from "../../src/storage/scores/score-line";
import { restoreFiles } from "../../tools/pins";
import { CARNIVAL, carnival, shell } from "../support/command";
import { FIXTURES, tempFolder } from "../support/folders";
import { readScores } from "../support/on-disk";
import { enterScores } from "../support/scores";

const { leaderboard } = storedMerchant;
const folderWith = (text: string) => tempFolder({ [leaderboard.file]: text });

test.each([
  '"125,000",Ann',
  '"125,000";Ann',
  ' "125,000"\tAnn',
  '"125,000.00", Ann',
  "125 000;Ann",
  "125\u00a0000,Ann",
  "125\u202f000|Ann",
  "125'000,Ann",
])("%j is a fortune of 125,000", (line) => {
  expect(parseScoreLine(leaderboard, line)).toMatchObject({ figures: [125_000], name: "Ann" });
});

test.each([
  "125,000,Ann",
  '"125.000",Ann',
  '"12,50,000",Ann',
  '"0,125",Ann',
  '"1,250 000",Ann',
  '"1,2500",Ann',
])("%j is in doubt, and is reported", (line) => {
  expect(() => parseScoreLine(leaderboard, line)).toThrow(/whole number|one number or several/);
});

test("a long file keeps the ten best of each league, and the earliest of equals", () => {
  const lines = Array.from({ length: 5000 }, (_, index) => `${index % 1000},n${index},,${index % 2}`);
  const { leagues } = readScores(folderWith(lines.join("\n")), leaderboard);
  const best = (top: number) =>
    [top, top - 2].flatMap((low) => [0, 1, 2, 3, 4].map((k) => `n${1000 * k + low}`));
  expect(leagues.map((league) => league.map(({ name }) => name))).toEqual([best(998), best(999)]);
});

test("a file of 300,000 scores is read in a heap of 32 MB", () => {
  const [node, launcher] = CARNIVAL;
  const run = shell(
    `${node} --max-old-space-size=32 ${launcher} scores merchant --saves . --json`,
    folderWith("5\n".repeat(300_000)),
  );
  expect(JSON.parse(run.out).scores).toHaveLength(10);
});

test("of many lines that cannot be read, the first are named and all are kept, up to a limit", () => {
  const folder = folderWith("x5\n".repeat(1000));
  const entry = { figures: [9], name: "Ann", date: "", settings: "", replay: "r" };
  const { problems } = enterScores(folder, leaderboard, [entry]);
  expect([problems.length, problems.at(-1)]).toEqual([21, expect.stringContaining("980 more lines")]);
  expect(readFileSync(join(folder, leaderboard.file), "utf8").split("x5")).toHaveLength(1001);
  expect(readScores(folderWith("x5\n".repeat(1001)), leaderboard).unreadable).toContain(
    ":1001: past the limit",
  );
});

test.each([
  "scores",
  "profile",
  "replay --verify",
  "darts --list",
  "--help",
  "hockey --help",
  "darts --help",
])("carnival %s fits 80 columns", (args) => {
  const cwd = tempFolder();
  restoreFiles(join(FIXTURES, "release-2"), "booth-left", cwd);
  const { code, out } = carnival(args, "", cwd, { CARNIVAL_SAVES: "saves" });
  const tooLong = out.split("\n").filter((line) => line.length > 80 && !line.includes(cwd));
  expect([code, tooLong]).toEqual([0, []]);
  if (args === "scores") expect(out).toMatch(/\d{4}-\d\d-\d\d\n +vs \w+ .* width 32 \/ deluxe\n/);
});
