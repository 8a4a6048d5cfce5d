// How long whole commands take, beside an empty Node.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { percentile } from "../statistics";
import { spawnInPty } from "../terminals/pty";
import { CARNIVAL, CHECKOUT, report, scratchFolder } from "./subject";

const RUNS = 41;
const EMPTY_NODE = [process.execPath, "-e", "0"];

type Measure = () => number | Promise<number>;

/** The measures take turns, so that a change in the machine's speed falls on them all alike. */
export async function medians(measures: Measure[], runs = RUNS): Promise<number[]> {
  const times = measures.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, measure] of measures.entries()) times[index]?.push(await measure());
  }
  return times.map((each) => percentile(each, 50));
}

/** Milliseconds until `text` has been written, or else until the exit. */
export function timeInPty(command: readonly string[], text?: string): Promise<number> {
  const folder = scratchFolder();
  const start = performance.now();
  const pty = spawnInPty(command, { cwd: folder, env: { HOME: folder } });
  let [output, took] = ["", 0];
  pty.onData((more) => {
    if (took > 0 || !text || !(output += more).includes(text)) return;
    took = performance.now() - start;
    pty.kill("SIGKILL");
  });
  return new Promise((resolve) => pty.onExit(() => resolve(took || performance.now() - start)));
}

function run(
  [file = "", ...args]: readonly string[],
  input: string,
  cwd: string,
): { took: number; out: string; err: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(file, args, {
    input,
    cwd,
    env: { HOME: cwd },
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return { took: performance.now() - start, out: stdout, err: stderr };
}

const command = (args: string): string[] => [...CARNIVAL, ...args.split(" ").filter(Boolean)];
const timePiped = (words: string[], input: string): number => run(words, input, scratchFolder()).took;

async function besideEmptyNode(name: string, measure: Measure, measureEmpty: Measure): Promise<void> {
  const [time = NaN, empty = NaN] = await medians([measure, measureEmpty]);
  report(
    name,
    `${time.toFixed(0)} ms, ${(time / empty).toFixed(1)} times node -e 0 (${empty.toFixed(0)} ms)`,
  );
}

export async function starting(): Promise<void> {
  for (const args of ["hockey", "darts --booth", "merchant", ""]) {
    await besideEmptyNode(
      `First frame of carnival ${args}`,
      () => timeInPty(command(args), "help"),
      () => timeInPty(EMPTY_NODE),
    );
  }
  const darts = (): number => timePiped(command("darts Sunflower.dat"), "10 10 20 20 30 30");
  await besideEmptyNode("Piped darts, 1,000 circles", darts, () => timePiped(EMPTY_NODE, ""));
  const scripts = [CHECKOUT, CARNIVAL].map((program) => () => timePiped([...program, "hockey"], "q"));
  const [checkout = NaN, released = NaN] = await medians(scripts);
  report(
    "A script from a checkout",
    `${checkout.toFixed(0)} ms, ${(checkout / released).toFixed(1)} times the package's`,
  );
}

export async function scripted(): Promise<void> {
  const seconds = 368;
  for (const players of ["", "--watch champion,champion"]) {
    const match = (): number =>
      timePiped(command(`hockey --goals 99 --seed 1 ${players}`), `t wait ${seconds}s`);
    const [took = NaN] = await medians([match], 9);
    report(`A scripted match ${players}`, `${((1000 * seconds) / took).toFixed(0)} times real time`);
  }
}

/** Each job at one size and at ten times that. */
export function scaling(): void {
  const folder = scratchFolder();
  const hook = join(folder, "peak.js");
  writeFileSync(hook, 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');
  const cost = (args: string, input: string): number[] => {
    const { took, err } = run(
      [process.execPath, "--require", hook, ...command(args).slice(1)],
      input,
      folder,
    );
    return [took, Number(err) / 1024];
  };
  const jobs: Record<string, (size: number) => number[]> = {
    "10,000 and 100,000 circles": (size) => {
      writeFileSync(
        join(folder, "b.dat"),
        run(command(`board --seed 1 --circles ${size * 10_000}`), "", folder).out,
      );
      return cost("darts b.dat", "10 10 20 20 30 30");
    },
    "Scripts of 10,000 and 100,000 steps": (size) =>
      cost(
        "hockey --goals 99 --rounds 9 --seed 1",
        `t ${"left wait 30ms d wait 30ms\n".repeat(size * 2500)}`,
      ),
    "Verifying 2 and 20 minutes or so": (size) => {
      cost(
        `hockey --watch champion,champion --goals 99 --seed 1 ${size === 1 ? "--level easy" : "--rounds 4"}`,
        "t wait 9999s",
      );
      return cost("replay --verify", "");
    },
  };
  for (const [name, job] of Object.entries(jobs)) {
    report(
      name,
      [job(1), job(10)]
        .map(([time = 0, memory = 0]) => `${time.toFixed(0)} ms and ${memory.toFixed(0)} MB`)
        .join("; "),
    );
  }
}
