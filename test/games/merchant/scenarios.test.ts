import { firstSnapshot, Playthrough } from "../../../src/engine/playthrough";
import { verify } from "../../../src/engine/verify";
import { merchant } from "../../../src/games/merchant/rules/game";
import { nextRank, rankOf } from "../../../src/games/merchant/rules/rank";
import { SCENARIO_NAMES, type ScenarioName } from "../../../src/games/merchant/rules/scenarios";
import { termsOf } from "../../../src/games/merchant/rules/setup";
import { isOpen, unitsAboard } from "../../../src/games/merchant/rules/voyage";
import { nearestPort } from "../../../src/games/merchant/rules/world";
import { SeaCaptain } from "../../../tools/merchant/captain";
import { CAPTAINS } from "../../../tools/merchant/habits";
import { portNamed, WORLD } from "../../support/player";
import { afterDays, answered, arrived, deluxe, order, sailFor, voyage } from "./ship";

const begun = (scenario: ScenarioName, seed = 1) =>
  merchant.start({ ...termsOf(scenario), rules: "deluxe", world: WORLD }, seed);
const atHome = (scenario: ScenarioName, home: string, changes = {}) =>
  arrived(order({ ...begun(scenario), clouds: [], pirates: [], ...changes }, sailFor(home)));

test("each begins off its own home", () => {
  const homes = SCENARIO_NAMES.map((name) => WORLD.ports[nearestPort(WORLD, begun(name).ship)]!.name);
  expect(homes).toEqual(["Calicut", "Calicut", "Aden", "Kilwa"]);
});

test("which ports pay best varies with the seed, in deluxe alone", () => {
  const best = ({ market: { appetites } }: any) => appetites.indexOf(Math.max(...appetites));
  expect(new Set(Array.from({ length: 20 }, (_, seed) => best(begun("voyage", seed)))).size).toBeGreaterThan(
    4,
  );
  expect(voyage().market.appetites).toEqual([]);
});

test("the two-year voyage opens its offices port by port, and the others at once", () => {
  const open = (state: any) =>
    (["lender", "contracts", "shipyard", "encounters"] as const).filter((each) => isOpen(state, each)).length;
  expect([1, 2, 3, 4].map((portCalls) => open(deluxe({ portCalls })))).toEqual([0, 1, 2, 4]);
  expect(open(begun("short"))).toBe(4);
});

describe("your father's debt", () => {
  test("allows no more loans, and paying it ends the voyage with a reward for the days to spare", () => {
    const state = atHome("debt", "Aden", { money: 31_000 });
    expect(order(state, { type: "borrow", amount: "most" }).money).toBe(31_000);
    const { ending, isAimMet, day, fortune } = merchant.outcome(
      order(state, { type: "repay", amount: "most" }),
    )!;
    expect([ending, isAimMet]).toEqual(["retired", true]);
    expect(fortune).toBe(31_000 - Math.ceil(state.loan.owed) + 200 * (300 - day));
  });

  test("that is not paid is a missed aim", () => {
    expect(merchant.outcome(afterDays(300, atHome("debt", "Aden")))).toMatchObject({
      day: 300,
      isAimMet: false,
    });
  });
});

test("the embassy fills some hold, and lands at Quanzhou only with gifts that are not borrowed", () => {
  expect(unitsAboard(begun("embassy"))).toBe(6);
  const { x, y } = WORLD.ports[portNamed("Quanzhou")]!;
  const landing = (money: number) =>
    answered(atHome("embassy", "Quanzhou", { money, ship: { x: x + 0.5, y: y + 0.5 } }));
  expect(order(landing(30_500), { type: "borrow", amount: "most" }).ending).toBeNull();
  expect(landing(31_100)).toMatchObject({ ending: "retired", isAimMet: true });
});

test("the next rank is the one that the fortune has not reached", () => {
  const { setup } = begun("short");
  const next = nextRank(10_000, setup)!;
  expect([rankOf(next.least - 1, setup), rankOf(next.least, setup)]).toEqual([
    rankOf(10_000, setup),
    next.name,
  ]);
  expect(nextRank(1e9, setup)).toBeUndefined();
});

test("a voyage with loans, fittings, contracts and encounters plays the same from its record", () => {
  const playthrough = new Playthrough(
    merchant,
    firstSnapshot(merchant, { ...begun("embassy").setup, money: 9000 }, 1),
  );
  const used = new Set<string>();
  new SeaCaptain(playthrough.state, CAPTAINS.allRound, (_, commands) => {
    for (const command of commands) {
      used.add(command.type);
      playthrough.send(command);
    }
    playthrough.tick();
    return playthrough.state;
  }).sailToTheEnd();
  expect([...used]).toEqual(expect.arrayContaining(["borrow", "repay", "fit", "accept", "choose", "hurry"]));
  expect(verify(merchant, playthrough.snapshot().record, playthrough.outcome, (scene) => scene)).toEqual({
    state: playthrough.state,
    parting: null,
  });
});
