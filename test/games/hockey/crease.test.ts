import { startMatch } from "../../../src/games/hockey/rules/opening";
import { DEFAULT_SETUP } from "../../../src/games/hockey/rules/setup";
import { after, deluxe, steer, until } from "./rink";

test.each([
  ["deluxe", 32, 7, 39],
  ["deluxe", 23, 7, 39],
  ["deluxe", 10, 7, 32.5],
  ["deluxe", 10, 4, 34],
  ["deluxe", 4, 7, 32],
  ["classic", 4, 7, 39],
] as const)("in %s, with a goal of %d, a slider of %d backs to y = %d", (rules, goalWidth, slider, y) => {
  const match = startMatch({ ...DEFAULT_SETUP, rules, goalWidth, slider }, 1);
  expect(after(30, match, steer("hold", "down")).sliders.bottom.y).toBe(y);
});

test.each([4, 6, 8, 10, 14])(
  "some shot gets into a goal of %d past a slider that is parked before it",
  (goalWidth) => {
    const parked = after(30, deluxe({}, { goalWidth }), steer("hold", "down"));
    const scores = (slope: number) => {
      const vy = 24 / Math.hypot(1, slope);
      const shot = { ...parked, puck: { x: 16, y: 14, vx: slope * vy, vy } };
      return until(({ puck, score }) => puck.vy < 0 || score.top > 0, shot).score.top === 1;
    };
    expect(Array.from({ length: 70 }, (_, step) => step / 50).some(scores)).toBe(true);
  },
);
