import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { storedHockey } from "../../src/games/hockey/stored";
import { tempFolder } from "../support/folders";
import { hostedTable } from "../support/hosted";
import { listReplays, listSaves, readScores } from "../support/on-disk";
import { atBooth, atHockey, atMenu, resuming } from "../support/player";

const { leaderboard } = storedHockey;
const QUICK = { goals: 1, level: "easy" } as const;
const win = (folder: string) =>
  atHockey(QUICK, { folder })
    .does("t ctrl+s press left press a")
    .waitsFor(({ over }) => over);
const fileIn = (folder: string) => join(folder, leaderboard.file);
const entriesIn = (folder: string) =>
  existsSync(fileIn(folder)) ? readFileSync(fileIn(folder), "utf8").trim().split("\n").slice(1) : [];

describe.each([
  ["is binary", "binary", (path: string) => writeFileSync(path, "\0"), ""],
  ["is a folder", "directory", (path: string) => mkdirSync(path), ""],
  [
    "is from a newer release",
    "newer",
    (path: string) => writeFileSync(path, "# Carnival top ten format 9\n"),
    "",
  ],
  ["is a link to nothing", "is a link to", (path: string) => symlinkSync("/nowhere/scores", path), ""],
  ["is locked", "is locked", (path: string) => lockFor(path, 4), ".lock"],
])("a win while the score file %s", (_, cause, spoil, suffix) => {
  function winAndName() {
    const folder = tempFolder();
    spoil(fileIn(folder));
    const player = win(folder).does("n type Ann\nenter");
    return { player, folder, mend: () => rmSync(fileIn(folder) + suffix, { recursive: true }) };
  }

  test("waits, is shown with the cause, and is entered by the running game once the file is usable", () => {
    const { player, folder, mend } = winAndName();
    expect(player.screen).toMatch(/> 1 .*Ann/);
    expect(player.does("!").screen).toContain(cause);
    mend();
    player.does("wait 5s");
    expect(entriesIn(folder)).toEqual([expect.stringContaining(",Ann,")]);
    expect(player.context.backlog.problems).toEqual([]);
  });

  test("is entered by a later run, once", () => {
    const { folder, mend } = winAndName();
    mend();
    expect(atMenu({ folder }).does("4 q 4").screen).toContain("Ann");
    expect(entriesIn(folder)).toEqual([expect.stringContaining(",Ann,")]);
    expect([listSaves(folder).length, listReplays(folder).length]).toEqual([0, 1]);
  });
});

function lockFor(path: string, secondsAhead: number): void {
  mkdirSync(`${path}.lock`);
  const date = Date.now() / 1000 + secondsAhead;
  utimesSync(`${path}.lock`, date, date);
}

test.each([
  ["left over", -60],
  ["dated in the future", 3600],
])("a lock that is %s is cleared at once", (_, secondsAhead) => {
  const folder = tempFolder();
  lockFor(fileIn(folder), secondsAhead);
  expect(entriesIn(win(folder).folder)).toHaveLength(1);
});

test("a score file that is a link stays one, with or without its target", () => {
  const [folder, elsewhere] = [tempFolder(), join(tempFolder(), "scores")];
  symlinkSync(elsewhere, fileIn(folder));
  win(folder);
  writeFileSync(elsewhere, "");
  expect(readScores(folder, leaderboard).leagues[0]).toHaveLength(1);
  expect([lstatSync(fileIn(folder)).isSymbolicLink(), entriesIn(folder).length]).toEqual([true, 1]);
});

test("a result that can neither be entered nor wait keeps its save, and can be earned again", () => {
  const folder = tempFolder({ [leaderboard.file]: "\0", waiting: "" });
  expect(win(folder).screen).toContain("Score not kept");
  for (const path of [fileIn(folder), join(folder, "waiting")]) rmSync(path);
  const again = resuming(listSaves(folder)[0]!, { folder })
    .does("p")
    .waitsFor(({ over }) => over);
  expect([again.screen.includes("once before"), entriesIn(folder).length]).toEqual([false, 1]);
});

test("the replay of a result that waits is not cleared away", () => {
  const folder = tempFolder({ [leaderboard.file]: "# Carnival top ten format 9\n" });
  const [replay] = listReplays(win(folder).folder);
  utimesSync(replay!, 1, 1);
  for (let game = 0; game < 21; game++)
    atBooth("Circle1.dat", { hand: "steady", darts: 1 }, { folder }).does("space");
  expect(existsSync(replay!)).toBe(true);
});

test("a waiting result that is damaged is reported and kept", () => {
  const folder = tempFolder({ "waiting/save_best_10-x.json": "{" });
  expect(win(folder).screen).toContain("save_best_10-x.json");
  expect([entriesIn(folder).length, existsSync(join(folder, "waiting/save_best_10-x.json"))]).toEqual([
    1,
    true,
  ]);
});

describe("with a guest", () => {
  async function wonBy(winner: "host" | "guest") {
    const { host, join } = await hostedTable(QUICK);
    const guest = join();
    host.does("t");
    (winner === "host" ? guest : host).does("press left");
    host.waitsFor(({ over }) => over);
    expect(host.state.winner).toBe(winner === "host" ? "bottom" : "top");
    return { host, guest };
  }

  test("a rematch waits for both, and each is told", async () => {
    const { host, guest } = await wonBy("host");
    host.does("n type An");
    expect(guest.does("r").screen).toContain("Waiting for Host, who is typing a name");
    expect(host.does("n enter").screen).toContain("Guest wants a rematch");
    expect(host.does("r").state.over).toBe(false);
    expect(entriesIn(host.folder)).toEqual([expect.stringContaining(",Ann,")]);
  });

  test("a rematch that both have asked for waits for a name to be finished", async () => {
    const { host, guest } = await wonBy("host");
    host.does("r n type An");
    expect(guest.does("r").state.over).toBe(true);
    expect(host.does("n enter").state).toMatchObject({ over: false, paused: false });
  });

  test("a name outlasts the host's starting a new match, which waits for it", async () => {
    const { host, guest } = await wonBy("guest");
    guest.does("n type B");
    expect(host.does("esc t p wait 5s").state).toMatchObject({ paused: true, phase: "countdown" });
    guest.does("o enter");
    expect(entriesIn(host.folder)).toEqual([expect.stringContaining(",Bo,")]);
    expect(host.does("p").state.paused).toBe(false);
  });
});
