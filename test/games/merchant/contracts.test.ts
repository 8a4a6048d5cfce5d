import { offersAt, standingIn } from "../../../src/games/merchant/rules/port/contracts";
import { daysBetween } from "../../../src/games/merchant/rules/sea/ways";
import { debtOf, unitsAboard } from "../../../src/games/merchant/rules/voyage";
import { portNamed, WORLD } from "../../support/player";
import { afterDays, arrived, contract, deluxe, order, sailFor, underRelease2 } from "./ship";

const CALICUT = portNamed("Calicut");
const inCalicut = (changes = {}, seed = 1) => deluxe({ rivals: [], ...changes }, "Calicut", seed);
const accept = (offer: number) => ({ type: "accept", offer }) as const;

test("every offer can be kept by a plain ship that leaves at once", () => {
  const offers = WORLD.ports.flatMap(({ name }, port) =>
    [1, 2, 3].flatMap((seed) => offersAt(deluxe({}, name, seed), port)),
  );
  expect(offers.length).toBe(9 * WORLD.ports.length);
  expect(offers.filter(({ from, to, days }) => daysBetween(WORLD, from, to, 0) + 5 > days)).toEqual([]);
  expect(new Set(offers.map(({ kind }) => kind)).size).toBe(2);
});

test("a contract takes hold, and leaves the board", () => {
  const [first, ...others] = offersAt(inCalicut(), CALICUT);
  const state = order(inCalicut(), accept(0));
  expect(state.contracts).toEqual([{ ...first, dueDay: first!.days }]);
  expect([unitsAboard(state), offersAt(state, CALICUT)]).toEqual([first!.units, others]);
});

test.each([
  ["a full hold", { capacity: 0 }, /No room/],
  ["three promises", { capacity: 50, contracts: Array(3).fill(contract("Aden", 50)) }, /only 3 promises/],
])("with %s it is refused", (_, changes, message) => {
  const before = inCalicut(changes);
  expect(order(before, accept(0))).toMatchObject({
    contracts: before.contracts,
    message: { text: expect.stringMatching(message) },
  });
});

test("a cabin makes room for a fourth promise, and no more", () => {
  const promised = { capacity: 50, fittings: ["cabin"], contracts: Array(3).fill(contract("Aden", 50)) };
  const state = order(inCalicut(promised), accept(0), accept(0));
  expect([state.contracts.length, state.message?.text]).toEqual([4, "You can keep only 4 promises at once."]);
});

test("a load that just fills the hold is taken", () => {
  const capacity = offersAt(inCalicut(), CALICUT)[0]!.units;
  expect(order(inCalicut({ capacity }), accept(0)).contracts).toHaveLength(1);
});

test("keeping your word pays, and earns standing at both ends", () => {
  const state = arrived(order(inCalicut({ contracts: [contract("Aden", 30)] }), sailFor("Aden")));
  expect(state).toMatchObject({ money: 2000, contracts: [] });
  expect([standingIn(state, CALICUT), standingIn(state, portNamed("Aden"))]).toEqual([1, 1]);
});

test("standing brings higher fees and one more offer, and a cabin raises the fares", () => {
  const fees = (changes: object, kind: string) =>
    offersAt(inCalicut(changes, 3), CALICUT).flatMap((offer) => (offer.kind === kind ? offer.fee : []));
  const [plain, trusted] = [{}, { [CALICUT]: 2 }].map((standing) =>
    offersAt(inCalicut({ standing }), CALICUT),
  );
  expect(trusted!.length).toBe(plain!.length + 1);
  expect(trusted!.at(-1)!.fee / plain!.at(-1)!.fee).toBeCloseTo(1.3, 1);
  expect(fees({}, "passenger").length).toBeGreaterThan(0);
  expect(fees({ fittings: ["cabin"] }, "passenger")[0]! / fees({}, "passenger")[0]!).toBeCloseTo(2.5, 1);
  expect(fees({ fittings: ["cabin"] }, "freight")).toEqual(fees({}, "freight"));
});

test("the day after it is due, half the fee is fined, and owed if it cannot be paid", () => {
  const start = inCalicut({ contracts: [contract("Aden", 3)], money: 200, standing: { [CALICUT]: 3 } });
  expect(afterDays(3, start).contracts).toHaveLength(1);
  const late = afterDays(4, start);
  expect([late.contracts, late.money, standingIn(late, CALICUT)]).toEqual([[], 0, 1]);
  expect(debtOf(late) - debtOf(start)).toBeCloseTo(300, -1);
});

test("one that is given up costs a quarter of its fee and a star, and frees its hold", () => {
  const start = inCalicut({
    contracts: [contract("Aden", 30), contract("Male", 9)],
    standing: { [CALICUT]: 3 },
  });
  const state = order(start, { type: "give up", contract: 0 }, { type: "give up", contract: 7 });
  expect([state.contracts, state.money, standingIn(state, CALICUT)]).toEqual([[contract("Male", 9)], 750, 2]);
  expect(order(underRelease2(start), { type: "give up", contract: 0 }).contracts).toHaveLength(2);
});

test("retiring early costs what giving up would, so that there is no chore before it", () => {
  const start = inCalicut({ contracts: [contract("Aden", 30)] });
  expect([start, underRelease2(start)].map((state) => order(state, { type: "retire" }).money)).toEqual([
    750, 500,
  ]);
});

test("stepping out of port and in again brings no new offers", () => {
  const state = arrived(order(inCalicut(), { type: "leave" }, sailFor("Calicut")));
  expect([state.portCalls, offersAt(state, CALICUT)]).toEqual([2, offersAt(inCalicut(), CALICUT)]);
});
