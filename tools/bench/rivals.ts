// Two other terminal games, measured in the same way where Debian's packages are installed.
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../statistics";
import { timePresses, type Probe } from "./latency";
import { medians, timeInPty } from "./speed";
import { report, Subject, usageText } from "./subject";

const shipColumn: Probe = ({ lines }) => lines.map((line) => line.indexOf("/-^-\\") + 1).find(Boolean) ?? NaN;

/** Only the falling piece moves sideways, so the middle of all the coloured cells moves with it. */
const pieceColumn: Probe = ({ terminal }) => {
  let total = 0;
  for (let row = 0; row < terminal.rows; row++) {
    for (let column = 0; column < terminal.cols; column++) {
      if (terminal.buffer.active.getLine(row)?.getCell(column)?.isBgDefault() === false) total += column;
    }
  }
  return total;
};

const RIVALS = [
  {
    name: "ninvaders",
    title: "SPACE",
    start: [" ", ...Array<string>(8).fill("\x1bOC")],
    probe: shipColumn,
    keys: ["\x1bOD", "\x1bOC"] as [string, string],
  },
  { name: "vitetris", title: "Player", start: ["\r", "\r", "\r"], probe: pieceColumn, keys: undefined },
];

export async function rivals(): Promise<void> {
  for (const { name, title, start, probe, keys } of RIVALS) {
    const command = [`/usr/games/${name}`];
    if (!existsSync(command[0] ?? "")) {
      report(name, "not installed");
      continue;
    }
    const [firstFrame] = await medians([() => timeInPty(command, title)]);
    report(`${name}: first frame`, `${firstFrame?.toFixed(0)} ms`);
    const game = new Subject(command);
    await game.until(title);
    const screen = game.output;
    let since = "";
    game.pty.onData((text) => (since += text));
    report(`${name}: on its title screen`, usageText(await game.usageOver(5)));
    for (const key of start) await sleep(300).then(() => game.send(key));
    await sleep(3000);
    report(`${name}: in play`, usageText(await game.usageOver(5)));
    game.detach();
    const delays = await timePresses(
      { send: (key) => game.send(key), listen: (onData) => game.pty.onData(onData), screen: screen + since },
      probe,
      60,
      keys,
    );
    // A piece that lands fools the probe, so only the median is fair to them.
    report(`${name}: key, median`, `${percentile(delays, 50).toFixed(2)} ms`);
    await game.stop();
  }
}
