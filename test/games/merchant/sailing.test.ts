import { distance } from "../../../src/engine/numbers";
import { dateText, TICKS_PER_DAY } from "../../../src/games/merchant/rules/calendar";
import { merchant } from "../../../src/games/merchant/rules/game";
import { sceneOf } from "../../../src/games/merchant/rules/scene";
import { speedToward, windAt } from "../../../src/games/merchant/rules/sea/monsoon";
import { pilot, toward } from "../../../src/games/merchant/rules/sea/pilot";
import { isSea, middleOf } from "../../../src/games/merchant/rules/world";
import { portNamed, WORLD } from "../../support/player";
import { arrived, order, sailFor, until, voyage } from "./ship";

const { chart, ports } = WORLD;
const sailTo = (x: number, y: number) => ({ type: "sail" as const, goal: { x, y } });

test("a voyage begins at sea, just off the home port", () => {
  const { ship, port } = voyage();
  expect([port, isSea(chart, ship.x, ship.y)]).toEqual([null, true]);
  expect(distance(ship, middleOf(ports[portNamed("Calicut")]!))).toBeLessThan(4);
});

test("the ship sails to a place over time, and stops there", () => {
  const under = order(voyage(), sailTo(25.5, 20.5));
  expect(distance(order(under).ship, under.ship)).toBeLessThan(0.15);
  expect(arrived(under)).toMatchObject({ ship: { x: 25.5, y: 20.5 }, ending: null });
});

test("a course onto land is marked as aground, and ends the game at the shore", () => {
  const under = order(voyage(), sailTo(40.5, 8.5));
  expect(sceneOf(under).warning).toContain("AGROUND");
  expect(arrived(under)).toMatchObject({
    ending: "aground",
    message: { text: expect.stringContaining("aground") },
  });
});

test("a wreck's cargo is no part of the fortune", () => {
  const cargo = WORLD.goods.map(() => ({ units: 1, cost: 100 }));
  expect(merchant.outcome(arrived(order(voyage({ cargo }), sailTo(40.5, 8.5))))!.fortune).toBe(1000);
});

test("heaving to stops the ship", () => {
  const stopped = order(order(order(voyage(), sailTo(25.5, 20.5))), { type: "heave to" });
  expect(order(stopped).ship).toEqual(stopped.ship);
});

test("the pilot joins all 153 pairs of ports, both ways, without touching land", () => {
  const pairs = ports.flatMap((from) => ports.filter((to) => to !== from).map((to) => [from, to] as const));
  const wrecked = pairs.filter(([from, to]) => {
    let here = middleOf(from);
    for (const turn of pilot(chart, here, to)!) {
      while (here !== turn) {
        here = toward(here, turn, 0.05);
        if (!isSea(chart, here.x, here.y)) return true;
      }
    }
    return distance(here, middleOf(to)) > 0;
  });
  expect([pairs.length, wrecked]).toEqual([2 * 153, []]);
});

test("coming near a port enters it, and one order takes up the interrupted course", () => {
  const passing = arrived(order(voyage({ ship: { x: 37.5, y: 20.5 } }), sailTo(37.5, 30.5)));
  expect(passing.port).toBe(portNamed("Male"));
  expect(arrived(order(passing, { type: "sail on" }))).toMatchObject({
    port: null,
    ending: null,
    ship: { x: 37.5, y: 30.5 },
  });
});

test("an interrupted course for the land is taken up as it was, with its warning", () => {
  const passing = arrived(order(voyage(), sailTo(39.5, 17.5)));
  expect(sceneOf(order(passing, { type: "sail on" })).warning).toContain("AGROUND");
});

test("a port is not entered from across the land", () => {
  const start = voyage({ ship: { x: 37.5, y: 24.5 } });
  const world = { ...WORLD, ports: ports.map((port) => (port.name === "Male" ? { ...port, x: 34 } : port)) };
  const behindTheIsland = { ...start, setup: { ...start.setup, world } };
  expect(arrived(order(behindTheIsland, sailTo(36.0001, 24.5))).port).toBeNull();
});

test("leaving does not re-enter the same port, unless that is the order", () => {
  const left = order(voyage({}, "Calicut"), { type: "leave" });
  expect(arrived(order(left, sailTo(30.5, 17.5))).port).toBeNull();
  expect(arrived(order(left, sailFor("Calicut"))).port).toBe(portNamed("Calicut"));
});

test("time stands still in port, and waiting passes one day", () => {
  const moored = voyage({}, "Aden");
  expect(merchant.waits(moored)).toBe(true);
  expect(order(moored).ticks).toBe(0);
  expect(order(moored, { type: "wait" }).ticks).toBe(TICKS_PER_DAY);
});

test("a voyage ends in retirement on its last day", () => {
  const end = until(({ ending }) => ending !== null, voyage());
  expect(merchant.outcome(end)).toEqual({ ending: "retired", fortune: 1000, day: 730 });
  expect([0, 59, 729].map(dateText)).toEqual(["1 Jan 1325", "1 Mar 1325", "31 Dec 1326"]);
});

test.each([
  ["the Arabian Sea", { x: 25, y: 15 }, "NE NE NE calm SW SW SW SW SW NE NE NE"],
  ["the South China Sea", { x: 72, y: 15 }, "NE NE NE SW SW SW SW SW SW SW NE NE"],
  ["the East African coast", { x: 8, y: 32 }, "NE NE NE SE SE SE SE SE SE SE NE NE"],
  ["the Java Sea", { x: 69, y: 33 }, "NW NW NW SE SE SE SE SE SE NW NW NW"],
])("the monsoon of %s turns with the calendar", (_, place, winds) => {
  expect(Array.from({ length: 12 }, (_, month) => windAt(place, 365 + 15 + month * 30)).join(" ")).toBe(
    winds,
  );
});

test("the ship is more than twice as fast before the wind as against it", () => {
  const [here, southWest] = [
    { x: 25, y: 15 },
    { x: 20, y: 20 },
  ];
  expect(speedToward(here, southWest, 10)).toBeGreaterThan(2 * speedToward(here, southWest, 190));
});

describe("pirates", () => {
  const lair = { x: 28.5, y: 22.5 };
  const pirates = [{ ...lair, lair, waypoint: lair, chasing: false, satedTicks: 0 }];
  const cargo = WORLD.goods.map((_, good) => ({ units: good === 0 ? 12 : 0, cost: good === 0 ? 1200 : 0 }));
  const laden = () => voyage({ pirates, cargo, ship: { x: 28.5, y: 25.5 } });

  test("take a quarter of the cargo from a ship that lies still, and no lives", () => {
    const robbed = until(({ ticks }) => ticks > 400, laden());
    expect([robbed.cargo[0], robbed.money, robbed.ending]).toEqual([{ units: 9, cost: 900 }, 1000, null]);
  });

  test.each([0, 190])("can be outrun on day %d", (day) => {
    const fleeing = order({ ...laden(), ticks: day * TICKS_PER_DAY }, sailTo(28.5, 38.5));
    expect(sceneOf(order(fleeing)).warning).toContain("Pirates");
    expect(arrived(fleeing).cargo).toEqual(cargo);
  });
});
