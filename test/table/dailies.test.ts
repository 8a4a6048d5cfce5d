import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { timeUntil } from "../../src/engine/calendar";
import { dartsModule } from "../../src/games/darts/module";
import { merchantModule } from "../../src/games/merchant/module";
import { Dailies } from "../../src/table/dailies";
import { scriptClock } from "../../src/terminal/system-clock";
import { atTerminal } from "../support/at-terminal";
import { tempFolder } from "../support/folders";
import { listSaves, readScores } from "../support/on-disk";
import { atMenu, resuming, type Player, type PlayerOptions } from "../support/player";

const [MONDAY, TUESDAY, WEDNESDAY] = ["2027-03-01", "2027-03-02", "2027-03-03"];
const clockAt = (time: string) => scriptClock(new Date(`${time}Z`));
const at = (time: string, options?: PlayerOptions) =>
  atMenu({ rules: "deluxe", clock: clockAt(time), ...options });

const throwDart = (player: Player) => player.does("tab space wait 2s");

const DARTS = {
  game: dartsModule,
  key: "d",
  begin: throwDart,
  hasGoneOn: (player: Player) => player.state.throws.length > 0,
  finish(player: Player) {
    while (!player.state.over) throwDart(player);
    return player;
  },
};

const MERCHANT = {
  game: merchantModule,
  key: "m",
  begin: (player: Player) => player.does("enter wait 1s"),
  hasGoneOn: (player: Player) => player.does("enter").state.day > 0,
  finish(player: Player) {
    const steps = { instructions: "enter", sea: "tab enter until page != sea", port: "5 down enter y" };
    while (!player.state.over) {
      const { page, paused } = player.does("wait 1s").state;
      const answer = () => String(player.state.encounter.choices.length);
      player.does(page === "card" ? answer() : page === "sea" && paused ? "p" : steps[page as "sea"]);
    }
    return player;
  },
};

describe.each([DARTS, MERCHANT])("$game.title", ({ game, key, begin, hasGoneOn, finish }) => {
  const { noun } = game.daily!;
  const dailiesOf = ({ context }: Player) => new Dailies(game.daily!, context);
  const left = (time: string, options?: PlayerOptions) => begin(at(time, options).does(key)).does("ctrl+c");

  test("a try that is left before midnight goes on after it, and counts", () => {
    const { folder } = left(`${MONDAY}T23:58`);
    const player = at(`${TUESDAY}T00:01`, { folder });
    expect(player.screen).toMatch(new RegExp(`${key} Yesterday's ${noun} +Unfinished`));
    expect(hasGoneOn(player.does(key))).toBe(true);
    const dailies = dailiesOf(finish(player));
    expect([dailies.standingOn(MONDAY), dailies.streak, dailies.current]).toEqual(["finished", 1, TUESDAY]);
  });

  test("in Los Angeles, Monday at 15:00 and Tuesday at 17:00 skip no day", () => {
    const { folder } = finish(at(`${MONDAY}T23:00`).does(key));
    const player = at(`${WEDNESDAY}T01:00`, { folder });
    expect(player.screen).toMatch(new RegExp(`${key} Today's ${noun} +Waiting, streak 1`));
    expect(player.does("y").screen).toContain("for 23 h more");
    expect(dailiesOf(finish(player.does(key))).streak).toBe(2);
    expect(dailiesOf(finish(at(`${WEDNESDAY}T01:10`, { folder }).does(key))).streak).toBe(3);
    expect(at(`${WEDNESDAY}T01:20`, { folder }).does("y").screen).not.toContain(`${key} ${noun}`);
    const streakAt = (time: string) => dailiesOf(at(time, { folder })).streak;
    expect(["2027-03-05T23:59", "2027-03-06T00:00"].map(streakAt)).toEqual([3, 0]);
  });

  test("a menu that is left open shows the new day's", () => {
    const { folder } = finish(at(`${MONDAY}T20:00`).does(key));
    const player = at(`${MONDAY}T21:00`, { folder }).does(`${key} q`);
    expect(player.screen).toContain("next in 3 h");
    expect(player.screen).not.toMatch(new RegExp(`Today's ${noun} +Waiting`));
    expect(player.does("wait 10800s").screen).toMatch(new RegExp(`Today's ${noun} +Waiting, streak 1`));
  });

  test("it goes on in another directory", () => {
    const profileFolder = tempFolder();
    left(`${MONDAY}T12:00`, { profileFolder });
    const player = at(`${MONDAY}T13:00`, { profileFolder });
    expect(hasGoneOn(player.does(key))).toBe(true);
    expect([dailiesOf(finish(player)).streak, listSaves(profileFolder)]).toEqual([1, []]);
  });

  test("once another window has finished it, it is practice, and says so first", () => {
    const first = at(`${MONDAY}T12:00`).does(key);
    const { folder } = first;
    finish(at(`${MONDAY}T12:00`, { folder }).does(key));
    const kept = readFileSync(join(folder, "profile.json"), "utf8");
    expect(first.does("enter").state.page).toBe("dialog");
    expect(first.screen).toMatch(/Another window[^]*practice/);
    finish(first.does(key === "m" ? "y" : "enter"));
    expect(readFileSync(join(folder, "profile.json"), "utf8")).toBe(kept);
    expect(readScores(folder, game.leaderboard).leagues.flat()).toHaveLength(key === "m" ? 1 : 0);
  });

  test("a try that is still unfinished at the end of the next day does not count", () => {
    const { folder } = left(`${MONDAY}T12:00`);
    const player = at(`${TUESDAY}T23:59`, { folder }).does(`${key} wait 60s`);
    expect(player.screen).not.toMatch(/try counts|still counts/);
    expect(player.does("enter").screen).toMatch(/has closed/);
    expect(dailiesOf(finish(player.does(key === "m" ? "y" : "enter"))).standingOn(MONDAY)).toBe("closed");
  });

  test("under deluxe-2, a daily closes at midnight", () => {
    const { folder } = left(`${MONDAY}T23:58`);
    const player = at(`${TUESDAY}T00:01`, { folder, rules: "deluxe-2" });
    expect(player.screen).not.toContain("Yesterday");
    expect(hasGoneOn(player.does(key))).toBe(false);
  });
});

describe("a first voyage", () => {
  const NOON = `${MONDAY}T12:00`;
  const standingOf = ({ context }: Player) => new Dailies(merchantModule.daily!, context).standingOn(MONDAY);

  test("that could not be saved can be begun again, and one that is saved late cannot", () => {
    const folder = tempFolder({ unfinished: "a file in the way" });
    at(NOON, { folder }).does("m enter wait 1s ctrl+c");
    const again = at(NOON, { folder }).does("m enter p");
    expect(standingOf(again)).toBe("waiting");
    rmSync(join(folder, "unfinished"));
    expect(standingOf(again.does("wait 1s"))).toBe("unfinished");
  });

  test("whose save is deleted gives no second try, and the menu does not call it unfinished", () => {
    const { folder } = at(NOON).does("m enter ctrl+c");
    rmSync(listSaves(folder)[0]!);
    const player = at(NOON, { folder });
    expect(player.screen).toMatch(/Today's voyage +Save gone/);
    expect(player.does("m").screen).toContain("This is practice");
  });

  test("is offered to continue from any directory", () => {
    const profileFolder = tempFolder();
    at(NOON, { profileFolder }).does("m enter wait 1s ctrl+c");
    expect(at(NOON, { profileFolder }).does("c").state).toMatchObject({ game: "merchant", day: 1 });
  });

  test("that release 2 saved in the saves folder goes on", () => {
    const { folder } = at(NOON).does("m enter wait 1s ctrl+c");
    const profileFolder = tempFolder({ "profile.json": readFileSync(join(folder, "profile.json")) });
    const player = at(NOON, { folder, profileFolder }).does("m enter");
    expect(player.state.day).toBe(1);
    expect([standingOf(MERCHANT.finish(player)), listSaves([folder, profileFolder])]).toEqual([
      "finished",
      [],
    ]);
  });

  test.each([
    ["goes on", () => undefined],
    [
      "goes on, and its save is deleted",
      (folder: string) => listSaves(folder).forEach((path) => rmSync(path)),
    ],
  ])("is practice in a window that stays behind while another %s", (_, then) => {
    const { folder } = at(NOON).does("m enter wait 1s ctrl+c");
    const behind = at(NOON, { folder }).does("m enter");
    at(NOON, { folder }).does("m enter p until page = card ctrl+c");
    then(folder);
    expect(MERCHANT.finish(behind).screen).toContain("taken over the first try");
    expect(standingOf(behind)).not.toBe("finished");
  });

  test("keeps each card, each answer and all but five days through a kill", () => {
    const player = at(NOON).does("m enter");
    const afterKill = () => at(NOON, { folder: player.folder }).does("m enter").state;
    const asked = player.does("until page = card").state.encounter;
    expect(afterKill().encounter).toEqual(asked);
    const { encounter, money } = player.does("wait 600ms 1").state;
    expect(encounter).not.toEqual(asked);
    expect(afterKill()).toMatchObject({ encounter, money });
    while (player.state.day < 24) player.does(player.state.encounter ? "wait 600ms 1" : "wait 50ms");
    expect(afterKill().day).toBe(20);
  });

  test.each([
    ["too late", `${WEDNESDAY}T00:00`, "has closed"],
    ["after another copy of it has ended otherwise", NOON, "Another window"],
  ])("that is resumed %s says so, and is not ranked", (_, time, news) => {
    const { folder } = at(NOON).does("m enter wait 1s ctrl+c");
    const copy = join(tempFolder(), "copy.json");
    writeFileSync(copy, readFileSync(listSaves(folder)[0]!));
    if (time === NOON) MERCHANT.finish(at(NOON, { folder }).does("m enter p until page = card wait 600ms 1"));
    const player = resuming(copy, { rules: "deluxe", profileFolder: folder, clock: clockAt(time) });
    expect(player.screen).toContain(news);
    expect(MERCHANT.finish(player).screen).toContain(news);
    expect([player.state.ending, readScores(player.folder, merchantModule.leaderboard).leagues]).toEqual([
      "retired",
      [],
    ]);
  });
});

test("a lobby that is left open shows the new day's board", () => {
  const player = at(`${MONDAY}T23:59`).does("2 down");
  const monday = player.screen;
  expect(player.does("wait 60s").screen).toBe(at(`${TUESDAY}T00:00`).does("2 down").screen);
  expect(player.screen).not.toBe(monday);
});

test("a terminal at rest is written to when the day changes, and not before", async () => {
  const clock = clockAt(`${MONDAY}T23:50:30`);
  const { seen, sends } = atTerminal({ clock });
  sends(5000, "d", "\t", " ", 2000, "q", "y");
  const writesIn = async (milliseconds: number) => {
    await Promise.resolve();
    seen.output = "";
    clock.advance(milliseconds);
    await Promise.resolve();
    return seen.output;
  };
  expect(await writesIn(9 * 60_000)).toBe("");
  expect(await writesIn(30_000)).toContain("Yesterday's");
});

test.each([
  ["00:00", "24 h"],
  ["21:10", "3 h"],
  ["23:00", "1 h"],
  ["23:01", "59 min"],
  ["23:59:59", "1 min"],
])("at %s the next is in %s", (time, text) => {
  expect(timeUntil(TUESDAY, clockAt(`${MONDAY}T${time}`))).toBe(text);
});
