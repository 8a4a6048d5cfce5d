// What the games use while they run, and while they wait.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listSaves } from "../../src/storage/folders";
import { sleep } from "../pty";
import { carnival, report, usageText, type Subject } from "./subject";

const WARM_UP_MS = 10_000;
const CHAMPIONS = "hockey --watch champion,champion --goals 99 --rounds 9 --seed 1";

async function measure(name: string, subject: Subject, seconds = 30): Promise<void> {
  await sleep(WARM_UP_MS);
  report(name, usageText(await subject.usageOver(seconds)));
  await subject.stop();
}

export async function inPlay(): Promise<void> {
  await measure("Hockey, two champions, 80x24", await carnival(CHAMPIONS).at("to start", "t"));
  await measure("Hockey, two champions, 200x60", await carnival(CHAMPIONS, 200, 60).at("to start", "t"));
  await measure("Merchant at sea, 80x24", await carnival("merchant --seed 1").at("to begin", "\r"), 15);
  await measure(
    "Booth, 1,000 circles, 200x60",
    await carnival("darts Sunflower --booth", 200, 60).at("Breath", "+"),
    20,
  );
}

export async function atRest(): Promise<void> {
  await measure("Hockey paused", await carnival("hockey").at("to start", "tp"), 20);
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
      JSON.parse(readFileSync(listSaves(join(game.folder, "saves"))[0] ?? "", "utf8")).record.ticks,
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
  const game = await carnival(CHAMPIONS).at("to start", "t");
  game.detach();
  const megabytes: string[] = [];
  for (let sample = 0; sample < 6; sample++) megabytes.push((await game.usageOver(300)).megabytes.toFixed(0));
  report("Hockey's memory every 5 minutes", `${megabytes.join(", ")} MB`);
  await game.stop();
}
