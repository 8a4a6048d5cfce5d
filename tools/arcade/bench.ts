// Loads an arcade on loopback with real ssh connections. `npm run bench:arcade -- crowd` runs only that part.
// It needs Linux and two cores: the server is kept to the first, and this process to the rest.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Status } from "../../src/arcade/control";
import { readBoard } from "../../src/arcade/database/boards";
import { Database, databasePath } from "../../src/arcade/database/database";
import { itemAt, valuesIn } from "../../src/engine/numbers";
import { grouped } from "../../src/engine/words";
import { newKey } from "../../src/net/host-key";
import { systemClock } from "../../src/terminal/system-clock";
import { THIS_MACHINE } from "../../src/terminal/table-server";
import { reportDelays, sliderColumn, timePresses, wireTo } from "../bench/latency";
import { carnival, CARNIVAL, report, scratchFolder } from "../bench/subject";
import { Path, TYPICAL } from "../network/path";
import { Relay } from "../network/relay";
import { stageRelease } from "../package";
import { percentile } from "../statistics";
import { Emulator } from "../terminals/emulator";
import { Caller } from "./caller";
import { type Arrival, arrive, ARROWS, atRate, type Habit, HABITS, keepUp, pressAll } from "./crowd";
import { playAsJoiner } from "./light-joiner";
import { ArcadeServer } from "./server";

const ARRIVALS_A_SECOND = 20;
/** `PLAYING=40` in the environment tries a smaller crowd, with four times as many in menus. */
const PLAYING = Number(process.env.PLAYING ?? 100);
/** Seven in ten play hockey, which takes the most. */
const habitOf = (index: number): Habit =>
  HABITS[index % 20 < 14 ? "hockey" : index % 20 < 17 ? "darts" : "merchant"];
/** So many of them are timed. */
const PROBES = 3;
/** V8 needs minutes to compile the games on a core that is full, and the server's figure covers its last two. */
const WARM_UP_MS = 240_000;
const LATECOMERS = 60;
const REDRAW = "\x0c";
/** To classic, where nothing else moves the slider, with 99 goals and the narrowest of them. */
const PROBE_OPENING = [
  "1",
  "v",
  ARROWS.down + ARROWS.right.repeat(92),
  ARROWS.down.repeat(2) + ARROWS.left.repeat(28),
  "t",
  REDRAW,
];
const CHURN = { visits: 5000, aSecond: 10, regulars: 30, samples: 5 };
const BOUTS = { tables: Number(process.env.TABLES ?? 100), watchers: 50 };
const FAR_MS = 150;
const POPULATION = { accounts: 100_000, boards: 10 };

/** They all come from one address. */
const LIMITS = [
  "address-connections",
  "connections-a-minute",
  "address-connections-a-minute",
  "accounts-a-minute",
  "address-accounts-a-minute",
];

async function withServer(
  use: (server: ArcadeServer) => Promise<void>,
  folder = scratchFolder(),
): Promise<void> {
  const flags = LIMITS.flatMap((name) => ["--limit", `${name}=100000`]);
  const server = await ArcadeServer.start({
    program: CARNIVAL,
    wrapper: ["taskset", "-c", "0"],
    folder,
    flags,
  });
  try {
    await use(server);
    const troubles = server.events.filter(({ level }) => level !== "info");
    report(
      "Warnings and errors in its log",
      `${troubles.length} ${troubles.length > 0 ? JSON.stringify(troubles[0]) : ""}`,
    );
  } finally {
    await server.stop();
  }
}

const spreadOf = (times: number[]): string =>
  `${[50, 99].map((share) => percentile(times, share).toFixed(1)).join(" / ")} ms`;
const latenessText = ({ tickLateness: { medianMs, p99Ms, mostMs } }: Status): string =>
  `${medianMs} / ${p99Ms} / ${mostMs} ms`;

function bringIn(port: number, habits: readonly Habit[]): Promise<Arrival[]> {
  const keys = habits.map(newKey);
  return atRate(habits.length, ARRIVALS_A_SECOND, async (index) => {
    const arrival = await arrive(port, keys[index]);
    void keepUp(arrival.caller, itemAt(habits, index));
    return arrival;
  });
}

function reportArrivals(when: string, arrivals: readonly Arrival[]): void {
  report(
    `To the first screen, ${when}, median / 99th`,
    spreadOf(arrivals.map(({ milliseconds }) => milliseconds)),
  );
}

async function crowd(server: ArcadeServer): Promise<void> {
  const { port } = server;
  const browsers = await bringIn(port, Array<Habit>(4 * PLAYING).fill(HABITS.menu));
  reportArrivals("before any play", browsers);
  const probes = await atRate(PROBES, 1, () => arrive(port));
  const players = await bringIn(
    port,
    Array.from({ length: PLAYING - PROBES }, (_, index) => habitOf(index)),
  );
  await sleep(60_000);
  report("Ticks late at first, median / 99th / most", latenessText(await server.status()));
  await sleep(WARM_UP_MS);
  await Promise.all(probes.map(({ caller }) => pressAll(caller, PROBE_OPENING, 1500)));
  let frames = 0;
  for (const { caller } of players.slice(0, 10)) caller.channel?.on("data", () => frames++);
  const start = performance.now();
  const timings = probes.map(({ caller }) =>
    timePresses(
      {
        send: (text) => caller.send(text),
        listen: (onData) => caller.channel?.on("data", onData),
        screen: caller.output,
      },
      (emulator) => sliderColumn(emulator, "bottom"),
      400,
    ),
  );
  await sleep(50_000);
  const status = await server.status();
  report(
    "Frames a second that changed, in hockey",
    ((100 * frames) / (performance.now() - start)).toFixed(1),
  );
  report("Online, and tables", `${status.online}, ${status.tables}`);
  report("Ticks late, once it is warm", latenessText(status));
  report("Memory", `${status.memoryMb} MB`);
  reportDelays("Key to slider", (await Promise.all(timings)).flat());
  const latecomers = await bringIn(port, Array<Habit>(LATECOMERS).fill(HABITS.menu));
  reportArrivals("at that load", latecomers);
  for (const { caller } of [...browsers, ...probes, ...players, ...latecomers]) caller.drop();
}

/** True if the result of today's puzzle was shown. One visit in ten misbehaves instead. */
async function passThrough(port: number, index: number): Promise<boolean> {
  const { caller } = await arrive(port);
  const mischief = index % 10 === 0 ? (index / 10) % 3 : null;
  await pressAll(caller, mischief === null ? ["d"] : HABITS.hockey.opening, 300);
  if (mischief === 1) caller.socket.pause();
  if (mischief === 2)
    for (let burst = 0; burst < 20; burst++) await pressAll(caller, [ARROWS.left.repeat(1000)], 100);
  if (mischief !== null) await sleep(mischief === 1 ? 10_000 : 500);
  // One word, since a frame skips the spaces that are there already.
  const isShown = (): boolean => caller.output.includes("Played");
  for (let dart = 0; mischief === null && dart < 30 && !isShown(); dart++)
    await pressAll(caller, ["\t "], 400);
  caller.drop();
  return isShown();
}

async function churn(server: ArcadeServer): Promise<void> {
  const regulars = await atRate(CHURN.regulars, ARRIVALS_A_SECOND, () => arrive(server.port));
  for (const { caller } of regulars) void keepUp(caller, HABITS.hockey);
  const samples: Promise<Status>[] = [];
  const shown = await atRate(CHURN.visits, CHURN.aSecond, (index) => {
    if ((index + 1) % (CHURN.visits / CHURN.samples) === 0) samples.push(server.status());
    return passThrough(server.port, index);
  });
  const statuses = await Promise.all(samples);
  const { boards } = JSON.parse((await (await Caller.logIn(server.port)).run("boards --json")).out);
  const stored = (boards as { game: string; total: number }[]).find(({ game }) => game === "darts")?.total;
  report("Results shown, and on the board", `${shown.filter(Boolean).length}, ${stored}`);
  report(
    "Memory after each fifth of the visits",
    `${statuses.map(({ memoryMb }) => memoryMb).join(", ")} MB`,
  );
  report(
    "Ticks late at the 99th, after each fifth",
    `${statuses.map(({ tickLateness }) => tickLateness.p99Ms).join(", ")} ms`,
  );
  for (const { caller } of regulars) caller.drop();
}

async function matches(server: ArcadeServer): Promise<void> {
  const { port } = server;
  const stops = await atRate(2 * BOUTS.tables, ARRIVALS_A_SECOND, () => playAsJoiner(port));
  await sleep(10_000);
  const watchers = await atRate(BOUTS.watchers, 5, async (index) => {
    const { caller } = await arrive(port);
    await pressAll(caller, ["o", ARROWS.right, ARROWS.down.repeat(index), "\r"]);
    return caller;
  });
  await sleep(WARM_UP_MS);
  let frames = 0;
  for (const caller of watchers) caller.channel?.on("data", () => frames++);
  await sleep(20_000);
  const status = await server.status();
  report("Online, and matches", `${status.online}, ${status.matches}`);
  report("Matches finished", String(server.events.filter(({ event }) => event === "match").length));
  report("A watcher's frames a second", (frames / BOUTS.watchers / 20).toFixed(1));
  report("Ticks late, median / 99th / most", latenessText(status));
  report("Memory", `${status.memoryMb} MB`);
  stops.forEach((stop) => stop());
  for (const caller of watchers) caller.drop();
}

/** Two real `carnival join`, the first of them far away, at 99 goals and the narrowest of them. */
async function joinerLatency({ port }: ArcadeServer): Promise<void> {
  const relay = new Relay(port, new Path(systemClock, { ...TYPICAL, roundTrip: FAR_MS }));
  const far = carnival(`join ${THIS_MACHINE}:${await relay.open()} --table mango`);
  await far.at(
    "Waiting for someone",
    ARROWS.down.repeat(3) + ARROWS.left.repeat(7) + ARROWS.down.repeat(2) + ARROWS.right,
  );
  const near = carnival(`join ${THIS_MACHINE}:${port} --table mango`);
  for (const joiner of [far, near]) await joiner.at("Press Enter", "\r");
  await sleep(12_000);
  for (const joiner of [far, near]) joiner.detach();
  // The crease keeps the slider some rows further forward than in classic.
  const columnOf = (emulator: Emulator): number =>
    valuesIn({ min: 0, max: 10 })
      .map((ahead) => sliderColumn(emulator, "bottom", ahead))
      .find(Number.isFinite) ?? NaN;
  reportDelays(`A joiner's key to slider at ${FAR_MS} ms`, await timePresses(wireTo(far), columnOf, 500));
  relay.close();
  await Promise.all([far.stop(), near.stop()]);
}

/** Everybody is on every board, which is the slowest case. */
function timeBoards(): void {
  const db = new Database(databasePath(scratchFolder()));
  const upTo = (count: number): string =>
    `(WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count}) SELECT i FROM n)`;
  db.run(`INSERT INTO accounts SELECT i, 'p' || i, i, i, '', '', 0 FROM ${upTo(POPULATION.accounts)}`);
  db.run(
    `INSERT INTO results SELECT 'board ' || i, id, abs(random()) % iif(i % 2, 10, 100000), id, '', NULL, 0 FROM ${upTo(POPULATION.boards)}, accounts`,
  );
  const times = Array.from({ length: 200 }, (_, index) => {
    const start = performance.now();
    readBoard(
      db,
      `board ${1 + (index % POPULATION.boards)}`,
      10,
      1 + Math.floor(Math.random() * POPULATION.accounts),
    );
    return performance.now() - start;
  });
  report(
    `A board, of ${grouped(db.count("SELECT count(*) AS count FROM results"))} results, median / 99th`,
    spreadOf(times),
  );
  db.close();
}

const PARTS: Record<string, () => Promise<void> | void> = {
  crowd: () => withServer(crowd),
  churn: () => withServer(churn),
  matches: () => withServer(matches),
  joiner: () => withServer(joinerLatency),
  boards: timeBoards,
};

async function main(): Promise<void> {
  const wanted = process.argv.slice(2);
  stageRelease();
  execFileSync("taskset", ["-a", "-cp", `1-${cpus().length - 1}`, String(process.pid)]);
  for (const [name, run] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(name)) await run();
}

void main();
