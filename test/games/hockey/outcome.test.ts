import { hockey, standingOf } from "../../../src/games/hockey/rules/game";
import { ROUND_TICKS } from "../../../src/games/hockey/rules/match";
import { DEFAULT_SETUP } from "../../../src/games/hockey/rules/setup";
import { after, inPlay, steer } from "./rink";

const GOING_IN = { x: 2, y: 40.9, vx: 0, vy: 24 };

test("a match has no outcome until it is over, and then names the winner, the goals, the levels and the time", () => {
  const match = { ...inPlay(GOING_IN, { goals: 1, level: "easy" }), matchTicks: 89 };
  expect(hockey.outcome(match)).toBeNull();
  expect(hockey.outcome(after(1, match))).toEqual({
    winner: "top",
    goals: { top: 1, bottom: 0 },
    levels: { top: 1, bottom: 0 },
    seconds: 1.5,
  });
});

test("a draw has no winner", () => {
  const match = after(1, { ...inPlay({}, { level: "easy" }), roundTicks: ROUND_TICKS - 1 });
  expect(hockey.outcome(match)).toMatchObject({ winner: null, levels: { top: 0, bottom: 0 } });
});

test("one that is unfinished has none yet, whoever leads", () => {
  expect(standingOf(after(1, inPlay(GOING_IN)))).toMatchObject({
    winner: null,
    goals: { top: 1, bottom: 0 },
  });
});

test("a replay can jump to each goal, and to nothing else", () => {
  const { events } = hockey.step(inPlay(GOING_IN, { goals: 1 }), []);
  expect(events.map(hockey.camera.landmark)).toEqual(["Goal for top", null]);
});

test("the computer's commands are those for its own slider", () => {
  const setup = { ...DEFAULT_SETUP, computer: { top: "pro", bottom: null } } as const;
  const isItsOwn = (side: string) => hockey.computer!.controls(setup, steer("tap", "left", side));
  expect([isItsOwn("top"), isItsOwn("bottom")]).toEqual([true, false]);
});

test("play never waits for anyone", () => {
  expect(hockey.waits(inPlay({}))).toBe(false);
});
