// Sound's delay and its cost, into a PulseAudio null sink of our own. It needs pulseaudio, parec and ALSA's plugins.
import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { reportDelays, timeSlider } from "./latency";
import { CHAMPIONS, measureSettled } from "./load";
import { carnival, scratchFolder } from "./subject";

const PRESSES = 100;
/** Each chime has died away by then. */
const GAP_MS = { least: 450, spread: 50 };

function homeWith(socket: string): string {
  const home = scratchFolder();
  writeFileSync(join(home, ".asoundrc"), `pcm.!default { type pulse server "unix:${socket}" }\n`);
  return home;
}

/** A change of volume draws a frame and plays a chime, by the same path as a game's sounds. */
async function timeChimes(socket: string): Promise<void> {
  const game = await carnival("--sound", { home: homeWith(socket) }).at("Settings", "6");
  await game.until("Volume");
  await sleep(2000);
  game.detach();
  const recorder = spawn("parec", [`--server=unix:${socket}`, "--device=null.monitor", "--latency-msec=1"]);
  const [frames, sounds]: [number[], number[]] = [[], []];
  game.pty.onData(() => frames.push(performance.now()));
  recorder.stdout.on("data", (samples: Buffer) => samples.some(Boolean) && sounds.push(performance.now()));
  await sleep(3000);

  const delays = [];
  for (let press = 0; press < PRESSES; press++) {
    [frames.length, sounds.length] = [0, 0];
    game.send(press % 2 === 0 ? "-" : "+");
    await sleep(GAP_MS.least + Math.random() * GAP_MS.spread);
    delays.push((sounds[0] ?? Infinity) - (frames[0] ?? NaN));
  }
  reportDelays("Frame to first sample", delays);
  recorder.kill();
  await game.stop();
}

export async function sound(): Promise<void> {
  const home = scratchFolder();
  const socket = join(home, "pulse");
  const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = spawn(
    "pulseaudio",
    ["-n", "--exit-idle-time=-1", ...modules.map((each) => `--load=${each}`)],
    {
      env: { PATH: process.env.PATH, HOME: home },
      stdio: "ignore",
    },
  );
  try {
    while (!existsSync(socket) && server.exitCode === null) await sleep(100);
    await timeChimes(socket);
    for (const flag of ["--no-sound", "--sound"]) {
      await timeSlider(`Key to slider, ${flag}`, { home: homeWith(socket) }, flag);
      const game = carnival(`${CHAMPIONS} ${flag}`, { home: homeWith(socket) });
      await measureSettled(`Hockey, ${flag}`, await game.at("to start", "t"));
    }
  } finally {
    server.kill();
  }
}
