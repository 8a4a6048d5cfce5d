import { PROGRESS } from "../../../src/games/merchant/progress/chapter";
import { tempFolder } from "../../support/folders";
import { atMenu, atSea, type Player, type PlayerOptions } from "../../support/player";
import { aboard, cloudAt, contract, deluxe } from "./ship";

const DELUXE = { rules: "deluxe" } as const;
const INTO_PORT = "tab enter wait 5s";
const RETIRE = "5 down enter y";
const progressOf = ({ context }: Player) => context.profile.read(PROGRESS);

beforeEach(() => jest.useFakeTimers({ now: new Date("2026-12-25T23:00Z") }));
afterEach(() => jest.useRealTimers());

test("the first screen offers the scenarios and the daily, and classic offers none", () => {
  const player = atSea({}, DELUXE);
  expect(player.screen).toMatch(
    /Two years[^]*One monsoon +5 min[^]*father's debt[^]*embassy[^]*Today's voyage/,
  );
  expect(player.does("down down").screen).toContain("a debt of 30,000");
  expect(player.does("enter").state).toMatchObject({ scenario: "debt", debt: 30_000 });
  expect(atSea({}, DELUXE).does("down v down enter").state).toMatchObject({ scenario: "voyage", debt: 0 });
});

test("an ending draws the route, with the best deal and the league, and then offers the other voyages", () => {
  const player = atSea({}, DELUXE).does(`enter ${INTO_PORT} b click 11 10 wait 200ms`);
  player.waitsFor(({ port }) => port === "Aden").does(`wait 1s a ${RETIRE}`);
  expect(player.screen).toMatch(/@\*{5}/);
  expect(player.screen).toMatch(
    /Best deal +\+[\d,]+ on pepper at Aden[^]*Mithqal[^]*After 2 port calls you stand/,
  );
  expect(player.does("tab").screen).toMatch(/> 1 +1,\d+ +Captain/);
  expect(player.does("s").screen).toMatch(/Two years +20 min +Best 1,\d+, Deckhand/);
});

test("a wreck has its story, and the profile remembers what had been reached", () => {
  const contracts = [{ ...contract("Aden", 99), kind: "passenger", name: "a bride" } as const];
  const doomed = deluxe({
    peakFortune: 60_000,
    contracts,
    ship: { x: 20, y: 15 },
    clouds: [cloudAt(17, 15, true)],
  });
  const player = aboard(doomed).does("p wait 9s");
  expect(player.screen).toMatch(
    /Lost in a storm off Zafar on \d Jan 1325, with a bride aboard[^]*Nakhuda, with 60,000/,
  );
  expect(progressOf(player).scenarios).toEqual({
    voyage: { voyages: 1, successes: 0, best: null, reached: 60_000 },
  });
});

test("one who never cleared the father's debt is not told of a fortune", () => {
  expect(atSea({}, DELUXE).does(`down down enter ${INTO_PORT} ${RETIRE} s`).screen).toContain(
    "Never out of debt",
  );
});

test.each([
  ["a practice", { money: 9000 }],
  ["a voyage of another length", { days: 99 }],
])("%s is no record", (_, setup) => {
  const player = atSea(setup, DELUXE).does(`enter ${INTO_PORT} ${RETIRE}`);
  expect([player.state.ending, progressOf(player).scenarios]).toEqual(["retired", {}]);
});

describe("the daily", () => {
  const atDaily = (options?: PlayerOptions) => atMenu({ ...DELUXE, ...options }).does("m enter");

  test("is the same for everyone on a UTC date, and another the next day", () => {
    const today = atDaily({ seed: 1 }).state;
    expect(atDaily({ seed: 2 }).state).toEqual(today);
    jest.setSystemTime(new Date("2026-12-26T00:01Z"));
    expect(atDaily().state.ship).not.toEqual(today.ship);
  });

  test("counts the first try, and a second is practice", () => {
    const folder = tempFolder();
    const first = atDaily({ folder }).does(`${INTO_PORT} ${RETIRE}`);
    const { dailies } = progressOf(first);
    expect(dailies["2026-12-25"]!.result).toEqual({ ending: "retired", fortune: first.state.fortune });
    const second = first.does(`r ${INTO_PORT} b ${RETIRE} tab`);
    expect([progressOf(second).dailies, second.screen]).toEqual([
      dailies,
      expect.stringContaining("not ranked"),
    ]);
    expect(second.does("s").screen).toMatch(/min +[\d,]+, streak 1/);
  });

  test.each([
    ["quit", "wait 1s q y q", 1],
    ["killed", "wait 1s", 0],
  ])("that is %s goes on, and does not begin again", (_, keys, day) => {
    const folder = tempFolder();
    const { id } = progressOf(atDaily({ folder }).does(keys)).dailies["2026-12-25"]!;
    const again = atDaily({ folder });
    expect(again.state.day).toBe(day);
    expect(progressOf(again.does(`p ${INTO_PORT} ${RETIRE}`)).dailies["2026-12-25"]).toMatchObject({
      id,
      result: { ending: "retired" },
    });
  });
});
