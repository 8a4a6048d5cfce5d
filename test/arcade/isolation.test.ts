// One person must never spoil it for the others, nor reach the machine.
import fs from "node:fs";
import { FrameQueue } from "../../src/arcade/frame-queue";
import { DECODED_BYTES, Guard, TIME } from "../../src/arcade/guard";
import { VisitWorkshop } from "../../src/arcade/workshop";
import { GAMES } from "../../src/cli/games";
import { makeDice } from "../../src/engine/dice";
import { slow } from "../../src/engine/slow-work";
import { DATA_FOLDER } from "../../src/storage/disk/files";
import { Fair, MONDAY } from "../support/arcade";
import { ROOT } from "../support/folders";
import { stepAtRandom, STEPS, STEPS_A_VISIT, WAYS_IN } from "../support/random-player";

afterEach(() => jest.restoreAllMocks());

test("an error in a tick ends that visit with its game saved, and the other plays on", async () => {
  const fair = new Fair();
  const alice = await (await fair.enter("alice")).plays("1", "t");
  const bob = await (await fair.enter("bob")).plays("1", "t wait 3s");
  const { table } = alice.stage.top as any;
  table.tick = () => {
    throw new TypeError("a fault");
  };
  const { puck } = alice.state;
  const before = bob.state;
  await bob.plays("wait 2s");

  expect(alice.farewell).toContain("something went wrong");
  expect(alice.farewell).not.toContain("a fault");
  expect([bob.farewell, bob.state.paused]).toEqual([null, false]);
  expect(bob.state).not.toEqual(before);
  expect(fair.troubles).toMatchObject([{ event: "error", name: "alice", err: { message: "a fault" } }]);
  expect((await (await fair.enter("alice")).plays("c")).state.puck).toEqual(puck);
});

test("a visit whose saving fails too is still over", async () => {
  const fair = new Fair();
  const alice = await (await fair.enter("alice")).plays("1", "t");
  const { table } = alice.stage.top as any;
  table.tick = table.store = () => {
    throw new TypeError("a fault");
  };
  await fair.passes(1000);
  expect([fair.venue.present.size, fair.clock.idle]).toEqual([0, true]);
});

test.each([
  ["hosting", "1", "h"],
  ["joining", "1", "j"],
  ["opening a board's file", "2 4", "f"],
])("%s is not there", async (_, way, key) => {
  const { stage } = await (await new Fair().enter("alice")).plays(way);
  expect(stage.actions.filter(({ keys, when = true }) => when && keys.includes(key))).toEqual([]);
});

test("random keys reach no file, show no path, and do no slow work on the thread that ticks", async () => {
  const dice = makeDice(Number(process.env.FUZZ_SEED ?? 1));
  const fair = new Fair();
  for (const game of GAMES) game.warmUp?.(MONDAY);
  const touched = new Set<string>();
  for (const name of ["open", "readFile", "writeFile", "readdir", "stat", "lstat", "exists", "mkdir", "rm"]) {
    const real = (fs as any)[`${name}Sync`];
    jest.spyOn(fs as any, `${name}Sync`).mockImplementation((path: any, ...rest: unknown[]) => {
      // The games' own data, and Jest loading a module.
      if (typeof path === "string" && !path.startsWith(DATA_FOLDER) && !/node_modules|jest/.test(path))
        touched.add(path);
      return real(path, ...rest);
    });
  }
  const ways = [...WAYS_IN, "a", "b", "o", "t", "2 3", "2 down left left enter", "4", "5"];
  for (let visit = 0; visit < Math.max(ways.length, STEPS / 2 / (STEPS_A_VISIT / 4)); visit++) {
    const patron = await fair.enter(["alice", "bob", undefined][visit % 3]);
    await patron.plays(...ways[visit % ways.length]!.split(/ (?=enter)/));
    for (let step = 0; step < STEPS_A_VISIT / 4 && patron.farewell === null; step++) {
      expect(patron.screen).not.toMatch(
        /(?<!> profile)\.json|\/(saves|replays|unfinished)|--resume|CARNIVAL_/,
      );
      expect(patron.screen).not.toContain(ROOT);
      stepAtRandom(patron, dice);
      await fair.passes();
    }
    await patron.drops();
    expect(patron.farewell).not.toMatch(/\.json|carnival /);
  }
  expect([[...touched], fair.troubles]).toEqual([[], []]);
  expect(fair.jobs).toEqual(expect.arrayContaining(["par", "trap board", "trick shots", "best score"]));
  expect(fair.clock.idle).toBe(true);
});

test("a visit that takes more than its share of the thread loses its keys and frames for a while", async () => {
  const { venue, clock } = new Fair();
  const guard = new Guard(venue, (error) => expect(error).toBeUndefined());
  const draw = jest.fn();
  guard.run(() => clock.advance(2 * TIME.burstMs));
  guard.queueFrame(draw);
  clock.advance(1000);
  expect([guard.takesInput(), draw.mock.calls.length]).toEqual([false, 0]);
  clock.advance((1000 * TIME.burstMs) / TIME.msPerSecond);
  expect([guard.takesInput(), draw.mock.calls.length]).toEqual([true, 1]);
});

test("most of a flood is never decoded", () => {
  const { venue, clock } = new Fair();
  const guard = new Guard(venue, (error) => expect(error).toBeUndefined());
  let decoded = 0;
  for (let tenth = 0; tenth < 100; tenth++, clock.advance(100))
    guard.read(Buffer.alloc(6000), ({ length }) => (decoded += length));
  expect(Math.round(decoded / DECODED_BYTES.perSecond / 10)).toBe(1);
});

test("a frame that answers a key is drawn first, and a tick that is due comes before the other frames", () => {
  const { clock } = new Fair();
  const order: string[] = [];
  let spent = 0;
  const frames = new FrameQueue({
    ...clock,
    now: () => clock.now() + spent,
    after: clock.after.bind(clock),
  } as any);
  const frame = (name: string) => () => void (order.push(name), (spent += 5));
  for (const name of ["a", "b", "c"]) frames.add(frame(name), false);
  frames.add(frame("key"), true);
  clock.after(3, () => order.push("tick"));
  clock.advance(100);
  expect(order).toEqual(["key", "a", "tick", "b", "c"]);
});

test("however fast a visit asks for slow work, it has one job at a time, and gets the last", async () => {
  const fair = new Fair();
  const double = slow("double", (number: number) => 2 * number);
  const workshop = new VisitWorkshop(fair.venue.bench, (coming, use) => void coming.then(use));
  const ready: number[] = [];
  for (let number = 0; number < 100; number++)
    workshop.isReady(
      () => double(number),
      () => ready.push(number),
    );
  await fair.passes();
  expect([fair.jobs.length, ready]).toEqual([2, [99]]);
});
