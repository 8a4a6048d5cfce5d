import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { InstantClock, type Clock } from "../../src/engine/clock";
import { Loop, MISSED_FRAMES } from "../../src/engine/loop";

function countingLoop(clock: Clock) {
  const seen = { ticks: 0, draws: 0, waits: false };
  const loop = new Loop(clock, 60, {
    waits: () => seen.waits,
    tick: () => seen.ticks++,
    interrupted: () => undefined,
    draw: () => seen.draws++,
  });
  loop.run();
  return { loop, seen };
}

/** A clock whose timers fire early or late by whatever `error` gives. */
const sloppy = (clock: InstantClock, error: () => number): Clock => ({
  now: () => clock.now(),
  after: (milliseconds, callback) => clock.after(Math.max(0.1, milliseconds + error()), callback),
});

test("an hour has exactly 216,000 ticks", () => {
  const clock = new InstantClock();
  const { seen } = countingLoop(clock);
  clock.advance(3_600_000);
  expect(seen.ticks).toBe(216_000);
});

test.each([-0.7, 3, 40])("timers that are %d ms off cause no drift", (error) => {
  const clock = new InstantClock();
  const { seen } = countingLoop(sloppy(clock, () => error));
  clock.advance(60_000);
  expect(3600 - seen.ticks).toBeGreaterThanOrEqual(0);
  expect(3600 - seen.ticks).toBeLessThanOrEqual(3);
});

test("after a stall it catches up a quarter of a second, and draws once", () => {
  const clock = new InstantClock();
  const errors = [1000];
  const { seen } = countingLoop(sloppy(clock, () => errors.pop() ?? 0));
  const missed: unknown[] = [];
  const listen = (count: unknown) => missed.push(count);
  subscribe(MISSED_FRAMES, listen);
  clock.advance(1017);
  unsubscribe(MISSED_FRAMES, listen);
  expect({ ...seen, missed }).toMatchObject({ ticks: 15, draws: 1, missed: [14] });
});

test("it holds no timer while stopped or waiting", () => {
  const clock = new InstantClock();
  const { loop, seen } = countingLoop(clock);
  expect(clock.idle).toBe(false);
  loop.stop();
  expect(clock.idle).toBe(true);
  loop.run();
  seen.waits = true;
  clock.advance(100);
  expect([clock.idle, seen.ticks]).toEqual([true, 0]);
});

test("a press brings the next tick forward at once", () => {
  const clock = new InstantClock();
  const { loop, seen } = countingLoop(clock);
  clock.advance(2);
  loop.hurry();
  clock.advance(0);
  expect(seen.ticks).toBe(1);
});

test("endless presses never put the game more than one tick ahead", () => {
  const clock = new InstantClock();
  const { loop, seen } = countingLoop(clock);
  for (let time = 1; time <= 10_000; time++) {
    loop.hurry();
    clock.advance(1);
    expect(seen.ticks - Math.floor((time * 60) / 1000)).toBeLessThanOrEqual(1);
  }
  expect(seen.ticks).toBe(601);
});
