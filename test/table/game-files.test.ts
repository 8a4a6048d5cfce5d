import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InstantClock } from "../../src/engine/clock";
import { firstSnapshot, Playthrough } from "../../src/engine/playthrough";
import { hockey } from "../../src/games/hockey/rules/game";
import { DEFAULT_SETUP } from "../../src/games/hockey/rules/setup";
import { storedHockey } from "../../src/games/hockey/stored";
import { GameFiles } from "../../src/table/game-files";
import { tempFolder } from "../support/folders";
import { listReplays, listSaves, readScores } from "../support/on-disk";
import { servicesFor } from "../support/services";

const { leaderboard } = storedHockey;
const REPEAT = "This game was finished once before, so it is not ranked again.";

/** A match of one goal, whose top player keeps out of the way. */
function match(folder = tempFolder(), id = "hockey-20261225-120000-aaaaa", stored = storedHockey) {
  const clock = new InstantClock();
  const snapshot = firstSnapshot(hockey, { ...DEFAULT_SETUP, goals: 1, level: "easy" }, 1);
  const playthrough = new Playthrough(hockey, snapshot);
  const retried = jest.fn();
  const files = new GameFiles(servicesFor(clock, folder), stored, { id, snapshot }, playthrough, retried);
  const finish = () => {
    playthrough.send({ type: "hold", side: "top", direction: "left" });
    while (!playthrough.outcome) playthrough.tick();
    files.store();
    return files;
  };
  return { files, folder, clock, finish, retried };
}

const namesIn = (folder: string) =>
  readScores(folder, leaderboard)
    .leagues.flat()
    .map(({ name }) => name);
const filesIn = (folder: string) => ({
  saves: listSaves(folder).length,
  replays: listReplays(folder).length,
});

test("a game is called saved from its first save to its end, when its score and replay take the save's place", () => {
  const { files, folder, finish } = match();
  expect(files.isSaved).toBe(false);
  files.store();
  expect([files.isSaved, filesIn(folder)]).toEqual([true, { saves: 1, replays: 0 }]);
  expect(finish()).toMatchObject({ isSaved: false, problems: [], newEntries: [{ name: "Bottom" }] });
  expect(filesIn(folder)).toEqual({ saves: 0, replays: 1 });
});

test("it is not called saved after a later save has failed", () => {
  const { files, folder } = match();
  files.store();
  rmSync(join(folder, "unfinished"), { recursive: true });
  writeFileSync(join(folder, "unfinished"), "");
  files.store();
  expect(files).toMatchObject({ isSaved: false, problems: [expect.stringMatching(/^Not saved: /)] });
});

describe("a game that is finished a second time is not ranked again", () => {
  test("if its replay is there, which is kept beside the new one", () => {
    const { folder, finish } = match();
    finish();
    rmSync(join(folder, leaderboard.file));
    expect(match(folder).finish().problems).toEqual([REPEAT]);
    expect([namesIn(folder), filesIn(folder).replays]).toEqual([[], 2]);
  });

  test("if its entry is there, even one made while it was being played", () => {
    const { folder, files, finish } = match();
    expect(files.league).toEqual([]);
    match(folder, "hockey-20261225-120000-other").finish();
    match(folder).finish();
    rmSync(join(folder, "replays"), { recursive: true });
    expect([finish().problems, namesIn(folder).length]).toEqual([[REPEAT], 2]);
  });

  test("but another game with the same result is", () => {
    const { folder, finish } = match();
    finish();
    expect(match(folder, "hockey-20261225-120000-other").finish().problems).toEqual([]);
    expect(namesIn(folder)).toHaveLength(2);
  });
});

test("a game with no score leaves the top ten alone", () => {
  const { folder, finish } = match(undefined, undefined, { ...storedHockey, scores: () => [] });
  finish();
  expect([readdirSync(folder), filesIn(folder).replays]).toEqual([["replays"], 1]);
});

test("a replay that cannot be kept keeps the save, and is tried again without ranking the game twice", () => {
  const { files, folder, clock, finish, retried } = match(tempFolder({ replays: "" }));
  files.store();
  expect(finish().problem).toMatch(/^Replay not kept: /);
  expect(listSaves(folder)).toHaveLength(1);
  rmSync(join(folder, "replays"));
  clock.advance(250);
  expect([files.problems, namesIn(folder), filesIn(folder)]).toEqual([
    [],
    ["Bottom"],
    { saves: 0, replays: 1 },
  ]);
  expect(retried).toHaveBeenCalledTimes(1);
});

describe("a name", () => {
  function named(spoil: (folder: string) => void) {
    const won = match();
    const [entry] = won.finish().newEntries;
    spoil(won.folder);
    won.files.rename(entry!, "Ann");
    return won;
  }
  const lock = (folder: string) => join(folder, `${leaderboard.file}.lock`);

  test("that finds the top ten locked is entered when it is free, and the page is told", () => {
    const { folder, clock, retried } = named((at) => mkdirSync(lock(at)));
    rmSync(lock(folder), { recursive: true });
    clock.advance(250);
    expect(readFileSync(join(folder, leaderboard.file), "utf8")).toContain(",Ann,");
    expect([retried.mock.calls.length, clock.idle]).toEqual([1, true]);
  });

  test("that cannot even wait is reported", () => {
    const { files } = named((at) => [mkdirSync(lock(at)), writeFileSync(join(at, "waiting"), "")]);
    expect(files.problems).toEqual([expect.stringMatching(/^Name not kept: /)]);
  });
});
