// Ways to a match, for tests of the hall.
import { Fair, type Coming, type Patron } from "./arcade";

/** From a new table's first row of settings: one level, and one goal. */
export const ONE_GOAL = "down right down down left left left left left left";
const GET_READY = "wait 3100ms";

export async function atTable(names: (string | undefined)[], fair = new Fair(), coming: Coming = {}) {
  const people: Patron[] = [];
  for (const name of names) {
    people.push(await fair.enter(name, { word: "mango", ...coming }));
    await fair.passes(10);
  }
  return { fair, people: people as [Patron, Patron, Patron, ...Patron[]] };
}

export async function begin(first: Patron, second: Patron): Promise<void> {
  await first.plays("enter");
  await second.plays("enter", GET_READY);
}

/** Alice and Bob, with the clock running. She has chosen the settings with those keys. */
export async function inBout(settings = "", fair = new Fair()) {
  const [alice, bob] = (await atTable(["alice", "bob"], fair)).people;
  await alice.plays(settings);
  await begin(alice, bob);
  return { fair, alice, bob };
}

/** On to the result. */
export async function givesUp(loser: Patron): Promise<void> {
  await loser.plays("q y");
  await loser.fair.passes(3000);
}

export const boutAt = (fair: Fair): any => [...fair.venue.hall.tables].find(({ bout }) => bout)?.bout;

export const matchesIn = (fair: Fair): string[] =>
  fair.db
    .all<any>(
      "SELECT name, score, how, round(rating) AS rating FROM matches JOIN accounts ON account = accounts.id ORDER BY at, name",
    )
    .map(({ name, score, how, rating }) => `${name} ${score} ${how} ${rating}`);
