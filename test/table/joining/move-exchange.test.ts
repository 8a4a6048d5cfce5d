import { joinableHockey } from "../../../src/games/hockey/joining";
import { Fault, type Moves } from "../../../src/table/joining/messages";
import { MoveExchange } from "../../../src/table/joining/move-exchange";
import { after, deluxe, steer } from "../../games/hockey/rink";

const codeOf = (type: string, side: string) => joinableHockey.encode(steer(type, "left", side));

function running(own: "host" | "guest" = "host", state = deluxe({})) {
  const said: Moves[] = [];
  const say = (moves: Moves) => void said.push(moves);
  const run = new MoveExchange({ game: joinableHockey, setup: state.setup, state, number: 3, own, say });
  const ticks = (count: number) => Array.from({ length: count }, () => run.tick());
  const hears = (upTo: number, ...moves: Moves["moves"]) =>
    run.hear({ type: "moves", run: 3, upTo, unsettled: 0, moves });
  return { run, said, ticks, hears, prediction: run.prediction };
}

test.each(["host", "guest"] as const)(
  "at the %s's end, keys that were down before a pause are let go",
  (own) => {
    const paused = after(3, deluxe({}), steer("hold", "left"), steer("hold", "right", "top"));
    const { ticks, prediction } = running(own, paused);
    ticks(10);
    expect(prediction.shown.sliders).toMatchObject({
      top: { x: expect.closeTo(18.5) },
      bottom: { x: expect.closeTo(13.5) },
    });
  },
);

test("a key that is still down is held again from the first tick", () => {
  const { run, ticks, prediction } = running("host", after(3, deluxe({}), steer("hold", "left")));
  run.send(steer("hold", "left"));
  ticks(5);
  expect(prediction.shown.sliders.bottom.x).toBeLessThan(10);
});

test("with nothing to tell it speaks every fourth tick, and with a move every second", () => {
  const { run, ticks, said } = running();
  ticks(8);
  run.send(steer("tap", "left"));
  ticks(2);
  expect(said).toEqual([
    { type: "moves", run: 3, upTo: 4, unsettled: 4, moves: [] },
    { type: "moves", run: 3, upTo: 8, unsettled: 8, moves: [] },
    { type: "moves", run: 3, upTo: 10, unsettled: 10, moves: [[2, codeOf("tap", "bottom")]] },
  ]);
});

test("of a flood of moves in one tick, the last eight are played", () => {
  const { run, ticks, said } = running();
  for (const type of ["hold", ...Array(8).fill("tap")]) run.send(steer(type, "left"));
  ticks(2);
  expect(said[0]!.moves).toEqual(Array(8).fill([2, codeOf("tap", "bottom")]));
});

test("it plays 18 ticks past the other's last word, and then waits for the next", () => {
  const { ticks, hears, prediction } = running();
  ticks(30);
  expect(prediction.now).toBe(18);
  hears(5);
  ticks(30);
  expect(prediction.now).toBe(23);
});

test("it plays 54 ticks past the last that is settled, however much it hears", () => {
  const { ticks, hears, prediction } = running();
  for (let round = 0; round < 10; round++) {
    hears(prediction.now);
    ticks(10);
  }
  expect(prediction.now).toBe(54);
});

describe("having played 10 ticks and heard of 4", () => {
  const TAP = codeOf("tap", "top");
  const hearing = (upTo: number, moves: number[][]) => () => {
    const { ticks, hears } = running();
    ticks(10);
    hears(4);
    hears(upTo, ...(moves as Moves["moves"]));
  };

  test.each([
    ["the same word again", 4, [], 3, []],
    ["a word 18 ticks ahead", 28, [], 29, []],
    ["a move in the first new tick", 8, [[4, TAP]], 8, [[5, TAP]]],
    ["a move in the last new tick", 8, [[1, TAP]], 8, [[0, TAP]]],
    ["eight moves in a tick", 8, [[2, TAP], ...Array(8).fill([1, TAP])], 8, Array(9).fill([1, TAP])],
  ])("it takes %s, and one step further is a fault", (_, upTo, moves, badUpTo, badMoves) => {
    expect(hearing(upTo, moves)).not.toThrow();
    expect(hearing(badUpTo, badMoves)).toThrow(Fault);
  });
});
