import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRESS } from "../../../src/games/hockey/progress/chapter";
import { tallyText } from "../../../src/games/hockey/progress/tallies";
import { listReplays } from "../../../src/storage/disk/folders";
import { hostedTable } from "../../support/hosted";
import { atBooth, atHockey, catalogAt, Player } from "../../support/player";

const DELUXE = { rules: "deluxe" } as const;
const QUICK = { goals: 1, level: "easy" } as const;
const PRO = { computer: { top: "pro", bottom: null } } as const;
const NAMING = "n type Ann\nenter type Bob\nenter";
const finish = (player: Player) =>
  player
    .does("t press left press d")
    .waitsFor(({ over }) => over)
    .does("space");
const statusOf = (player: Player) => player.does("t").stage.text()[0];

test("with no names, two people are their colours, and one is You", () => {
  expect(statusOf(atHockey({}, DELUXE))).toContain("Orange 0 - 0 Blue");
  expect(statusOf(atHockey(PRO, DELUXE))).toContain("Pro 0 - 0 You");
});

test("names that are given once are in later matches, the top ten and the replay", () => {
  const { folder } = atHockey({}, DELUXE).does(NAMING);
  const player = finish(atHockey(QUICK, { ...DELUXE, folder }));
  expect(player.screen).toMatch(/(Ann|Bob) wins/);
  expect(readFileSync(join(folder, "save_best_10.game"), "utf8")).toMatch(/,(Ann|Bob),/);
  expect(new Player((context) => catalogAt(context).watch(listReplays(folder)[0]!)).screen).toContain(
    "Bob 0 - 0 Ann",
  );
  expect(statusOf(atHockey(PRO, { ...DELUXE, folder }))).toContain("0 You");
});

test("a name given to an entry in one game is used by another", () => {
  const { folder } = atBooth("Clown", { darts: 1 }, DELUXE).does("space wait 3s n type Zoë\nenter");
  expect(statusOf(atHockey({}, { ...DELUXE, folder }))).toContain("0 Zoë");
  expect(
    atBooth("Clown", { darts: 1 }, { ...DELUXE, folder })
      .does("space wait 3s")
      .screen.match(/Zoë/g),
  ).toHaveLength(2);
});

test("two people with one name are told apart", () => {
  expect(statusOf(atHockey({}, DELUXE).does("n type Sam\nenter type sam\nenter"))).toContain(
    "sam 2 0 - 0 Sam",
  );
});

test("classic neither asks for names, nor uses them, nor writes a profile", () => {
  const { folder } = atHockey({}, DELUXE).does(NAMING);
  expect(statusOf(atHockey({}, { folder }).does("n"))).toContain("Top 0 - 0 Bottom");
  expect(readdirSync(finish(atHockey(QUICK)).does("n type Al\nenter").folder)).not.toContain("profile.json");
});

describe("over SSH", () => {
  async function hosted() {
    const { host, join } = await hostedTable(QUICK, DELUXE);
    return { host, guest: join(), join };
  }

  test("each gives their own name, which both see, and the guest's is there on the next visit", async () => {
    const { host, guest, join } = await hosted();
    host.does("n type Ann\nenter");
    guest.does("n type Bob\nenter");
    expect([statusOf(host), guest.stage.text()[0]]).toEqual(
      Array(2).fill(expect.stringContaining("Bob 0 - 0 Ann")),
    );
    guest.does("q q");
    host.does("esc");
    expect(join().screen).toContain("Bob");
  });

  test("a watcher names nobody", async () => {
    const { host, join } = await hosted();
    join().does("n type Eve\nenter");
    expect(statusOf(host)).toContain("Guest 0 - 0 Host");
  });

  test.each([
    ["the guest gives up and leaves", "", "q q", "Guest 0 - 1 Host"],
    ["the host gives up and rematches", "q r", "r", "Guest 1 - 0 Host"],
    ["the guest's link dies", "", "ctrl+c", undefined],
    ["the guest slips onto Q", "", "q c", undefined],
  ])("when %s, the tally is right", async (_, hostKeys, guestKeys, tally) => {
    const { host, guest } = await hosted();
    host.does(`t wait 1s ${hostKeys}`);
    guest.does(guestKeys);
    expect(host.context.profile.read(PROGRESS).tallies.map(tallyText)[0]).toBe(tally);
  });

  test("each has a finale of their own, and can watch the match", async () => {
    const { host, guest } = await hosted();
    finish(host);
    expect([host.screen.includes("Game Over"), guest.screen.includes("Game Over")]).toEqual([true, false]);
    expect(guest.does("wait 9s w").state.replay).toBe(true);
  });
});
