import {
  isComputersTurn,
  outOfDarts,
  roundOf,
  sightOf,
  throwerOf,
} from "../../../src/games/darts/rules/contest";
import { SOLO } from "../../../src/games/darts/rules/setup";
import { offsetOf } from "../../../src/games/darts/rules/sway";

/** The answer before each dart, and after the last. */
function alongTheWay(ask: (progress: any) => unknown, terms: object) {
  const setup = { ...SOLO, rules: "classic", darts: 2, ...terms };
  return Array.from({ length: setup.players * setup.darts + 1 }, (_, thrown) =>
    ask({ setup, throws: Array(thrown) }),
  );
}

test("the turn goes round from whoever is first, and a round is a dart each", () => {
  const terms = { players: 3, first: 2 };
  expect(alongTheWay(throwerOf, terms)).toEqual([2, 3, 1, 2, 3, 1, 2]);
  expect(alongTheWay(roundOf, terms)).toEqual([1, 1, 1, 2, 2, 2, 3]);
  expect(alongTheWay(outOfDarts, terms).indexOf(true)).toBe(6);
});

test("the computer has the second player's turns, until the darts run out", () => {
  const terms = { players: 2, first: 2 };
  expect(alongTheWay(isComputersTurn, { ...terms, computer: "pro" })).toEqual([
    true,
    false,
    true,
    false,
    false,
  ]);
  expect(alongTheWay(isComputersTurn, terms)).not.toContain(true);
});

describe("the sight", () => {
  const hand = {
    reach: 4,
    ticks: 0,
    phases: [0.2, 0.2, 0.3, 0.3],
    sway: 1,
    breath: "easy",
    breathTicksLeft: 0,
  } as any;
  const sight = (rules: string, grain: number) =>
    sightOf({ aim: { x: 10, y: 20, grain }, hand, setup: { rules } } as any);
  const swayed = { x: expect.closeTo(10 + offsetOf(hand).x), y: expect.closeTo(20 + offsetOf(hand).y) };

  test("is the aim plus the sway", () => {
    expect([sight("deluxe", 3), sight("classic", 0)]).toEqual([swayed, swayed]);
  });

  test("in classic snaps to the nearest half block", () => {
    expect(sight("classic", 3)).toEqual({ x: 15, y: 24 });
  });
});
