import { distance } from "../../../src/engine/numbers";
import { joinableHockey } from "../../../src/games/hockey/joining";
import { hockey } from "../../../src/games/hockey/rules/game";
import { LEVELS } from "../../../src/games/hockey/rules/setup";
import { Prediction } from "../../../src/table/joining/prediction";
import { PRACTISED, withMouse, withTaps } from "../../../tools/hockey/players";
import { playJoined } from "../../../tools/hockey/remote-match";
import { DELUXE } from "../../../tools/hockey/series";
import { tempFolder } from "../../support/folders";

const HOLD_LEFT = { type: "hold", side: "top", direction: "left" } as const;

function after(ticks: number, prediction = new Prediction(joinableHockey, hockey.start(DELUXE, 1))) {
  for (let tick = 0; tick < ticks; tick++) prediction.advance();
  return prediction;
}

test("a late move is played from its own tick, and the picture eases there without a jump", () => {
  const [late, punctual] = [after(10), after(0)];
  punctual.add("guest", [{ tick: 2, command: HOLD_LEFT }]);
  const before = late.shown.sliders.top;
  late.add("guest", [{ tick: 2, command: HOLD_LEFT }]);
  after(10, punctual);
  expect(distance(punctual.shown.sliders.top, before)).toBeGreaterThan(5);
  expect(late.shown.sliders.top.x).toBeCloseTo(before.x);
  expect(after(20, late).shown).toEqual(after(20, punctual).shown);
});

test("a goal is shown only once its tick is settled, and the sliders move meanwhile", () => {
  const start = hockey.start(DELUXE, 1);
  const shot = { ...start, phase: { type: "play" }, puck: { x: 3, y: 1, vx: 0, vy: -30 } } as const;
  const prediction = new Prediction(joinableHockey, shot);
  prediction.add("guest", [{ tick: 8, command: { ...HOLD_LEFT, direction: "right" } }]);
  expect(after(12, prediction).shown.score.bottom).toBe(0);
  expect(prediction.shown.sliders.top.x).toBeGreaterThan(18);
  prediction.settle(12);
  expect(prediction.shown.score.bottom).toBe(1);
});

test.each([
  HOLD_LEFT,
  { type: "release", side: "bottom", direction: "right" },
  { type: "chase", side: "top", x: 0, y: 0 },
  { type: "chase", side: "top", x: 32, y: 40 },
  { type: "chase", side: "bottom", x: 12.7, y: 33.1 },
] as const)("%j travels unchanged", (command) => {
  expect(joinableHockey.decode(joinableHockey.encode(command))).toEqual(command);
});

test.each([0, 40, 100, 170, 240, 300])(
  "at %d ms, with stalls and drops, both ends agree on every tick and no goal is taken back",
  async (roundTrip) => {
    const result = await playJoined({
      setup: {
        ...DELUXE,
        rules: roundTrip === 170 ? "classic" : "deluxe",
        level: LEVELS[roundTrip % 3]!,
        rounds: 1,
        goals: 3,
      },
      player: (roundTrip === 40 ? withTaps : withMouse)(PRACTISED),
      conditions: { roundTrip, jitter: 20 },
      seed: roundTrip,
      folder: tempFolder(),
      hasMishaps: true,
    });
    expect(result).toMatchObject({ endsAgree: true, goalsTakenBack: 0 });
    expect(result.mishaps).toBeGreaterThan(0);
  },
);
