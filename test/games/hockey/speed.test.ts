// However a modified program fills its ticks with commands, its slider is no faster than one whose key is held.
import fc from "fast-check";
import { PUSHES, STRIDE } from "../../../src/games/hockey/rules/physics/slider";
import "../../support/fuzzing";
import { after, inPlay, steer } from "./rink";

const TICKS = 24;
const HELD = 1 + (TICKS - 1) * STRIDE;

function distanceBy(ticks: any[][], rules: any = "deluxe"): number {
  let match = inPlay({ x: 16, y: 8, vx: 0, vy: 0.01 }, { rules, slider: 4, bottom: { x: 2 } });
  for (let tick = 0; tick < TICKS; tick++) match = after(1, match, ...ticks[tick % ticks.length]!);
  return match.sliders.bottom.x - 2;
}

test("a fresh press in every tick gained a third, and now gains nothing", () => {
  const trick = [[steer("tap", "left"), steer("hold", "right")]];
  expect(distanceBy(trick, "deluxe-2")).toBeCloseTo(TICKS);
  expect(distanceBy(trick)).toBeCloseTo(HELD);
  expect(distanceBy([[steer("hold", "right")]])).toBeCloseTo(HELD);
});

test("nor does any other loop of commands", () => {
  const command = fc.oneof(
    {
      weight: 6,
      arbitrary: fc
        .tuple(fc.constantFrom(...PUSHES), fc.constantFrom("left", "right", "right"))
        .map(([push, way]) => steer(push, way)),
    },
    fc.constant({ type: "chase", side: "bottom", x: 32, y: 36 }),
  );
  fc.assert(
    fc.property(fc.array(fc.array(command, { maxLength: 4 }), { minLength: 1, maxLength: 4 }), (ticks) => {
      expect(distanceBy(ticks)).toBeLessThanOrEqual(HELD + 1e-9);
    }),
  );
});
