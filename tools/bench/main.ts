// Measures the release package, whole process. `npm run bench -- keys load` runs only those parts.
import { cpus } from "node:os";
import { stageRelease } from "../package";
import { guestLatency, joinerLatency, keyLatency } from "./latency";
import { atRest, eachGame, halfAnHour, missedFrames, otherLooks, tickRate } from "./load";
import { rivals } from "./rivals";
import { sound } from "./sound";
import { scaling, scripted, starting } from "./speed";

const USUAL = {
  start: starting,
  script: scripted,
  scaling,
  keys: keyLatency,
  guest: guestLatency,
  joiner: joinerLatency,
  ticks: tickRate,
  load: eachGame,
  looks: otherLooks,
  frames: missedFrames,
  rest: atRest,
  rivals,
};
const PARTS: Record<string, (() => Promise<void> | void) | undefined> = { ...USUAL, long: halfAnHour, sound };

async function main(): Promise<void> {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
  stageRelease();
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const name of names) {
    const part = PARTS[name];
    if (!part) throw new Error(`No part "${name}". The parts are ${Object.keys(PARTS).join(", ")}.`);
    await part();
  }
}

void main();
