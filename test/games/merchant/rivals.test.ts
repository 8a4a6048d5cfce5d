import { distance } from "../../../src/engine/numbers";
import { TICKS_PER_DAY } from "../../../src/games/merchant/rules/calendar";
import { rigFor } from "../../../src/games/merchant/rules/port/shipyard";
import { leagueOf, worthOf } from "../../../src/games/merchant/rules/rivals/league";
import { SHIP_SPEED, WIND_EFFECT } from "../../../src/games/merchant/rules/sea/monsoon";
import type { Voyage } from "../../../src/games/merchant/rules/voyage";
import { isSea } from "../../../src/games/merchant/rules/world";
import { portNamed, WORLD } from "../../support/player";
import { afterDays, arrived, cloudAt, deluxe, order, sailFor, underRelease2, until, voyage } from "./ship";

const NO_DEBT = { owed: 0, dueDay: 0, isOverdue: false, trustedFrom: 0 };

test("three rivals begin with your fortune and your hold, and classic has none", () => {
  expect(deluxe().rivals).toMatchObject(Array(3).fill({ money: 500, capacity: 15 }));
  expect(voyage().rivals).toEqual([]);
});

test("they keep to the sea, and to the speed of their ships", () => {
  let state = deluxe({ loan: NO_DEBT });
  for (let day = 0; day < 120; day++) {
    const before = state;
    state = until(({ ticks }) => ticks === before.ticks + TICKS_PER_DAY, before);
    for (const [index, rival] of state.rivals.entries()) {
      expect(isSea(WORLD.chart, rival.x, rival.y)).toBe(true);
      expect(distance(rival, before.rivals[index]!)).toBeLessThan(
        SHIP_SPEED * (1 + WIND_EFFECT) * rigFor(rival).speed + 0.01,
      );
    }
  }
});

test("they grow rich, move prices, take contracts, and pass an idle captain in the league", () => {
  const state = afterDays(200, deluxe({ loan: NO_DEBT }, "Kilwa"));
  expect(Math.max(...state.rivals.map((rival) => worthOf(state, rival)))).toBeGreaterThan(8000);
  expect(Math.min(...state.market.stalls.flat().map(({ pressure }) => pressure))).toBeLessThan(-5);
  expect(Object.values(state.noticeboards).filter(({ takenBy }) => takenBy)).not.toEqual([]);
  expect(Object.keys(state.rivalSales).length).toBeGreaterThan(3);
  expect(leagueOf(state).at(-1)).toEqual({ name: null, fortune: 1000, isLost: false });
});

test("they borrow, and buy hold and fittings, which those of release 2 never did", () => {
  const habitsOf = (start: Voyage) => {
    const seen = { borrows: false, fits: false };
    for (let state = start, day = 0; day < 150; day++, state = afterDays(1, state)) {
      seen.borrows ||= state.rivals.some(({ money }) => money < 0);
      seen.fits ||= state.rivals.some(({ fittings, capacity }) => fittings.length > 0 && capacity > 15);
    }
    return seen;
  };
  const start = deluxe({ loan: NO_DEBT }, "Kilwa");
  expect(habitsOf(start)).toEqual({ borrows: true, fits: true });
  expect(habitsOf(underRelease2(start))).toEqual({ borrows: false, fits: false });
});

test("their debts grow as yours does", () => {
  const debtor = { ...deluxe().rivals[0]!, money: -10_000, leavesOn: 99 };
  expect(afterDays(30, deluxe({ rivals: [debtor] }, "Kilwa")).rivals[0]!.money).toBeCloseTo(-10_300, -1);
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
