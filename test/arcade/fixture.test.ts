// fixtures/arcade-2 was written by an arcade with the database's second schema, and must open in every later release.
import { cpSync } from "node:fs";
import fc from "fast-check";
import { Database, databasePath } from "../../src/arcade/database/database";
import { Fair, MONDAY } from "../support/arcade";
import { carnival } from "../support/command";
import { damage } from "../support/damage";
import { FIXTURES, tempFolder } from "../support/folders";
import { RUNS } from "../support/fuzzing";
import { boutAt, givesUp, matchesIn } from "../support/hall";

function copy(): string {
  const folder = tempFolder();
  cpSync(`${FIXTURES}/arcade-2`, folder, { recursive: true });
  return folder;
}

const opened = () => new Fair({ db: new Database(databasePath(copy())) });

test("its accounts, boards, ratings, refusals and bans are all there", async () => {
  const fair = opened();
  expect(await fair.board(`darts ${MONDAY}`)).toEqual(["1 Zoë Perfect", "2 bob 30 short"]);
  expect(matchesIn(fair)).toEqual(["Zoë 1 resigned 1662", "bob 0 resigned 1338"]);
  await fair.enter("dave");
  expect((await (await fair.enter("bob")).plays("o", "enter")).screen).toContain(
    "dave is not taking challenges",
  );
  expect(carnival(`admin players --data ${copy()}`).out).toMatch(/(?=[^]*Zoë)(?=[^]*carol)[^]*192\.0\.2\.7/);
});

test("an account has its streak, its saved game, and the replays of its own and of the board", async () => {
  const zoe = await opened().enter("Zoë");
  expect(zoe.screen).toMatch(/Today's puzzle +\*\*\*, streak 1/);
  expect((await zoe.plays("c")).state).toMatchObject({ game: "hockey", paused: true });
  expect((await (await zoe.backToMenu()).plays("5", "enter")).state.page).toBe("replay");
  const board = await (await zoe.backToMenu()).plays("b");
  while (!board.screen.includes("30 short")) await board.plays("right");
  expect((await board.plays("enter", "wait 60s")).state).toMatchObject({ game: "darts", over: true });
});

test("its cup goes on, from the middle of a match", async () => {
  const fair = opened();
  await fair.venue.hall.restore();
  const { host, guest } = boutAt(fair).players;
  const [first, second] = [await fair.enter(host.name), await fair.enter(guest.name)];
  await fair.passes(4000);
  await givesUp(second);
  expect([first.screen, fair.troubles]).toEqual([expect.stringContaining("The final"), []]);
});

test("no damage to a bout or a cup that it kept stops an arcade from opening", () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom("bouts", "cups"), damage, async (table, harm) => {
      const fair = opened();
      const { terms } = fair.db.one<any>(`SELECT terms FROM ${table}`);
      fair.db.run(`UPDATE ${table} SET terms = ?`, JSON.stringify(harm(JSON.parse(terms))) ?? "");
      await fair.venue.hall.restore();
      const people = [await fair.enter("Zoë"), await fair.enter("bob"), await fair.enter("carol")];
      await fair.passes(500);
      expect(people.map(({ screen, farewell }) => farewell ?? screen.length > 0)).toEqual([true, true, true]);
      expect(fair.troubles.filter(({ event }) => event !== "not restored")).toEqual([]);
      fair.db.close();
    }),
    { numRuns: RUNS / 20 },
  ));
