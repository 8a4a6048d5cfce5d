import { GAMES } from "../../../src/cli/games";
import { PROGRESS } from "../../../src/games/darts/progress/chapter";
import { dailyRecord, shareLine } from "../../../src/games/darts/progress/report";
import { dailySetup, ladderSetup } from "../../../src/games/darts/puzzles";
import { schemas } from "../../../src/games/darts/schemas";
import { check } from "../../../src/storage/disk/schema";
import { scriptClock } from "../../../src/terminal/system-clock";
import { carnival } from "../../support/command";
import { tempFolder } from "../../support/folders";
import { listReplays, openReplay } from "../../support/on-disk";
import { atBooth, atMenu } from "../../support/player";
import { atDaily, atPuzzle, bestClicks, clickOn } from "./playing";

const [CLEAR, SPARE, TETHER, WIN] = [41, 51, 61, 71];
const hits = (number: number, ...circles: number[]) =>
  circles.map((circle) => clickOn(ladderSetup(number), circle)).join(" ");
const MISS = "click 2 2 wait 2s";

describe("clearing the board", () => {
  test("the order matters, and the answer numbers its darts", () => {
    const player = atPuzzle(CLEAR + 1).does(hits(CLEAR + 1, 1));
    expect(player.screen).toContain("Points 2 of 9, 2 to gray");
    expect(player.does(hits(CLEAR + 1, 0)).screen).toMatch(/Getting there[^]*1 of a possible 9/);
    expect(player.does("s y").screen).toMatch(/1:\+10[^]*2:-1/);
  });

  test("a higher score with circles left earns no star", () => {
    const player = atPuzzle(CLEAR + 1).does(hits(CLEAR + 1, 0, 5));
    expect(player.state).toMatchObject({ goal: "clear", points: 20, best: 9, solved: false });
    expect(player.screen).toContain("2 circles still in colour");
    expect(player.context.profile.read(PROGRESS).stars).toEqual({ [CLEAR + 1]: 0 });
  });

  test("Tab stops at gray circles too", () => {
    expect(atPuzzle(CLEAR + 1).does(`${hits(CLEAR + 1, 0)} shift+tab`).screen).toMatch(/On +Gray/);
  });
});

describe("an exact score", () => {
  test("a dart that would gray nothing is not thrown, and the screen says why", () => {
    const player = atPuzzle(SPARE + 1).does(`${MISS} ${hits(SPARE + 1, 0, 0)}`);
    expect(player.state).toMatchObject({ goal: "spare", target: 9, marked: [4], throws: [{ points: 10 }] });
    expect(player.screen).toMatch(/On +Gray: grays none/);
  });

  test("the sight warns of a dart that would gray a mark, and of no other", () => {
    const aimedAt = (circle: number) =>
      atPuzzle(SPARE + 1).does(clickOn(ladderSetup(SPARE + 1), circle).replace("click", "hover")).screen;
    expect([0, 1, 4].map((circle) => aimedAt(circle).includes("grays a *"))).toEqual([false, true, true]);
  });

  test("the right sum is no good if a mark turned gray", () => {
    const player = atPuzzle(SPARE + 1).does(hits(SPARE + 1, 0, 1));
    expect(player.state).toMatchObject({ points: 9, solved: false });
    expect(player.screen).toContain("A * turned gray");
    expect(player.does(`u ${hits(SPARE + 1, 2)}`).state).toMatchObject({ points: 9, solved: true });
  });
});

test("a tether reaches two circles, shows which, and stays where it was after a miss", () => {
  const player = atPuzzle(TETHER).does(`${hits(TETHER, 3)} ${MISS}`);
  expect(
    player.stage
      .text()
      .slice(1, -1)
      .map((row) => row.slice(0, 52))
      .join("")
      .match(/o/g),
  ).toHaveLength(4);
  expect(player.does(hits(TETHER, 0)).screen).toMatch(/On +Red: too far/);
  expect(player.state.throws).toHaveLength(2);
  expect(player.does(hits(TETHER, 5)).state).toMatchObject({ over: true, points: 15, best: 25 });
});

describe("throwing to win", () => {
  test("each dart is answered perfectly, the obvious one loses, and the replay verifies", () => {
    const player = atPuzzle(WIN).does(`${hits(WIN, 1)} wait 2s`);
    expect(player.state).toMatchObject({ goal: "win", behind: 4, scores: [10, 14], solved: false });
    expect(openReplay(listReplays(player.folder)[0]!, GAMES).replay.verify()).toMatchObject({
      throws: [{ player: 1 }, { player: 2, points: 10 }],
    });
  });

  test("undo takes back the reply with the dart, and a second throw only hurries the reply", () => {
    const player = atPuzzle(WIN + 1).does("tab space");
    expect(player.does("u wait 2s").state.throws).toEqual([]);
    expect(player.does("space space").state.throws).toMatchObject([{ player: 1 }, { player: 2 }]);
    expect(player.does("tab space wait 3s u").state).toMatchObject({ over: false, throws: [{}, {}] });
    expect(player.does("u").state.throws).toEqual([]);
  });
});

test("a puzzle's point is told with its answer, and not before", () => {
  const player = atPuzzle(CLEAR + 2).does(`${MISS} ${MISS} ${MISS}`);
  expect(player.screen).not.toContain("green hub");
  expect(player.does("s y").screen).toContain("The green hub");
});

test("a setting hides the best score until it is reached, and is kept", () => {
  const settings = tempFolder();
  atMenu({ rules: "deluxe", settings }).does("6 t");
  const player = atPuzzle(3, { settings });
  expect(player.screen).not.toContain("of 25");
  expect(player.does("space space space wait 2s").screen).not.toContain("25");
  expect(player.does("r t").screen).toContain("Points 0 of 25");
});

test("Left and Right go from chapter to chapter, and deluxe-2 has only the first", () => {
  expect(atMenu({ rules: "deluxe" }).does("2 1 left enter").state.puzzle.number).toBe(WIN);
  expect(atMenu({ rules: "deluxe-2" }).does("2 1 left up enter").state.puzzle.number).toBe(40);
  const { folder } = atPuzzle(40).does(bestClicks(ladderSetup(40)).join(" "));
  expect(
    ["deluxe", "deluxe-2"].map((rules: any) => atPuzzle(undefined, { folder, rules }).state.puzzle.number),
  ).toEqual([41, 1]);
});

test("retries of a puzzle keep to a shelf of their own", () => {
  const { folder } = atBooth("Clown", { hand: "steady" }, { rules: "deluxe" }).does("space space space");
  atPuzzle(CLEAR, { folder }).does(`${MISS} ${MISS} r `.repeat(21));
  const kinds = listReplays(folder).map((path) => /(\w+)-\d{8}/.exec(path)![1]);
  expect(kinds.toSorted()).toEqual(["darts", ...Array(10).fill("puzzle")]);
});

test("a stored puzzle that is too large to search is refused", () => {
  expect(() => check(schemas.setup, { ...ladderSetup(WIN), darts: 5 }, "save")).toThrow(
    "is not a puzzle that the game could have set",
  );
});

describe("the daily", () => {
  const on = (date: string, more = {}) =>
    atDaily({ clock: scriptClock(new Date(`${date}T12:00Z`)), ...more });
  const WEDNESDAY = "2026-12-30";

  test("its line has a square for each dart, by whether that kept the best ending", () => {
    const player = on("2026-12-29").does(
      `${bestClicks(dailySetup("2026-12-29", true))[0]} ${MISS} ${MISS} ${MISS}`,
    );
    expect(shareLine(player.context.profile, "2026-12-29", true)).toBe(
      "Carnival darts 2026-12-29 🟩🟨⬛⬛ ☆☆☆ missed, streak 1",
    );
  });

  test("one that answers back goes on after its reply, wherever it was left", () => {
    const [first = "", ...rest] = bestClicks(dailySetup(WEDNESDAY, true));
    const { folder } = on(WEDNESDAY).does(`${first.replace(/wait.*/, "")} ctrl+c`);
    on(WEDNESDAY, { folder }).does(`wait 1s ${rest[0]} ctrl+c`);
    const player = on(WEDNESDAY, { folder }).does(rest[1]!);
    expect(player.state).toMatchObject({ solved: true, puzzle: { isFirstTry: true } });
    expect(player.screen).toContain("### *** perfect");
  });

  test("a try that release 2 began goes on at the board that it began on", () => {
    const { folder } = on(WEDNESDAY, { rules: "deluxe-2" }).does("tab space wait 1s ctrl+c");
    expect(on(WEDNESDAY, { folder }).state).toMatchObject({
      goal: "score",
      throws: [{ points: 10 }],
      puzzle: { isFirstTry: true },
    });
  });

  test("the result has the record: days played, the longest streak, and the spread of stars", () => {
    const folder = tempFolder();
    const solves = (date: string) => on(date, { folder }).does(bestClicks(dailySetup(date, true)).join(" "));
    ["2026-12-28", "2026-12-29", WEDNESDAY].forEach(solves);
    const player = on("2027-01-01", { folder }).does(`${MISS} `.repeat(5));
    expect(dailyRecord(player.context.profile)).toEqual({
      played: 4,
      longestStreak: 3,
      byStars: [1, 0, 0, 3],
    });
    expect(player.screen).toMatch(/Played 4, best streak 3[^]*\*\*\* #{14} 3[^]*--- #{5} 1/);
  });
});

describe("--solve", () => {
  const solved = (args: string, cwd?: string) =>
    carnival(`darts --solve --json --saves saves ${args}`, "", cwd);

  test("prints a ladder puzzle's goal and answer", () => {
    expect(solved("--puzzle 2").json()).toMatchObject([
      { goal: "score", best: 20, darts: 3, throws: [{}, {}, {}] },
    ]);
    expect(solved(`--puzzle ${WIN}`).json()).toMatchObject([
      { goal: "win", best: 10, darts: 1, throws: [{ x: 0, y: 0 }], replies: [{ x: 15, y: 4 }] },
    ]);
  });

  test("keeps a daily's answer until it no longer counts", () => {
    const early = solved("--puzzle daily --date 2026-12-30");
    expect(early).toMatchObject({ code: 1, out: "", err: expect.stringContaining("still counts for you") });
    expect(solved("--puzzle 2026-12-29 --date 2026-12-30").code).toBe(1);
    expect(solved("--puzzle 2026-12-29 --date 2026-12-31").json()).toMatchObject([
      { goal: "clear", darts: 4 },
    ]);
    carnival("darts --saves saves --puzzle daily --date 2026-12-30", `${MISS} `.repeat(3), early.cwd);
    expect(solved("--puzzle daily --date 2026-12-30", early.cwd).json()).toMatchObject([{ goal: "win" }]);
  });

  test("deluxe-2 has no puzzle 41", () => {
    expect(solved("--puzzle 41 --rules deluxe-2")).toMatchObject({
      code: 2,
      err: expect.stringContaining("1-40"),
    });
  });
});
