// Meeting strangers: challenges, asking for anyone, and watching.
import { Challenges } from "../../src/arcade/hall/challenges";
import { pairsAmong } from "../../src/arcade/hall/pairing";
import { InstantClock } from "../../src/engine/clock";
import { Fair, Patron } from "../support/arcade";
import { atTable, begin, boutAt, givesUp, inBout } from "../support/hall";

async function inHall(...names: (string | undefined)[]) {
  const fair = new Fair();
  const people = [];
  for (const name of names) people.push(await fair.enter(name));
  for (const person of people) await person.plays("o");
  return { fair, people: people as [Patron, Patron, Patron] };
}

describe("a challenge", () => {
  test("does not interrupt a game, which is still there after the match", async () => {
    const {
      fair,
      people: [alice, bob],
    } = await inHall("alice", "bob");
    await bob.plays("q 1", "t wait 1s");
    await alice.plays("g enter");
    expect([bob.state.paused, bob.screen]).toEqual([
      false,
      expect.stringContaining("alice challenges you to darts"),
    ]);
    await bob.plays("ctrl+g", "y");
    await begin(alice, bob);
    expect(alice.state.page).toBe("booth");
    await givesUp(bob);
    await bob.plays("q");
    expect(bob.state).toMatchObject({ game: "hockey", page: "match", paused: true });
    expect([alice.screen, fair.troubles]).toEqual([expect.stringContaining("nobody here to play"), []]);
  });

  test.each([
    ["is declined", "ctrl+g n"],
    ["lapses", "wait 31s"],
  ])("that %s cannot be made again for a minute", async (_, answer) => {
    const {
      fair,
      people: [alice, bob],
    } = await inHall("alice", "bob");
    await alice.plays("enter");
    await bob.plays(answer);
    expect(alice.screen).toContain("bob did not take up your challenge");
    expect((await alice.plays("enter")).screen).toContain("Give bob a minute");
    await fair.passes(60_000);
    await alice.plays("enter");
    expect(bob.screen).toContain("challenges you");
  });

  test.each([
    ["someone", "x", [true, false]],
    ["everyone", "n", [true, true]],
  ])("from %s can be refused, on later visits too", async (_, key, refusals) => {
    const {
      fair,
      people: [alice, bob, carol],
    } = await inHall("alice", "bob", "carol");
    await bob.plays(key);
    await bob.drops();
    await (await fair.enter("bob")).plays("");
    await fair.passes(1000);
    const isRefused = async (asker: Patron) =>
      (await asker.plays("q o", "up up enter")).screen.includes("bob is not taking challenges");
    expect([await isRefused(alice), await isRefused(carol)]).toEqual(refusals);
  });

  test("is one at a time for each person, and ending it leaves the others open", () => {
    const challenges = new Challenges(new InstantClock());
    const [alice, bob, carol, dave, erin] = ["alice", "bob", "carol", "dave", "erin"].map(
      (name, account): any => ({
        ...{ name, account, refuses: () => false },
        bell: { changed: jest.fn(), tell: jest.fn() },
      }),
    );
    const ask = (from: any, to: any) => () => challenges.issue(from, to, null as any);
    ask(alice, bob)();
    expect(ask(alice, carol)).toThrow("You have a challenge open already.");
    expect(ask(carol, bob)).toThrow("bob has a challenge open already.");
    ask(carol, dave)();
    challenges.accept(challenges.of(bob)!);
    ask(erin, alice)();
    challenges.drop(erin);
    expect([alice, bob, carol, dave].map((each) => challenges.of(each)?.from.name)).toEqual([
      undefined,
      undefined,
      "carol",
      "carol",
    ]);
    expect(erin.bell.tell).not.toHaveBeenCalled();
  });

  test("that is withdrawn while its dialog is open starts nothing", async () => {
    const {
      fair,
      people: [alice, bob],
    } = await inHall("alice", "bob");
    await alice.plays("enter");
    await bob.plays("ctrl+g");
    await alice.plays("enter");
    expect([(await bob.plays("y")).screen, fair.venue.hall.tables.size]).toEqual([
      expect.stringContaining("has lapsed"),
      0,
    ]);
  });
});

describe("asking for anyone", () => {
  test("leaves them free to play a puzzle, and calls them when someone comes", async () => {
    const {
      fair,
      people: [alice],
    } = await inHall("alice");
    await alice.plays("a l", "wait 5s");
    const bob = await (await fair.enter("bob")).plays("o a");
    expect([alice.state.page, bob.state.page]).toEqual(["booth", "table"]);
    expect(alice.screen).toContain("bob is here to play air hockey (30 s)");
    await alice.plays("ctrl+g");
    await begin(alice, bob);
    expect(boutAt(fair).referee.card).toMatchObject({
      isRated: true,
      names: { host: "alice", guest: "bob" },
    });
  });

  test("goes on, if the other does not come", async () => {
    const {
      fair,
      people: [alice, bob, carol],
    } = await inHall("alice", "bob", "carol");
    await alice.plays("a");
    await bob.plays("a", "enter");
    await fair.passes(31_000);
    expect([alice.state.page, bob.screen]).toEqual(["hall", expect.stringContaining("Asking for anyone")]);
    await carol.plays("a");
    expect(bob.screen).toMatch(/Next: bob .* carol/);
  });

  test.each([
    ["two games", ["alice", "bob"], "g a"],
    ["one account", ["alice", "alice"], "a"],
    ["someone who is refused", ["alice", "bob"], "x a"],
  ])("never pairs %s", async (_, names, keys) => {
    const {
      fair,
      people: [first, second],
    } = await inHall(...names);
    await first.plays("a");
    await second.plays(keys);
    await fair.passes(20_000);
    expect([fair.venue.hall.searches.size, fair.venue.hall.tables.size]).toEqual([2, 0]);
  });

  test("prefers a near rating and ping, and widens with the wait", () => {
    const pairsOf = (waitedMs: number, ...seekers: [number, number][]) =>
      pairsAmong(
        seekers.map(([rating, ping], index) => ({
          index,
          rating,
          ping,
          waitedMs: index === 0 ? waitedMs : 0,
        })),
        () => true,
      ).map((pair) => pair.map(({ index }) => index));
    expect(pairsOf(0, [1500, 20], [1900, 20], [1500, 200])).toEqual([]);
    expect(pairsOf(12_000, [1500, 20], [1900, 20], [1500, 200])).toEqual([[0, 1]]);
    expect(pairsOf(60_000, [1500, 20], [1900, 20], [1550, 300], [1550, 30])).toEqual([[0, 3]]);
  });
});

test("a table in the hall can be watched, a private one is not listed, and a watcher never plays", async () => {
  const {
    fair,
    people: [alice, bob, carol],
  } = await inHall("alice", "bob", "carol");
  await alice.plays("a");
  await bob.plays("a");
  await begin(alice, bob);
  const { people } = await atTable(["dave", "erin"], fair);
  await begin(people[0], people[1]);
  expect([/alice 0-0 bob/.test(carol.screen), /dave 0-0|mango/.test(carol.screen)]).toEqual([true, false]);
  expect((await carol.plays("right enter")).state.page).toBe("match");
  await givesUp(bob);
  await bob.plays("q");
  expect(carol.screen).toMatch(/alice wins[^]*nobody here to play/);
});

test("a visitor who leaves a table in the hall gives up at once", async () => {
  const {
    fair,
    people: [alice, visitor],
  } = await inHall("alice", undefined);
  await alice.plays("a");
  await visitor.plays("a");
  await begin(alice, visitor);
  await visitor.drops();
  await fair.passes(3000);
  expect(alice.screen).toMatch(/alice wins: Anon #\d+ gave up/);
});

test("a player's page has their rating, their matches with replays, and their tally against you", async () => {
  const { fair, alice, bob } = await inBout();
  await givesUp(bob);
  await bob.plays("q o", "i");
  expect(bob.screen).toMatch(
    /alice . air hockey\s+Rating 1662\?, provisional +Against you: won 1, drawn 0, lost 0/,
  );
  expect(bob.screen).toMatch(/1700 \|[^]*1500 \|[^]*2026-12-28 +beat +bob +0-0 +by forfeit +\+162/);
  expect((await bob.plays("enter")).state.page).toBe("replay");
  await fair.venue.ask("deleteAccount", 2);
  await alice.plays("q o", "up i");
  expect(alice.screen).toMatch(/beat +someone unnamed/);
});
