// From a key's byte to the arrival of the bytes that show its effect.
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type ClientChannel } from "ssh2";
import { itemAt } from "../../src/engine/numbers";
import type { Side } from "../../src/games/hockey/rules/setup";
import { SIDE_PAINTS } from "../../src/games/hockey/screens/art/paints";
import { GRAPHICS } from "../../src/graphics/look";
import { rgbOf } from "../../src/graphics/palette";
import { systemClock } from "../../src/terminal/system-clock";
import { THIS_MACHINE } from "../../src/terminal/table-server";
import { Path, TYPICAL, type Conditions } from "../network/path";
import { Relay } from "../network/relay";
import { percentile } from "../statistics";
import { Emulator } from "../terminals/emulator";
import { carnival, report, type Conditions as SubjectConditions, type Subject } from "./subject";

/** Long enough not to be taken for key repeat, and uneven, so that presses fall all over a tick. */
const GAP_MS = { least: 110, spread: 40 };
const LEFT = "\x1b[D";
const RIGHT = "\x1b[C";
/** The rules take a server's slider home, beginning so many presses before the footer says to aim. */
const SERVE = { hint: "slide across to aim", pressesBefore: 3 };

interface Wire {
  send(keys: string): void;
  listen(onData: (text: string) => void): void;
  /** What was on the screen when listening began. */
  screen: string;
  /** A known delay, for which the presses are spaced out further. */
  delayMs?: number;
}

/** The column of the thing that the keys move, or NaN while it cannot be seen. */
export type Probe = (emulator: Emulator) => number;

/**
 * Presses left and right in turn. The bytes are timed as they come and read afterwards.
 * A lost press is Infinity, and one whose effect was hidden, or that fell in the player's serve, is left out.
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
    await sleep((wire.delayMs ?? 0) + GAP_MS.least + Math.random() * GAP_MS.spread);
  }

  const delays = presses.map(() => Infinity);
  let column = NaN;
  for (const { time, text } of [...arrivals]) {
    await emulator.show(text);
    const [before, press] = [column, presses.findLastIndex((pressed) => pressed < time)];
    column = probe(emulator);
    if (Number.isNaN(column + before) && delays[press] === Infinity) delays[press] = NaN;
    if (emulator.text.includes(SERVE.hint))
      delays.fill(NaN, Math.max(0, press - SERVE.pressesBefore), press + 1);
    const moved = press % 2 === 0 ? column < before : column > before;
    if (moved && delays[press] === Infinity) delays[press] = time - (presses[press] ?? 0);
  }
  return delays.filter((delay) => !Number.isNaN(delay));
}

export function reportDelays(name: string, delays: number[]): void {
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
export function sliderColumn(emulator: Emulator, side: Side, ahead = 0): number {
  const { left, right, step } = SLIDER_PATH;
  const y = SLIDER_PATH.y - ahead;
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

export const wireTo = (subject: Subject): Wire => ({
  send: (keys) => subject.send(keys),
  listen: (onData) => subject.pty.onData(onData),
  screen: subject.output,
});

export async function timeSlider(name: string, conditions: SubjectConditions, flags = ""): Promise<void> {
  const game = await carnival(`${MATCH} ${flags}`, conditions).at("to start", "t");
  await sleep(2000);
  game.detach();
  reportDelays(name, await timePresses(wireTo(game), (emulator) => sliderColumn(emulator, "bottom"), 500));
  await game.stop();
}

export async function keyLatency(): Promise<void> {
  for (const look of GRAPHICS) await timeSlider(`Key to slider, ${look}`, { look });
}

/** A table, and a relay to it. With no conditions there is none in between. */
async function hosted(conditions?: Conditions): Promise<{ host: Subject; port: number; relay?: Relay }> {
  const host = carnival(`${MATCH} --host --port 0`);
  await host.until("Host key");
  const port = Number(/ssh -p (\d+)/.exec(host.text)?.[1]);
  const relay = conditions && new Relay(port, new Path(systemClock, conditions));
  return { host, relay, port: (await relay?.open()) ?? port };
}

/** Resolves to the kilobytes a second of each count, over half a minute. */
async function rates(counts: () => number[]): Promise<string> {
  const [before, start] = [counts(), performance.now()];
  await sleep(30_000);
  const rate = (count: number, index: number): number =>
    (count - itemAt(before, index)) / (performance.now() - start);
  return `${counts()
    .map((count, index) => rate(count, index).toFixed(1))
    .join(" / ")} KB/s`;
}

async function plainGuest(name: string, conditions?: Conditions): Promise<void> {
  const { host, port, relay } = await hosted(conditions);
  const username = /(\S+)@/.exec(host.text)?.[1];
  const client = new Client().on("error", () => undefined);
  const channel = await new Promise<ClientChannel>((resolve) => {
    client.on("ready", () =>
      client
        .setNoDelay(true)
        .shell({ cols: 80, rows: 24, term: "xterm-256color" }, (_, opened) => resolve(opened)),
    );
    client.connect({ host: THIS_MACHINE, port, username });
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
    delayMs: conditions?.roundTrip,
  };
  const output = rates(() => [Buffer.byteLength(screen)]);
  reportDelays(name, await timePresses(wire, (emulator) => sliderColumn(emulator, "top"), 300));
  report("Guest's output at 80x24, before encryption", await output);
  client.end();
  relay?.close();
  await host.stop();
}

export async function guestLatency(): Promise<void> {
  await plainGuest("Guest's key to slider");
  await plainGuest(`The same at ${TYPICAL.roundTrip} ms`, TYPICAL);
}

export async function joinerLatency(): Promise<void> {
  const { host, port, relay } = await hosted(TYPICAL);
  const invitation = /carnival join (\S+)/.exec(host.text)?.[1]?.replace(/:\d+/, `:${port}`);
  const joiner = await carnival(`join ${invitation}`).at("when you are ready", "t");
  await host.at("Guest is ready", "t");
  await sleep(2000);
  for (const subject of [host, joiner]) subject.detach();

  const traffic = (): Promise<string> => rates(() => Object.values(relay?.bytes ?? {}));
  const onKeys = traffic();
  const delays = await timePresses(wireTo(joiner), (emulator) => sliderColumn(emulator, "top"), 500);
  reportDelays(`Joiner's key to slider at ${TYPICAL.roundTrip} ms`, delays);
  report("Its traffic, encrypted: out / in", await onKeys);

  let step = 0;
  const mice = setInterval(() => {
    const column = 26 + (step++ % 28);
    for (const subject of [host, joiner]) subject.send(`\x1b[<35;${column};19M`);
  }, 1000 / 60);
  report("The same, with two mice that never rest", await traffic());
  clearInterval(mice);
  relay?.close();
  await Promise.all([host.stop(), joiner.stop()]);
}
