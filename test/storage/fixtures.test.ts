// The files in fixtures/format-N were written by the program, and must open in every later release. Never edit them.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../src/cli/games";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { SettingsFile } from "../../src/ui/stage/settings";
import { carnival } from "../support/command";
import { FIXTURES, tempFolder } from "../support/folders";
import { listReplays, listSaves, openReplay, readScores } from "../support/on-disk";
import { atMenu, catalogAt, Player, resuming } from "../support/player";

const FORMAT_3 = join(FIXTURES, "format-3");
const FOLDER = join(FIXTURES, "format-1");

test.each([
  ["hockey", { paused: true, seconds: 3.5, settings: { computer: { top: "pro" } } }],
  ["merchant", { port: "Calicut", cargo: { pepper: 3 } }],
])("a saved game of %s opens", (game, state) => {
  expect(new Player((context) => catalogAt(context).resume(listSaves(FOLDER, game)[0]!)).state).toMatchObject(
    state,
  );
});

test("there is a replay of every game", () => {
  expect(
    listReplays(FOLDER)
      .map((path) => openReplay(path, GAMES).gameModule.game.name)
      .sort(),
  ).toEqual(["darts", "hockey", "merchant"]);
});

test.each(
  [
    FOLDER,
    FORMAT_3,
    join(FORMAT_3, "darts"),
    join(FORMAT_3, "merchant"),
    ...["", "darts", "merchant"].map((part) => join(FIXTURES, "format-2", part)),
  ].flatMap(listReplays),
)("%s plays to its end, and verifies unless the rules' version has been raised", (path) => {
  expect(new Player((context) => catalogAt(context).watch(path)).does("wait 600s").state.over).toBe(true);
  const { gameModule, replay } = openReplay(path, GAMES);
  if (replay.record.rulesVersion === gameModule.game.rulesVersion(replay.record.setup))
    expect(gameModule.report(replay.verify()).over).toBe(true);
  else expect(() => replay.verify()).toThrow("other rules");
});

test.each(GAMES)("the top ten of $title opens", ({ leaderboard }) => {
  expect(readScores(FOLDER, leaderboard)).toMatchObject({ leagues: [[{ name: "Zoë, 龍" }]], problems: [] });
});

test("the settings open", () => {
  expect(new SettingsFile(LOCAL_DISK, FOLDER)).toMatchObject({
    problem: null,
    current: { theme: "contrast", keys: { "top up": "z" } },
  });
});

describe("format 2", () => {
  const folder = join(FIXTURES, "format-2");
  /** Finishing a game removes its save, and reading enters what waits. */
  function copy(): string {
    const target = tempFolder();
    cpSync(folder, target, { recursive: true });
    return target;
  }

  test.each([
    ["hockey", { paused: true, seconds: 3.5 }],
    ["darts", { throws: { length: 1 } }],
    ["merchant", { port: "Calicut", cargo: { pepper: 3 } }],
  ])("a deluxe save of %s opens", (game, state) => {
    expect(resuming(listSaves(folder, game)[0]!).state).toMatchObject({ rules: "deluxe", ...state });
  });

  test("the settings open", () => {
    expect(new SettingsFile(LOCAL_DISK, folder)).toMatchObject({
      problem: null,
      current: { unicode: true, keys: { quit: "x" } },
    });
  });

  test("a match against a rival opens, and goes on", () => {
    const player = resuming(listSaves(join(copy(), "circuit"))[0]!);
    expect(player.state).toMatchObject({ possession: "bottom", settings: { computer: { top: "bobo" } } });
    expect(player.does("p wait 130s").state.over).toBe(true);
  });

  test("a deluxe match from before the serve was struck can be finished", () => {
    expect(resuming(listSaves(copy(), "hockey")[0]!).does("p wait 400s").state.over).toBe(true);
  });

  test("the profile opens whole, with the progress that waits for it", () => {
    expect(carnival(`profile --json --saves ${copy()}`).json()[0]).toMatchObject({
      names: { you: "Zoë", friend: "龍", guest: "" },
      hockey: {
        circuit: { next: "bobo", stars: 3 },
        records: [{ played: 1, won: 0 }, { played: 0 }, { played: 1, won: 1, best: [{ goals: 20 }] }],
        tallies: [{ names: ["龍", "Zoë"], wins: [0, 2] }],
        choices: { computer: "champion" },
      },
    });
  });

  test("darts' stars and dailies open, and so does a game against the computer", () => {
    const darts = join(copy(), "darts");
    expect(carnival(`profile --json --saves ${darts}`).json()[0].darts).toMatchObject({
      puzzles: { next: 2, stars: 4 },
      daily: { played: 1, perfect: 0 },
    });
    expect(resuming(listSaves(darts)[0]!).does("p wait 3s").state.throws).toMatchObject([{}, { player: 2 }]);
  });

  test("the merchant's records open, and so does a voyage in the middle of an encounter", () => {
    const merchant = join(copy(), "merchant");
    expect(carnival(`profile --json --saves ${merchant}`).json()[0].merchant).toMatchObject({
      scenarios: { short: { voyages: 1, successes: 1 } },
      daily: { played: 1 },
    });
    const player = resuming(listSaves(merchant)[0]!);
    expect(player.state).toMatchObject({
      fittings: ["lookout"],
      contracts: { length: 1 },
      encounter: { title: "The pearl banks" },
    });
    expect(player.does("3 enter wait 20s").state.port).toBe("Aden");
  });

  test("a prize is still on the shelf", () => {
    const prizes = join(copy(), "prizes");
    expect(carnival(`profile --json --saves ${prizes}`).json()[0].prizes).toEqual({ lollipop: "2026-12-26" });
    expect(atMenu({ rules: "deluxe", folder: prizes }).screen).toMatch(/Your prizes +1 of/);
  });

  test("a result that waits is entered", () => {
    expect(readScores(copy(), GAMES[0]!.leaderboard)).toMatchObject({
      leagues: [[{ name: "Zoë" }]],
      waiting: null,
    });
  });
});

describe("format 3, with format 2 of the profile", () => {
  function copy(from = FORMAT_3): string {
    const target = tempFolder();
    cpSync(from, target, { recursive: true });
    return target;
  }

  test("a match against a rival and a first try at the trick shots open, and go on", () => {
    const folder = copy();
    const players = listSaves(folder).map((path) => resuming(path, { folder }));
    const [match, daily] = [false, true].map((isDaily) =>
      players.find(({ state }) => Boolean(state.trickShots) === isDaily)!,
    );
    expect(match!.state).toMatchObject({ signature: "banana", ranked: true });
    expect(daily!.state.trickShots.misses).toBe(1);
    expect(match!.does("p wait 300s").state.over).toBe(true);
    expect(daily!.does(`p wait 2s ${"up wait 4s ".repeat(14)}`).state.over).toBe(true);
  });

  test("a duel in its second leg, a daily that answers back, and the settings open", () => {
    const folder = copy(join(FORMAT_3, "darts"));
    expect(resuming(listSaves(folder)[0]!, { folder }).state).toMatchObject({
      leg: 2,
      throws: { length: 3 },
    });
    expect(carnival(`darts --puzzle daily --json --date 2026-12-30 --saves ${folder}`).json()).toMatchObject([
      { goal: "win", throws: { length: 2 } },
    ]);
    expect(new SettingsFile(LOCAL_DISK, FORMAT_3)).toMatchObject({
      problem: null,
      current: { hidesTarget: true },
    });
  });

  test("the sound's settings open", () => {
    expect(new SettingsFile(LOCAL_DISK, join(FORMAT_3, "sound"))).toMatchObject({
      problem: null,
      current: { sound: true, volume: 50 },
    });
  });

  test("a daily with its twists and par, and a second year with its warehouses, open and go on", () => {
    const folder = copy(join(FORMAT_3, "merchant"));
    const [daily, late] = listSaves(folder)
      .sort()
      .map((path) => resuming(path, { folder }));
    expect(daily!.state).toMatchObject({ twists: ["A pirates' year", "A legacy"], par: expect.any(Number) });
    expect(late!.state.contest.warehouses.length).toBeGreaterThan(1);
    for (const player of [daily!, late!])
      expect(player.does(". . 5 down enter y").state.ending).toBe("retired");
  });

  test("the profile opens whole", () => {
    const { circuit, daily } = carnival(`profile --json --date 2026-12-28 --saves ${copy()}`).json()[0]
      .hockey;
    expect([circuit.rivals[1].played, daily]).toEqual([1, { played: 1, streak: 1, today: [3, 0, 0, 0, 0] }]);
  });

  test("a profile of format 1 becomes one of format 2 when it is next written, and loses nothing", () => {
    const folder = copy(join(FIXTURES, "format-2", "prizes"));
    const read = () => JSON.parse(readFileSync(join(folder, "profile.json"), "utf8"));
    const before = read();
    carnival(`hockey --daily --saves ${folder}`, "q");
    expect([before.version, read()]).toMatchObject([1, { ...before, version: 2 }]);
  });
});
