import fs from "node:fs";
import { join } from "node:path";
import { storedHockey } from "../../src/games/hockey/stored";
import { removeFile } from "../../src/storage/disk/files";
import { carnival } from "../support/command";
import { tempFolder } from "../support/folders";
import { listSaves, readScores } from "../support/on-disk";
import { enterScores } from "../support/scores";

afterEach(() => jest.restoreAllMocks());

test("a file is removed where rmSync does nothing, and one that is not there is no trouble", () => {
  const path = join(tempFolder({ "é.json": "" }), "é.json");
  jest.spyOn(fs, "rmSync").mockImplementation(() => undefined);
  removeFile(path);
  removeFile(path);
  expect(fs.existsSync(path)).toBe(false);
});

test("a waiting result that outlives its removal is entered once, and holds nothing up", () => {
  const { leaderboard } = storedHockey;
  const folder = tempFolder({ [leaderboard.file]: "\0" });
  enterScores(folder, leaderboard, [
    { figures: [7, 0, 9], name: "Ann", date: "", settings: "", replay: "r" },
  ]);
  fs.rmSync(join(folder, leaderboard.file));
  const unlink = jest.spyOn(fs, "unlinkSync").mockImplementation(() => undefined);
  expect(readScores(folder, leaderboard).leagues.flat()).toHaveLength(1);
  expect(unlink.mock.calls.filter(([path]) => String(path).includes("waiting"))).toHaveLength(1);
});

test("a game is saved on a mount that refuses to set a file's time", () => {
  const cwd = tempFolder({
    "mount.js":
      'require("fs").utimesSync = () => { throw Object.assign(new Error(), { code: "EPERM", errno: -1 }); };',
  });
  const { err } = carnival("hockey", "t wait 2s q q", cwd, { NODE_OPTIONS: "--require ./mount.js" });
  expect([err, listSaves(join(cwd, "saves")).length]).toEqual(["", 1]);
});
