import { InstantClock } from "../../src/engine/clock";
import { FailedCheck } from "../../src/terminal/script/checks";
import { playScript } from "../../src/terminal/script/play";
import { atHockey, type Player } from "../support/player";

async function run(chunks: Iterable<string>, { frontend, stage }: Player = atHockey()): Promise<string[]> {
  const printed: string[] = [];
  const source = (function* () {
    for (const chunk of chunks) yield Buffer.from(chunk);
  })();
  const print = (text: string) => void printed.push(text);
  await playScript(frontend, stage, { source, print, clock: new InstantClock() });
  return printed;
}

test("comments, line ends, letter case and the cuts between reads make no difference", async () => {
  const [clean] = await run(["t press left wait 100ms release left wait 2s"]);
  expect(
    await run([..."\ufeff# start\r\nT PRESS Left#go\r\n\r\nwait\n.1s\trelease left WAIT 2000MS"]),
  ).toEqual([clean]);
});

test("a step is carried out as it arrives, so that a program can answer", async () => {
  const { frontend, stage } = atHockey();
  const printed: string[] = [];
  async function* conversation() {
    yield Buffer.from("t wait 2s state ");
    yield Buffer.from(printed.length === 1 ? "q" : "");
  }
  await playScript(frontend, stage, {
    source: conversation(),
    print: (text) => void printed.push(text),
    clock: new InstantClock(),
  });
  expect(printed.map((line) => JSON.parse(line).over)).toEqual([false, true]);
});

describe("after the game's exit", () => {
  test("the last state is printed once, and steps are dropped with one warning", async () => {
    const player = atHockey();
    expect(await run(["t q q\n# a comment\nstate nonsense\nwait 1s"], player)).toEqual([
      expect.stringContaining('"over":true'),
    ]);
    expect(player.warnings).toEqual([
      `standard input:3: dropped 3 steps after the game's exit, where "nonsense" is not a step or a key`,
    ]);
  });

  test.each(["q", "ctrl+c"])("by %s, a check is made on the last state", async (exit) => {
    const player = atHockey();
    await run(
      [`t wait 2s q ${exit}\n`, "expect over = true until page = result\n", "expect text Game Over"],
      player,
    );
    expect(player.warnings).toEqual([]);
    for (const check of ["expect over = false", "until page = match", "expect text Welcome"])
      await expect(run([`t q ${exit} nonsense\n`, check])).rejects.toThrow(FailedCheck);
  });

  test.each([
    ["q expect over", "expect needs a field"],
    ["q expect ovre = true", "no field"],
    ["expect over = false q expcet over = true", "is not a step"],
    ["expect over = false q \n|\0", "binary"],
  ])("%j is refused, since a check in it might go unmade", async (script, message) => {
    await expect(run(script.split("|"))).rejects.toThrow(message);
  });

  test("an endless script with no check ends well, as in release 1", async () => {
    const player = atHockey();
    const endless = (function* () {
      for (;;) yield "q #".padEnd(20_000) + "\n";
    })();
    await run(endless, player);
    expect(player.warnings[0]).toMatch(/past the limit.*, so the rest was not read/);
  });

  /** Plays a script whose lines come so many milliseconds apart, and whose pipe is never closed. */
  async function trickle(gapMs: number, ...lines: string[]) {
    const player = atHockey();
    const clock = new InstantClock();
    async function* source() {
      for (const line of lines) {
        yield Buffer.from(`${line}\n`);
        await new Promise(setImmediate);
        clock.advance(gapMs);
      }
      await new Promise(() => undefined);
    }
    await playScript(player.frontend, player.stage, { source: source(), print() {}, clock });
    return { warnings: player.warnings, waited: clock.now() };
  }

  test("a program that makes no check, and holds the pipe open, is waited for 2 seconds in all", async () => {
    expect(await trickle(500, ..."qqqqqqqq")).toEqual({
      waited: 2000,
      warnings: [
        "standard input: is still open after the game's exit, so the rest was not read",
        "standard input:2: dropped 3 steps after the game's exit",
      ],
    });
    await expect(trickle(1900, "q", "expect round = 9")).rejects.toThrow(FailedCheck);
  });

  test("one that has made a check is waited for as long as it takes", async () => {
    await expect(trickle(60_000, "expect round = 1 q", "t", "expect round = 9")).rejects.toThrow(FailedCheck);
  });
});

test("with --json a screen is JSON too", async () => {
  expect(JSON.parse((await run(["screen"]))[0]!)).toMatchObject({
    game: "hockey",
    over: false,
    screen: { length: 24 },
  });
});

test.each([
  ["t\njump", 'standard input:2: "jump" is not a step or a key'],
  ["wait 2", "wait needs a time such as 2s"],
  ["wait -1s", "wait needs a time such as 2s"],
  ["wait 99999999s", "at most 24 hours"],
  ["\n\nclick 5", "standard input:3: click needs a column and a row"],
  ["click 81 1", "the column must be a whole number from 1 to 80"],
  ["press", "press needs a key"],
  ["size 100 30 click 100 30 hover 1 31", "the row must be a whole number from 1 to 30"],
  ["size 501 30", "the columns must be a whole number from 1 to 500"],
  ["size 80", "size needs a number of columns and one of rows"],
  ["wheel left", 'wheel needs up or down, not "left"'],
  ["t\0", "binary"],
])("%j is refused with %s", async (script, message) => {
  await expect(run([script])).rejects.toThrow(message);
});

test.each(["\n", "x", "# endless"])("an endless stream of %j is refused", async (text) => {
  const endless = (function* () {
    for (;;) yield text.repeat(20_000);
  })();
  await expect(run(endless)).rejects.toThrow(/past the limit|too long/);
});

test.each([
  ["'t wait 2s q' \r\n", "t wait 2s q"],
  ['"t wait 2s"\r\nq', "t wait 2s q"],
  ["'t'", "t"],
  ["'k enter ' q t ' wait 1s' \r\n", "k enter ' q t ' wait 1s"],
  ["' t", "t"],
])("%j, as cmd's echo writes it, is %j", async (echoed, script) => {
  expect(await run([...echoed])).toEqual(await run([script]));
});
