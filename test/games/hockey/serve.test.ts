import { speedOf } from "../../../src/games/hockey/rules/physics/puck";
import { startMatch } from "../../../src/games/hockey/rules/opening";
import { sceneOf } from "../../../src/games/hockey/rules/scene";
import { DEFAULT_SETUP } from "../../../src/games/hockey/rules/setup";
import { after, deluxe, steer, until } from "./rink";

const conceding = (setup = {}) => deluxe({ x: 16, y: 40, vy: 24 }, { bottom: { x: 4, y: 23 }, ...setup });
const serving = (setup = {}) => until(({ possession }) => possession !== null, conceding(setup));
const gone = (match: any, ...commands: any[]) => until(({ possession }) => !possession, match, ...commands);

test("whoever concedes is brought home, and gets the puck still", () => {
  const match = after(100, serving());
  expect(match.possession?.side).toBe("bottom");
  expect(match.sliders.bottom).toMatchObject({ x: 16, y: 36 });
  expect(match.puck).toEqual({ x: 16, y: 32.5, vx: 0, vy: 0 });
});

test("the slider travels home, and does not jump there", () => {
  for (let match = conceding(); !match.possession; match = after(1, match))
    expect(after(1, match).sliders.bottom.x - match.sliders.bottom.x).toBeLessThan(0.75);
});

test.each([4, 32])(
  "left alone for three seconds, a serve sets off for a goal of %d, and scores",
  (goalWidth) => {
    const served = serving({ goalWidth, top: { x: 3.5 } });
    expect(gone(served).roundTicks - served.roundTicks).toBe(180);
    expect(until(({ phase }) => phase.type === "goal", served).score).toEqual({ top: 1, bottom: 1 });
  },
);

test("no key can knock a serve backward", () => {
  for (const direction of ["left", "right", "down", "up"])
    expect(gone(serving(), steer("hold", "down"), steer("hold", direction)).puck.vy).toBeLessThan(0);
});

test("each tap aims a step further, and the shot goes where the scene said", () => {
  let match = serving();
  for (const slope of [3.2, 6.4, 9.6, 12.8, 13.6, 13.6]) {
    match = after(15, match, steer("tap", "left"));
    expect(sceneOf(match).aim?.slope).toBe(slope);
    const { puck } = gone(match, steer("tap", "up"));
    expect(puck.vx / -puck.vy).toBeCloseTo(slope / 10);
    expect(speedOf(puck)).toBeCloseTo(42);
  }
});

test("a mouse that was left ahead of the puck does not strike it", () => {
  const left = after(1, conceding(), { type: "chase", side: "bottom", x: 4, y: 23 });
  expect(
    after(
      30,
      until(({ possession }) => possession !== null, left),
    ).possession,
  ).not.toBeNull();
});

test("a round still opens with a moving puck", () => {
  const opened = until(
    ({ phase }) => phase.type === "play",
    startMatch({ ...DEFAULT_SETUP, rules: "deluxe" }, 1),
  );
  expect([opened.possession, Math.round(speedOf(opened.puck))]).toEqual([null, 24]);
});
