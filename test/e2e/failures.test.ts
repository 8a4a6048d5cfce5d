import { lstatSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { carnival, shell } from "../support/command";
import { tempFolder } from "../support/folders";
import { listSaves } from "../support/on-disk";
import { atMenu } from "../support/player";

const SETTINGS = "config/carnival/settings.json";
const settingsWith = (keys: object) =>
  tempFolder({ [SETTINGS]: JSON.stringify({ format: "carnival settings", version: 1, keys }) });

test.each([
  ["hockey --saves f --json", "t wait 3s q q", "Not saved: "],
  ["hockey --saves f --json --goals 1 --level easy", "t press left press a wait 9s", "Score not kept: "],
  ["merchant --saves f --json", "enter tab enter wait 4s", "Not saved: "],
  ["darts Circle1.dat --saves f --json", "1 1 2 2 3 3", "Replay not kept: "],
])("carnival %s, where f is a file, warns once and exits 0", (args, script, loss) => {
  expect(carnival(args, script, tempFolder({ f: "" }))).toMatchObject({
    code: 0,
    err: expect.stringMatching(new RegExp(`^carnival: ${loss}.*/f/.*not a directory\n$`)),
  });
});

test("a result that is left waiting gets a warning, and carnival scores enters it", () => {
  const cwd = tempFolder({ "saves/save_best_10.game": "\0" });
  expect(carnival("hockey --goals 1 --level easy", "t press left press a wait 9s", cwd)).toMatchObject({
    code: 0,
    err: expect.stringContaining("new scores wait"),
  });
  writeFileSync(join(cwd, "saves/save_best_10.game"), "");
  expect(carnival("scores hockey --json", "", cwd).json()[0].scores).toHaveLength(1);
  expect(readFileSync(join(cwd, "saves/save_best_10.game"), "utf8")).toContain(",hockey-");
});

describe("a saves folder that cannot be read", () => {
  test.each(["scores", "replay", "hockey --resume"])("is the cause that carnival %s gives", (args) => {
    expect(carnival(`${args} --saves f`, "", tempFolder({ f: "" }))).toMatchObject({
      code: 1,
      out: "",
      err: expect.stringContaining("cannot be read: not a directory"),
    });
  });

  test.each(["", "1", "3", "4", "5"])("is the cause on the screen after %j", (keys) => {
    const { screen } = atMenu({ folder: join(tempFolder({ f: "" }), "f") }).does(keys);
    expect(screen).toMatch(/not a\s+directory/);
    expect(screen).not.toMatch(/Nobody yet|none yet/);
  });
});

test("where there is nothing yet, the folder is named, with how to keep one place", () => {
  const { out, cwd } = carnival("scores");
  expect(out).toContain(`Looked in ${join(realpathSync(cwd), "saves")}\nSet CARNIVAL_SAVES`);
  for (const keys of ["4", "5"])
    expect(atMenu().does(keys).screen).toMatch(/Looked in \S+\s+Set CARNIVAL_SAVES/);
});

test.each([
  [{ "top upp": "z", "top left": "j" }, '"top upp" is not an action'],
  [{ pause: "s", "top left": "j" }, '"pause": s is needed'],
  [{ "top up": "j", "top left": "j" }, "j is another action's key too"],
])("the keys %j are reported by name, and the rest are used", (keys, message) => {
  const { err, json } = carnival("hockey --json", "t j wait 1s", settingsWith(keys));
  expect(err).toContain(message);
  expect(json()[0].sliders.top).not.toMatchObject({ x: 16, y: 4 });
});

test("settings that are a link to nothing are reported, and the link is kept", () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "config/carnival"), { recursive: true });
  symlinkSync("/nowhere/settings.json", join(cwd, SETTINGS));
  expect(carnival("--json", "6 enter", cwd).err).toContain("is a link to /nowhere/settings.json");
  expect(lstatSync(join(cwd, SETTINGS)).isSymbolicLink()).toBe(true);
});

test("a disk that fills in the middle of a save leaves the last good one whole", () => {
  const { cwd } = carnival("merchant", "enter q y q");
  const [path] = listSaves(join(cwd, "saves"));
  // A limit on the size of files then acts as a full disk does.
  const before = readFileSync(path!, "utf8");
  const { code, err } = shell("ulimit -f 10; echo p wait 1s q y q | carnival merchant --resume", cwd);
  expect([code, err]).toEqual([0, expect.stringMatching(/Not saved: .*too large/)]);
  expect([listSaves(join(cwd, "saves")), readFileSync(path!, "utf8")]).toEqual([[path], before]);
});
