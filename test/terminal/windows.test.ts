import childProcess from "node:child_process";
import { EventEmitter } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { InstantClock } from "../../src/engine/clock";
import { loadBoard } from "../../src/games/darts/boards";
import { storedHockey } from "../../src/games/hockey/stored";
import { writeText } from "../../src/storage/disk/files";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { runOnTerminal } from "../../src/terminal/local-terminal";
import { abilitiesOf, hasOnlyKeys } from "../../src/terminal/platform";
import { withoutFolder } from "../../src/ui/render/text";
import { SettingsFile } from "../../src/ui/stage/settings";
import { tellOnce } from "../../src/ui/widgets/dialogs";
import { tempFolder } from "../support/folders";
import { readScores } from "../support/on-disk";
import { atHockey, atMenu } from "../support/player";
import { enterScores } from "../support/scores";

afterEach(() => jest.restoreAllMocks());

test.each([
  [{}, "win32", 256, true],
  [{}, "darwin", 256, true],
  [{}, "linux", 256, false],
  [{ LANG: "C" }, "darwin", 256, false],
  [{ TERM: "xterm-kitty", LANG: "en_GB.UTF-8" }, "linux", 256, true],
  [{ TERM: "tmux-256color", LANG: "de_DE.utf8", LC_ALL: "C" }, "linux", 256, false],
  [{ TERM: "linux" }, "linux", 16, false],
  [{ TERM: "xterm-256color", NO_COLOR: "1", LC_CTYPE: "UTF-8" }, "linux", 0, true],
])("%j on %s has %d colours, and Unicode: %s", (env, os, colors, unicode) => {
  expect(abilitiesOf(env, os)).toEqual({ colors, unicode });
});

test("only Windows lacks the mouse, and only before Node 22.17 and 24.2", () => {
  const lacking = (os: string) =>
    ["20.20.2", "22.16.0", "22.17.0", "23.11.0", "24.1.0", "24.2.0", "25.0.0"].filter((nodeVersion) =>
      hasOnlyKeys({ os, nodeVersion, env: {} }),
    );
  expect([lacking("win32"), lacking("linux")]).toEqual([["20.20.2", "22.16.0", "23.11.0", "24.1.0"], []]);
});

test("a thing that is said once is not said in the next run", () => {
  const settings = tempFolder();
  const screens = [1, 2].map(() => {
    const player = atMenu({ settings });
    tellOnce(player.stage, "no mouse", "No mouse here.");
    return player.screen.includes("No mouse here.");
  });
  expect(screens).toEqual([true, false]);
});

test.each([
  ["22.17.0", true],
  ["20.20.2", false],
])("on Windows with Node %s, Ctrl+Z pauses, and releases are asked for: %s", async (nodeVersion, asks) => {
  let output = "";
  const clock = new InstantClock();
  const stdin = Object.assign(new EventEmitter(), { setRawMode: jest.fn(), pause: jest.fn() });
  const stdout = Object.assign(new EventEmitter(), {
    columns: 80,
    rows: 24,
    writableLength: 0,
    write: (text: string) => (output += text),
  });
  const system: any = Object.assign(new EventEmitter(), {
    stdin,
    stdout,
    kill: jest.fn(),
    getActiveResourcesInfo: () => [],
  });
  const player = atHockey().does("t wait 2s");
  const exited = runOnTerminal(
    system,
    { os: "win32", nodeVersion, env: {} },
    clock,
    async () => player.stage,
  );
  await new Promise(setImmediate);

  stdin.emit("data", Buffer.from(asks ? "\x1b[90;44;26;1;8;1_" : "\x1a"));
  expect([player.state.paused, system.kill.mock.calls]).toEqual([true, []]);
  clock.advance(1000);
  system.emit("SIGBREAK");
  expect(await exited).toBe(149);
  expect(output.match(/\?9001[hl]/g)).toEqual(asks ? ["?9001h", "?9001l"] : null);
});

test("blessed starts no shell", () => {
  const execSync = jest.spyOn(childProcess, "execSync").mockReturnValue("");
  const platform = Object.getOwnPropertyDescriptor(process, "platform")!;
  Object.defineProperty(process, "platform", { value: "win32" });
  try {
    expect(atMenu().screen).toContain("Welcome");
  } finally {
    Object.defineProperty(process, "platform", platform);
  }
  expect(execSync).not.toHaveBeenCalled();
});

test("a rename that is blocked for a moment is tried again", () => {
  const path = join(tempFolder({ file: "old" }), "file");
  const blocked = () => {
    throw Object.assign(new Error("EPERM"), { code: "EPERM", errno: -1, syscall: "rename" });
  };
  jest.spyOn(fs, "renameSync").mockImplementationOnce(blocked).mockImplementationOnce(blocked);
  writeText(path, "new");
  expect([fs.readFileSync(path, "utf8"), fs.readdirSync(join(path, ".."))]).toEqual(["new", ["file"]]);
});

test.each(["C:\\Users\\Zoë\\saves\\", "\\\\server\\share\\", "/home/zoë/saves/"])(
  "a message loses the folder %s",
  (folder) => {
    expect(withoutFolder(`Not kept: ${folder}a.game:3: bad line`)).toBe("Not kept: a.game:3: bad line");
  },
);

describe.each([
  ["UTF-8", (text: string) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("with the byte-order mark of %s", (_, encode) => {
  test("a board reads the same", () => {
    const path = join(tempFolder({ "b.dat": encode("Zoë's board\r\n1 2 3 Red\r\n") }), "b.dat");
    expect(loadBoard(path).circles).toEqual([{ x: 1, y: 2, radius: 3, color: "Red" }]);
  });

  test("scores read the same, and survive a new entry", () => {
    const { leaderboard } = storedHockey;
    const folder = tempFolder({ [leaderboard.file]: encode("9,2,1:00,龍\r\n") });
    enterScores(folder, leaderboard, [
      { figures: [7, 0, 60], name: "Ann", date: "", settings: "", replay: "r" },
    ]);
    expect(readScores(folder, leaderboard)).toMatchObject({
      leagues: [[{ name: "龍" }, { name: "Ann" }]],
      problems: [],
    });
  });

  test("settings read the same", () => {
    const text = '{"format": "carnival settings", "version": 1, "calm": true}';
    expect(new SettingsFile(LOCAL_DISK, tempFolder({ "settings.json": encode(text) }))).toMatchObject({
      problem: null,
      current: { calm: true },
    });
  });
});
