// What the benchmark's people do.
import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "../../src/engine/numbers";
import { newKey } from "../../src/net/host-key";
import { clickAt } from "../bench/subject";
import { Caller } from "./caller";

export const ARROWS = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D" };
const anyArrow = (): string => itemAt(Object.values(ARROWS), Math.floor(4 * Math.random()));

export interface Habit {
  /** From the menu, with a pause after each. */
  opening: string[];
  /** About how long between two presses. */
  gapMs: number;
  press(count: number): string;
}

/** In each game, `r` plays again once it is over. */
export const HABITS = {
  hockey: { opening: ["r", "\r", "\r"], gapMs: 200, press: (count) => (count % 10 === 0 ? "r" : anyArrow()) },
  darts: {
    opening: ["2", "3"],
    gapMs: 300,
    press: (count) => (count % 20 === 0 ? " " : count % 20 === 8 ? "r" : anyArrow()),
  },
  merchant: {
    opening: ["3", "\r"],
    gapMs: 4000,
    press: (count) => `r${clickAt(count % 4 < 2 ? 20 : 45, 20)}`,
  },
  menu: { opening: [], gapMs: 5000, press: () => ARROWS.down },
} satisfies Record<string, Habit>;

export interface Arrival {
  caller: Caller;
  /** From connecting to the first screen. */
  milliseconds: number;
}

export async function arrive(port: number, privateKey = newKey()): Promise<Arrival> {
  const start = performance.now();
  const caller = await Caller.logIn(port, { privateKey });
  await caller.openShell();
  if (!(await caller.hears("Merchant"))) throw new Error(`No menu came, but: ${caller.output.slice(-200)}`);
  return { caller, milliseconds: performance.now() - start };
}

export async function pressAll(caller: Caller, keys: readonly string[], gapMs = 500): Promise<void> {
  for (const key of keys) {
    caller.send(key);
    await sleep(gapMs);
  }
}

/** Until the link is closed. */
export async function keepUp(caller: Caller, { opening, gapMs, press }: Habit): Promise<void> {
  await pressAll(caller, opening);
  for (let count = 0; !caller.socket.destroyed; count++) {
    caller.send(press(count));
    await sleep(gapMs * (0.5 + Math.random()));
  }
}

/** Starts so many things at an even rate, and waits for them all. */
export async function atRate<Result>(
  count: number,
  perSecond: number,
  start: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const begun = performance.now();
  const all: Promise<Result>[] = [];
  for (let index = 0; index < count; index++) {
    await sleep(begun + (1000 * index) / perSecond - performance.now());
    all.push(start(index));
  }
  return Promise.all(all);
}
