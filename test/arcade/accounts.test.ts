import { accountNamed, countAccounts, setAccountBan } from "../../src/arcade/database/accounts";
import { refresh } from "../../src/arcade/venue";
import { Fair, MONDAY } from "../support/arcade";

const DARTS = `darts ${MONDAY}`;
const ERASE = "backspace ".repeat(16);

test("after a dropped link, the match, the settings and the progress are there", async () => {
  const fair = new Fair();
  const before = await (await (await fair.enter("alice")).playsDaily(1)).backToMenu();
  await before.plays("6 enter q", "1", "t wait 3s");
  const { settings } = before.stage;
  expect(settings.current.theme).not.toBe((await fair.enter("bob")).stage.settings.current.theme);
  const { puck } = before.state;
  await before.drops();

  const after = await fair.enter("alice");
  expect(after.stage.settings.current).toEqual(settings.current);
  expect(after.screen).toMatch(/Today's puzzle +\*\*\*, streak 1/);
  expect((await after.plays("c")).state).toMatchObject({ game: "hockey", paused: true, puck });
});

test("two windows of one account share it, and nobody else does", async () => {
  const fair = new Fair();
  const [first, second, other] = [
    await fair.enter("alice"),
    await fair.enter("alice"),
    await fair.enter("bob"),
  ];
  await first.playsDaily(1);
  expect((await second.plays("6 q")).screen).toMatch(/Today's puzzle +\*\*\*/);
  expect((await other.plays("6 q")).screen).toMatch(/Today's puzzle +Waiting/);
});

test("a visitor plays everything, and leaves nothing behind", async () => {
  const fair = new Fair();
  const visitor = await fair.enter();
  expect(visitor.screen).toContain("Unranked visitor. Make a key.");
  await (await visitor.playsDaily(1)).backToMenu();
  expect(visitor.screen).toMatch(/Today's puzzle +\*\*\*/);
  expect((await visitor.plays("a")).screen).toContain("ssh-keygen");
  await visitor.drops();
  expect([await fair.board(DARTS), fair.db.all("SELECT * FROM files")]).toEqual([[], []]);
  expect((await fair.enter()).screen).toMatch(/Today's puzzle +Waiting/);
});

test("a new name shows in each window and on the boards", async () => {
  const fair = new Fair();
  const [alice, second] = [await fair.enter("alice"), await fair.enter("alice")];
  await (await alice.playsDaily(1)).backToMenu();
  await alice.plays(`a n ${ERASE} A l i enter`);
  expect(alice.screen).toContain("You are now Ali.");
  expect(second.screen).toContain("Ali at the arcade");
  expect(await fair.board(DARTS)).toEqual(["1 Ali Perfect"]);
});

test.each([
  ["the account's page", "a n"],
  ["hockey's welcome", "1 n"],
])("on %s, a name that passes for another's is refused", async (_, way) => {
  const fair = new Fair();
  await fair.enter("bob");
  const alice = await (await fair.enter("alice")).plays(way, `${ERASE} B 0 B enter`);
  expect(alice.screen).toContain("too like the name of bob");
  expect(accountNamed(fair.db, "alice")).toBeDefined();
});

test("deleting an account takes the word, ends its visits, and leaves nothing of it", async () => {
  const fair = new Fair();
  const [alice, second] = [await fair.enter("alice"), await fair.enter("alice")];
  await (await alice.playsDaily(1)).backToMenu();
  await second.plays("1", "t wait 1s");
  await alice.plays("a d y enter");
  expect([alice.screen, countAccounts(fair.db)]).toEqual([expect.stringContaining("Nothing was deleted"), 1]);

  await alice.plays("d d e l e t e enter");
  await fair.passes(1000);
  for (const { farewell } of [alice, second]) expect(farewell).toContain("Your account has been deleted.");
  for (const table of ["accounts", "keys", "files", "results", "board_replays"])
    expect([table, fair.db.all(`SELECT * FROM ${table}`)]).toEqual([table, []]);
  expect(fair.troubles.filter(({ level }) => level === "error")).toEqual([]);
});

test("a ban ends the visit, and hides its results until it is lifted", async () => {
  const fair = new Fair();
  const alice = await (await fair.enter("alice")).playsDaily(1);
  setAccountBan(fair.db, 1, true);
  await refresh(fair.venue);
  expect([alice.farewell, await fair.board(DARTS)]).toEqual([expect.stringContaining("banned"), []]);
  setAccountBan(fair.db, 1, false);
  expect(await fair.board(DARTS)).toEqual(["1 alice Perfect"]);
});

test("someone who presses nothing is warned, and then sent away with their game saved", async () => {
  const fair = new Fair({ limits: { "idle-minutes": 2 } });
  const alice = await (await fair.enter("alice")).plays("1", "t wait 1s p", "wait 60s");
  expect([alice.farewell, alice.screen]).toEqual([null, expect.stringContaining("Still there?")]);
  await alice.plays("wait 60s", "wait 1s");
  expect(alice.farewell).toContain("Nothing was pressed for 2 minutes");
  expect((await fair.enter("alice")).screen).toContain("Continue");
});

test("the menu's footer has room to breathe in the smallest window", async () => {
  const alice = (await new Fair().enter("alice")).resizes(76, 20);
  expect(alice.stage.text()[19]!.trim()).toBe(
    "enter go in  o people  t table  b boards  a account  ? help  q leave",
  );
});
