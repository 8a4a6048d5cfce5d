import { SKILLS } from "../../../src/games/hockey/rules/setup";
import { fatigueAfter } from "../../../src/games/hockey/rules/tactician/fatigue";
import { startTactician } from "../../../src/games/hockey/rules/tactician/mind";
import { STYLES } from "../../../src/games/hockey/rules/tactician/style";
import { thinkAhead } from "../../../src/games/hockey/rules/tactician/think";
import { FIXED_INPUTS, PRACTISED, withMouse, withTaps } from "../../../tools/hockey/players";
import { DELUXE, playSeries } from "../../../tools/hockey/series";
import { carnival } from "../../support/command";
import { after, deluxe } from "./rink";

const MEDIUM = { ...DELUXE, level: "medium" } as const;

test.each(SKILLS)("the %s acts the same on two shots, until its eyes have caught up", (skill) => {
  const targets = (vx: number) => {
    let [mind, match] = [startTactician("top", 1), deluxe({ y: 30 })];
    for (let tick = 0; tick < 40; tick++) mind = thinkAhead(mind, STYLES[skill], match).mind;
    match = deluxe({ y: 30, vx, vy: -22 });
    return Array.from({ length: 70 }, () => {
      [mind, match] = [thinkAhead(mind, STYLES[skill], match).mind, after(1, match)];
      return mind.target?.x;
    });
  };
  const [left, right] = [targets(-9), targets(9)];
  expect(left.findIndex((x, tick) => x !== right[tick])).toBeGreaterThanOrEqual(STYLES[skill].lagTicks);
});

test.each([
  ["pro", "rookie"],
  ["champion", "pro"],
] as const)("the %s beats the %s", (stronger, weaker) => {
  expect(
    playSeries(withMouse(STYLES[stronger]), withMouse(STYLES[weaker]), DELUXE, 4).wins.bottom,
  ).toBeGreaterThanOrEqual(3);
});

test.each([4, 8, 10, 32])("holding Down loses to the pro at a goal of %d", (goalWidth) => {
  const series = playSeries(FIXED_INPUTS["Down held"]!, withMouse(STYLES.pro), { ...MEDIUM, goalWidth }, 2);
  expect(series.wins).toEqual({ top: 2, bottom: 0 });
});

test("the script that beat the classic champion loses in deluxe", () => {
  const winner = (rules: string) =>
    carnival(
      `hockey --computer champion --goal-width 10 --seed 1 --json --rules ${rules}`,
      "t press down wait 400s",
    ).json()[0].winner;
  expect([winner("classic"), winner("deluxe")]).toEqual(["bottom", "top"]);
});

test("with taps alone, cushioning and aiming beats only blocking", () => {
  const style = { ...PRACTISED, drives: 0 };
  const [cushioner, blocker] = [1, 0].map((share) => withTaps({ ...style, cushions: share, aims: share }));
  expect(playSeries(cushioner!, blocker!, MEDIUM, 10).wins.bottom).toBeGreaterThanOrEqual(7);
});

test("on Hard nobody's own shot comes back to beat them, as it does in classic", () => {
  const pro = withMouse(STYLES.pro);
  const ownShots = (rules: any) => playSeries(pro, pro, { ...DELUXE, level: "hard", rules }, 3).ownShots;
  expect(ownShots("deluxe")).toBe(0);
  expect(ownShots("classic")).toBeGreaterThan(3);
});

test.each([
  [0, -15, 0, 0.5],
  [0.5, 0, 100, 0.05],
  [0.9, 15, 0, 1],
  [0.1, 0, 100, 0],
])("fatigue of %d, after running %d in %d ticks, is %d", (before, run, ticks, now) => {
  expect(fatigueAfter(before, run, ticks)).toBeCloseTo(now);
});
