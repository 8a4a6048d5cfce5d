import { makeDice } from "../../../src/engine/dice";
import { distance, sum } from "../../../src/engine/numbers";
import type { Command, Contest } from "../../../src/games/darts/rules/contest";
import { darts } from "../../../src/games/darts/rules/game";
import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { sceneOf } from "../../../src/games/darts/rules/scene";
import { SOLO, type Setup } from "../../../src/games/darts/rules/setup";
import { offsetOf, raiseHand, reachOn } from "../../../src/games/darts/rules/sway";

const boardOf = (...radii: number[]) =>
  parseBoard(radii.map((radius) => `5 7 ${radius} Red`).join("\n"), "b");

function aiming(changes: Partial<Setup> = {}): Contest {
  const board = { name: "", league: "", circles: boardOf(10) };
  return darts.start({ ...SOLO, rules: "deluxe", hand: "swaying", darts: 2, board, ...changes }, 1);
}

const does = (type: string, contest: Contest) => darts.step(contest, [{ type } as Command]).state;

function after(ticks: number, contest: Contest): Contest {
  for (let tick = 0; tick < ticks; tick++) contest = darts.step(contest, []).state;
  return contest;
}

describe("the sway", () => {
  const hand = raiseHand(10, makeDice(1));
  const path = (ticks: number, from = 0) =>
    Array.from({ length: ticks }, (_, tick) => offsetOf({ ...hand, ticks: from + tick }));

  test("reaches 85% of the board's median radius", () => {
    expect(reachOn(boardOf(300, 20, 1, 100, 4))).toBeCloseTo(17);
    expect(reachOn(boardOf(4, 100, 300, 1, 20))).toBeCloseTo(17);
  });

  test.each(["x", "y"] as const)("goes as far as that each way along %s, and favours neither", (axis) => {
    const places = path(6000).map((offset) => offset[axis]);
    expect(Math.max(...places)).toBeCloseTo(10, 1);
    expect(Math.min(...places)).toBeCloseTo(-10, 1);
    expect(sum(places) / places.length).toBeCloseTo(0, 0);
  });

  test("is smooth enough to follow, and is never still", () => {
    const places = path(600);
    const strides = places.slice(1).map((place, tick) => distance(place, places[tick]!));
    expect(Math.max(...strides)).toBeLessThan(1.5);
    expect(Math.min(...strides)).toBeGreaterThan(0);
  });

  test("grows and shrinks with the hand's steadiness", () => {
    const { x, y } = offsetOf(hand);
    expect(offsetOf({ ...hand, sway: 0.4 })).toEqual({
      x: expect.closeTo(0.4 * x),
      y: expect.closeTo(0.4 * y),
    });
  });

  test("goes on from the same path, a tick at a time", () => {
    const start = aiming();
    expect(offsetOf(after(30, start).hand)).toEqual(offsetOf({ ...start.hand, ticks: 30 }));
  });

  test("is somewhere else after a pause, with the same breath left", () => {
    const before = after(20, does("breathe", aiming()));
    const [was, is] = [before, does("look up", before)].map(sceneOf);
    expect(distance(was!.sight!, is!.sight!)).toBeGreaterThan(0.5);
    expect({ ...is, sight: null }).toEqual({ ...was, sight: null });
  });
});

describe("a held breath", () => {
  const held = () => does("breathe", aiming());

  test.each([
    [0, "held", 1],
    [30, "held", 0.6],
    [74, "held", 0],
    [75, "gasping", 1],
    [75 + 90, "gasping", 0.5],
    [75 + 179, "gasping", 0],
    [75 + 180, "easy", 1],
  ])("after %d ticks is %s, with %d of that left", (ticks, breath, breathLeft) => {
    expect(sceneOf(after(ticks, held()))).toMatchObject({ breath, breathLeft });
  });

  test("steadies the hand to 40% by degrees, then nearly doubles its sway, and then is forgotten", () => {
    const swayAfter = (ticks: number) => after(ticks, held()).hand.sway;
    expect(swayAfter(1)).toBeGreaterThan(0.9);
    expect([75, 255, 400].map(swayAfter)).toEqual([0.4, 1.9, 1].map((sway) => expect.closeTo(sway)));
  });

  test.each([30, 100])("cannot be taken again %d ticks later", (ticks) => {
    const contest = after(ticks, held());
    expect(does("breathe", contest)).toEqual(contest);
  });

  test("is over once the dart is thrown", () => {
    expect(does("throw", after(100, held())).hand).toMatchObject({ breath: "easy", sway: 1 });
  });
});

describe("the scene", () => {
  test("has the aim, which starts in the middle of the board, and the sight that sways about it", () => {
    const contest = aiming();
    const { x, y } = offsetOf(contest.hand);
    expect(sceneOf(contest)).toMatchObject({
      aim: { x: 5, y: 7 },
      sight: { x: expect.closeTo(5 + x), y: expect.closeTo(7 + y) },
    });
  });

  test("has neither at the prompt, nor after the last dart", () => {
    for (const contest of [aiming({ hand: "typed" }), does("throw", does("throw", aiming()))])
      expect(sceneOf(contest)).toMatchObject({ aim: null, sight: null });
  });

  test("counts a dart's landing down in tenths, to the last of its 48 ticks", () => {
    const thrown = does("throw", aiming());
    expect([0, 24, 47, 48].map((ticks) => sceneOf(after(ticks, thrown)).landing)).toEqual([1, 0.5, 0.1, 0]);
  });
});
