import fc from "fast-check";
import { PUCK_SPEED, speedOf } from "../../../src/games/hockey/rules/physics/puck";
import { startMatch } from "../../../src/games/hockey/rules/opening";
import { DEFAULT_SETUP } from "../../../src/games/hockey/rules/setup";
import { soak } from "../../../tools/hockey/soak";
import { after, inPlay, until } from "./rink";

const { easy, medium, hard } = PUCK_SPEED;
const falling = (x: number, y = 30) => ({ x, y, vx: 0, vy: easy });
const returned = (match: any, ...commands: any[]) => until(({ puck }) => puck.vy < 0, match, ...commands);
const hold = (direction: any, side: any = "bottom") => ({ type: "hold" as const, side, direction });

test("each level's puck is 20% faster than the last", () => {
  expect(medium / easy).toBeCloseTo(1.2, 10);
  expect(hard / medium).toBeCloseTo(1.2, 10);
});

test("the further along the slider the puck lands, the wider it goes", () => {
  const slopes = [-3, -1.5, 0, 1.5, 3]
    .map((offset) => returned(inPlay(falling(16 + offset))).puck)
    .map(({ vx, vy }) => vx / -vy);
  expect(slopes).toEqual(slopes.toSorted((a, b) => a - b));
  expect(slopes[0]).toBeLessThan(-0.7);
  expect(Math.abs(slopes[2]!)).toBeLessThan(0.05);
  expect(slopes[4]).toBeGreaterThan(0.7);
});

test("a slider that moves sideways carries the puck its way", () => {
  const { puck } = returned(inPlay(falling(17, 33.5)), hold("right"));
  expect(puck.vx).toBeGreaterThan(5);
});

test("a driven shot is faster, and settles to the level's speed", () => {
  const struck = returned(inPlay(falling(16, 22), { top: { x: 3.5 } }), {
    type: "chase",
    side: "bottom",
    x: 16,
    y: 27,
  });
  expect(speedOf(struck.puck)).toBeGreaterThan(easy * 1.5);
  const slowing = until(({ puck }) => speedOf(puck) < easy + 1e-3, {
    ...struck,
    setup: { ...struck.setup, goalWidth: 4 },
    puck: { ...struck.puck, x: 24 },
  });
  expect(speedOf(slowing.puck)).toBeCloseTo(easy, 2);
  expect(slowing.roundTicks - struck.roundTicks).toBeLessThan(120);
});

test("a goal counts only when the whole puck is over the line", () => {
  let match = inPlay(falling(5, 38));
  let deepest = 0;
  for (; match.score.top === 0; match = after(1, match)) deepest = match.puck.y;
  expect(deepest).toBeGreaterThan(40.5);
  expect(deepest).toBeLessThanOrEqual(41);
});

test.each([
  ["the end wall", 5],
  ["a post", 12.3],
])("the puck rebounds off %s", (_, x) => {
  const match = returned(inPlay(falling(x), { goalWidth: 8, bottom: { x: 28 } }));
  expect(match.score).toEqual({ top: 0, bottom: 0 });
});

test("the narrowest goal can be scored in", () => {
  expect(after(40, inPlay(falling(16), { goalWidth: 4, bottom: { x: 28 } })).score.top).toBe(1);
});

test("after a goal the serve goes toward the player who conceded", () => {
  const scored = until(({ phase }) => phase.type === "goal", inPlay(falling(5)));
  expect(until(({ phase }) => phase.type === "play", scored).puck.vy).toBeGreaterThan(0);
});

test.each([
  ["up", { x: 16, y: 22 }],
  ["down", { x: 16, y: 39 }],
  ["left", { x: 3.5, y: 36 }],
  ["right", { x: 28.5, y: 36 }],
])("a slider that is held %s stops at its bound", (direction, place) => {
  expect(after(50, startMatch(DEFAULT_SETUP, 1), hold(direction)).sliders.bottom).toMatchObject(place);
});

test("a slider stops at an obstacle", () => {
  expect(
    after(50, inPlay({ vy: -easy }, { level: "hard", bottom: { x: 7.5 } }), hold("up")).sliders.bottom.y,
  ).toBe(23);
});

test("a slider at the centre line cannot touch a puck on the other side", () => {
  const match = after(3, inPlay({ x: 16, y: 19.9, vx: 0, vy: -easy }, { bottom: { y: 22 } }), hold("up"));
  expect(match.puck).toMatchObject({ vx: 0, vy: -easy });
});

test("a puck squeezed against a side wall slips out", () => {
  const match = after(
    45,
    inPlay({ x: 1.2, y: 30, vx: -20, vy: -13.27 }, { bottom: { x: 6, y: 30 } }),
    hold("left"),
  );
  expect(Math.abs(match.puck.y - 30)).toBeGreaterThan(5);
  expect(match.puck.x).toBeGreaterThanOrEqual(1);
});

test("a puck pinned in a corner gets out", () => {
  const pinned = inPlay({ x: 1.1, y: 38.9, vx: -17, vy: 17 }, { goalWidth: 4, bottom: { x: 5.5, y: 36.5 } });
  const freed = until(({ puck }) => puck.x > 6 || puck.y < 33, pinned, hold("left"), hold("down"));
  expect(freed.roundTicks).toBeLessThanOrEqual(7 * 60 + 1);
});

test("under any settings and steering, nothing leaves its bounds, enters a solid or sticks", () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => soak(seed).fault === null),
    { seed: 1, numRuns: 15 },
  );
});
