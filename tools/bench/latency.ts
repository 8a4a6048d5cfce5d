// From a key's byte to the arrival of the bytes that show its effect.
import { Client, type ClientChannel } from "ssh2";
import { colorOf } from "../../src/graphics/palette";
import { Emulator, sleep } from "../pty";
import { percentile } from "../statistics";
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

/** The column of the thing that the keys move. */
export type Probe = (emulator: Emulator) => number;

/** Presses left and right in turn. The bytes are timed as they come and read afterwards. A lost press is Infinity. */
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
    column = probe(emulator) || before;
    const moved = press % 2 === 0 ? column < before : column > before;
    if (moved && delays[press] === Infinity) delays[press] = time - (presses[press] ?? 0);
  }
  return delays;
}

function reportDelays(name: string, delays: number[]): void {
  const [median, worst] = [50, 99].map((share) => percentile(delays, share).toFixed(2));
  report(
    `${name}, median / 99th percentile`,
    `${median} / ${worst} ms, ${delays.filter((delay) => delay === Infinity).length} of ${delays.length} lost`,
  );
}

const SLIDER_COLORS = (["blue", "good", "orange", "yellow"] as const).map((tone) =>
  colorOf(tone, { theme: "default", colors: 256 }),
);
const SLIDER_ROW = 20;

/** The first of several slider-coloured cells in a row: one or two alone are sparks. */
const sliderColumn: Probe = ({ terminal }) => {
  const line = terminal.buffer.active.getLine(SLIDER_ROW - 1);
  const isSlider = (column: number): boolean => {
    const cell = line?.getCell(column);
    return SLIDER_COLORS.includes((cell?.getChars() === "▄" ? cell.getFgColor() : cell?.getBgColor()) ?? 0);
  };
  for (let column = 24; column < 56; column++)
    if ([0, 1, 2, 3].every((offset) => isSlider(column + offset))) return column;
  return NaN;
};

const MATCH = "hockey --goals 99 --goal-width 4 --seed 1";

export async function keyLatency(): Promise<void> {
  const delays: number[] = [];
  // In two matches, since the end of a round moves the slider too.
  for (let half = 0; half < 2; half++) {
    const game = await carnival(MATCH).at("to start", "t");
    await sleep(2000);
    game.detach();
    const wire: Wire = {
      send: (keys) => game.send(keys),
      listen: (onData) => game.pty.onData(onData),
      screen: game.output,
    };
    delays.push(...(await timePresses(wire, sliderColumn, 500)));
    await game.stop();
  }
  reportDelays("Key to slider", delays);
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
  const measuring = timePresses(wire, sliderColumn, 300);
  await sleep(30_000);
  const rate = (Buffer.byteLength(screen) - before) / (performance.now() - start);
  reportDelays("Guest's key to slider", await measuring);
  report("Guest's output at 80x24, before encryption", `${rate.toFixed(1)} KB/s`);
  client.end();
  await host.stop();
}
