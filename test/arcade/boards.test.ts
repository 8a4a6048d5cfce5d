import fc from "fast-check";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createAccount } from "../../src/arcade/database/accounts";
import { enterResult, readBoard, removeLapsed } from "../../src/arcade/database/boards";
import { Database } from "../../src/arcade/database/database";
import { storeChanges } from "../../src/arcade/database/files";
import { beaten } from "../games/hockey/playing";
import { Fair, MONDAY, type Patron } from "../support/arcade";
import { RUNS } from "../support/fuzzing";

const DARTS = `darts ${MONDAY}`;
const rowsOn = ({ screen }: Patron) =>
  [...screen.matchAll(/\|[> ]+(\d+ +\w+|\.{1,3})/g)].map(([, row]) => row!.replace(/ +/g, " "));

test("only the first try at a daily counts, and its player is told their place", async () => {
  const fair = new Fair();
  await (await fair.enter("bob")).playsDaily(1);
  const alice = await (await fair.enter("alice")).playsDaily();
  expect(alice.screen).toContain("You are number 2 of 2 here.");
  await (await alice.backToMenu()).playsDaily(1);
  expect(alice.state.over).toBe(true);
  expect(await fair.board(DARTS)).toEqual(["1 bob Perfect", "2 alice 30 short"]);
});

test("a first try stands, even if a profile has lost it and sends another", async () => {
  const fair = new Fair();
  createAccount(fair.db, "key", "alice", MONDAY);
  const firstTry = { replay: "replays/none.json", keptUntil: MONDAY };
  for (const score of [1, 2])
    enterResult(fair.db, 1, { board: DARTS, score, at: 0, text: `try ${score}`, firstTry });
  expect(await fair.board(DARTS)).toEqual(["1 alice try 1"]);
});

test("a long board opens at the daily just played, and shows its top and your neighbours", async () => {
  const fair = new Fair();
  for (let id = 1; id <= 30; id++) {
    createAccount(fair.db, `key ${id}`, `p${id}`, MONDAY);
    enterResult(fair.db, id, { board: DARTS, score: 0.5 - 1.5 * id, at: 0, text: "" });
  }
  const alice = await (await (await fair.enter("alice")).playsDaily()).backToMenu();
  await alice.plays("b");
  expect(alice.screen).toMatch(/Darts: the puzzle[^]*31 players/);
  expect(rowsOn(alice).slice(0, 2)).toEqual(["1 p1", "2 p2"]);
  expect(rowsOn(alice).slice(-5)).toEqual(["19 p19", "20 p20", "21 alice", "22 p21", "23 p22"]);
});

test("a replay can be watched only by someone who has finished that daily", async () => {
  const fair = new Fair();
  await (await fair.enter("bob")).playsDaily(1);
  const alice = await (await fair.enter("alice")).plays("b", "right", "enter");
  expect([alice.state.page, rowsOn(alice)]).toEqual(["arcade-boards", ["1 bob"]]);
  await (await (await alice.backToMenu()).playsDaily()).backToMenu();
  await alice.plays("b", "up enter", "wait 20s");
  expect([alice.state.page, alice.screen]).toEqual(["replay", expect.stringContaining("30")]);
});

test("a finished daily voyage can be raced", async () => {
  const fair = new Fair();
  const sail = async (name: string) => {
    const captain = await (await fair.enter(name)).plays("m", "enter", "click 40 3 click 40 3");
    // Aground, whatever is met on the way.
    for (let turns = 0; turns < 20 && !captain.state.over; turns++)
      captain.does("wait 1s").does(/take it|go on/.test(captain.screen) ? "enter" : "");
    await captain.plays("wait 5s");
    return captain.backToMenu();
  };
  await sail("bob");
  const alice = await sail("alice");
  expect(await fair.board(`merchant ${MONDAY}`)).toHaveLength(2);
  await alice.plays("b", "up g", "wait 1s", "enter", "tab enter wait 1s");
  expect(alice.state).toMatchObject({ game: "merchant", ghost: { x: expect.any(Number) } });
  expect(fair.troubles).toEqual([]);
});

test("a streak grows by the day, and leaves its board once it cannot be kept up", async () => {
  const fair = new Fair();
  const play = async (darts: string) =>
    (await (await fair.enter("alice")).plays("d", darts, "wait 3s")).drops();
  await play("space ".repeat(3));
  fair.nextDay();
  await play("tab space wait 1s ".repeat(8));
  removeLapsed(fair.db, "2026-12-31");
  expect(await fair.board("darts streak")).toEqual(["1 alice 2 days"]);
  removeLapsed(fair.db, "2027-01-01");
  expect([await fair.board("darts streak"), fair.db.all("SELECT * FROM board_replays")]).toEqual([[], []]);
  expect(await fair.board(DARTS)).toHaveLength(1);
});

test("the circuit's board has each player's stars", async () => {
  const fair = new Fair();
  createAccount(fair.db, "key of alice", "alice", MONDAY);
  const bytes = readFileSync(join(beaten(3), "profile.json"));
  storeChanges(fair.db, 1, { files: [{ path: "profile.json", written: 1, bytes }], results: [] });
  const alice = await (await fair.enter("alice")).plays("r", "enter");
  alice.does("press left").waitsFor(({ over }) => over);
  await fair.passes(500);
  expect(await fair.board("hockey ladder")).toEqual([expect.stringMatching(/^1 alice [3-9] of 24 stars$/)]);
});

test("places and neighbours are those of sorting the whole board", () => {
  const db = new Database(":memory:");
  for (let id = 1; id <= 15; id++) createAccount(db, `key ${id}`, `p${id}`, MONDAY);
  const results = fc.array(fc.record({ score: fc.nat(5), at: fc.nat(3) }), { minLength: 1, maxLength: 15 });
  const property = fc.property(results, fc.nat(), (all, chosen) => {
    db.run("DELETE FROM results");
    all.forEach((result, index) => enterResult(db, index + 1, { ...result, board: "b", text: "" }));
    const sorted = all
      .map((result, index) => ({ ...result, account: index + 1 }))
      .sort((a, b) => b.score - a.score || a.at - b.at)
      .map(({ account, score }) => ({ account, place: 1 + all.filter((each) => each.score > score).length }));
    const own = chosen % all.length;
    expect(readBoard(db, "b", 3, sorted[own]!.account)).toMatchObject({
      total: all.length,
      top: sorted.slice(0, 3),
      around: sorted.slice(Math.max(0, own - 2), own + 3),
    });
  });
  fc.assert(property, { numRuns: RUNS / 2 });
});
