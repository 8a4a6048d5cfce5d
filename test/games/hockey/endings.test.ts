import { standingOf } from "../../../src/games/hockey/rules/game";
import { heatOf } from "../../../src/games/hockey/rules/heat";
import { ROUND_TICKS } from "../../../src/games/hockey/rules/match";
import { setupAgainst } from "../../../src/games/hockey/rules/rivals";
import { shootOutWinner } from "../../../src/games/hockey/rules/shoot-out";
import { soak } from "../../../tools/hockey/soak";
import { carnival } from "../../support/command";
import { tempFolder } from "../../support/folders";
import { joinedTable, passing } from "../../support/hosted";
import { listReplays } from "../../support/on-disk";
import { atHockey } from "../../support/player";
import { after, deluxe, steer, until } from "./rink";

describe("a drawn match against a rival", () => {
  const atTime = (changes = {}) => {
    const match = {
      ...deluxe({ vy: 24 }, setupAgainst("pip")),
      roundTicks: ROUND_TICKS - 1,
      hasMoved: { top: true, bottom: true },
    };
    return after(1, { ...match, setup: { ...match.setup, ...changes } });
  };
  /** Straight, so it goes in if the other slider has stood aside. */
  function shot(match: any, goesIn: boolean) {
    const ready = until(({ possession }) => possession !== null, match);
    const { side } = ready.possession!;
    const keeper = side === "top" ? "bottom" : "top";
    const placed = after(40, ready, {
      type: "chase",
      side: keeper,
      x: goesIn ? 0 : 16,
      y: ready.sliders[keeper].y,
    });
    return until(
      ({ phase }) => phase.type !== "play",
      placed,
      steer("tap", side === "top" ? "down" : "up", side),
    );
  }
  const shots = (marks: string) => [...marks].reduce((match, mark) => shot(match, mark === "o"), atTime());

  test("goes to a shoot-out at 2:00, but not in deluxe-2, nor against a skill", () => {
    const changes = [{}, { rules: "deluxe-2" }, { computer: { top: "pro", bottom: null } }];
    expect(changes.map((each) => atTime(each).phase.type)).toEqual(["shoot-out", "over", "over"]);
  });

  test("is shot in turn, the player first, and its winner gets one goal", () => {
    const match = shots("oxox");
    expect(match.shootOut).toEqual({ bottom: [true, true], top: [false, false] });
    expect(standingOf(match)).toMatchObject({ winner: "bottom", goals: { bottom: 1, top: 0 } });
    expect(standingOf(match).seconds).toBeGreaterThan(8);
  });

  test("is announced, marked shot by shot, and named in the result", () => {
    const player = atHockey({}, { rules: "deluxe" }).does("r enter left wait 1600ms");
    (player.stage.top as any).context.table.state.roundTicks = ROUND_TICKS - 1;
    expect(player.does("wait 100ms").screen).toMatch(/S H O O T - O U T[^]*3 aimed shots each/);
    player.waitsFor(({ shootOut }) => shootOut.bottom.length === 1);
    expect(player.screen).toMatch(/Pip's shot/);
    expect(player.screen).not.toContain("First to");
    expect(player.screen).toMatch(/[*x] \. \./);
    expect(player.waitsFor(({ over }) => over).does("wait 9s").screen).toContain("in a shoot-out");
  });

  test("leaves a puck that was stopped where no slider can strike it, until the next shot", () => {
    const saved = shots("x");
    const chasing = after(30, saved, { type: "chase", side: "top", x: saved.puck.x, y: saved.puck.y });
    expect([chasing.phase.type, chasing.puck]).toEqual(["shoot-out", { x: 16, y: 20, vx: 0, vy: 0 }]);
  });

  test("never leaves it inside one of Jinx's clubs", () => {
    expect(soak(590, setupAgainst("jinx")).fault).toBeNull();
  });

  test("is a draw after twenty shots each", () => {
    expect(shots("x".repeat(40))).toMatchObject({ phase: { type: "over" }, score: { top: 0, bottom: 0 } });
  });

  test("goes on while it is level, and hotter", () => {
    const level = shots("ooxxoo");
    expect([level.phase.type, heatOf(level)]).toEqual(["shoot-out", 6]);
    expect(standingOf(shot(shot(level, false), true)).winner).toBe("top");
  });

  test.each([
    ["oo", "x", null],
    ["ooo", "ox", "bottom"],
    ["xxx", "ox", "top"],
    ["oxoo", "oxo", null],
    ["oxox", "oxo", null],
    ["oxoo", "oxox", "bottom"],
  ])("at %s against %s, it is won by %s", (bottom, top, winner) => {
    const marks = (text: string) => [...text].map((mark) => mark === "o");
    expect(shootOutWinner({ bottom: marks(bottom), top: marks(top) })).toBe(winner);
  });
});

describe("at 2-0 in levels", () => {
  const twoUp = (options = {}) =>
    atHockey({ goals: 1 }, { rules: "deluxe", ...options }).does("t left press a until levels.bottom = 2");

  test.each(["e wait 50ms", "p e", "q e"])("%s ends the match as won, and its replay verifies", (keys) => {
    const player = twoUp();
    expect(player.screen).toContain("e end as won");
    expect(player.does(keys).state).toMatchObject({
      over: true,
      winner: "bottom",
      levels: { top: 0, bottom: 2 },
    });
    expect(player.screen).toContain("Blue wins in");
    expect(carnival(`replay --verify ${listReplays(player.folder)[0]}`).code).toBe(0);
  });

  test("a friend who has joined can end it too, and both tables agree", async () => {
    const { host, joiner } = await joinedTable({ rules: "deluxe", goals: 1 });
    [host, joiner].forEach((player) => player.does("t"));
    await passing(host, 500);
    joiner.does("press left");
    while (Math.max(...Object.values<number>(host.state.levels)) < 2 && !host.state.over)
      await passing(host, 250);
    await passing(host, 500);
    expect(host.state.over).toBe(false);
    joiner.does("e");
    await passing(host, 500);
    expect([host.state, joiner.state]).toMatchObject(
      Array(2).fill({ over: true, levels: host.state.levels, level: "medium" }),
    );
  });

  test("it otherwise plays on to Hard, where no goal is a match point", () => {
    expect(twoUp().does("wait 3100ms").state).toMatchObject({ over: false, level: "hard" });
    expect(twoUp().does("wait 3100ms").screen).not.toContain("MATCH POINT");
  });

  test("the key does nothing sooner, nor in deluxe-2", () => {
    const early = atHockey({ goals: 1 }, { rules: "deluxe" }).does("t left press a until levels.bottom = 1");
    expect(
      [early, twoUp({ rules: "deluxe-2" })].map((player) => player.does("e wait 50ms").state.over),
    ).toEqual([false, false]);
  });

  test("it is another key for someone who steers with E", () => {
    const keys = { "top right": "e" };
    const folder = tempFolder({
      "settings.json": JSON.stringify({ format: "carnival settings", version: 2, keys }),
    });
    expect(twoUp({ settings: folder }).screen).toContain("z end as won");
  });
});
