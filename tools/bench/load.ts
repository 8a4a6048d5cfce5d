// What the games use while they run, and while they wait.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MISSED_FRAMES } from "../../src/engine/loop";
import { itemAt } from "../../src/engine/numbers";
import { GRAPHICS, type Graphics } from "../../src/graphics/look";
import { listSaves } from "../../src/storage/disk/folders";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import {
  CARNIVAL,
  carnival,
  clickAt,
  type Conditions,
  report,
  scratchFolder,
  Subject,
  type Usage,
  usageText,
} from "./subject";

const WARM_UP_MS = 10_000;
export const CHAMPIONS = "hockey --watch champion,champion --goals 99 --rounds 9 --seed 1";

/** By then V8 has compiled what it is going to. */
const SETTLED_MS = 60_000;
const LARGE = { columns: 200, rows: 60 };
/** The least that any Node program can do sixty times a second. */
const BARE_LOOP = '(function frame() { process.stdout.write("x".repeat(100)); setTimeout(frame, 16); })()';

async function measure(name: string, subject: Subject, seconds = 20): Promise<void> {
  subject.detach();
  await sleep(WARM_UP_MS);
  report(name, usageText(await subject.usageOver(seconds)));
  await subject.stop();
}

/** `floor` is what the bare loop used, in this run. */
export async function measureSettled(name: string, game: Subject, floor?: Usage): Promise<Usage> {
  game.detach();
  const first = await game.usageOver(SETTLED_MS / 1000);
  const settled = await game.usageOver(30);
  await game.stop();
  if (settled.kilobytesPerSecond === 0) throw new Error(`Nothing moved in ${name}`);
  const times = floor
    ? `; ${(settled.cpuPercent / floor.cpuPercent).toFixed(1)} times the bare loop's CPU`
    : "";
  report(name, `${usageText(settled)}; ${first.cpuPercent.toFixed(2)}% CPU in its first minute${times}`);
  return settled;
}

const bareLoop = (): Subject => new Subject([process.execPath, "-e", BARE_LOOP]);
const champions = (conditions?: Conditions): Promise<Subject> =>
  carnival(CHAMPIONS, conditions).at("to start", "t");

/** Sends each of the keys in turn, round and round, for as long as the game runs. */
function repeating(game: Subject, keys: readonly string[], gapMs: number): Subject {
  let sent = 0;
  const timer = setInterval(() => game.send(itemAt(keys, sent++ % keys.length)), gapMs);
  game.pty.onExit(() => clearInterval(timer));
  return game;
}

/** The hand sways all the while. Left alone for a minute, it would pause. */
const aiming = async (): Promise<Subject> =>
  repeating(await carnival("darts --booth --seed 1").at("Breath", ""), ["\x1b[C", "\x1b[D"], 2000);

/** To and fro in the south, where this seed has no storm. */
const sailing = async (): Promise<Subject> =>
  repeating(
    await carnival("merchant --seed 1").at("to begin", `\r${clickAt(20, 20)}`),
    [clickAt(45, 20), clickAt(20, 20)],
    12_000,
  );

export async function eachGame(): Promise<void> {
  const floor = await measureSettled("Node, writing 100 bytes every 16 ms", bareLoop());
  await measureSettled("Hockey", await champions(), floor);
  await measureSettled("Darts, aiming", await aiming(), floor);
  await measureSettled("Merchant at sea", await sailing(), floor);
}

export async function otherLooks(): Promise<void> {
  for (const look of GRAPHICS.filter((each) => each !== "blocks"))
    await measureSettled(`Hockey, ${look}`, await champions({ look }));
  await measureSettled("Hockey, blocks, 200x60", await champions(LARGE));
}

/** Counts the ticks that got no frame of their own, while `play` goes on. */
async function countMissed(
  args: string,
  look: Graphics,
  start: [string, string],
  play: (game: Subject) => Promise<void>,
): Promise<string> {
  const folder = scratchFolder();
  const [hook, log] = [join(folder, "hook.js"), join(folder, "missed")];
  const note = `(count) => require("node:fs").appendFileSync(${JSON.stringify(log)}, "x".repeat(count))`;
  writeFileSync(hook, `require("node:diagnostics_channel").subscribe("${MISSED_FRAMES}", ${note});`);
  const program = CARNIVAL.toSpliced(1, 0, "--require", hook);
  const game = await carnival(args, { ...LARGE, look, program }).at(...start);
  game.detach();
  await sleep(3000);
  writeFileSync(log, "");
  const [usage] = await Promise.all([game.usageOver(20), play(game)]);
  await game.stop();
  if (usage.kilobytesPerSecond === 0) throw new Error(`Nothing moved in ${args}`);
  return `${statSync(log).size} frames missed, ${usageText(usage)}`;
}

export async function missedFrames(): Promise<void> {
  const repeat =
    (keys: (round: number) => string) =>
    async (game: Subject): Promise<void> => {
      for (let round = 0; round < 8; round++) await sleep(2400).then(() => game.send(keys(round)));
    };
  for (const look of GRAPHICS) {
    const booth = "darts Sunflower --booth --darts 12 --seed 1";
    report(
      `Booth, 1,000 circles, 200x60, ${look}`,
      await countMissed(
        booth,
        look,
        ["Breath", ""],
        repeat(() => `${"\x1b[C".repeat(2)} `),
      ),
    );
    report(
      `Merchant at sea, 200x60, ${look}`,
      await countMissed(
        "merchant --seed 1",
        look,
        ["to begin", `\r${clickAt(50, 52)}`],
        repeat((round) => clickAt(round < 4 ? 50 : 120, 52)),
      ),
    );
  }
}

export async function atRest(): Promise<void> {
  for (const look of GRAPHICS)
    await measure(`Hockey paused, ${look}`, await carnival("hockey", { look }).at("to start", "tp"), 10);
  await measure("The menu", carnival(""), 20);
  await measure("In port", await carnival("merchant --start Aden").at("to begin", "\r"), 20);
}

/** Counts the ticks between two saves a minute apart, with a key pressed all the while. */
export async function tickRate(): Promise<void> {
  const game = await carnival("hockey --goals 99").at("to start", "t");
  const sample = async (): Promise<[number, number]> => {
    const time = performance.now();
    game.send("\x13");
    await sleep(1000);
    return [
      time,
      JSON.parse(readFileSync(listSaves(LOCAL_DISK, join(game.folder, "saves"))[0] ?? "", "utf8")).record
        .ticks,
    ];
  };
  await sleep(2000);
  const [start, before] = await sample();
  const tapping = setInterval(() => game.send(Math.random() < 0.5 ? "a" : "d"), 70);
  await sleep(58_000);
  clearInterval(tapping);
  await sleep(1000);
  const [end, after] = await sample();
  report("Ticks a second over a minute", ((1000 * (after - before)) / (end - start)).toFixed(3));
  await game.stop();
}

export async function halfAnHour(): Promise<void> {
  const subjects = { "The bare loop": bareLoop(), Hockey: await champions(), Darts: await aiming() };
  await Promise.all(
    Object.entries(subjects).map(async ([name, subject]) => {
      subject.detach();
      const samples: Usage[] = [];
      while (samples.length < 6) samples.push(await subject.usageOver(300));
      await subject.stop();
      if (samples.some(({ kilobytesPerSecond }) => kilobytesPerSecond === 0))
        throw new Error(`${name} stood still`);
      report(`${name}: MB, every 5 minutes`, samples.map(({ megabytes }) => megabytes.toFixed(0)).join(", "));
    }),
  );
}
