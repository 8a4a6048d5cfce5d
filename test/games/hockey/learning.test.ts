import { makeDice } from "../../../src/engine/dice";
import { sum } from "../../../src/engine/numbers";
import { Forecast } from "../../../src/games/hockey/rules/forecast";
import { startMatch } from "../../../src/games/hockey/rules/opening";
import { surfaceOf } from "../../../src/games/hockey/rules/physics/surface";
import { setupAgainst, styleOf } from "../../../src/games/hockey/rules/rivals";
import { styleForShot } from "../../../src/games/hockey/rules/tactician/attention";
import {
  coverAgainstAim,
  coverInRally,
  expectsServe,
} from "../../../src/games/hockey/rules/tactician/learning";
import { blindResults, serveRate } from "../../../tools/hockey/cheap-wins";
import { evolve, seedsFrom } from "../../../tools/hockey/evolve";
import { NEWCOMER, withMouse } from "../../../tools/hockey/players";
import { looping, randomPolicy, serving, variedPolicy, type Routine } from "../../../tools/hockey/routines";
import { DELUXE, playMatch } from "../../../tools/hockey/series";
import { atHockey } from "../../support/player";
import { beaten } from "./playing";
import { deluxe, until } from "./rink";

const KEYS = "left wait 150ms left wait 1s press right wait 300ms release right up";
const FEINT: Routine = [
  { type: "tap", direction: "left", ticks: 9 },
  { type: "tap", direction: "left", ticks: 60 },
  { type: "hold", direction: "right", ticks: 18 },
];

test("the serve that always beats deluxe-2's Zora seldom does, once she has seen it twice", () => {
  const rate = (rules: any) =>
    serveRate({ opponent: "zora", rules }, FEINT, withMouse(NEWCOMER), seedsFrom(1, 5));
  expect(rate("deluxe-2")).toBeGreaterThan(80);
  expect(rate("deluxe")).toBeLessThan(30);
});

test("she says where she was beaten, marks it and waits there, which opens the other side", () => {
  const player = atHockey({}, { rules: "deluxe", folder: beaten(6) }).does("r enter enter");
  const toServe = () =>
    player
      .does("press left")
      .waitsFor(({ phase, score }) => phase === "goal" && score.top > score.bottom)
      .does("release left until possession = bottom");
  toServe().does(`${KEYS} until phase = goal`);
  expect(player.state).toMatchObject({ score: { bottom: 1 }, guarded: { top: [expect.any(Number)] } });
  expect(player.does("wait 1s").screen).toMatch(/I foresee the[^]*left again/);
  expect(player.does("until possession = null").screen).toContain("x guards the left");
  expect(player.stage.text()[2]!.slice(24, 35)).toContain("x");
  expect(toServe().does("left left wait 1500ms").state.sliders.top.x).toBeLessThan(10);
  expect(player.does("up until phase = goal").state.score.bottom).toBe(2);
});

test("a serve that grazes a diamond is learnt like any other", () => {
  const graze: Routine = [
    { type: "tap", direction: "right", ticks: 28 },
    { type: "park", x: 14.5, y: 40, ticks: 18 },
    { type: "hold", direction: "right", ticks: 20 },
  ];
  const setup = { ...DELUXE, level: "hard" as const };
  const seed = seedsFrom(1, 20).find((each) => startMatch(setup, each).layout === "rails")!;
  const bottom = serving([graze], looping([{ type: "park", x: 0, y: 40, ticks: 30 }]));
  const { score } = playMatch({ bottom, top: withMouse(styleOf("pro")) }, setup, seed);
  expect(score.bottom).toBeLessThan(3);
});

test("after an aimed goal it expects the next serve, but not a shot from a cushion", () => {
  const expects = (hits: number) => {
    const match = deluxe({ vy: -24 });
    return expectsServe("top", [{ x: 4, wasAimed: true }], {
      ...match,
      rally: { ...match.rally, aimedBy: "bottom", hits },
    });
  };
  expect([expects(1), expects(3)]).toEqual([true, false]);
});

test("only the last three goals are kept, where they passed the slider", () => {
  let match = deluxe({}, { top: { x: 28 } });
  for (const x of [2, 5, 8, 11])
    match = until(({ phase }) => phase.type === "goal", {
      ...match,
      phase: { type: "play" },
      puck: { x, y: 10, vx: 12, vy: -24 },
    });
  expect(match.soreSpots.top.map(({ x }) => Math.round(x))).toEqual([7, 10, 13]);
  expect(match.stats.goalMap.bottom).toEqual([0, 1, 1, 1, 1, 0, 0, 0]);
});

test("beaten at both ends, it waits in the middle; and a rally's goal does not spoil its trust in an aim", () => {
  const [left, right] = [4, 28].map((x) => ({ x, wasAimed: true }));
  expect([coverAgainstAim([left!, right!]), coverAgainstAim([{ x: 4, wasAimed: false }])]).toEqual([0, null]);
  expect(coverInRally([left!])).toBe(-3);
});

test("Pip and the rookie do not learn", () => {
  const player = atHockey({ computer: { top: "rookie", bottom: "champion" } }, { rules: "deluxe" });
  const { guarded } = player.does("t").waitsFor(({ goals }) => goals.top > 0 && goals.bottom > 0).state;
  expect([guarded.top.length, guarded.bottom.length]).toEqual([0, 1]);
});

describe("the search", () => {
  test("climbs to what random tries alone do not find, on seeds of its own", () => {
    const used: number[] = [];
    const best = evolve<number>(
      {
        random: () => 0,
        varied: (_, parent) => parent + 1,
        fitness: (candidate, seeds) => (used.push(...seeds), -Math.abs(candidate - 5)),
      },
      { generations: 12, matches: 1 },
    );
    expect([best, Math.min(...used) > 100_000]).toEqual([5, true]);
  });

  test("breeds policies that can be played", () => {
    const dice = makeDice(1);
    let policy = randomPolicy(dice);
    for (let change = 0; change < 200; change++) policy = variedPolicy(dice, policy);
    expect(blindResults({ opponent: "mirando", rules: "deluxe" }, policy, [1]).margin).toBeLessThan(0);
  });
});

describe("a rival after Pip", () => {
  const BOBO = styleOf("bobo");

  test("meets a rally's first shots with care, and keeps his habit", () => {
    const after = (hits: number) => {
      const match = deluxe({ vy: -24 });
      match.rally = { ...match.rally, hits };
      return styleForShot("top", BOBO, new Forecast(match.puck, surfaceOf(match)), match);
    };
    expect(after(3)).toMatchObject({ freezes: 0, overlooksRebound: 1 });
    expect(after(4)).toEqual(BOBO);
  });

  test("lets in fewer goals from a blind rush to the line and back, for being shrewd", () => {
    const loop: Routine = [
      { type: "park", x: 11.5, y: 25, ticks: 16 },
      { type: "park", x: 22.5, y: 40, ticks: 21 },
    ];
    const goalsAgainst = (style: any) =>
      sum(
        seedsFrom(1, 10).map(
          (seed) =>
            playMatch({ bottom: looping(loop), top: withMouse(style) }, setupAgainst("bobo"), seed).score
              .bottom,
        ),
      );
    expect(goalsAgainst(BOBO)).toBeLessThan(0.8 * goalsAgainst({ ...BOBO, isShrewd: false }));
  });
});
