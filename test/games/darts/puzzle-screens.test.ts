import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../../src/cli/games";
import { PROGRESS } from "../../../src/games/darts/progress/chapter";
import { progressReport } from "../../../src/games/darts/progress/report";
import { dailySetup, ladderSetup } from "../../../src/games/darts/puzzles";
import { RUNGS } from "../../../src/games/darts/rules/chapters/ladder";
import { tempFolder } from "../../support/folders";
import { listReplays, listSaves, openReplay } from "../../support/on-disk";
import { atBooth, type Player } from "../../support/player";
import { atDaily, atPuzzle, bestClicks } from "./playing";

const on = (time: string) => jest.setSystemTime(new Date(time));
beforeEach(() => {
  jest.useFakeTimers();
  on("2026-12-21T08:00:00Z");
});
afterEach(() => jest.useRealTimers());

const progressOf = (player: Player) => player.context.profile.read(PROGRESS);
const solves = (player: Player, number: number) => player.does(bestClicks(ladderSetup(number)).join(" "));
/** Takes the first circle that Tab offers. */
const NEXT = "tab space wait 2s ";

describe("the ladder", () => {
  test("can be climbed to the top by clicks, and every star is kept", () => {
    const player = atPuzzle();
    RUNGS.forEach(({ name }, index) => {
      expect(player.screen).toContain(`Puzzle ${index + 1}, ${name}`);
      expect(solves(player, index + 1).screen).toContain("Solved!");
      // The news of a prize covers the title for a while.
      player.does("enter wait 10s");
    });
    expect(progressReport(atPuzzle(1, player).context.profile).json).toMatchObject({
      puzzles: { stars: 240 },
    });
  });

  test("opens on the next puzzle, which only the best score moves on", () => {
    const { folder } = solves(atPuzzle(2), 2);
    const player = atPuzzle(undefined, { folder }).does(NEXT.repeat(2));
    expect(player.state.puzzle).toEqual({ type: "ladder", number: 3 });
    player.does("tab tab space wait 2s");
    expect(player.screen).toContain("22 of a possible 25");
    expect(progressOf(player)).toMatchObject({ next: 3, stars: { 2: 3, 3: 2 } });
    player.does("r space space space wait 2s");
    expect(progressOf(player).stars).toEqual({ 2: 3, 3: 2 });
  });

  test("undo takes a dart back, even the last, and the replay verifies", () => {
    const player = atPuzzle(3).does("hover 5 20");
    const fresh = player.screen;
    expect(player.does("click 26 14 wait 1s").state.points).toBe(10);
    expect(player.does("u u hover 5 20").screen).toBe(fresh);
    expect(player.does(`${NEXT} hover 26 14`).screen).toMatch(/On +Gray/);
    player.does("space space wait 2s");
    const { replay } = openReplay(listReplays(player.folder)[0]!, GAMES);
    expect(replay.verify()).toMatchObject({ throws: [{ points: 10 }, { points: -1 }, { points: -1 }] });
    expect(player.does("u").state).toMatchObject({ over: false, points: 9 });
    expect(player.does("r").state.throws).toEqual([]);
    expect(listSaves(player.does(`${NEXT} q`).folder)).toEqual([]);
  });

  test("a hint stripes and counts what a circle would gray", () => {
    const player = atPuzzle(3).does("hover 26 14");
    expect(player.screen).not.toContain("~");
    expect(player.does("h").screen).toMatch(/~[^]*Grays +2 Red, 1 Yellow[^]*2 Green/);
    expect(player.does("tab").screen).toMatch(/Grays +1 Red\n/);
  });

  test("an answer that was shown holds back the third star until the next day", () => {
    const player = atPuzzle(3).does("space space space wait 2s s n");
    expect(progressOf(player).shown).toEqual({});
    expect(player.does("s y").screen).toMatch(/\+10[^]*\+10[^]*\+5/);
    expect(progressOf(solves(player.does("r"), 3))).toMatchObject({ next: 4, stars: { 3: 2 } });
    on("2026-12-22T00:00:00Z");
    expect(progressOf(solves(player.does("r"), 3)).stars).toEqual({ 3: 3 });
  });

  test("in letters, circles of one colour are parted by walls", () => {
    expect(atPuzzle(2, { rules: "deluxe-2" }).screen).toMatch(/@@@ +\| +@@@/);
  });
});

test("a free game has no undo", () => {
  const player = atBooth("Clown", { hand: "steady" }, { rules: "deluxe" }).does("space");
  (player.stage.top as any).page.thrower.send({ type: "undo" });
  expect(player.does("u").state.throws).toHaveLength(1);
});

describe("the daily", () => {
  const clicksOn = (date: string) => bestClicks(dailySetup(date, true));
  const CLICKS = clicksOn("2026-12-21");
  const MISS = "click 2 2 wait 2s";

  test("counts the first try, and leaves a line that names no circle and no score", () => {
    const player = atDaily().does(`${CLICKS[0]} u r ${CLICKS[1]} ${MISS}`);
    const { points, best } = player.state;
    const line = new RegExp(`^Carnival darts 2026-12-21 ##[+.] [*-]{3} ${best - points} short, streak 1$`);
    expect(points).toBeGreaterThan(0);
    expect(player.stage.text()[22]!.trim()).toMatch(line);
    expect(player.does(`r ${CLICKS.join(" ")}`).screen).toMatch(/Solved![^]*practice/);
    expect(progressOf(player).dailies).toEqual({
      "2026-12-21": { points, best, slips: [0, 0, best - points] },
    });
    expect(player.stage.rescue()).toEqual([expect.stringMatching(line)]);
  });

  test.each([["q y"], ["ctrl+c"], [""]])("leaving by '%s' gives no other try", (way) => {
    const { folder } = atDaily().does(`${MISS} ${way}`);
    const player = atDaily({ folder });
    expect(player.state).toMatchObject({ throws: [{ hit: null }], puzzle: { isFirstTry: true } });
    player.does(CLICKS.slice(1).join(" "));
    expect(progressOf(player)).toMatchObject({
      dailies: { "2026-12-21": { points: player.state.points } },
      begun: {},
    });
    expect(atDaily({ folder }).state).toMatchObject({ throws: [], puzzle: { isFirstTry: false } });
  });

  test("a second window is no second try", () => {
    const folder = tempFolder();
    const [first, second] = [atDaily({ folder }), atDaily({ folder })];
    first.does(MISS);
    expect(second.does(CLICKS[0]!).screen).toContain("Another window has thrown");
    expect(second.state).toMatchObject({ throws: [{ hit: null }], puzzle: { isFirstTry: true } });
    second.does(`enter ${CLICKS.slice(1).join(" ")}`);
    expect(progressOf(second).dailies).toMatchObject({ "2026-12-21": { points: second.state.points } });
  });

  test("the streak counts days in a row by UTC, and a closed day is only practice", () => {
    const folder = tempFolder();
    const streakAfter = (time: string, date = time.slice(0, 10)) => {
      on(time);
      const player = atDaily({ folder }, date).does(clicksOn(date).join(" "));
      return (progressReport(player.context.profile).json as any).daily.streak;
    };
    expect(streakAfter("2026-12-21T23:59:00Z")).toBe(1);
    expect(streakAfter("2026-12-22T00:01:00Z")).toBe(2);
    expect(streakAfter("2026-12-23T12:00:00Z", "2026-12-14")).toBe(2);
    expect(streakAfter("2026-12-25T00:00:00Z", "2026-12-23")).toBe(0);
    expect(streakAfter("2026-12-25T12:00:00Z")).toBe(1);
  });
});

test("a damaged profile is named on the result, left alone, and loses no star", () => {
  const { folder } = solves(atPuzzle(1), 1);
  const path = join(folder, "profile.json");
  const good = readFileSync(path, "utf8");
  writeFileSync(path, good.replace('"1": 3', '"81": 3'));
  expect(solves(atPuzzle(2, { folder }), 2).screen).toContain(
    "darts.stars.81: is not the number of a puzzle",
  );
  writeFileSync(path, good);
  expect(progressOf(atPuzzle(1, { folder })).stars).toEqual({ 1: 3, 2: 3 });
});
