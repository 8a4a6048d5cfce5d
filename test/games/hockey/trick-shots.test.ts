import { daysAfter } from "../../../src/engine/calendar";
import { dailySetup } from "../../../src/games/hockey/progress/daily";
import { startMatch } from "../../../src/games/hockey/rules/opening";
import { proofOf, strikeTicksOf } from "../../../src/games/hockey/rules/trick-shots/daily";
import { beginTry } from "../../../src/games/hockey/rules/trick-shots/tries";
import { scriptClock } from "../../../src/terminal/system-clock";
import { carnival } from "../../support/command";
import { fingerprintOf } from "../../support/fingerprint";
import { listReplays, listSaves } from "../../support/on-disk";
import { atMenu, type Player, type PlayerOptions } from "../../support/player";
import { after, steer, until } from "./rink";

const DATE = "2027-03-01";
const dayOf = (date: string, seed = 1) => startMatch(dailySetup({ date, isFirstTry: true }, "deluxe"), seed);
const dates = (length: number) => Array.from({ length }, (_, day) => daysAfter(DATE, day));
const menuAt = (date: string, options?: PlayerOptions) =>
  atMenu({ rules: "deluxe", clock: scriptClock(new Date(`${date}T12:00Z`)), ...options });
const atDaily = (options?: PlayerOptions) => menuAt(DATE, options).does("h");
const stateOf = (player: Player) => (player.stage.top as any).context.table.state;

const misses = (player: Player) => player.does("up until phase = stalled wait 1100ms");

function scores(player: Player) {
  const match = stateOf(player);
  const trick = match.trickShots.tricks[match.trickShots.index];
  const solution = proofOf(match, trick)!;
  for (let tap = 0; tap < Math.abs(solution.taps); tap++)
    player.does(`${solution.taps > 0 ? "left" : "right"} wait 300ms`);
  const wait = strikeTicksOf(trick, solution)[1]! - stateOf(player).age;
  return player.does(`wait ${Math.round((1000 * wait) / 60)}ms up until phase != play wait 1100ms`);
}

function finished(player: Player) {
  while (!player.state.over) scores(player);
  return player;
}

test("a date gives the same five whatever the seed, in every release", () => {
  const week = dates(7).map((date, seed) => dayOf(date, 100 + seed).trickShots!.tricks);
  expect(fingerprintOf(JSON.stringify(week))).toBe("3fe22e45ddbc6a06");
});

test.each(dates(3))(
  "on %s, each goes in by taps for half a second on end, and never straight or whenever",
  (date) => {
    const day = dayOf(date);
    for (const [index, trick] of day.trickShots!.tricks.entries()) {
      const start = structuredClone(day);
      beginTry(start, { ...day.trickShots!, index });
      const { taps } = proofOf(day, trick)!;
      const verdicts = (count: number) => {
        let match = start;
        for (let tap = 0; tap < Math.abs(count); tap++)
          match = after(20, match, steer("tap", count > 0 ? "left" : "right"));
        return Array.from({ length: trick.keeper.periodTicks / 10 + 3 }, () => {
          match = after(10, match);
          return until(({ phase }) => phase.type !== "play", match, steer("tap", "up")).trickShots!
            .verdict![0];
        }).join("");
      };
      expect(verdicts(0)).not.toContain("g");
      expect(verdicts(taps)).toMatch(/(?=.*ggg)(?=.*c)/);
    }
  },
);

test("stars go by the try, and the result has a line to share, a streak and a replay", () => {
  const player = atDaily();
  scores(misses(misses(scores(misses(player)))));
  expect(misses(player).screen).toContain("2 tries left");
  finished(misses(misses(player)));
  const line = `Carnival hockey ${DATE} **- *-- --- *** *** 9/15, streak 1`;
  expect(player.screen).toContain(line);
  expect(carnival(`replay --verify ${listReplays(player.folder)[0]}`).code).toBe(0);
  expect(carnival(`scores hockey --json --saves ${player.folder}`).json()[0].scores).toEqual([]);
  expect(finished(player.does("r")).screen).toMatch(
    new RegExp(`15/15 stars[^]*That was practice[^]*9/15, streak 1`),
  );
  expect(player.does("q").screen).toMatch(/h Today's trick shots 9\/15, streak 1/);
  const tomorrow = menuAt(daysAfter(DATE, 1), { folder: player.folder });
  expect(finished(tomorrow.does("h")).screen).toContain("15/15, streak 2");
});

test("the footer shows the way out while a shot is aimed", () => {
  expect(atDaily().does("wait 1s").stage.text()[23]).toMatch(/aim +\^ strike +\? help +q leave/);
});

test("the tries left are up to date, however seldom the screen is drawn", () => {
  const player = atDaily();
  expect([player.screen, player.does("up wait 4s").screen]).toEqual(
    ["3 tries", "2 tries"].map((text) => expect.stringContaining(text)),
  );
});

test("no way of leaving takes a strike back, and practice leaves no save", () => {
  const { folder } = atDaily().does("up wait 100ms");
  const again = atDaily({ folder }).does("p wait 4s");
  expect(again.state.trickShots).toMatchObject({ index: 0, misses: 1 });
  expect(again.does("q").screen).toMatch(/Today's trick shots Unfinished/);
  finished(again.does("h p wait 1100ms")).does("r up wait 1s q");
  expect(listSaves(folder).concat(listSaves(again.folder))).toEqual([]);
});

test("a try that outlasts the next day says that it is practice", () => {
  const { folder } = atDaily().does("q");
  const late = atMenu({
    rules: "deluxe",
    folder,
    clock: scriptClock(new Date(`${daysAfter(DATE, 1)}T23:59:57Z`)),
  });
  expect(misses(late.does("h p wait 4s")).screen).toMatch(/has[^]*closed/);
  expect(finished(late).screen).toContain("That was practice");
});

test("a stray mouse only aims, a click strikes, and a held key spends one try", () => {
  const player = atDaily().does("hover 30 6 wait 1s");
  expect(player.state).toMatchObject({ possession: "bottom", trickShots: { misses: 0 } });
  expect(player.state.sliders.bottom.x).toBeLessThan(player.state.puck.x);
  expect(player.does("click 30 6 wait 100ms").state.possession).toBeNull();
  expect(atDaily().does("press up wait 9s").state.trickShots.misses).toBe(1);
});

test("--daily is deluxe even in a pipe, takes no settings, and is not in deluxe-2's menu", () => {
  expect(carnival(`hockey --daily --date ${DATE} --json`, "wait 9s").json()[0]).toMatchObject({
    possession: "bottom",
    settings: { daily: { date: DATE, isFirstTry: true } },
  });
  for (const flag of ["--rules classic", "--rules deluxe-2", "--goals 1", "--circuit"])
    expect(carnival(`hockey --daily ${flag}`).code).toBe(2);
  expect(menuAt(DATE, { rules: "deluxe-2" }).screen).not.toContain("trick");
});
