import { FITTINGS, type Fitting } from "../../../src/games/merchant/rules/cards/tales";
import { offerOf } from "../../../src/games/merchant/rules/port/trade";
import { sceneOf } from "../../../src/games/merchant/rules/scene";
import { coverOf, nearestStorm } from "../../../src/games/merchant/rules/sea/clouds";
import { fortuneOf } from "../../../src/games/merchant/rules/voyage";
import { portNamed } from "../../support/player";
import { arrived, cloudAt, contract, deluxe, order, sailFor, underRelease2, until, voyage } from "./ship";

const fit = (fitting: Fitting) => ({ type: "fit", fitting }) as const;
const rich = (...fittings: Fitting[]) => order(deluxe({ money: 50_000 }, "Calicut"), ...fittings.map(fit));
const ticksTo = (port: string, from: string, fittings: Fitting[]) =>
  arrived(order(deluxe({ fittings, rivals: [] }, from), sailFor(port))).ticks;

test("a ship has room for three fittings, and one that is sold makes room at half its price", () => {
  const full = rich("sails", "sails", "guards", "cabin", "agent");
  expect(full).toMatchObject({ fittings: ["sails", "guards", "cabin"], money: 38_000 });
  expect(order(full, { type: "unfit", fitting: "sails" }, fit("agent"))).toMatchObject({
    fittings: ["guards", "cabin", "agent"],
    money: 38_000,
  });
});

test("selling the fittings before retiring adds nothing, since half of the ship counts already", () => {
  const gain = (state: any) =>
    fortuneOf(order(state, { type: "unfit", fitting: "sails" }, { type: "retire" })) -
    fortuneOf(order(state, { type: "retire" }));
  expect([gain(rich("sails")), gain(underRelease2(rich("sails")))]).toEqual([0, 3000]);
  expect(fortuneOf(order(rich(), { type: "upgrade" })) - fortuneOf(rich())).toBe(-2500);
  expect(fortuneOf({ ...rich("sails"), ending: "storm" })).toBe(43_500);
});

test.each([
  ["a passenger", [{ ...contract("Aden", 30), kind: "passenger" as const }], ["cabin"]],
  ["four loads", Array(4).fill(contract("Aden", 30)), ["cabin"]],
  ["three loads", Array(3).fill(contract("Aden", 30)), []],
])("trying to sell the cabin with %s aboard", (_, contracts, fittings) => {
  expect(order({ ...rich("cabin"), contracts }, { type: "unfit", fitting: "cabin" }).fittings).toEqual(
    fittings,
  );
});

test("none is sold without the money, or in classic", () => {
  expect(order(deluxe({}, "Aden"), fit("sails")).fittings).toEqual([]);
  expect(order(voyage({ money: 50_000 }, "Aden"), fit("sails")).fittings).toEqual([]);
});

test("sails help on any heading, and a navigator only against the wind", () => {
  const share = (to: string, from: string, fitting: Fitting) =>
    ticksTo(to, from, [fitting]) / ticksTo(to, from, []);
  expect(share("Aden", "Calicut", "sails")).toBeCloseTo(1 / 1.2, 1);
  expect(share("Aden", "Calicut", "navigator")).toBe(1);
  expect(share("Calicut", "Aden", "navigator")).toBeLessThan(0.8);
});

test("an agent sends the prices round about, and narrows the spread", () => {
  const spread = (state: any) => {
    const { buy, sell } = offerOf(state, portNamed("Calicut"), 5);
    return buy - sell;
  };
  const knows = (state: any) => ["Aden", "Quanzhou"].map((name) => state.ledger[portNamed(name)] !== null);
  expect([knows(rich()), knows(rich("agent"))]).toEqual([
    [false, false],
    [true, false],
  ]);
  expect(spread(rich("agent")) / spread(rich())).toBeCloseTo(0.6, 1);
});

test("a lookout calls a storm from further off, and shows its track", () => {
  const seen = (fittings: Fitting[]) =>
    sceneOf(deluxe({ fittings, ship: { x: 30, y: 20 }, clouds: [cloudAt(16, 20, true)] }));
  expect(seen([])).toMatchObject({ warning: null, affairs: { stormTracks: [] } });
  expect(seen(["lookout"]).warning).toMatch(/Storm 12 squares to the west/);
  expect(seen(["lookout"]).affairs!.stormTracks[0]).toEqual({ x: 21.5, y: 20.5 });
});

test.each(FITTINGS)("%s saves nobody from a storm", (fitting) => {
  const state = deluxe({ fittings: [fitting], ship: { x: 20, y: 20 }, clouds: [cloudAt(16, 20, true)] });
  const end = until(({ ending }) => ending !== null, state);
  expect([end.ending, nearestStorm(end.clouds.map(coverOf), end.ship, 1) !== null]).toEqual(["storm", true]);
});
