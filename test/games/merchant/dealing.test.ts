import { createHash } from "node:crypto";
import { dayNumberOf, daysAfter } from "../../../src/engine/calendar";
import { sum } from "../../../src/engine/numbers";
import { reportOf } from "../../../src/games/merchant/report";
import { TICKS_PER_DAY } from "../../../src/games/merchant/rules/calendar";
import { merchant } from "../../../src/games/merchant/rules/game";
import { offersAt } from "../../../src/games/merchant/rules/port/contracts";
import { fitOut } from "../../../src/games/merchant/rules/port/fit-out";
import { putIn } from "../../../src/games/merchant/rules/port/port-call";
import { measureOf, rankOf } from "../../../src/games/merchant/rules/rank";
import { placeOf } from "../../../src/games/merchant/rules/rivals/league";
import { FIRST_DEALT_DAILY } from "../../../src/games/merchant/rules/rule-sets";
import { sceneOf } from "../../../src/games/merchant/rules/scene";
import { squaresBetween } from "../../../src/games/merchant/rules/sea/ways";
import { type Setup, termsOf } from "../../../src/games/merchant/rules/setup";
import { fortuneOf, type Voyage } from "../../../src/games/merchant/rules/voyage";
import { nearestPort } from "../../../src/games/merchant/rules/world";
import { SeaCaptain } from "../../../tools/merchant/captain";
import { CAPTAINS } from "../../../tools/merchant/habits";
import { everyRound } from "../../../tools/merchant/loops";
import { portNamed, WORLD } from "../../support/player";
import { deluxe, order } from "./ship";

const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);
const setupOf = (changes: Partial<Setup> = {}): Setup => ({
  ...termsOf("short"),
  rules: "deluxe",
  world: WORLD,
  ...changes,
});
const on = (date: string) => ({ daily: { date, isFirstTry: true } });
const tradeOf = ({ setup }: Voyage) =>
  setup.world.ports.map(({ exports, wants, pirates }) => ({ exports, wants, pirates }));
const HISTORY = tradeOf(deluxe());

/** A daily that can be dealt only this twist. */
function twisted(name: string, seed = 1): Voyage {
  const twists = WORLD.twists.filter((twist) => twist.name === name);
  return fitOut(setupOf({ ...on(FIRST_DEALT_DAILY), world: { ...WORLD, twists } }), seed);
}
const atHome = (start: Voyage, money = 20_000): Voyage => {
  const state = { ...start, money };
  putIn(state, nearestPort(WORLD, state.ship));
  return state;
};

describe("the trade", () => {
  test("of a short voyage follows from the seed, and differs between seeds", () => {
    const maps = SEEDS.map((seed) => JSON.stringify(tradeOf(fitOut(setupOf(), seed))));
    expect(new Set(maps).size).toBe(SEEDS.length);
    expect(JSON.stringify(tradeOf(fitOut(setupOf(), 1)))).toBe(maps[0]);
  });

  test("keeps to what is plausible for each port, and leaves home free of pirates, with a buyer near", () => {
    for (const seed of SEEDS) {
      const { world } = fitOut(setupOf(), seed).setup;
      const home = world.ports[portNamed("Calicut")]!;
      for (const [index, { exports: sold, wants }] of world.ports.entries()) {
        const usual = WORLD.ports[index]!;
        expect([...usual.exports, ...usual.mayExport]).toEqual(expect.arrayContaining(sold));
        expect([...usual.wants, ...usual.mayWant]).toEqual(expect.arrayContaining(wants));
        expect([sold.length, sold.filter((good) => wants.includes(good))]).toEqual([
          usual.exports.length,
          [],
        ]);
      }
      const gaps = world.ports.flatMap(({ wants }, port) =>
        wants.some((good) => home.exports.includes(good))
          ? [squaresBetween(world, portNamed("Calicut"), port)]
          : [],
      );
      expect([home.pirates, Math.min(...gaps) <= 25]).toEqual([false, true]);
    }
  });

  test.each([
    ["the two-year voyage", termsOf("voyage")],
    ["release 2's short one", { rules: "deluxe-2" as const }],
    ["a daily from before they were dealt", on("2026-12-28")],
  ])("of %s is history's, with no par and no twist", (_, changes) => {
    const state = merchant.start(setupOf(changes), 7);
    expect([tradeOf(state), state.par, state.twists]).toEqual([HISTORY, null, []]);
  });

  test("is in the state, by name", () => {
    const state = fitOut(setupOf(), 3);
    const { x, y, exports: sold, wants } = state.setup.world.ports[0]!;
    const named = (goods: number[]) => goods.map((good) => WORLD.goods[good]!.name);
    expect(reportOf(state).ports).toContainEqual({
      name: "Kilwa",
      x,
      y,
      exports: named(sold),
      wants: named(wants),
    });
  });
});

describe("twists", () => {
  test("come one or two to a daily, from more than a dozen, and never to a short voyage", () => {
    const dealt = SEEDS.map((seed) =>
      fitOut(setupOf(on(FIRST_DEALT_DAILY)), seed).twists.map(({ name }) => name),
    );
    expect(new Set(dealt.map(({ length }) => length))).toEqual(new Set([1, 2]));
    expect(new Set(dealt.flat()).size).toBeGreaterThan(12);
    expect(fitOut(setupOf(), 1).twists).toEqual([]);
  });

  test("a closed port is named, and gives shelter but no trade", () => {
    const state = { ...twisted("A closed port") };
    const port = state.setup.world.ports.findIndex(({ isClosed }) => isClosed);
    putIn(state, port);
    expect(state.twists[0]!.text).toContain(WORLD.ports[port]!.name);
    expect(order(state, { type: "buy", good: 0, amount: "one" }).money).toBe(state.money);
    expect(offersAt(state, port)).toEqual([]);
  });

  test("an early monsoon turns the wind in February", () => {
    const windOn = (state: Voyage) =>
      sceneOf({ ...state, ship: { x: 25, y: 18 }, ticks: 50 * TICKS_PER_DAY }).wind;
    expect([windOn(twisted("An early monsoon")), windOn(twisted("Clear skies"))]).toEqual(["SW", "NE"]);
  });

  test("in a craze, every port wants the good or exports it", () => {
    const { ports } = twisted("A pepper craze").setup.world;
    expect(ports.filter((port) => ![...port.exports, ...port.wants].includes(0))).toEqual([]);
  });

  test.each([
    ["No lender", { type: "borrow", amount: "most" }],
    ["Empty slipways", { type: "upgrade" }],
    ["Empty slipways", { type: "fit", fitting: "sails" }],
  ] as const)("%s refuses %j", (name, command) => {
    expect(order(atHome(twisted(name)), command).money).toBe(20_000);
    expect(order(atHome(twisted("Clear skies")), command).money).not.toBe(20_000);
  });

  test("what you begin with, so do the rivals", () => {
    const { capacity, rivals, loan } = twisted("A great ship");
    expect([capacity, loan.owed]).toEqual([30, 8000]);
    expect(rivals).toMatchObject(Array(3).fill({ capacity: 30, money: -4000 }));
    expect(twisted("An old pilot").rivals[0]!.fittings).toEqual(["navigator"]);
  });

  test("the skies, the pirates and the fees are as they say", () => {
    const fees = (name: string) =>
      sum(
        atHome(twisted(name)).noticeboards[nearestPort(WORLD, twisted(name).ship)]!.offers.map(
          ({ fee }) => fee,
        ),
      );
    expect([twisted("Black skies").clouds.length, twisted("A pirates' year").pirates.length]).toEqual([
      16, 9,
    ]);
    expect((fees("The pilgrim season") + fees("Too few ships")) / fees("Clear skies")).toBeCloseTo(3, 1);
  });
});

test("a date gives the same daily in every release", () => {
  const week = Array.from({ length: 7 }, (_, days) => daysAfter(FIRST_DEALT_DAILY, days)).map((date) => {
    const state = merchant.start(setupOf(on(date)), dayNumberOf(date));
    const trade = createHash("sha1")
      .update(JSON.stringify(tradeOf(state)))
      .digest("hex")
      .slice(0, 8);
    return [date, ...state.twists.map(({ name }) => name), trade, state.par!.fortune].join(", ");
  });
  expect(week).toMatchInlineSnapshot(`
   [
     "2026-12-29, A pirates' year, A legacy, 0d56ab8a, 67408",
     "2026-12-30, A closed port, Clear skies, 1e78623e, 50874",
     "2026-12-31, A pepper craze, Black skies, f51b75b6, 67193",
     "2027-01-01, A year of festivals, d158e5e7, 51273",
     "2027-01-02, A legacy, df40bf67, 92956",
     "2027-01-03, A pepper craze, Empty slipways, 5e224346, 25023",
     "2027-01-04, No lender, A late monsoon, 16e5456e, 33907",
   ]
  `);
});

describe("the par", () => {
  const start = merchant.start(setupOf(), 4);

  test("sets the ranks", () => {
    const { fortune } = start.par!;
    expect([0.1, 0.5, 0.99, 1].map((share) => rankOf(share * fortune, measureOf(start)))).toEqual([
      "Deckhand",
      "Nakhuda",
      "Shahbandar",
      "Prince of Merchants",
    ]);
  });

  test("is far beyond the shuttle between Galle and Calicut, which the rivals beat too", () => {
    const shuttle = { ...CAPTAINS.trader, ports: [portNamed("Galle"), portNamed("Calicut")], wishes: [] };
    const end = new SeaCaptain(start, shuttle).sailToTheEnd();
    expect(fortuneOf(end)).toBeLessThan(0.5 * start.par!.fortune);
    expect(placeOf(end)).toBeGreaterThan(2);
  });
});

test("the search for loops has every pair and every triangle", () => {
  expect(new Set(everyRound(18).map(String)).size).toBe(153 + 816);
});
