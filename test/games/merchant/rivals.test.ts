import { distance } from "../../../src/engine/numbers";
import { TICKS_PER_DAY } from "../../../src/games/merchant/rules/calendar";
import { leagueOf, worthOf } from "../../../src/games/merchant/rules/rivals";
import { SHIP_SPEED, WIND_EFFECT } from "../../../src/games/merchant/rules/sea/monsoon";
import { isSea } from "../../../src/games/merchant/rules/world";
import { portNamed, WORLD } from "../../support/player";
import { afterDays, arrived, cloudAt, deluxe, order, sailFor, until, voyage } from "./ship";

const NO_DEBT = { owed: 0, dueDay: 0, isOverdue: false, trustedFrom: 0 };

test("three rivals begin with your money and your hold, and classic has none", () => {
  expect(deluxe().rivals).toMatchObject(Array(3).fill({ money: 1000, capacity: 15 }));
  expect(voyage().rivals).toEqual([]);
});

test("they keep to the sea, and to a plain ship's speed", () => {
  let state = deluxe({ loan: NO_DEBT });
  for (let day = 0; day < 120; day++) {
    const before = state;
    state = until(({ ticks }) => ticks === before.ticks + TICKS_PER_DAY, before);
    for (const [index, rival] of state.rivals.entries()) {
      expect(isSea(WORLD.chart, rival.x, rival.y)).toBe(true);
      expect(distance(rival, before.rivals[index]!)).toBeLessThan(SHIP_SPEED * (1 + WIND_EFFECT) + 0.01);
    }
  }
});

test("they grow rich, move prices, take contracts, and pass an idle captain in the league", () => {
  const state = afterDays(200, deluxe({ loan: NO_DEBT }, "Kilwa"));
  expect(Math.max(...state.rivals.map(worthOf))).toBeGreaterThan(8000);
  expect(Math.min(...state.market.stalls.flat().map(({ pressure }) => pressure))).toBeLessThan(-5);
  expect(Object.values(state.noticeboards).filter(({ takenBy }) => takenBy)).not.toEqual([]);
  expect(Object.keys(state.rivalSales).length).toBeGreaterThan(3);
  expect(leagueOf(state).at(-1)).toEqual({ name: null, fortune: 1000, isLost: false });
});

test("a storm sinks one that it covers", () => {
  const rival = { ...deluxe().rivals[0]!, x: 20, y: 20, turns: [{ x: 30, y: 20 }] };
  const state = until(
    ({ ticks }) => ticks === 3,
    deluxe({ rivals: [rival], clouds: [cloudAt(20, 20, true)] }),
  );
  expect([state.rivals[0]!.isLost, state.message!.text]).toEqual([
    true,
    expect.stringMatching(/^Mithqal is lost in a storm/),
  ]);
});

test("you are told who spoilt the price of what you carry", () => {
  const rivalSales = { [portNamed("Aden")]: { name: "Wang", good: 0, day: 5 } };
  const welcome = (good: number) =>
    arrived(
      order(
        deluxe({ rivals: [], rivalSales }, "Calicut"),
        { type: "buy", good, amount: "one" },
        sailFor("Aden"),
      ),
    ).message!.text;
  expect(welcome(0)).toMatch(/^Wang sold pepper here \d days ago/);
  expect(welcome(1)).toMatch(/^Aden\. /);
});
