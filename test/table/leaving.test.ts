import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { storedHockey } from "../../src/games/hockey/stored";
import { tempFolder } from "../support/folders";
import { hostedTable } from "../support/hosted";
import { listSaves, readSave } from "../support/on-disk";
import { atBooth, atHockey, atMenu, atSea, resuming, type Person } from "../support/player";

const ticksIn = (folder: string) =>
  listSaves(folder, "hockey")
    .map((path) => readSave(path, storedHockey).snapshot.record.ticks)
    .sort((a, b) => a - b);
const toTheEnd = (player: Person) => player.does("p").waitsFor(({ over }) => over);

describe("every way out of an unfinished game saves it", () => {
  test.each([
    ["the guest gives up", "q", ""],
    ["the guest gives up, and both rematch", "q r", "r"],
    ["the guest gives up, and the host goes back to the settings", "q", "esc"],
    ["the guest is cut off", "ctrl+c", ""],
    ["the host is interrupted", "", "ctrl+c"],
  ])("when %s", async (_, guestKeys, hostKeys) => {
    const { host, join } = await hostedTable();
    const guest = join();
    host.does("t wait 2s");
    guest.does(guestKeys);
    host.does(hostKeys);
    expect(ticksIn(host.folder)).toEqual([120]);
  });

  test("but a watcher's leaving neither saves nor stops it", async () => {
    const { host, join } = await hostedTable();
    const [, watcher] = [join(), join()];
    host.does("t wait 2s");
    watcher.does("p left q");
    expect([ticksIn(host.folder), host.state.paused]).toEqual([[], false]);
  });

  test("a match that the guest gave up can be continued at the same table", async () => {
    const { host, join } = await hostedTable();
    const guest = join();
    host.does("t wait 3s");
    guest.does("q");
    host.does("esc c");
    expect(guest.does("p wait 1s").state).toMatchObject({ over: false, seconds: 2.5 });
  });

  test.each(["q y", "ctrl+c"])("%s in the deluxe booth keeps the darts thrown", (keys) => {
    const player = atBooth("Circle1.dat", {}, { rules: "deluxe" }).does("wait 1s space wait 300ms");
    const before = player.state;
    const { folder } = player.does(keys);
    const resumed = atMenu({ folder }).does("7");
    expect(resumed.state).toEqual({ ...before, sight: null });
    expect(resumed.does("p space space").state.over).toBe(true);
    expect(listSaves(folder)).toEqual([]);
  });

  test("the classic booth keeps none, as in release 1, and says so first", () => {
    const player = atBooth().does("space q");
    expect(player.screen).toContain("is not kept");
    expect(listSaves(player.does("y").folder)).toEqual([]);
  });
});

describe("two moments of one game are both kept", () => {
  test("when an older copy is resumed and left", () => {
    const player = atHockey().does("t wait 2s ctrl+s");
    const copy = join(tempFolder(), "copy.json");
    copyFileSync(listSaves(player.folder)[0]!, copy);
    player.does("wait 1s q q");
    resuming(copy, { folder: player.folder }).does("q q");
    expect(ticksIn(player.folder)).toEqual([120, 180]);
  });

  test("when one save is resumed twice, however often each saves", () => {
    const { folder } = atHockey().does("t wait 1s q q");
    const [first, second] = [1, 2].map(() => resuming(listSaves(folder)[0]!, { folder }));
    first!.does("p wait 1s ctrl+s");
    second!.does("p wait 500ms ctrl+s");
    first!.does("wait 1s q q");
    second!.does("wait 1s q q");
    expect(ticksIn(folder)).toEqual([150, 180]);
  });

  test("when the older is played to its end", () => {
    const player = atHockey({ goals: 1, level: "easy" }).does("t wait 500ms ctrl+s");
    const older = resuming(listSaves(player.folder)[0]!, { folder: player.folder });
    player.does("wait 500ms q q");
    toTheEnd(older);
    expect(ticksIn(player.folder)).toEqual([60]);
  });

  test("when another process is writing the file", () => {
    const player = atHockey().does("t wait 1s ctrl+s");
    mkdirSync(`${listSaves(player.folder)[0]}.lock`);
    expect(ticksIn(player.does("wait 1s ctrl+s").folder)).toEqual([60, 120]);
  });
});

describe("a save that is played to its end is no longer offered", () => {
  const saved = () => listSaves(atHockey({ goals: 1 }).does("t wait 1s q q").folder)[0]!;

  test.each(["hockey-the-final.json", "my-match.json"])("if it was renamed %s", (name) => {
    const path = saved();
    const [folder, renamed] = [join(path, "..", ".."), join(path, "..", name)];
    renameSync(path, renamed);
    toTheEnd(resuming(renamed, { folder }));
    expect(listSaves(folder)).toEqual([]);
  });

  test("if it was renamed, and then played in two sittings", () => {
    const path = saved();
    const folder = join(path, "..", "..");
    renameSync(path, join(path, "..", "hockey-the-final.json"));
    atMenu({ folder }).does("7 p wait 1s q q");
    expect(listSaves(folder).map((each) => basename(each))).toEqual(["hockey-the-final.json"]);
    toTheEnd(atMenu({ folder }).does("7"));
    expect(listSaves(folder)).toEqual([]);
  });

  test("if it is in another saves folder", () => {
    const path = saved();
    const player = resuming(path);
    toTheEnd(player);
    expect([existsSync(path), listSaves(player.folder)]).toEqual([false, []]);
  });

  test("while a copy outside any saves folder stays the player's", () => {
    const copy = join(tempFolder(), "checkpoint.json");
    copyFileSync(saved(), copy);
    const before = readFileSync(copy);
    toTheEnd(resuming(copy));
    expect(readFileSync(copy)).toEqual(before);
  });
});

describe("a game that cannot be saved", () => {
  const blocked = () => join(tempFolder({ file: "" }), "file");

  test.each([
    ["hockey", (folder: string) => atHockey({}, { folder }).does("t wait 3s q")],
    ["a voyage", (folder: string) => atSea({}, { folder }).does("enter wait 1s q y")],
  ])("is never called saved: %s", (_, quit) => {
    const player = quit(blocked());
    expect(player.screen).toMatch(/Not saved: .*not a directory/);
    expect(player.screen.replace("Not saved", "")).not.toMatch(/saved|continued/i);
    expect(player.stage.rescue()).toEqual([expect.stringMatching(/\. Not saved\.$/)]);
  });

  test("is saved once it can be, even after a rematch has begun", () => {
    const folder = blocked();
    const player = atHockey({}, { folder }).does("t wait 2s q r p");
    renameSync(folder, `${folder}.old`);
    player.does("wait 5s");
    expect([ticksIn(folder), player.context.backlog.problems, player.frontend.clock.idle]).toEqual([
      [120],
      [],
      true,
    ]);
  });
});
