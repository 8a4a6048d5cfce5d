// Private tables, and the bouts at them.
import { inflateRawSync } from "node:zlib";
import { tableWord } from "../../src/arcade/hall/words";
import { Refusal } from "../../src/engine/refusal";
import { hockeyModule } from "../../src/games/hockey/module";
import { winsOf } from "../../src/games/hockey/progress/tallies";
import { Replay } from "../../src/storage/saves/replay";
import { Fair, type Patron } from "../support/arcade";
import { atTable, begin, boutAt, givesUp, inBout, matchesIn, ONE_GOAL } from "../support/hall";

const profileOf = async (fair: Fair, account: number) =>
  JSON.parse(Buffer.from((await fair.venue.ask("readFile", account, "profile.json"))!).toString());

const scoreOn = ({ screen }: Patron) => /bob \d+ - \d+ alice/.exec(screen)?.[0];

test.each(["mango", "MANGO", ' "Mango". ', "ｍａｎｇｏ"])("%s is the same table", (typed) => {
  expect(tableWord(typed)).toBe("mango");
});

test.each(["", "a;rm", "$(x)", "-oProxy", "x".repeat(33), "a\x1b[2J"])("%j is no word", (typed) => {
  expect(() => tableWord(typed)).toThrow(Refusal);
});

test("the menu makes up a word and shows the line, and whoever types it is the opponent", async () => {
  const fair = new Fair();
  const alice = await (await fair.enter("alice")).plays("t");
  const [, word] = /ssh -t -p 2222 127.0.0.1 table (\w+-\w+)/.exec(alice.screen)!;
  const bob = await fair.enter("bob", { word: word!.replace("-", " "), ping: 45 });
  for (const { screen } of [alice, bob]) expect(screen).toMatch(/Next: alice 20 ms +v +bob 45 ms\s+Rated/);
  await alice.plays("enter", "wait 10s");
  expect([alice.state.page, bob.screen]).toEqual(["table", expect.stringContaining("The other is ready")]);
  await bob.plays("enter");
  expect([alice.state.page, bob.state.page]).toEqual(["match", "match"]);
  expect(bob.screen).toContain("ping 45 ms v 20 ms");
});

test("the first sitter's settings are played, and a change asks both again", async () => {
  const {
    fair,
    people: [alice, bob],
  } = await atTable(["alice", "bob"]);
  await bob.plays("down right enter");
  expect(bob.screen).toContain("All three");
  await alice.plays(ONE_GOAL, "enter");
  expect(bob.screen).toMatch(/Not rated: the settings are not the standard ones[^]*The other is ready/);
  await bob.plays("enter");
  expect(boutAt(fair).referee.playthrough.setup).toMatchObject({ level: "easy", goals: 1, rules: "deluxe" });
});

test.each([
  ["alice has an edge from lag", "bob", 120],
  ["a visitor is playing", undefined, 20],
  ["both are one account", "alice", 20],
  ["a ping is not known yet", "bob", null],
])("a match is not rated if %s, and both are told first", async (cause, name, ping) => {
  const fair = new Fair();
  const [first, second] = [
    await fair.enter("alice", { word: "w" }),
    await fair.enter(name, { word: "w", ping }),
  ];
  for (const { screen } of [first, second]) expect(screen).toContain(`Not rated: ${cause}`);
  await begin(first, second);
  await givesUp(second);
  expect([fair.db.all("SELECT * FROM ratings"), first.screen]).toEqual([
    [],
    expect.stringContaining("gave up"),
  ]);
});

test("whoever was ready for a rated match is asked again if it will not be", async () => {
  const [alice, bob] = (await atTable(["alice", "bob"])).people;
  await alice.plays("enter");
  bob.pulse.ping = null;
  await bob.plays("enter");
  expect([alice.state.page, alice.screen]).toEqual([
    "table",
    expect.stringContaining("will not be rated after all"),
  ]);
  expect((await alice.plays("enter")).state.page).toBe("match");
});

test("an account cannot be deleted in the middle of its match", async () => {
  const { fair } = await inBout();
  const second = await (await fair.enter("bob")).plays("a d", "d e l e t e enter");
  expect([second.screen, await fair.venue.ask("countAccounts")]).toEqual([
    expect.stringContaining("Finish your match first"),
    2,
  ]);
});

test("a finished match is in both profiles, with a replay that verifies", async () => {
  const { fair, alice, bob } = await inBout(ONE_GOAL);
  await bob.plays("press left");
  await alice.plays("press left");
  while (alice.state.page === "match") await fair.passes(1000);
  const winner = /(\w+) wins, 1-0/.exec(alice.screen)![1];
  expect(bob.screen).toContain(`${winner} wins, 1-0`);
  for (const account of [1, 2]) {
    const { friends } = (await profileOf(fair, account)).hockey.tallies[0];
    expect(friends.map((friend: any) => [friend.name, winsOf(friend)]).sort()).toEqual(
      ["alice", "bob"].map((name) => [name, Number(name === winner)]),
    );
    const { packed } = fair.db.one<any>(
      "SELECT packed FROM files WHERE account = ? AND path LIKE 'replays/%'",
      account,
    );
    const replay = new Replay("", JSON.parse(inflateRawSync(packed).toString()), hockeyModule);
    expect(replay.verify().phase.type).toBe("over");
  }
  expect(fair.troubles).toEqual([]);
});

test("each steers only their own slider, and a watcher none", async () => {
  const { fair, alice, bob } = await inBout();
  const carol = await fair.enter("carol", { word: "mango" });
  await alice.plays("a");
  await carol.plays("right right p");
  await bob.plays("left left wait 500ms");
  const { top, bottom } = boutAt(fair).referee.playthrough.state.sliders;
  expect([bottom.x, top.x, carol.state.page]).toEqual([expect.closeTo(12), expect.closeTo(24), "match"]);
});

test("giving up is a loss, and the winner stays on against whoever waited", async () => {
  const {
    fair,
    people: [alice, bob, carol],
  } = await atTable(["alice", "bob", "carol"]);
  await begin(alice, bob);
  await givesUp(alice);
  expect(matchesIn(fair)).toEqual(["alice 0 resigned 1338", "bob 1 resigned 1662"]);
  for (const { screen } of [alice, bob, carol])
    expect(screen).toMatch(
      /bob wins: alice gave up[^]*alice 1338\? -162 +bob 1662\? \+162[^]*Next: bob .* carol/,
    );
});

test("whoever keeps others waiting for a minute goes to the back", async () => {
  const {
    fair,
    people: [alice, , carol],
  } = await atTable(["alice", "bob", "carol"]);
  await alice.plays("enter");
  await fair.passes(61_000);
  expect(carol.screen).toMatch(/Next: alice .* carol[^]*The other is ready/);
});

test("a phrase is heard at the table, not too often, and not by someone who refuses its speaker", async () => {
  const {
    fair,
    people: [alice, bob, carol],
  } = await atTable(["alice", "bob", "carol"]);
  const { hall } = fair.venue;
  hall.setRefusal([...hall.members][2]!, 1, true);
  await alice.plays("1 5");
  expect([bob, carol].map(({ screen }) => screen.includes("alice: Hello!"))).toEqual([true, false]);
  await fair.passes(4500);
  expect(bob.screen).not.toContain("alice:");
});

describe("a dropped player", () => {
  test("is back in their seat with their key, and nobody else can take it", async () => {
    const { fair, alice, bob } = await inBout();
    await bob.drops();
    expect(bob.farewell).toContain("Come back within a minute");
    await fair.passes(3000);
    const { state } = boutAt(fair).referee.playthrough;
    await fair.enter(undefined, { word: "mango" });
    await fair.passes(50_000);
    expect(alice.screen).toMatch(/Waiting for bob[^]*forfeits in 1\d s/);
    const again = await fair.enter("bob");
    expect([again.state.page, boutAt(fair).referee.playthrough.state]).toEqual(["match", state]);
    await fair.passes(3500);
    expect(boutAt(fair).referee.isRunning).toBe(true);
  });

  test("takes it from their own dead link, which no second window could do while that lived", async () => {
    const { fair, bob } = await inBout();
    const unattended = await fair.enter("bob");
    await fair.passes(10_000);
    const again = await fair.enter("bob", { word: "mango" });
    await fair.passes(1000);
    expect(again.screen).not.toContain("time-out");
    bob.pulse.quietMs = 3000;
    await fair.passes(1000);
    expect([again.screen, bob.state.page]).toEqual([expect.stringContaining("time-out"), "menu"]);
    await fair.passes(4000);
    await again.drops();
    await fair.passes(4000);
    expect(unattended.state.page).toBe("menu");
  });

  test("forfeits after a minute, in their profile too", async () => {
    const { fair, alice, bob } = await inBout();
    await bob.drops();
    await fair.passes(66_500);
    expect(alice.screen).toContain("alice wins: bob did not come back");
    expect(matchesIn(fair)).toEqual(["alice 1 absent 1662", "bob 0 absent 1338"]);
    expect((await profileOf(fair, 2)).hockey.tallies).toHaveLength(1);
    await alice.drops();
    await fair.passes(1000);
    expect([fair.venue.hall.tables.size, fair.clock.idle]).toEqual([0, true]);
  });
});

describe("a restart", () => {
  test.each(["closed", "killed"] as const)(
    "after which it was %s keeps the score and the time-outs",
    async (how) => {
      const { fair, alice, bob } = await inBout();
      await bob.plays("p p press left");
      await alice.plays("press left");
      while (scoreOn(alice) === "bob 0 - 0 alice") await fair.passes(250);
      const score = scoreOn(alice);
      await fair.restart(how, 120_000);
      const [first, second] = [await fair.enter("bob"), await fair.enter("alice")];
      expect([scoreOn(first), boutAt(fair).referee.card.timeOuts]).toEqual([score, { host: 2, guest: 1 }]);
      await givesUp(second);
      expect(matchesIn(fair)).toEqual(["alice 0 resigned 1338", "bob 1 resigned 1662"]);
    },
  );

  test("that neither comes back from costs neither", async () => {
    const { fair } = await inBout();
    await fair.restart("killed");
    await fair.passes(64_000);
    expect([matchesIn(fair), await fair.venue.ask("listBouts"), fair.venue.hall.tables.size]).toEqual([
      [],
      [],
      0,
    ]);
  });

  test.each([1, 2, 3])("at query %d of storing a result leaves it stored once, everywhere", async (nth) => {
    const { fair, bob } = await inBout("right");
    let queries = 0;
    fair.beforeQuery = (name) =>
      ["storeChanges", "finishMatch"].includes(name) && ++queries >= nth && new Promise(() => undefined);
    await givesUp(bob);
    expect(bob.state.page).toBe("booth");
    fair.beforeQuery = () => undefined;
    await fair.restart("killed");
    await fair.passes(1000);
    expect(matchesIn(fair)).toEqual(["alice 1 resigned 1662", "bob 0 resigned 1338"]);
    expect([(await profileOf(fair, 1)).darts.duels, (await profileOf(fair, 2)).darts.duels]).toEqual([
      { won: 1, drawn: 0, lost: 0 },
      { won: 0, drawn: 0, lost: 1 },
    ]);
  });

  test("forgets a bout that it cannot read, and says so", async () => {
    const { fair } = await inBout();
    fair.db.run("UPDATE bouts SET save = '{}'");
    await fair.restart("killed");
    await fair.passes();
    expect([fair.troubles, await fair.venue.ask("listBouts")]).toMatchObject([
      [{ event: "not restored" }],
      [],
    ]);
  });
});

test("with a full disk the result says so, and is stored once there is room", async () => {
  const { fair, alice, bob } = await inBout();
  fair.beforeQuery = (name) => name === "finishMatch" && Promise.reject(new Refusal("the disk is full"));
  await givesUp(bob);
  expect(alice.screen).toContain("Not kept yet: the disk is full");
  fair.beforeQuery = () => undefined;
  await fair.passes(6000);
  expect([matchesIn(fair).length, alice.screen]).toEqual([2, expect.stringContaining("+162")]);
});

test("an error in the rules ends that bout with no result, and no visit", async () => {
  const { fair, alice, bob } = await inBout();
  boutAt(fair).referee.playthrough.tick = () => {
    throw new TypeError("a fault");
  };
  await fair.passes(500);
  expect([alice.state.page, bob.farewell, matchesIn(fair)]).toEqual(["table", null, []]);
  expect([fair.troubles.length, await fair.venue.ask("listBouts")]).toEqual([1, []]);
});

describe("a duel of darts", () => {
  const throwersIn = (fair: Fair) =>
    boutAt(fair).referee.playthrough.state.throws.map(({ player }: any) => player);

  test("goes by turns, and a dart that is held for 30 seconds is thrown", async () => {
    const { fair, alice, bob } = await inBout("right");
    await bob.plays("tab space");
    await alice.plays("tab space space wait 25s");
    expect([throwersIn(fair), bob.screen]).toEqual([[1], expect.stringContaining("5 s left in this turn")]);
    await fair.passes(5500);
    expect(throwersIn(fair)).toEqual([1, 2]);
  });

  test("ends after two legs, with each one's darts", async () => {
    const { fair, alice, bob } = await inBout("right down left left");
    for (const thrower of [alice, bob, bob, alice]) await thrower.plays("tab space wait 3s");
    await fair.passes(1000);
    for (const { screen } of [alice, bob]) expect(screen).toMatch(/(wins|A draw), -?\d+--?\d+[^]*Leg 2/);
    expect(matchesIn(fair)).toHaveLength(2);
  });

  test("gives no still sight to throw at after a time-out", async () => {
    const { fair, alice } = await inBout("right");
    const handNow = () => boutAt(fair).referee.playthrough.state.hand;
    await alice.plays("p");
    const held = handNow();
    await alice.plays("space p wait 3000ms");
    expect(throwersIn(fair)).toEqual([]);
    expect(handNow()).not.toEqual(held);
  });
});
