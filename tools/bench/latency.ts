// From a key's byte to the arrival of the bytes that show its effect.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type ClientChannel } from "ssh2";
import type { Side } from "../../src/games/hockey/rules/setup";
import { SIDE_PAINTS } from "../../src/games/hockey/screens/paints";
import { rgbOf } from "../../src/graphics/palette";
import { GRAPHICS } from "../../src/storage/looks";
import { percentile } from "../statistics";
import { Emulator } from "../terminals/emulator";
import { carnival, report } from "./subject";

/** Long enough not to be taken for key repeat, and uneven, so that presses fall all over a tick. */
const GAP_MS = { least: 110, spread: 40 };
const LEFT = "\x1b[D";
const RIGHT = "\x1b[C";

export interface Wire {
  send(keys: string): void;
  listen(onData: (text: string) => void): void;
  /** What was on the screen when listening began. */
  screen: string;
}

/** The column of the thing that the keys move, or NaN while it cannot be seen. */
export type Probe = (emulator: Emulator) => number;

/**
 * Presses left and right in turn. The bytes are timed as they come and read afterwards.
 * A lost press is Infinity, and one whose effect was hidden is left out.
 */
export async function timePresses(
  wire: Wire,
  probe: Probe,
  count: number,
  [left, right] = [LEFT, RIGHT],
): Promise<number[]> {
  const emulator = new Emulator();
  const arrivals: { time: number; text: string }[] = [{ time: 0, text: wire.screen }];
  wire.listen((text) => arrivals.push({ time: performance.now(), text }));
  const presses: number[] = [];
  for (let press = 0; press < count; press++) {
    presses.push(performance.now());
    wire.send(press % 2 === 0 ? left : right);
    await sleep(GAP_MS.least + Math.random() * GAP_MS.spread);
  }

  const delays = presses.map(() => Infinity);
  let column = NaN;
  for (const { time, text } of [...arrivals]) {
    await emulator.show(text);
    const [before, press] = [column, presses.findLastIndex((pressed) => pressed < time)];
    column = probe(emulator);
    if (Number.isNaN(column + before) && delays[press] === Infinity) delays[press] = NaN;
    const moved = press % 2 === 0 ? column < before : column > before;
    if (moved && delays[press] === Infinity) delays[press] = time - (presses[press] ?? 0);
  }
  return delays.filter((delay) => !Number.isNaN(delay));
}

function reportDelays(name: string, delays: number[]): void {
  if (delays.length === 0) throw new Error(`${name}: the slider was never seen`);
  const [median, worst] = [50, 99].map((share) => percentile(delays, share).toFixed(2));
  report(
    `${name}, median / 99th percentile`,
    `${median} / ${worst} ms, ${delays.filter((delay) => delay === Infinity).length} of ${delays.length} lost`,
  );
}

/** In screen units at 80x24: the line through the near slider, and the ice. */
const SLIDER_PATH = { y: 40.3, left: 24, right: 56, step: 0.125 };
const WHOLE_SLIDER = 6.1;

/** Sixel rounds colours to hundredths. */
function isSliderColor(color: string, side: Side): boolean {
  const levels = color.split(",").map(Number);
  const { slider, struck } = SIDE_PAINTS[side];
  return [slider, struck].some(({ tone }) =>
    rgbOf(tone, "default").every((level, index) => Math.abs(level - (levels[index] ?? NaN)) < 3),
  );
}

/** Where the slider begins, if the puck or a spark hides none of it. */
function sliderColumn(emulator: Emulator, side: Side): number {
  const { y, left, right, step } = SLIDER_PATH;
  let start = left;
  for (let x = left; x <= right; x += step) {
    if (isSliderColor(emulator.colorAt(x + step / 2, y), side)) continue;
    if (x - start > WHOLE_SLIDER) return start;
    start = x + step;
  }
  return NaN;
}

/** Classic, where no serve or crease moves the slider off the line that is watched. */
const MATCH = "hockey --rules classic --goals 99 --goal-width 4 --seed 1";

export async function keyLatency(): Promise<void> {
  for (const look of GRAPHICS) {
    const game = await carnival(MATCH, { look }).at("to start", "t");
    await sleep(2000);
    game.detach();
    const wire: Wire = {
      send: (keys) => game.send(keys),
      listen: (onData) => game.pty.onData(onData),
      screen: game.output,
    };
    reportDelays(
      `Key to slider, ${look}`,
      await timePresses(wire, (emulator) => sliderColumn(emulator, "bottom"), 500),
    );
    await game.stop();
  }
}

export async function guestLatency(): Promise<void> {
  const host = carnival(`${MATCH} --host --port 0`);
  await host.until("Host key");
  const [, port, username] = /ssh -p (\d+) (\S+)@/.exec(host.text) ?? [];
  const client = new Client().on("error", () => undefined);
  const channel = await new Promise<ClientChannel>((resolve) => {
    client.on("ready", () =>
      client
        .setNoDelay(true)
        .shell({ cols: 80, rows: 24, term: "xterm-256color" }, (_, opened) => resolve(opened)),
    );
    client.connect({ host: "127.0.0.1", port: Number(port), username });
  });
  let screen = "";
  channel.setEncoding("utf8").on("data", (text: string) => (screen += text));
  await host.at("friend is here", "t");
  host.detach();
  await sleep(2000);

  const wire: Wire = {
    send: (keys) => channel.write(keys),
    listen: (onData) => channel.on("data", onData),
    screen,
  };
  const [before, start] = [Buffer.byteLength(screen), performance.now()];
  const measuring = timePresses(wire, (emulator) => sliderColumn(emulator, "top"), 300);
  await sleep(30_000);
  const rate = (Buffer.byteLength(screen) - before) / (performance.now() - start);
  reportDelays("Guest's key to slider", await measuring);
  report("Guest's output at 80x24, before encryption", `${rate.toFixed(1)} KB/s`);
  client.end();
  await host.stop();
}
