import { dayAt } from "../../../src/games/merchant/rules/calendar";
import { boardingCard } from "../../../src/games/merchant/rules/cards/boarding";
import { effectsText, PACES } from "../../../src/games/merchant/rules/cards/cards";
import { meetTale } from "../../../src/games/merchant/rules/cards/encounters";
import { sceneOf } from "../../../src/games/merchant/rules/scene";
import { CLOUD_SPEED } from "../../../src/games/merchant/rules/sea/clouds";
import { SHIP_SPEED, WIND_EFFECT } from "../../../src/games/merchant/rules/sea/monsoon";
import type { Voyage } from "../../../src/games/merchant/rules/voyage";
import { WORLD } from "../../support/player";
import { answered, arrived, cloudAt, deluxe, order, sailFor, told, until } from "./ship";

const choose = (choice: number) => ({ type: "choose", choice }) as const;
const laden = (seed = 1, changes = {}) =>
  order(deluxe({ money: 9000, rivals: [], ...changes }, "Calicut", seed), {
    type: "buy",
    good: 0,
    amount: "most",
  });

describe("pirates", () => {
  const boarded = (seed = 1, changes = {}) => {
    const state = laden(seed, changes);
    return { ...state, cards: [boardingCard(state)] };
  };
  const oddsOf = (state: Voyage) =>
    Object.fromEntries(sceneOf(state).affairs!.card!.choices.map(({ label, odds }) => [label, odds]));

  test("who catch you stop the clock and ask, and then leave you alone", () => {
    const lair = { x: 28, y: 18 };
    const pirates = [{ ...lair, lair, waypoint: lair, chasing: false, satedTicks: 0 }];
    const caught = until(({ cards }) => cards.length > 0, order(laden(1, { pirates }), sailFor("Aden")));
    expect(Object.keys(oddsOf(caught))).toEqual(["Run", "Fight", "Pay", "Jettison"]);
    expect(order(order(caught), sailFor("Male"))).toEqual(caught);
    const after = until(
      ({ port, cards }) => port !== null || cards.length > 0,
      answered(order(caught, choose(3))),
    );
    expect([after.cards, after.cargo[0]!.units]).toEqual([[], 11]);
  });

  test("ask even a newcomer, who has met no other encounter", () => {
    const start = order(deluxe({ rivals: [] }), sailFor("Aden"));
    const lair = start.ship;
    const pirates = [{ ...lair, lair, waypoint: lair, chasing: false, satedTicks: 0 }];
    const cargo = start.cargo.with(0, { units: 8, cost: 400 });
    expect(order({ ...start, pirates, cargo })).toMatchObject({ portCalls: 0, cargo, cards: [{}] });
  });

  test.each([
    [[], 30],
    [["guards"], 90],
  ])("are beaten by a ship with %j as often as the card says", (fittings, odds) => {
    expect(oddsOf(boarded(1, { fittings })).Fight![0]).toMatch(new RegExp(`^${odds}%: \\+`));
    const state = boarded(1, { fittings });
    let { luck } = state;
    const wins = Array.from({ length: 1000 }, () => {
      const after = order({ ...state, luck }, choose(1));
      luck = after.luck;
      return after.money > state.money;
    });
    expect(wins.filter(Boolean).length / 10).toBeCloseTo(odds, -1);
  });

  test("cannot be paid with money that you do not have", () => {
    const state = { ...boarded(), money: 10 };
    expect(order(state, choose(2))).toEqual(state);
  });
});

test.each(WORLD.tales.map(({ id }) => id))("no answer to %s ends the game, or overfills the hold", (id) => {
  for (const state of [laden(), laden(2), { ...deluxe({}, "Aden"), money: 0 }].map((each) =>
    told(id, each),
  )) {
    const answers = state.cards[0]!.choices.map((_, choice) => order(state, choose(choice)));
    expect(answers.filter(({ cards }) => cards[0] !== state.cards[0]).length).toBeGreaterThan(0);
    for (const after of answers) {
      expect([after.ending, after.money >= 0, sceneOf(after).held <= after.capacity]).toEqual([
        null,
        true,
        true,
      ]);
    }
  }
});

test("a slowed ship still outsails the fastest storm", () => {
  expect(PACES.slow * SHIP_SPEED * (1 - WIND_EFFECT)).toBeGreaterThan(CLOUD_SPEED.max);
});

test("a castaway who is saved repays it in a later port, once", () => {
  const saved = answered(told("castaway", laden()));
  const [sequel] = saved.talesToCome;
  const titleAfter = (day: number) => {
    const state = {
      ...saved,
      ticks: until(({ ticks }) => dayAt(ticks) >= day, { ...saved, port: null }).ticks,
    };
    meetTale(state);
    return [state.cards.length, state.talesToCome.length];
  };
  expect([titleAfter(sequel!.day - 1), titleAfter(sequel!.day)]).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test("stepping out of port and in again brings no tale", () => {
  let state = deluxe({ talesTold: [], nextTaleDay: 0, rivals: [] }, "Calicut");
  for (let call = 0; call < 40; call++) state = arrived(order(state, { type: "leave" }, sailFor("Calicut")));
  expect([state.portCalls, state.talesTold]).toEqual([41, []]);
});

test("nobody has time for a tale with a storm near", () => {
  const talesIn = (clouds: Voyage["clouds"]) => {
    const state = {
      ...deluxe({ talesTold: [], nextTaleDay: 0, clouds }, "Aden"),
      port: null,
      ship: { x: 22, y: 20 },
    };
    for (let dawn = 0; dawn < 300; dawn++) meetTale(state);
    return state.cards.length;
  };
  expect([talesIn([]), talesIn([cloudAt(16, 20, true)])]).toEqual([1, 0]);
});

test("the right fitting shifts the odds, and the sums grow with your fortune", () => {
  const odds = (changes: object) =>
    sceneOf(told("toll", laden(1, changes))).affairs!.card!.choices.map((choice) => choice.odds[0]);
  expect(odds({}).slice(0, 2)).toEqual(["-280 dinars", "45%: +1 standing"]);
  expect(odds({ money: 48_000, fittings: ["guards"] }).slice(0, 2)).toEqual([
    "-1,600 dinars",
    "70%: +1 standing",
  ]);
});

test("a gift of cargo is promised only as far as there is room", () => {
  const gift = { text: "", chance: 100, cargoGained: 4 };
  expect(effectsText(deluxe({}, "Calicut"), gift)).toBe("4 units of pepper");
  expect(effectsText(laden(), gift)).toBe("no room for the pepper");
});
