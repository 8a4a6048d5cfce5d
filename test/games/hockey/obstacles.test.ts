import { RULE_SETS } from "../../../src/engine/rule-sets";
import { FORMATIONS, obstaclesOf } from "../../../src/games/hockey/rules/physics/obstacles";
import { startMatch } from "../../../src/games/hockey/rules/opening";
import { DEFAULT_SETUP } from "../../../src/games/hockey/rules/setup";
import { after, deluxe, steer, until } from "./rink";

const COURSES = RULE_SETS.flatMap((rules) =>
  FORMATIONS.map((layout) => ({ setup: { ...DEFAULT_SETUP, rules }, layout })),
);

test.each(COURSES)(
  "$setup.rules, $layout: only Hard has obstacles, two, the same from either end",
  (course) => {
    expect([
      ...obstaclesOf({ ...course, level: "easy" }),
      ...obstaclesOf({ ...course, level: "medium" }),
    ]).toEqual([]);
    const [left, right, ...more] = obstaclesOf({ ...course, level: "hard" });
    expect(more).toEqual([]);
    expect({ ...left, x: 32 - left!.x, y: 40 - left!.y }).toEqual(right);
    expect(left!.x - left!.width / 2).toBeGreaterThan(2);
  },
);

test.each(FORMATIONS)("the %s turn shots aside, and send none home", (layout) => {
  let turned = 0;
  for (let x = 1; x <= 16; x += 0.5) {
    for (const vx of [-30, -15, 0, 15, 30]) {
      const puck = { x, y: 27, vx, vy: -Math.sqrt(34.56 ** 2 - vx ** 2) };
      const start = { ...deluxe(puck, { level: "hard" }), layout };
      const end = until(({ puck }) => puck.y < 12 || puck.vy > 0, start);
      expect(end.puck.vy).toBeLessThan(0);
      if (Math.abs(Math.abs(end.puck.vx) - Math.abs(vx)) > 1) turned++;
    }
  }
  expect(turned).toBeGreaterThan(20);
});

test("a slider stops at a diamond's tip", () => {
  const match = { ...deluxe({ vy: -1 }, { level: "hard", bottom: { x: 7.5 } }), layout: "wings" as const };
  expect(after(30, match, steer("hold", "up")).sliders.bottom.y).toBeCloseTo(24.6, 0);
});

test("the seed chooses the first layout, and each round has another", () => {
  const setup = { ...DEFAULT_SETUP, rules: "deluxe", level: "hard", rounds: 3, goals: 1 } as const;
  const firsts = Array.from({ length: 20 }, (_, seed) => startMatch(setup, seed).layout);
  expect(new Set(firsts)).toEqual(new Set(FORMATIONS));
  const first = deluxe({ x: 2, y: 40, vy: 30 }, setup);
  expect(obstaclesOf(until(({ round }) => round === 2, first))).not.toEqual(obstaclesOf(first));
});
