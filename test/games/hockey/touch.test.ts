import { speedOf } from "../../../src/games/hockey/rules/physics/puck";
import { cushions } from "../../../src/games/hockey/rules/physics/touch";
import { after, deluxe, inPlay, steer, until } from "./rink";

const PUCK = { x: 16, y: 14, vx: 0, vy: 24 };

/** One tap, so many ticks before the puck would reach a slider that stood still. */
function tapped(direction: string, early: number, start = deluxe(PUCK)) {
  return until(({ rally }) => rally.lastStriker !== null, after(50 - early, start), steer("tap", direction));
}

test("a slider that stands still blocks, at the level's pace", () => {
  const { puck, rally } = until((match) => match.puck.vy < 0, deluxe(PUCK));
  expect([rally.lastTouch, Math.round(speedOf(puck))]).toEqual(["block", 24]);
});

test.each([1, 4, 8, 13])("one tap back, %d ticks early, cushions the puck before the slider", (early) => {
  const match = after(12, tapped("down", early));
  expect(match.possession).toMatchObject({ side: "bottom", isServe: false });
  expect(match.puck).toEqual({ x: 16, y: match.sliders.bottom.y - 3.5, vx: 0, vy: 0 });
});

test("backing off too soon, or leaning on the goal line, cushions nothing", () => {
  expect(tapped("down", 30).rally.lastTouch).toBe("block");
  expect(until(({ puck }) => puck.vy <= 0, deluxe(PUCK), steer("hold", "down")).possession).toBeNull();
});

describe.each(["top", "bottom"] as const)("at the %s, a cushion", (side) => {
  const forward = side === "top" ? 1 : -1;
  function isCushioned({ depth = 11, back = 0.45, offset = -0.8, toward = 24, front = 1 }) {
    const slider = { x: 16, y: 20 - forward * (20 - depth), swing: { x: 0, y: -forward * back } };
    const blow = { side, offset, contact: { ny: forward * front } } as any;
    return cushions({ ...PUCK, vy: -forward * toward }, slider, blow);
  }

  test("works at the very limits of depth, swing and offset", () => expect(isCushioned({})).toBe(true));

  test.each([{ depth: 11.1 }, { back: 0.44 }, { offset: -0.81 }, { toward: 0 }, { front: 0 }])(
    "fails with %j",
    (change) => expect(isCushioned(change)).toBe(false),
  );
});

test("classic has no cushion", () => {
  expect(tapped("down", 4, inPlay(PUCK))).toMatchObject({ possession: null, rally: { lastTouch: null } });
});

test.each([5, 10, 16, 22])("one tap forward, %d ticks early, drives the puck", (early) => {
  const { puck, rally } = tapped("up", early);
  expect(rally.lastTouch).toBe("drive");
  expect(speedOf(puck)).toBeGreaterThan(1.3 * 24);
});

test("a drive is still fast when it gets to the other end", () => {
  const start = deluxe(PUCK, { top: { x: 3.5 } });
  expect(speedOf(until(({ puck }) => puck.y < 6, tapped("up", 10, start)).puck)).toBeGreaterThan(1.3 * 24);
});

test("a swipe angles a puck that lands on the slider's middle", () => {
  const { puck, rally, sliders } = tapped("right", 4, deluxe(PUCK, { bottom: { x: 13 } }));
  expect(Math.abs(sliders.bottom.x - puck.x)).toBeLessThan(1);
  expect(rally.lastTouch).toBe("angled");
  expect(puck.vx).toBeGreaterThan(0);
});

test("a slider that follows its own shot does not change its line", () => {
  const struck = until(
    ({ rally }) => rally.lastStriker !== null,
    after(42, deluxe({ ...PUCK, x: 16.5 })),
    steer("hold", "up"),
  );
  const { puck } = after(18, struck);
  expect(puck.vx / puck.vy).toBeCloseTo(struck.puck.vx / struck.puck.vy, 6);
});

test("a cushion is a save, and with its shot one hit of the rally", () => {
  const start = deluxe(PUCK);
  start.rally = { ...start.rally, lastStriker: "top" };
  const held = until(({ possession }) => possession !== null, after(46, start), steer("tap", "down"));
  expect(until(({ possession }) => !possession, held, steer("hold", "up")).stats).toMatchObject({
    saves: { bottom: 1 },
    shots: { bottom: 1 },
    longestRally: 1,
    touches: { bottom: { cushion: 1, aimed: 1 } },
  });
});

test("a puck that is cushioned in a corner can still be shot at the far one", () => {
  const held = after(
    12,
    tapped("down", 4, deluxe({ ...PUCK, x: 1.5 }, { bottom: { x: 3.5 }, top: { x: 3.5 } })),
  );
  expect(until(({ puck }) => puck.y < 8, held, steer("tap", "up")).puck.x).toBeGreaterThan(24);
});
