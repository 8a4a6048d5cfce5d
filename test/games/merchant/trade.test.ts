import fc from "fast-check";
import { dayAt } from "../../../src/games/merchant/rules/calendar";
import { merchant } from "../../../src/games/merchant/rules/game";
import { noticeboardAt } from "../../../src/games/merchant/rules/port/contracts";
import { quoteOf } from "../../../src/games/merchant/rules/port/market";
import { offerOf } from "../../../src/games/merchant/rules/port/trade";
import { sceneOf } from "../../../src/games/merchant/rules/scene";
import { TWO_YEARS } from "../../../src/games/merchant/rules/setup";
import type { Voyage } from "../../../src/games/merchant/rules/voyage";
import { SeaCaptain } from "../../../tools/merchant/captain";
import { CAPTAINS } from "../../../tools/merchant/habits";
import { portNamed, WORLD } from "../../support/player";
import { arrived, deluxe, order, sailFor, underRelease2, voyage } from "./ship";

const PEPPER = 0;
const buy = (good: number, amount: any = "one") => ({ type: "buy" as const, good, amount });
const sell = (good: number, amount: any = "one") => ({ type: "sell" as const, good, amount });
const waitDays = (days: number, state: Voyage) =>
  order(state, ...Array.from({ length: days }, () => ({ type: "wait" as const })));
const price = (state: Voyage, port = "Calicut") => quoteOf(WORLD, state.market, portNamed(port), PEPPER);
const inCalicut = (money = 100_000) => voyage({ money }, "Calicut");

test("one unit is bought and sold at the listed prices", () => {
  const before = inCalicut();
  const bought = order(before, buy(PEPPER));
  expect([bought.money, bought.cargo[PEPPER]!.units]).toEqual([
    before.money - sceneOf(before).listings[PEPPER]!.buy,
    1,
  ]);
  expect(order(bought, sell(PEPPER)).money).toBe(bought.money + sceneOf(bought).listings[PEPPER]!.sell);
});

test.each([
  ["No money", inCalicut(5), buy(PEPPER)],
  ["No room", order(inCalicut(), buy(1, "most")), buy(PEPPER)],
  ["Nothing to sell", inCalicut(), sell(PEPPER)],
  ["No money", inCalicut(4999), { type: "upgrade" as const }],
])("%s is a message, and changes nothing", (text, before, command) => {
  const refused = order(before, command);
  expect(refused.message?.text).toContain(text);
  expect({ ...refused, message: null }).toEqual({ ...before, message: null });
});

test("each 5,000 buys five more units of hold, and the cargo is kept exactly", () => {
  const laden = { ...order(inCalicut(), buy(PEPPER), buy(3)), money: 14_999 };
  const upgraded = order(laden, { type: "upgrade" }, { type: "upgrade" }, { type: "upgrade" });
  expect(upgraded).toMatchObject({ money: 4999, capacity: laden.capacity + 10, cargo: laden.cargo });
});

test("buying the most is the same as buying one at a time", () => {
  const oneByOne = order(inCalicut(1000), ...Array.from({ length: 20 }, () => buy(PEPPER)));
  expect(order(inCalicut(1000), buy(PEPPER, "most"))).toMatchObject({
    money: oneByOne.money,
    cargo: oneByOne.cargo,
  });
});

test("exports are cheap, and wants are dear", () => {
  expect(price(inCalicut(), "Aden").sell).toBeGreaterThan(1.5 * price(inCalicut()).buy);
});

test("prices move against the player, and recover", () => {
  const [untouched, pressed] = [inCalicut(), order(inCalicut(), buy(PEPPER, "most"))];
  expect(price(pressed).buy).toBeGreaterThan(price(untouched).buy * 1.05);
  expect(price(waitDays(300, pressed)).buy - price(waitDays(300, untouched)).buy).toBeLessThanOrEqual(1);
});

test("prices drift, and news comes and goes", () => {
  let state = inCalicut();
  const days = Array.from({ length: 200 }, () => (state = waitDays(1, state)));
  expect(new Set(days.map((day) => price(day).buy)).size).toBeGreaterThan(10);
  expect(new Set(days.flatMap((day) => sceneOf(day).news.map(({ kind }) => kind)))).toEqual(
    new Set(["glut", "shortage"]),
  );
});

test("buying and selling in one port always loses, however long one waits", () => {
  const move = fc.oneof(fc.constantFrom("buy", "sell"), fc.integer({ min: 1, max: 30 }));
  fc.assert(
    fc.property(
      fc.nat(1000),
      fc.constantFrom(...WORLD.ports),
      fc.nat(9),
      fc.array(move, { maxLength: 12 }),
      (seed, port, good, moves) => {
        let state = order(voyage({ money: 50_000 }, port.name, seed), buy(good));
        for (const step of moves)
          state =
            typeof step === "number"
              ? waitDays(step, state)
              : order(state, { type: step, good, amount: "one" });
        expect(order(state, sell(good, "most")).money).toBeLessThan(50_000);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("the listed profit is what selling everything makes, and the ledger remembers the last port", () => {
  const laden = order(inCalicut(), buy(PEPPER, "most"));
  const there = arrived(order(laden, { type: "leave" }, sailFor("Aden")));
  const { profit } = sceneOf(there).listings[PEPPER]!;
  expect(order(there, sell(PEPPER, "most")).money).toBe(100_000 + profit);
  expect(profit).toBeGreaterThan(0);
  const calicut = portNamed("Calicut");
  expect(there.ledger[calicut]).toMatchObject({
    day: 0,
    quotes: { [PEPPER]: offerOf(laden, calicut, PEPPER) },
  });
});

test("a sensible captain grows rich in half a year", () => {
  const start = merchant.start({ ...TWO_YEARS, rules: "classic", world: WORLD, days: 180 }, 1);
  const end = new SeaCaptain(start, { ...CAPTAINS.trader, wishes: [] }).sailToTheEnd();
  expect(merchant.outcome(end)!.ending).toBe("retired");
  expect(merchant.outcome(end)!.fortune).toBeGreaterThan(10_000);
});

describe("in deluxe", () => {
  const laden = (units: number) => {
    const state = deluxe({ rivals: [], capacity: 60 }, "Aden");
    return { ...state, cargo: state.cargo.with(PEPPER, { units, cost: 0 }) };
  };
  /** What a sale has done to the prices, some days on. */
  const effect = (start: Voyage, days: number) => {
    const [sold, kept] = [order(start, sell(PEPPER, "most")), start].map((state) =>
      price(waitDays(days, state), "Aden"),
    );
    return { buy: sold!.buy / kept!.buy, sell: sold!.sell / kept!.sell };
  };

  test("a cargo spoils the price for the next by a sixth, and in a voyage of years that is nearly gone after three months", () => {
    expect(effect(laden(10), 1).sell).toBeCloseTo(0.81, 1.7);
    expect(effect(laden(10), 90).sell).toBeCloseTo(0.97, 1.7);
    expect(effect({ ...laden(10), setup: { ...laden(10).setup, days: 300 } }, 90).sell).toBeCloseTo(
      0.91,
      1.7,
    );
    expect(effect(underRelease2(laden(10)), 1).sell).toBeGreaterThan(0.96);
  });

  test("a large cargo spoils it no more than a small one, and none can be bought back any cheaper for it", () => {
    const spoilt = (units: number) => effect(laden(units), 1).sell / effect(laden(units), 1).buy;
    expect(spoilt(50)).toBeCloseTo(spoilt(10), 1.7);
    expect(effect(laden(10), 1).buy).toBeGreaterThan(0.96);
  });

  test("buying a cargo makes the next dearer", () => {
    const start = deluxe({ rivals: [], money: 9000 }, "Calicut");
    const [after, untouched] = [order(start, buy(PEPPER, "most")), start].map(
      (state) => price(waitDays(1, state)).buy,
    );
    expect(after! / untouched!).toBeCloseTo(1.25, 1.5);
  });

  test("the weather, the prices and the offers are the same for two captains who sail apart", () => {
    const [idle, busy] = ["Galle", "Male"].map((first, index) => {
      const start = {
        ...merchant.start(
          { ...TWO_YEARS, rules: "deluxe", world: WORLD, startPort: portNamed("Calicut") },
          5,
        ),
        rivals: [],
      };
      let state = arrived(order({ ...start, talesTold: deluxe().talesTold }, sailFor(first)));
      state = arrived(order(waitDays(3 * index, state), sailFor("Calicut")));
      return waitDays(49 - dayAt(state.ticks), state);
    });
    const luckOf = (state: Voyage) => [
      state.market.stalls,
      state.clouds.map(({ id, exit }) => [id, exit]),
      noticeboardAt({ ...state }, portNamed("Aden")),
    ];
    expect(luckOf(busy!)).toEqual(luckOf(idle!));
  });
});
