import { distance } from "../../../src/engine/numbers";
import type { Contract } from "../../../src/games/merchant/rules/extras";
import { coverOf, nearestStorm } from "../../../src/games/merchant/rules/sea/clouds";
import { plot } from "../../../src/games/merchant/rules/sea/course";
import { HASTE } from "../../../src/games/merchant/rules/sea/haste";
import { toward } from "../../../src/games/merchant/rules/sea/pilot";
import { isSea, landfall, middleOf } from "../../../src/games/merchant/rules/world";
import { atMenu, atSea, portNamed, WORLD } from "../../support/player";
import { aboard, arrived, cloudAt, contract, deluxe, order, sailFor, until, voyage } from "./ship";

const DELUXE = { rules: "deluxe", seed: 11 } as const;
const outOfCalicut = (options: object = DELUXE) => atSea({}, options).does("enter tab enter wait 4s b q");

test("a click on water beyond India is piloted round it in deluxe, and wrecks a classic ship", () => {
  expect(outOfCalicut({ seed: 11 }).does("click 49 15 wait 3s").state.ending).toBe("aground");
  expect(outOfCalicut().does("click 49 15 wait 3s").state).toMatchObject({
    ending: null,
    course: { aground: false },
  });
});

test("from any port, a course to any water that can be reached touches no land", () => {
  for (const [index, port] of WORLD.ports.entries()) {
    for (let square = 7 * index; square < 3200; square += 263) {
      const goal = middleOf({ x: square % 80, y: square / 80 });
      if (!isSea(WORLD.chart, goal.x, goal.y)) continue;
      const turns = plot({ world: WORLD, rules: "deluxe" }, middleOf(port), goal)?.turns ?? [];
      expect(
        turns.filter((turn, at) => landfall(WORLD.chart, turns[at - 1] ?? middleOf(port), turn)),
      ).toEqual([]);
    }
  }
});

test("land must be chosen twice running, and then it ends the game", () => {
  const player = outOfCalicut().does("click 44 4");
  expect([player.state.course, player.screen]).toEqual([
    null,
    expect.stringMatching(/AGROUND.*Choose it again/),
  ]);
  expect(player.does("click 45 4 click 44 4").state.course).toBeNull();
  expect(player.does("click 44 4 wait 9s").state.ending).toBe("aground");
});

test("a click on the shore beside a port means the port", () => {
  expect(atSea({}, DELUXE).does("enter click 40 11 wait 4s").state.port).toBe("Calicut");
});

test("the pilot passes other ports only at the mouth of the Red Sea, where a classic one meets many", () => {
  const passed = (rules: "classic" | "deluxe") =>
    WORLD.ports.flatMap((from) =>
      WORLD.ports.flatMap((to, port) => {
        const met = new Set<string>();
        let ship = middleOf(from);
        for (const turn of plot({ world: WORLD, rules }, ship, { port })!.turns) {
          for (; ship !== turn; ship = toward(ship, turn, 0.2))
            for (const other of WORLD.ports) if (distance(ship, middleOf(other)) <= 1.5) met.add(other.name);
        }
        return [...met].filter((name) => name !== from.name && name !== to.name);
      }),
    );
  expect([...new Set(passed("deluxe"))].sort()).toEqual(["Aden"]);
  expect(new Set(passed("classic")).size).toBeGreaterThan(6);
});

test.each(["tab enter", "click 37 14"])("%s sails from the quay to the next port", (keys) => {
  const player = atSea({ start: "Calicut" }, DELUXE).does(`enter ${keys}`);
  expect(player.state).toMatchObject({ port: null, course: { aground: false } });
});

test("keys that were meant for the sea trade nothing, however long they are held", () => {
  const player = atSea({}, DELUXE)
    .does("enter tab enter")
    .waitsFor(({ port }) => port);
  player.does(`space q ${"P wait 100ms ".repeat(20)}`);
  expect(player.state).toMatchObject({ port: "Calicut", cargo: { pepper: 0 } });
  expect(player.does("wait 300ms P P").state.cargo.pepper).toBe(2);
});

describe("fast time", () => {
  const bound = (changes = {}) =>
    order(
      deluxe({ ship: { x: 30.5, y: 20.5 }, ...changes }),
      { type: "sail", goal: { x: 18.5, y: 20.5 } },
      { type: "hurry" },
    );
  const slowed = (state: any) => until(({ haste }) => !haste, state);

  test("gives the same voyage in fewer ticks, and ends with the course", () => {
    expect(order(bound()).ticks).toBe(HASTE);
    expect(slowed(bound())).toEqual(arrived(order(bound(), { type: "hurry" })));
  });

  test("drops back when a storm is called, again when it is near, and then will not run", () => {
    const gap = (state: any) =>
      distance(nearestStorm(state.clouds.map(coverOf), state.ship, 99)!, { x: 0, y: 0 });
    const called = slowed(bound({ clouds: [cloudAt(14, 20.5, true)] }));
    const near = slowed(order(called, { type: "hurry" }));
    expect([gap(called), gap(near)].map(Math.round)).toEqual([
      expect.closeTo(7.5, -0.1),
      expect.closeTo(4, -0.1),
    ]);
    const close = until((state) => gap(state) < 3, near);
    expect(order(close, { type: "hurry" })).toMatchObject({ haste: null, message: { bad: true } });
  });

  test("drops back for a sail, and at a landfall", () => {
    const lair = { x: 18.5, y: 20.5 };
    const sighted = slowed(
      bound({ pirates: [{ ...lair, lair, waypoint: lair, chasing: false, satedTicks: 0 }] }),
    );
    expect(distance(sighted.ship, sighted.pirates[0]!)).toBeCloseTo(7, 0);
    expect(slowed(order(deluxe(), sailFor("Calicut"), { type: "hurry" })).port).toBe(portNamed("Calicut"));
  });

  test("is not in classic", () => {
    expect(order(voyage(), sailFor("Male"), { type: "hurry" }).haste).toBeNull();
  });
});

describe("waiting out a storm", () => {
  const stormy = (changes = {}) => deluxe({ clouds: [cloudAt(33, 17, true)], ...changes }, "Calicut");
  const waitOut = (state: any) => order(state, { type: "wait out" });

  test("takes ten days at a time, until it has passed", () => {
    let state = waitOut(stormy());
    expect(state.message!.text).toBe("After 10 days the storm is still there.");
    state = waitOut(waitOut(state));
    expect(state.message!.text).toMatch(/After \d+ days? the storm has passed/);
    expect(waitOut(state).ticks).toBe(state.ticks);
  });

  test("stops while a contract can still be kept", () => {
    const state = waitOut(stormy({ contracts: [contract("Aden", 18)] }));
    expect(state.message!.text).toMatch(/now or never for Aden/);
    expect(arrived(order({ ...state, clouds: [] }, sailFor("Aden"))).message!.text).toMatch(
      /You deliver teak/,
    );
  });
});

test("a deluxe captain may retire in port", () => {
  expect([deluxe, voyage].map((start) => order(start({}, "Aden"), { type: "retire" }).ending)).toEqual([
    "retired",
    null,
  ]);
});

test("Tab goes first to the port that awaits a contract, and otherwise to the nearest", () => {
  const boundFor = (contracts: Contract[]) =>
    aboard(deluxe({ contracts, rivals: [] }, "Calicut"))
      .does("tab enter wait 100ms")
      .waitsFor(({ port }) => port).state.port;
  expect(boundFor([contract("Aden", 90)])).toBe("Aden");
  expect(boundFor([])).toBe("Male");
});

test("the first Tab is on the home port that the advice names, though another may be nearer", () => {
  for (let day = 1; day <= 20; day++) {
    jest.useFakeTimers({ now: Date.UTC(2026, 11, 10 + day) });
    const player = atMenu({ rules: "deluxe" }).does("m enter tab");
    jest.useRealTimers();
    const [, home] = /Put in to (\w+)/.exec(player.screen)!;
    expect(player.screen).toMatch(new RegExp(`${home} \\d+ days?;`));
  }
});
