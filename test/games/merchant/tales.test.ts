import { TICKS_PER_DAY } from "../../../src/games/merchant/rules/calendar";
import {
  canHappen,
  cardOf,
  meetTale,
  sequelsIn,
  sequelsOf,
} from "../../../src/games/merchant/rules/cards/encounters";
import { cardSceneOf } from "../../../src/games/merchant/rules/extras-scene";
import type { Side } from "../../../src/games/merchant/rules/guild/contest";
import type { Voyage } from "../../../src/games/merchant/rules/voyage";
import { cardPanel } from "../../../src/games/merchant/screens/card-panel";
import { SMALLEST_SIZE } from "../../../src/terminal/events";
import { WORLD } from "../../support/player";
import { deluxe, underRelease2 } from "./ship";

const NO_DEBT = { owed: 0, dueDay: 0, isOverdue: false, trustedFrom: 0 };
const taleOf = (id: string) => WORLD.tales.find((tale) => tale.id === id)!;
const partsOf = (id: string): number => 1 + Math.max(0, ...sequelsOf(taleOf(id)).map(partsOf));
const endsOf = (id: string): string[] =>
  sequelsOf(taleOf(id)).length === 0 ? [id] : sequelsOf(taleOf(id)).flatMap(endsOf);

test("there are at least ninety, with five stories of three or four parts that can end in different ways", () => {
  const firsts = WORLD.tales.map(({ id }) => id).filter((id) => !sequelsIn(WORLD.tales).has(id));
  const stories = firsts.filter((id) => partsOf(id) >= 3 && new Set(endsOf(id)).size > 1);
  expect(WORLD.tales.length).toBeGreaterThanOrEqual(90);
  expect(stories).toEqual(["scholar", "widow", "foal", "hostage", "feud-clerk"]);
});

test("every port has one of its own, and none names a port or a good that is not there", () => {
  expect(WORLD.tales.flatMap(({ port }) => port ?? [])).toEqual(WORLD.ports.map(({ name }) => name));
  expect(new Set(WORLD.tales.flatMap(({ cargo }) => cargo ?? []))).toEqual(
    new Set(WORLD.goods.map(({ name }) => name)),
  );
});

describe("a tale that belongs to", () => {
  const inPort = (changes: Partial<Voyage> = {}) => deluxe(changes, "Calicut");
  const held = (...owners: Side[]) => ({
    contest: {
      adversary: "Wang",
      seat: null,
      warehouses: owners.map((owner, port) => ({ port, owner, cost: 0, emptyFrom: 0 })),
    },
  });
  test.each([
    ["a port", "calicut-wreck", inPort(), deluxe({}, "Aden")],
    ["a season", "closing-sea", inPort({ ticks: 130 * TICKS_PER_DAY }), inPort()],
    [
      "a cargo",
      "gold-touchstone",
      inPort({ cargo: inPort().cargo.with(5, { units: 1, cost: 1 }) }),
      inPort(),
    ],
    ["a great fortune", "rich-well", inPort({ money: 50_000 }), inPort()],
    ["a small one", "poor-cook", inPort(), inPort({ money: 50_000 })],
    ["the contest", "rival-poet", inPort(held("you", "adversary")), inPort(held("adversary"))],
  ])("%s is told only then", (_, id, right, wrong) => {
    expect([canHappen(right, taleOf(id)), canHappen(wrong, taleOf(id))]).toEqual([true, false]);
  });
});

/** The days on which tales are told to a ship that calls at another port every eight days. */
function daysOfTales(start: Voyage, days: number): number[] {
  const state = { ...start, talesTold: [], loan: NO_DEBT };
  return Array.from({ length: days }, (_, day) => day).filter((day) => {
    const port = Math.floor(day / 8) % WORLD.ports.length;
    Object.assign(state, {
      ticks: day * TICKS_PER_DAY,
      port: day % 8 === 0 ? port : null,
      ship: WORLD.ports[port],
      cards: [],
    });
    meetTale(state);
    return state.cards.length > 0;
  });
}

test.each([1, 2, 3, 4, 5])(
  "on seed %d, 150 days have about six, and the second year as many as the first",
  (seed) => {
    const days = daysOfTales(deluxe({}, "Calicut", seed), 730);
    const before = (last: number) => days.filter((day) => day < last).length;
    expect(Math.abs(before(150) - 6)).toBeLessThanOrEqual(2);
    expect(Math.abs(before(730) - 2 * before(365))).toBeLessThanOrEqual(3);
  },
);

test("release 2's rules tell only its own thirty", () => {
  const state = { ...underRelease2(deluxe({}, "Calicut")), talesTold: [] as string[] };
  for (let call = 0; call < 500; call++) meetTale(Object.assign(state, { cards: [] }));
  expect(state.talesTold.length).toBeGreaterThan(5);
  expect(state.talesTold.filter((id) => WORLD.tales.indexOf(taleOf(id)) >= 30)).toEqual([]);
});

test("every card, with all its odds, fits the smallest window", () => {
  const rich = deluxe({ money: 90_000 }, "Chittagong");
  for (const tale of WORLD.tales) {
    const card = cardSceneOf(rich, cardOf(rich, tale));
    expect(cardPanel(SMALLEST_SIZE, card).lines).toEqual(
      cardPanel({ ...SMALLEST_SIZE, rows: 99 }, card).lines,
    );
  }
});
