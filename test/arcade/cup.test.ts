import { Cup } from "../../src/arcade/hall/cup";
import type { Patron } from "../support/arcade";
import { atTable, begin, boutAt, givesUp, matchesIn } from "../support/hall";

test.each([3, 4, 5, 6, 7, 8])(
  "a cup of %d has one match fewer, in which nobody plays on after losing",
  (count) => {
    const entrants = [..."ABCDEFGH"].slice(0, count);
    const [cup, losers] = [new Cup(entrants), [] as string[]];
    for (let next = cup.next; next; next = cup.next) {
      const [winner, loser] = losers.length % 2 ? [next.host, next.guest] : [next.guest, next.host];
      expect(losers).not.toContain(winner);
      expect(cup.stage === "the final").toBe(losers.length === count - 2);
      losers.push(loser);
      cup.advance(winner);
      expect(new Cup(entrants, [...cup.winners]).rounds).toEqual(cup.rounds);
    }
    expect([...losers, cup.champion].sort()).toEqual(entrants);
  },
);

const NAMES = ["alice", "bob", "carol", "dave", "erin"];

const pairAmong = (people: Patron[]) =>
  /(\w+) \d+ ms +v +(\w+) \d+ ms/
    .exec(people[0]!.screen)!
    .slice(1)
    .map((name) => people[NAMES.indexOf(name)]!) as [Patron, Patron];

test("five play a cup through a restart, and everyone sees its bracket", async () => {
  const { fair, people: first } = await atTable(NAMES);
  let people: Patron[] = first;
  expect((await first[1].plays("u")).screen).not.toContain("The cup");
  await first[0].plays("u");
  let winner = "";
  for (const stage of ["A quarter-final", "A semi-final", "A semi-final", "The final"]) {
    for (const { screen } of people) expect(screen).toMatch(new RegExp(`The cup[^]*bye[^]*${stage}: `));
    const [host, guest] = pairAmong(people);
    winner = NAMES[people.indexOf(guest)]!;
    await begin(host, guest);
    await givesUp(host);
    expect(host.screen.includes("wins the cup")).toBe(stage === "The final");
    await fair.passes(8000);
    if (stage !== "A quarter-final") continue;
    await fair.restart("killed");
    people = [];
    for (const name of NAMES) people.push(await fair.enter(name));
  }
  for (const { screen } of people) expect(screen).toContain(`${winner} wins the cup`);
  expect([matchesIn(fair).length, await fair.venue.ask("listCups"), fair.troubles]).toEqual([8, [], []]);
});

test("whoever is not there for their match is passed over, and a cup that all have left ends", async () => {
  const { fair, people } = await atTable(NAMES.slice(0, 3));
  await people[0].plays("u");
  const [host, guest] = pairAmong(people);
  await host.plays("q");
  await guest.plays("enter");
  await fair.passes(61_000);
  expect(guest.screen).toMatch(new RegExp(`The final: .*${NAMES[people.indexOf(guest)]}`));
  for (const person of people) await person.drops();
  await fair.passes(62_000);
  expect([fair.venue.hall.tables.size, await fair.venue.ask("listCups")]).toEqual([0, []]);
});

test("a drawn match is played again", async () => {
  const { fair, people } = await atTable(NAMES.slice(0, 3));
  await people[0].plays("u");
  const pair = pairAmong(people);
  await begin(...pair);
  boutAt(fair).referee.decide({ winner: null, how: "played" });
  await fair.passes(3000);
  expect(people[0].screen).toMatch(/A draw[^]*A semi-final/);
  expect(pairAmong(people).map((each) => people.indexOf(each))).toEqual(
    pair.map((each) => people.indexOf(each)),
  );
});

test.each([
  ["played", "1 of 28"],
  ["resigned", "0 of 28"],
])("a cup whose final was %s leaves its winner with %s prizes", async (how, tally) => {
  const { fair, people } = await atTable(NAMES.slice(0, 3));
  await people[0].plays("u");
  const wins = async (ending: string) => {
    const pair = pairAmong(people);
    await begin(...pair);
    boutAt(fair).referee.decide({ winner: "host", how: ending });
    await fair.passes(3000);
    return pair[0];
  };
  expect((await wins("played")).screen).not.toContain("silver cup");
  await fair.passes(8000);
  const champion = await wins(how);
  expect(champion.screen.includes("You win a silver cup")).toBe(how === "played");
  for (const person of people)
    expect((await person.backToMenu()).screen).toContain(person === champion ? tally : "0 of 28");
});

test("a new cup shows to those who are still at the last result", async () => {
  const [alice, bob, carol] = (await atTable(NAMES.slice(0, 3))).people;
  await begin(alice, bob);
  await givesUp(bob);
  await alice.plays("tab u");
  expect(carol.screen).toContain("The cup");
});
