import { playScript } from "../../src/terminal/script";
import { atHockey } from "../support/player";

async function run(chunks: Iterable<string>, json = true): Promise<string[]> {
  const { frontend, stage } = atHockey();
  const printed: string[] = [];
  const bytes = (function* () {
    for (const chunk of chunks) yield Buffer.from(chunk);
  })();
  await playScript(frontend, stage, bytes, { json, print: (text) => void printed.push(text) });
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
  await playScript(frontend, stage, conversation(), { json: true, print: (text) => void printed.push(text) });
  expect(printed.map((line) => JSON.parse(line).over)).toEqual([false, true]);
});

test("nothing after the exit is read, and the last screen is printed", async () => {
  expect(await run(["t q q nonsense"], false)).toEqual([expect.stringContaining("Game Over")]);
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
