import { makeDice } from "../../../src/engine/dice";
import { distance } from "../../../src/engine/numbers";
import { merchant } from "../../../src/games/merchant/rules/game";
import { sceneOf } from "../../../src/games/merchant/rules/scene";
import {
  CLOUD_SPEED,
  coverOf,
  drift,
  nearestStorm,
  newCloud,
} from "../../../src/games/merchant/rules/sea/clouds";
import { SHIP_SPEED, WIND_EFFECT } from "../../../src/games/merchant/rules/sea/monsoon";
import { VoyageView } from "../../../src/games/merchant/screens/voyage-view";
import { Display } from "../../../src/ui/render/display";
import { cloudAt, order, until, voyage } from "./ship";

const ASCII = { theme: "default", colors: 0, unicode: false, graphics: "blocks" } as const;
const SHIP = { x: 5.5, y: 36.5 };
const dice = makeDice(1);
const CLOUDS = Array.from({ length: 6000 }, (_, id) => newCloud(id, SHIP, dice));
const edgeOf = ({ x, y }: any) =>
  y < 0 ? "north" : y > 40 ? "south" : x < 0 ? "west" : x > 80 ? "east" : "on the chart";

test("one cloud in five is a storm", () => {
  const share = CLOUDS.filter(({ storm }) => storm).length / CLOUDS.length;
  // Three standard errors.
  expect(Math.abs(share - 0.2)).toBeLessThan(0.016);
});

test("clouds come in at every edge, and leave by every other", () => {
  const routes = new Set(CLOUDS.map((cloud) => `${edgeOf(cloud)} ${edgeOf(cloud.exit)}`));
  const edges = ["north", "east", "south", "west"];
  expect(routes).toEqual(
    new Set(edges.flatMap((from) => edges.filter((to) => to !== from).map((to) => `${from} ${to}`))),
  );
});

test("they begin and end wholly off the chart, far from the ship, in many shapes", () => {
  const isInView = (cloud: any) => {
    const { left, top, shape } = coverOf(cloud);
    return left < 80 && top < 40 && left + shape[0]!.length > 0 && top + shape.length > 0;
  };
  expect(
    CLOUDS.filter(
      (cloud) => isInView(cloud) || isInView({ ...cloud, ...cloud.exit }) || distance(cloud, SHIP) < 14,
    ),
  ).toEqual([]);
  expect(new Set(CLOUDS.map(({ shape }) => shape.join())).size).toBeGreaterThan(500);
});

test("a cloud that has left is replaced by a new one", () => {
  const [next] = drift([{ ...cloudAt(89.99, 20, false), id: 7 }], SHIP, dice);
  expect(next!.id).toBe(8);
});

test("the fastest storm is slower than a ship against the wind", () => {
  expect(Math.max(...CLOUDS.map(({ speed }) => speed))).toBeLessThanOrEqual(CLOUD_SPEED.max);
  expect(CLOUD_SPEED.max).toBeLessThan(SHIP_SPEED * (1 - WIND_EFFECT));
});

test("no voyage starts near a storm", () => {
  const starts = Array.from({ length: 200 }, (_, seed) => merchant.start(voyage().setup, seed));
  expect(starts.filter(({ clouds, ship }) => nearestStorm(clouds.map(coverOf), ship, 6))).toEqual([]);
});

test("a storm gives seconds of warning, and then sinks a ship that stays", () => {
  const warned = until(
    (state) => sceneOf(state).warning !== null,
    voyage({ ship: { x: 30.5, y: 25.5 }, clouds: [cloudAt(15, 25, true)] }),
  );
  const sunk = until(({ ending }) => ending !== null, warned);
  expect(sunk).toMatchObject({ ending: "storm", message: { text: expect.stringContaining("storm") } });
  expect(sunk.ticks - warned.ticks).toBeGreaterThan(5 * 20);
});

test("a white cloud is harmless, and a port is shelter", () => {
  expect(order(voyage({ ship: { x: 30.5, y: 25.5 }, clouds: [cloudAt(30, 25, false)] })).ending).toBeNull();
  const sheltering = order(voyage({ clouds: [cloudAt(37, 17, true)] }, "Calicut"), { type: "wait" });
  expect(sheltering.ending).toBeNull();
  expect(order(sheltering, { type: "leave" }).ending).toBe("storm");
});

test.each([
  [80, 24],
  [160, 48],
])("at %dx%d a port's name is whole, whatever the clouds do", (columns, rows) => {
  const { setup } = voyage();
  const view = new VoyageView(setup);
  const display = new Display({ columns, rows }, ASCII);
  for (let seed = 0; seed < 30; seed++) {
    const state = { ...merchant.start(setup, seed), ship: { x: 30.5, y: 30.5 } };
    const { playfield } = view.picture(sceneOf(state), { columns, rows }, false);
    const screen = display.text({ playfield, panels: [] }).join("\n");
    expect(setup.world.ports.filter(({ name }) => !screen.includes(name))).toEqual([]);
  }
});

describe("what is drawn as storm is exactly what sinks you", () => {
  const clouds = [
    { ...CLOUDS[3]!, x: 25.3, y: 26.2, storm: true, speed: 0 },
    { ...cloudAt(27, 27, false), speed: 0 },
  ];
  const start = voyage({ clouds });
  const sinks = (x: number, y: number) =>
    order({ ...start, ship: { x: x + 0.5, y: y + 0.5 } }).ending === "storm";
  const squares = Array.from({ length: 24 * 14 }, (_, index) => ({
    x: 14 + (index % 24),
    y: 20 + Math.floor(index / 24),
  }));

  test.each([
    [80, 24],
    [121, 37],
    [160, 48],
  ])("at %dx%d, down to the half cell", (columns, rows) => {
    const size = { columns, rows };
    const view = new VoyageView(start.setup);
    const lines = new Display(size, ASCII).text(view.picture(sceneOf(start), size, false));
    const drawn = squares.filter((square) => {
      const { x, y } = view.viewport(size, null).cornerOf(square.x, square.y);
      return (y % 2 === 0 ? /[X*]/ : /[Xx]/).test(lines[y >> 1]![x] ?? "");
    });
    expect(drawn.length).toBeGreaterThan(15);
    expect(drawn).toEqual(squares.filter(({ x, y }) => sinks(x, y)));
  });
});
