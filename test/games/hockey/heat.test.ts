import { speedOf } from "../../../src/games/hockey/rules/physics/puck";
import { sceneOf } from "../../../src/games/hockey/rules/scene";
import { after, deluxe, inPlay, steer, until } from "./rink";

const PUCK = { x: 16, y: 30, vx: 0, vy: 24 };
const afterHits = (hits: number, match = deluxe(PUCK)) => ({ ...match, rally: { ...match.rally, hits } });
const returned = (match: any) => until(({ puck }) => puck.vy < 0, match);

test.each([
  [4, 0, 24],
  [5, 1, 25.68],
  [14, 10, 40.8],
  [40, 10, 40.8],
])("after %d hits the heat is %d, and a block goes at %d", (hits, heat, speed) => {
  expect(sceneOf(afterHits(hits)).heat).toBe(heat);
  expect(speedOf(returned(afterHits(hits)).puck)).toBeCloseTo(speed);
});

test("classic never heats up", () => {
  expect(speedOf(returned(afterHits(40, inPlay(PUCK))).puck)).toBeCloseTo(24);
});

test("the hottest puck cannot be cushioned", () => {
  const isHeld = (hits: number) =>
    until(({ puck }) => puck.vy <= 0, after(5, afterHits(hits)), steer("tap", "down")).possession !== null;
  expect([isHeld(13), isHeld(14)]).toEqual([true, false]);
});

test("a goal cools it", () => {
  const served = until(({ possession }) => possession !== null, afterHits(14, deluxe({ ...PUCK, x: 3 })));
  expect(sceneOf(served).heat).toBe(0);
});

test("no shot is faster than the physics can follow", () => {
  const hot = afterHits(14, deluxe(PUCK, { level: "hard" }));
  const { puck } = until((match) => match.puck.vy < 0, hot, steer("hold", "up"));
  expect(speedOf(puck)).toBeCloseTo(90, 0);
});
