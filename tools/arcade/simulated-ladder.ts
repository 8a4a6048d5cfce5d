// Players of known strength, paired and rated as at an arcade.
import { createAccount } from "../../src/arcade/database/accounts";
import { Database } from "../../src/arcade/database/database";
import { finishMatch, readReputation } from "../../src/arcade/database/matches";
import { pairsAmong, type Seeker } from "../../src/arcade/hall/pairing";
import { NEW_RATING } from "../../src/arcade/ratings";
import { between, makeDice, wholeBetween } from "../../src/engine/dice";
import { sum } from "../../src/engine/numbers";

/** Strengths are even over this many points of Elo's scale. */
const SPREAD = 700;

/** Spearman's, between their strengths and their ratings once each has had so many matches. */
export function rankCorrelation(players: number, matches: number, seed: number): number {
  const [db, dice] = [new Database(":memory:"), makeDice(seed)];
  const people = Array.from({ length: players }, (_, index) => ({
    account: createAccount(db, `key ${index}`, `p${index}`, "")?.id ?? 0,
    strength: between(dice, 0, SPREAD),
  }));
  type Person = (typeof people)[number];
  const ratingOf = ({ account }: Person): number =>
    (readReputation(db, account, 0).ratings.hockey ?? NEW_RATING).rating;

  for (let round = 0; round < matches; round++) {
    // They come one at a time, ten seconds apart, so each has few to choose from.
    const coming = [...people];
    let waiting: (Person & Seeker)[] = [];
    while (coming.length + waiting.length > 1) {
      const newcomers = coming.splice(wholeBetween(dice, 0, Math.max(0, coming.length - 1)), 1);
      waiting = [
        ...waiting.map((seeker) => ({ ...seeker, waitedMs: seeker.waitedMs + 10_000 })),
        ...newcomers.map((person) => ({ ...person, rating: ratingOf(person), ping: 0, waitedMs: 0 })),
      ];
      for (const [host, guest] of pairsAmong(waiting, () => true)) {
        const chance = 1 / (1 + 10 ** ((guest.strength - host.strength) / 400));
        finishMatch(db, {
          ...{ id: `${round} ${host.account}`, game: "hockey", at: 0, isRated: true, how: "played" },
          winner: between(dice, 0, 1) < chance ? "host" : "guest",
          accounts: { host: host.account, guest: guest.account },
          points: { host: 0, guest: 0 },
        });
        waiting = waiting.filter((seeker) => seeker !== host && seeker !== guest);
      }
    }
  }
  const ranked = people.map((person) => ({ ...person, rating: ratingOf(person) }));
  const [byStrength, byRating] = [
    ranked.toSorted((a, b) => a.strength - b.strength),
    ranked.toSorted((a, b) => a.rating - b.rating),
  ];
  db.close();
  return (
    1 -
    (6 * sum(byStrength.map((person, rank) => (rank - byRating.indexOf(person)) ** 2))) /
      (players * (players ** 2 - 1))
  );
}
