import { ABILITIES } from "../../../src/games/hockey/rules/blocker/abilities";
import { startBlocker, think } from "../../../src/games/hockey/rules/blocker/think";
import { Forecast } from "../../../src/games/hockey/rules/forecast";
import { hockey } from "../../../src/games/hockey/rules/game";
import { surfaceOf } from "../../../src/games/hockey/rules/physics/surface";
import { DEFAULT_SETUP, SKILLS, type Skill } from "../../../src/games/hockey/rules/setup";
import { after, inPlay, until } from "./rink";

function play(bottom: Skill | null, top: Skill, seed: number) {
  const setup = { ...DEFAULT_SETUP, level: "medium" as const, computer: { top, bottom } };
  let [match, minds] = [hockey.start(setup, seed), hockey.computer!.start(setup, seed)];
  while (!hockey.outcome(match)) {
    const thought = hockey.computer!.think(minds, match);
    [match, minds] = [hockey.step(match, thought.commands).state, thought.minds];
  }
  return match.score;
}

test.each(SKILLS)("the %s does not react to a shot within 100 ms", (skill) => {
  const alert = { ...ABILITIES[skill], thinkTicks: 1, freezes: 0 };
  const ticksToReact = (vx: number) => {
    let mind = startBlocker("top", 1);
    for (let tick = 0; tick < 40; tick++) mind = think(mind, alert, inPlay({})).mind;
    let match = inPlay({ vx, vy: -20 });
    for (let tick = 0; ; tick++, match = after(1, match)) {
      const thought = think(mind, alert, match);
      if (thought.command) return tick;
      mind = thought.mind;
    }
  };
  expect(Math.min(ticksToReact(13), ticksToReact(-13))).toBeGreaterThanOrEqual(6);
});

test("a forecast follows the puck off an obstacle and a wall", () => {
  const match = inPlay({ x: 13, y: 25, vx: -22, vy: -26.6 }, { level: "hard", top: { x: 3.5, y: 1 } });
  const forecast = new Forecast(match.puck, surfaceOf(match)).crossing(5, -1)!;
  expect(forecast.rebounds).toBeGreaterThan(0);
  expect(Math.abs(forecast.x - until(({ puck }) => puck.y <= 5, match).puck.x)).toBeLessThan(1);
});

test.each([
  [null, "rookie"],
  ["rookie", "pro"],
  ["pro", "champion"],
] as const)("%s concedes more than it scores against the %s", (weaker, stronger) => {
  const scores = [1, 2, 3].map((seed) => play(weaker, stronger, seed));
  expect(scores.reduce((lead, { top, bottom }) => lead + top - bottom, 0)).toBeGreaterThan(3);
});

test("two champions both score", () => {
  const { top, bottom } = play("champion", "champion", 1);
  expect(Math.min(top, bottom)).toBeGreaterThan(0);
});
