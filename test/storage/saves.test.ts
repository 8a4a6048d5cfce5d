import fs from "node:fs";
import { join } from "node:path";
import { storedHockey } from "../../src/games/hockey/stored";
import { storedMerchant } from "../../src/games/merchant/stored";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { SettingsFile } from "../../src/ui/stage/settings";
import { tempFolder } from "../support/folders";
import { listSaves, readSave } from "../support/on-disk";
import { atHockey } from "../support/player";

function savedMatch() {
  const player = atHockey().does("t wait 2s ctrl+s");
  const path = listSaves(player.folder)[0]!;
  return { player, path, text: fs.readFileSync(path, "utf8") };
}

describe.each([
  ["cut short", (text: string) => text.slice(0, 300), "not valid JSON"],
  ["emptied", () => "", "not valid JSON"],
  [
    "from a newer release",
    (text: string) => text.replace(/"version": \d+/, '"version": 99'),
    "format 99 is from a newer Carnival",
  ],
  ["of another kind", () => "[1]", 'not a carnival saved game file, whose "format" is "carnival saved game"'],
  ["missing a field", (text: string) => text.replace('"round":', '"rnd":'), "state.round: is missing"],
  [
    "out of range",
    (text: string) => text.replace('"slider":7', '"slider":70'),
    "state.setup.slider: Invalid value",
  ],
  [
    "edited within range",
    (text: string) => text.replace('"score":{"top":0', '"score":{"top":6'),
    "wrong checksum",
  ],
])("a save that is %s", (_, mangle, cause) => {
  test("is refused by name and cause, and never overwritten or removed", () => {
    const { player, path, text } = savedMatch();
    fs.writeFileSync(path, mangle(text));
    expect(() => readSave(path, storedHockey)).toThrow(path);
    expect(() => readSave(path, storedHockey)).toThrow(cause);
    player.does("ctrl+s");
    expect(listSaves(player.folder)).toHaveLength(2);
    player.waitsFor(({ over }) => over);
    expect(fs.readFileSync(path, "utf8")).toBe(mangle(text));
  });
});

test("a save that an editor has only laid out again still opens", () => {
  const { path, text } = savedMatch();
  const before = readSave(path, storedHockey);
  fs.writeFileSync(path, `\ufeff${JSON.stringify(JSON.parse(text), null, 4).replaceAll("\n", "\r\n")}`);
  expect(readSave(path, storedHockey)).toEqual(before);
});

test("one game's save is not taken for another's", () => {
  expect(() => readSave(savedMatch().path, storedMerchant)).toThrow('belongs to "hockey", not to merchant');
});

test("a full disk gives a message, and leaves the last good save whole", () => {
  const { player, path, text } = savedMatch();
  const full = jest.spyOn(fs, "fsyncSync").mockImplementation(() => {
    throw Object.assign(new Error("ENOSPC"), { errno: -28 });
  });
  player.does("wait 1s ctrl+s");
  full.mockRestore();
  expect(player.screen).toMatch(/Not saved.*no space left/);
  expect(fs.readFileSync(path, "utf8")).toBe(text);
  expect(fs.readdirSync(join(path, ".."))).toHaveLength(1);
});

describe("settings", () => {
  const header = '"format": "carnival settings", "version": 1';

  test("are kept, but a flag is not", () => {
    const folder = tempFolder();
    new SettingsFile(LOCAL_DISK, folder, { ascii: true }).change({ calm: true });
    expect(new SettingsFile(LOCAL_DISK, folder).current).toMatchObject({ calm: true, ascii: false });
  });

  test("may be typed in any letter case", () => {
    const folder = tempFolder({
      "settings.json": `{${header}, "theme": "Contrast", "keys": {"Top Up": "Z"}}`,
    });
    expect(new SettingsFile(LOCAL_DISK, folder).current).toMatchObject({
      theme: "contrast",
      keys: { "top up": "z" },
    });
  });

  test.each([
    [`{${header}, "theme": "pink"}`, "theme"],
    [`{${header}, "clam": true}`, "clam: is not a setting"],
    [`{${header},}`, "not valid JSON"],
    [`{${header}0}`, "newer Carnival"],
  ])("%s is reported, and never overwritten", (text, cause) => {
    const settings = new SettingsFile(LOCAL_DISK, tempFolder({ "settings.json": text }));
    expect(settings.problem).toContain(cause);
    expect(() => settings.change({ calm: true })).toThrow(cause);
    expect([settings.current.calm, fs.readFileSync(settings.path, "utf8")]).toEqual([true, text]);
  });
});
