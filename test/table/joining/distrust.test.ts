import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InstantClock } from "../../../src/engine/clock";
import { firstSnapshot, Playthrough } from "../../../src/engine/playthrough";
import { TokenBucket } from "../../../src/engine/token-bucket";
import { joinableHockey } from "../../../src/games/hockey/joining";
import { catchUp } from "../../../src/table/joining/history";
import { Fault, MOST_MOVES_A_TICK } from "../../../src/table/joining/messages";
import { WINDOW_TICKS } from "../../../src/table/joining/move-exchange";
import { DELUXE } from "../../../tools/hockey/series";
import { passing } from "../../support/hosted";
import { listReplays } from "../../support/on-disk";
import { dishonest, type Tamper } from "../../support/tampering";

const tap = (side: "top" | "bottom") => joinableHockey.encode({ type: "tap", side, direction: "left" });
const SHORT = { rounds: 1, goals: 1, level: "easy" };

/** Changes the moves from the second second of play on. */
const inMoves =
  (change: (message: any[]) => unknown): Tamper =>
  (message) =>
    Array.isArray(message) && message[2] > 60 ? change(message) : message;
const withMoves = (...moves: number[][]) => inMoves((message) => message.with(4, moves));
const inEach =
  (type: string, change: (message: any) => object): Tamper =>
  (message) =>
    message.type === type ? { ...message, ...change(message) } : message;

async function playedWith(...terms: Parameters<typeof dishonest>) {
  const table = await dishonest(...terms);
  if (table.joiner.screen.includes("when you are ready")) table.joiner.does("t");
  await passing(table.host.does("t"), 2000);
  return table;
}

test("a move of the joiner's own, in the ticks that it has just played, is taken", async () => {
  const { host } = await playedWith("joiner", withMoves([1, tap("top")]));
  expect(host.state.paused).toBe(false);
  expect(host.state.sliders.top.x).toBeLessThan(16);
});

test.each<[string, Tamper]>([
  ["moves the host's slider", withMoves([1, tap("bottom")])],
  ["moves in a tick that it has vouched for", withMoves([WINDOW_TICKS, tap("top")])],
  ["moves in a tick that it has not played", withMoves([0, tap("top")])],
  ["moves too often in a tick", withMoves(...Array(MOST_MOVES_A_TICK + 1).fill([1, tap("top")]))],
  ["names no command", withMoves([1, 999_999])],
  ["runs far ahead", inMoves((message) => message.with(2, message[2] + 2 * WINDOW_TICKS))],
  ["turns its clock back", inMoves((message) => message.with(2, 1))],
  ["sends a line with no end", inMoves(() => "x".repeat(3000))],
  ["sends too many lines", inMoves(() => '{"type":"ping","time":1}\n'.repeat(600))],
  ["sends what is not JSON", inMoves(() => "{\n")],
  [
    "says hello again",
    inMoves(() => ({ type: "hello", version: 1, ticket: "", has: { gameNumber: 0, ticks: 0 } })),
  ],
  ["asks for what is the host's to do", inMoves(() => ({ type: "ask", request: "start" }))],
])("a joiner that %s is sent away, and the match waits as it was", async (_, tamper) => {
  const { host, joiner } = await playedWith("joiner", tamper);
  expect(joiner.screen).toContain("has sent it away");
  expect(host.state).toMatchObject({ paused: true, sliders: { top: { x: 16 }, bottom: { x: 16 } } });
});

test("a joiner that holds its moves back stops the clock, and gains no longer window", async () => {
  let isHeld = false;
  const { host } = await playedWith("joiner", (message) => (isHeld && Array.isArray(message) ? "" : message));
  isHeld = true;
  const { puck } = host.does("wait 500ms").state;
  expect(host.does("wait 2s").state).toMatchObject({ paused: false, puck });
});

test.each<[string, "host" | "joiner", Tamper, string]>([
  ["another protocol", "joiner", inEach("hello", () => ({ version: 2 })), "another version"],
  ["other rules", "host", inEach("table", () => ({ rulesVersion: 99 })), "other rules"],
])("%s gets one clear line", async (_, who, tamper, line) => {
  expect((await dishonest(who, tamper)).joiner.screen).toMatch(new RegExp(`Cannot join[^]*${line}`));
});

test.each<[string, Tamper]>([
  ["moves the joiner's slider", withMoves([1, tap("top")])],
  ["settles ticks that have not been played", inMoves(([type, run, upTo]) => [type, run, upTo + 12, 0, []])],
  ["names the replay with a path", inEach("game", () => ({ id: "../../hockey-20261226-120000-aaaaa" }))],
  ["names it as another game's", inEach("game", () => ({ id: "darts-20261226-120000-aaaaa" }))],
  [
    "says that an unfinished match is over",
    inEach("table", ({ run }) => (run ? { phase: "finished", run: null } : {})),
  ],
  [
    "puts a computer in the seat",
    inEach("game", ({ setup }) => ({ setup: { ...setup, computer: { top: "pro", bottom: null } } })),
  ],
])("a host that %s is left, and nothing is written", async (_, tamper) => {
  const { joiner } = await playedWith("host", tamper);
  expect(joiner.screen).toContain("does not fit the game");
  expect(readdirSync(joiner.folder)).toEqual([]);
});

test("a link that never says hello is closed", async () => {
  const { host, network } = await dishonest("joiner", (message) => message);
  const closed = jest.fn();
  (await network.dial()).listen({ data: () => undefined, closed });
  await passing(host, 11_000);
  expect(closed).toHaveBeenCalled();
});

test("a host cannot keep the joiner busy with history", () => {
  const { game } = joinableHockey;
  const playthrough = new Playthrough(game, firstSnapshot(game, DELUXE, 1));
  const effort = new TokenBucket(new InstantClock(), 0, 100);
  expect(() => catchUp(joinableHockey, playthrough, [-60, -60], effort)).toThrow(Fault);
  expect(playthrough.snapshot().record.ticks).toBe(60);
});

test("a host cannot replace a replay that the joiner has", async () => {
  const id = "hockey-20260101-120000-aaaaa";
  const { joiner } = await playedWith(
    "host",
    inEach("game", () => ({ id })),
    SHORT,
  );
  const path = join(joiner.folder, "replays", `${id}.json`);
  mkdirSync(join(path, ".."));
  writeFileSync(path, "mine");
  joiner.waitsFor(({ over }) => over);
  expect(readFileSync(path, "utf8")).toBe("mine");
});

test("a match that the joiner never agreed to or moved in is not kept", async () => {
  const saysReady: Tamper = (message) =>
    message.type === "seat" ? `${JSON.stringify(message)}\n{"type":"ask","request":"sayReady"}\n` : message;
  const { host, joiner } = await dishonest("joiner", saysReady, SHORT);
  host.does("t").waitsFor(() => joiner.state.over);
  expect([listReplays(host.folder).length, existsSync(join(joiner.folder, "replays"))]).toEqual([1, false]);
});

test("each end's text stays text at the other", async () => {
  const name = "\x1b]0;x\x07{red-fg}";
  const host = await dishonest(
    "host",
    inEach("table", ({ setup, host }) => ({
      setup: { ...setup, names: { top: "Bo", bottom: name } },
      host: { ...host, away: [name] },
    })),
  );
  const joiner = await dishonest(
    "joiner",
    inEach("seat", () => ({ name, away: [name] })),
  );
  for (const { stage, screen } of [host.joiner, joiner.host]) {
    expect(screen).toContain("{red-fg}");
    expect(stage.frame()).not.toMatch(/\x1b\]|\x07/);
  }
});
