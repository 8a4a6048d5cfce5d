import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "../../support/folders";
import { listReplays, listSaves } from "../../support/on-disk";
import { atHockey, catalogAt, Player } from "../../support/player";

const QUICK = { goals: 1, level: "easy" } as const;
const finished = (setup = {}, options = {}) =>
  atHockey({ ...QUICK, ...setup }, options)
    .does("t press left press a")
    .waitsFor(({ over }) => over);
const topTen = ({ folder }: Player) =>
  readFileSync(join(folder, "save_best_10.game"), "utf8").trim().split("\n").slice(1);

describe("the welcome screen", () => {
  test("shows the title, the scoring, both players' keys and the defaults", () => {
    const player = atHockey();
    for (const text of ["Air Hockey", "2:00", "W A S D", "arrows"]) expect(player.screen).toContain(text);
    expect(player.state.settings).toMatchObject({ rounds: 1, goals: 7, slider: 7, goalWidth: 32 });
  });

  test("takes arrows and typed digits", () => {
    const { settings } = atHockey().does(
      "right right down 1 5 down left down 1 2 down right down left T",
    ).state;
    expect(settings).toEqual({
      rules: "classic",
      rounds: 3,
      goals: 15,
      slider: 6,
      goalWidth: 12,
      level: "hard",
      computer: { top: "rookie", bottom: null },
      names: { top: "", bottom: "" },
    });
  });

  test.each([
    ["0", "1-9"],
    ["1 0", "1-9"],
    ["down 1 0 0", "1-99"],
    ["down down 3", "4-7"],
    ["down down right", "4-7"],
    ["down down down 4 0", "4-32"],
    ["down down down 3 t", "4-32"],
  ])("refuses %s with the range %s, and keeps the old value", (keys, range) => {
    const player = atHockey().does(keys);
    expect(player.screen).toContain(`must be ${range}`);
    expect(player.state).toMatchObject({ phase: "welcome", settings: atHockey().state.settings });
  });

  test("q exits", () => {
    expect(atHockey().does("q").frontend.ending).toBe("left");
  });
});

describe("the rink", () => {
  test("is 32 columns by 20 rows at 80x24, under the score, clock, level and round", () => {
    const lines = atHockey().does("t wait 1600ms").screen.split("\n");
    expect(lines[0]).toMatch(/Top 0 - 0 Bottom +2:00 +Easy . Round 1 of 1/);
    expect(lines.filter((line) => /\|[^|]{32}\|/.test(line) && !line.includes(":".repeat(32)))).toHaveLength(
      20,
    );
  });

  test("is larger in a larger window, and the game is the same", () => {
    const [small, large] = [atHockey(), atHockey().resizes(160, 48)].map((player) =>
      player.does("t wait 2s"),
    );
    expect(large!.screen).toMatch(/\|\| {64}\|\|/);
    expect(large!.state).toEqual(small!.state);
  });

  test("always shows the puck, through countdowns, goals, banners and pauses", () => {
    const player = atHockey({ goals: 2 }).does("t");
    for (let frame = 0; frame < 250 && !player.state.over; frame++) {
      expect(player.screen).toContain("@@");
      if (frame % 10 === 0) expect(player.does("p").screen).toContain("@@");
      player.does(frame % 10 === 0 ? "p wait 100ms" : "wait 100ms");
    }
  });

  test("calls match point and the last ten seconds", () => {
    expect(atHockey(QUICK).does("t").screen).toContain("MATCH POINT");
    expect(atHockey({ goals: 99 }).does("t wait 115s").screen).toContain("7 s LEFT");
  });

  test("has no trail when calm", () => {
    const player = atHockey().does("t wait 1900ms");
    const trail = () => player.stage.text().slice(2, 22).join("").includes(":");
    for (let frame = 0; frame < 5; frame++) player.does("wait 17ms").stage.text();
    expect(trail()).toBe(true);
    player.stage.settings.change({ calm: true });
    expect(trail()).toBe(false);
  });
});

describe("pausing", () => {
  test.each([
    ["P", (player: Player) => player.does("P")],
    ["help", (player: Player) => player.does("? esc")],
    ["losing focus", (player: Player) => player.stage.handle({ type: "blur" })],
    ["a small window", (player: Player) => player.resizes(75, 24).resizes(80, 24)],
  ])("by %s stops the puck and the clock, and holds no timer", (_, pause) => {
    const player = atHockey().does("t wait 2s");
    const { puck, seconds } = player.state;
    pause(player);
    expect(player.frontend.clock.idle).toBe(true);
    expect(player.does("wait 5s").state).toMatchObject({ paused: true, puck, seconds });
    expect(player.does("p wait 1s").state.seconds).toBeCloseTo(seconds + 1);
  });

  test("a small window says what it needs", () => {
    expect(atHockey().resizes(60, 20).screen).toContain("needs 76x20");
  });
});

describe("quitting and saving", () => {
  test("Q shows Game Over, which offers to carry on; a second q exits", () => {
    const player = atHockey().does("t wait 3s");
    const before = player.state;
    expect(player.does("Q").screen).toMatch(/Game Over[^]*carry on/);
    expect(player.state).toMatchObject({ over: true, winner: null });
    expect(player.does("wait 5s c").screen).toContain("GET READY");
    expect(player.does("wait 1s").state).toEqual(before);
    expect(player.does("q q").frontend.ending).toBe("left");
    expect(listReplays(player.folder)).toEqual([]);
  });

  test.each(["ctrl+s", "p s p", "p S p", "q c p"])(
    "after %s a resumed match goes on exactly as the unbroken one",
    (keys) => {
      const unbroken = atHockey({ computer: { top: "pro", bottom: null } }).does(
        `t wait 4s left wait 50ms ${keys}`,
      );
      const resumed = new Player((context) => catalogAt(context).resume(listSaves(unbroken.folder)[0]!));
      expect(resumed.state).toEqual({ ...unbroken.state, paused: true });
      expect(resumed.does("p wait 15s").state).toEqual(unbroken.does("wait 15s").state);
    },
  );

  test("s steers, and does not save, while in play", () => {
    expect(listSaves(atHockey().does("t s wait 1s").folder)).toEqual([]);
  });

  test("a match saves itself at the end of a round, and its save goes when it is over", () => {
    const player = atHockey({ goals: 1 })
      .does("t")
      .waitsFor(({ phase }) => phase === "banner");
    expect(listSaves(player.folder)).toHaveLength(1);
    expect(listSaves(player.waitsFor(({ over }) => over).folder)).toEqual([]);
  });

  test("a new match leaves an unfinished one whole", () => {
    const { folder } = atHockey().does("t wait 3s q q");
    const [path] = listSaves(folder);
    const saved = readFileSync(path!, "utf8");
    finished({}, { folder }).does("r wait 1s q q");
    expect(readFileSync(path!, "utf8")).toBe(saved);
  });

  test("a copy of a save cannot enter the top ten twice", () => {
    const first = atHockey(QUICK).does("t ctrl+s");
    const copy = join(tempFolder(), "copy.json");
    writeFileSync(copy, readFileSync(listSaves(first.folder)[0]!));
    first.waitsFor(({ over }) => over);
    const again = new Player((context) => catalogAt(context).resume(copy), { folder: first.folder })
      .does("p")
      .waitsFor(({ over }) => over);
    expect(again.screen).toContain("not ranked again");
    expect(topTen(again)).toHaveLength(1);
  });
});

describe("Game Over", () => {
  test("a win is recorded at once, marked, and can then be named", () => {
    const player = finished();
    expect(topTen(player)).toEqual([
      expect.stringMatching(/^1,0,0:0\d\.\d,(Top|Bottom),\d{4}-\d\d-\d\d,easy \/ rounds 1 \/ goals 1 /),
    ]);
    expect(player.screen).toMatch(/wins in 0:0[^]*Longest rally[^]*> 1 +1 +0/);
    expect(player.does("n type Quentin?\nenter").screen).toContain("Quentin?");
    expect(topTen(player)).toEqual([expect.stringContaining(",Quentin?,")]);
  });

  test("r starts a rematch", () => {
    expect(finished().does("r").state).toMatchObject({ over: false, goals: { top: 0, bottom: 0 } });
  });

  test("a human's win says whom it was against, and the computer's is not recorded", () => {
    const games = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const player = atHockey({ ...QUICK, computer: { top: "rookie", bottom: null } }, { seed });
      return player.does("t").waitsFor(({ over }) => over);
    });
    const wonBy = (side: string) => games.find(({ state }) => state.winner === side)!;
    expect(topTen(wonBy("bottom"))[0]).toContain("vs rookie");
    expect(wonBy("top").screen).toContain("Nobody yet");
  });

  test("a folder that cannot be written gives a message, and the game goes on", () => {
    const player = finished({}, { folder: join(tempFolder({ file: "" }), "file", "saves") });
    expect(player.screen).toContain("cannot be written");
    expect(player.does("r ctrl+s").screen).toContain("Not saved");
  });
});

describe("rebinding", () => {
  const AZERTY = "k down down down down enter z down enter q";

  test("giving Q to a slider moves quit, says so, and is kept", () => {
    const settings = tempFolder();
    expect(atHockey({}, { settings }).does(AZERTY).screen).toContain('q was "quit", which is now x');
    const player = atHockey({}, { settings }).does("t q wait 500ms");
    expect(player.state).toMatchObject({ over: false, sliders: { top: { x: expect.closeTo(12) } } });
    expect(player.does("x").state.over).toBe(true);
  });

  test.each([
    ["2", "q", "x"],
    ["é", "q", "x"],
    ["3", "a", "q"],
    ["2 1", "a", "q"],
  ])("the layout %s makes %s go left, and %s end the match", (preset, left, quit) => {
    const player = atHockey().does(`k ${preset} q t ${left} wait 500ms`);
    expect(player.state).toMatchObject({ over: false, sliders: { top: { x: expect.closeTo(12) } } });
    expect(player.does(quit).state.over).toBe(true);
  });

  test("on Colemak, a late r for down does not start a rematch", () => {
    const player = atHockey().does("k 4 q t q r");
    expect([player.state.over, player.does("wait 1s r").state.over]).toEqual([true, false]);
  });

  test("two sliders' keys swap, and pause cannot take the key that saves", () => {
    expect(atHockey().does("k enter w").screen).toMatch(/Bottom up +w[^]*Top up +\^/);
    expect(atHockey().does("k up up enter s").screen).toContain("s is needed");
  });
});
