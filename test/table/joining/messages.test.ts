import * as v from "valibot";
import { lineOf, toHost, toPeer } from "../../../src/table/joining/messages";

const HELLO = { type: "hello", version: 1, ticket: "t", has: { gameNumber: 2, ticks: 3 } };
const heardByHost = (message: unknown) => v.safeParse(toHost, message);
const heardByPeer = (message: unknown) => v.safeParse(toPeer(v.any()), message);

test("moves travel as a bare list, and are read back whole at both ends", () => {
  const moves = { type: "moves", run: 1, upTo: 20, unsettled: 3, moves: [[2, 7]] };
  expect(lineOf(moves)).toBe('["moves",1,20,3,[[2,7]]]\n');
  for (const heard of [heardByHost, heardByPeer])
    expect(heard(JSON.parse(lineOf(moves))).output).toEqual(moves);
});

test.each([
  [128, true],
  [129, false],
])("%d moves in a message are taken: %s", (count, isTaken) => {
  expect(heardByHost(["moves", 1, 1, 0, Array(count).fill([1, 1])]).success).toBe(isTaken);
});

test.each(["pause", "togglePause", "giveUp", "carryOn", "sayReady"])("a peer may ask to %s", (request) => {
  expect(heardByHost({ type: "ask", request }).success).toBe(true);
});

test("a hello gives its rules, or counts as the oldest, and one of another protocol gives only that", () => {
  expect(heardByHost({ ...HELLO, rulesVersion: 3 }).output).toEqual({ ...HELLO, rulesVersion: 3 });
  expect(heardByHost(HELLO).output).toEqual({ ...HELLO, rulesVersion: 0 });
  expect(heardByHost({ ...HELLO, version: 2 }).output).toEqual({ type: "hello", version: 2 });
  expect(heardByHost({ ...HELLO, has: {} }).success).toBe(false);
});

test.each([
  ...["closed", "taken", "version", "fault"].map((reason) => [reason, reason]),
  ["one of a later release", "closed"],
])("the farewell %j is read as %j", (reason, read) => {
  expect(heardByPeer({ type: "bye", reason }).output).toEqual({ type: "bye", reason: read });
});
