import type { Match } from "../../../src/games/hockey/rules/match";
import type { Touch } from "../../../src/games/hockey/rules/rally";
import type { Side } from "../../../src/games/hockey/rules/setup";
import { countHit, kilometresAnHour } from "../../../src/games/hockey/rules/stats";
import { deluxe } from "./rink";

const NONE = { top: 0, bottom: 0 };
const NO_TOUCHES = { block: 0, angled: 0, drive: 0, cushion: 0, aimed: 0 };

interface Hit {
  side: Side;
  touch?: Touch | null;
  /** Toward the other end. */
  speed?: number;
  /** Where the puck was, on its way straight to the striker's end. The goals are from 11 to 21. */
  x?: number;
  ticksLater?: number;
}

function afterHits(...hits: Hit[]): Match {
  const match = deluxe({}, { goalWidth: 10 });
  for (const { side, touch = "block", speed = 24, x = 16, ticksLater = 60 } of hits) {
    const [y, forward] = side === "top" ? [6, 1] : [34, -1];
    match.puck = { x, y, vx: 0, vy: forward * speed };
    match.rally = { ...match.rally, ticksSinceHit: ticksLater };
    countHit(match, { side, touch }, { x, y, vx: 0, vy: -forward * 24 });
  }
  return match;
}

test("a match begins with nothing counted", () => {
  expect(afterHits().stats).toEqual({
    goalMap: { top: Array(8).fill(0), bottom: Array(8).fill(0) },
    shots: NONE,
    saves: NONE,
    longestRally: 0,
    fastestShot: NONE,
    touches: { top: NO_TOUCHES, bottom: NO_TOUCHES },
  });
});

test("a puck at Easy's 24 units a second goes at 43 km/h", () => {
  expect(kilometresAnHour(24)).toBe(43);
});

describe.each<[Side, Side]>([
  ["top", "bottom"],
  ["bottom", "top"],
])("for the %s player", (side, other) => {
  const statsAfter = (...hits: Omit<Hit, "side">[]) =>
    afterHits({ side: other }, ...hits.map((hit) => ({ ...hit, side }))).stats;

  test("returning a shot that was going in is a shot and a save", () => {
    const { shots, saves, touches, longestRally } = statsAfter({ touch: "drive" });
    expect([shots[side], saves[side], longestRally]).toEqual([1, 1, 2]);
    expect(touches[side]).toEqual({ ...NO_TOUCHES, drive: 1 });
  });

  test("returning one that was going wide is no save", () => {
    expect(statsAfter({ x: 4 })).toMatchObject({ shots: { [side]: 1 }, saves: NONE });
  });

  test("stopping a serve, or their own shot, is no save", () => {
    expect(afterHits({ side }, { side }).stats).toMatchObject({ shots: { [side]: 2 }, saves: NONE });
  });

  test("a touch that sends the puck on toward their own goal is neither, but is part of the rally", () => {
    expect(statsAfter({ speed: -30 })).toMatchObject({
      shots: { [side]: 0 },
      saves: NONE,
      fastestShot: { [side]: 0 },
      touches: { [side]: NO_TOUCHES },
      longestRally: 2,
    });
  });

  test("a cushion is a save and no shot, and the aimed shot after it counts however soon it comes", () => {
    const cushion = { touch: "cushion", speed: 0 } as const;
    expect(statsAfter(cushion)).toMatchObject({
      shots: { [side]: 0 },
      saves: { [side]: 1 },
      longestRally: 1,
    });
    expect(statsAfter(cushion, { touch: "aimed", ticksLater: 1 })).toMatchObject({
      shots: { [side]: 1 },
      saves: { [side]: 1 },
      touches: { [side]: { cushion: 1, aimed: 1 } },
      longestRally: 2,
    });
  });

  test("two touches within 15 ticks are one shot, at the faster speed", () => {
    expect(statsAfter({}, { ticksLater: 15, speed: 30 })).toMatchObject({
      shots: { [side]: 1 },
      fastestShot: { [side]: 30 },
    });
    expect(statsAfter({}, { ticksLater: 16 }).shots[side]).toBe(2);
  });

  test("a return counts however soon it follows the other's shot", () => {
    expect(statsAfter({ ticksLater: 1 }).shots).toEqual({ top: 1, bottom: 1 });
  });

  test("a slower shot leaves the fastest as it was", () => {
    expect(statsAfter({ speed: 40 }, { speed: 30 }).fastestShot).toEqual({ [side]: 40, [other]: 24 });
  });
});

test("a shorter rally leaves the longest as it was", () => {
  const match = afterHits({ side: "top" }, { side: "bottom" }, { side: "top" });
  match.rally = { ...match.rally, hits: 0 };
  countHit(match, { side: "bottom", touch: "block" }, match.puck);
  expect([match.rally.hits, match.stats.longestRally]).toEqual([1, 3]);
});

test("where there is only one kind of touch, shots are counted and kinds are not", () => {
  const { shots, touches } = afterHits({ side: "top", touch: null }).stats;
  expect([shots.top, touches.top]).toEqual([1, NO_TOUCHES]);
});
