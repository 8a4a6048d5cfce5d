import { join } from "node:path";
import Sqlite from "libsql";
import { createAccount, listAccounts } from "../../src/arcade/database/accounts";
import { Database } from "../../src/arcade/database/database";
import { finishMatch, MATCHES_KEPT, readReputation } from "../../src/arcade/database/matches";
import { MIGRATIONS } from "../../src/arcade/database/migrations";
import { afterIdling, afterPeriod, NEW_RATING, ratingText } from "../../src/arcade/ratings";
import { rankCorrelation } from "../../tools/arcade/simulated-ladder";
import { tempFolder } from "../support/folders";

const DAY_MS = 86_400_000;

test("the worked example of Glickman's paper on Glicko-2", () => {
  const game = (rating: number, deviation: number, score: number) => ({
    opponent: { ...NEW_RATING, rating, deviation },
    score,
  });
  const after = afterPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    game(1400, 30, 1),
    game(1550, 100, 0),
    game(1700, 300, 0),
  ]);
  // The paper rounds as it goes.
  expect(after).toEqual({
    rating: expect.closeTo(1464.06, 1),
    deviation: expect.closeTo(151.52, 2),
    volatility: expect.closeTo(0.05999, 4),
  });
});

test("a rating is provisional while it is uncertain, as it is again after a long rest", () => {
  const settled = { ...NEW_RATING, deviation: 70 };
  const texts = [
    NEW_RATING,
    settled,
    afterIdling(settled, 30 * DAY_MS),
    afterIdling(settled, 700 * DAY_MS),
  ].map(ratingText);
  expect(texts).toEqual(["1500?", "1500", "1500", "1500?"]);
});

function twoAccounts() {
  const db = new Database(":memory:");
  for (const name of ["alice", "bob"]) createAccount(db, name, name, "2026-12-28");
  let played = 0;
  const play = (winner: any, changes = {}) =>
    finishMatch(db, {
      ...{ id: `match ${played++}`, game: "hockey", at: 0, isRated: true, how: "played", winner },
      ...{ accounts: { host: 1, guest: 2 }, points: { host: 1, guest: 0 }, ...changes },
    });
  return { db, play };
}

test("beating one account over and over soon earns nothing, until they win or a month has passed", () => {
  const { play } = twoAccounts();
  const gains = Array.from({ length: 6 }, () => Math.round(play("host").host!.change));
  expect(gains).toEqual([162, 58, 16, 7, 0, 0]);
  expect(play("host", { at: 31 * DAY_MS }).host!.change).toBeGreaterThan(10);
  expect(play("guest").guest!.change).toBeGreaterThan(100);
});

test("a match counts once, and only in its own game", () => {
  const { db, play } = twoAccounts();
  play("host", { id: "the same" });
  play("host", { id: "the same" });
  expect(readReputation(db, 1, 0).ratings).toEqual({
    hockey: expect.objectContaining({ rating: expect.closeTo(1662.3, 1) }),
  });
});

test("an account keeps only so many matches", () => {
  const { db, play } = twoAccounts();
  for (let match = 0; match <= MATCHES_KEPT; match++) play(null, { isRated: false, at: match });
  expect(db.all("SELECT count(*) AS kept, min(at) AS oldest FROM matches WHERE account = 1")).toEqual([
    { kept: MATCHES_KEPT, oldest: 1 },
  ]);
});

test("after 30 matches each, ratings put players of known strength nearly in order", () => {
  expect(rankCorrelation(60, 30, 1)).toBeGreaterThan(0.9);
});

test("a database from before there were matches keeps its accounts", () => {
  const path = join(tempFolder(), "arcade.db");
  const old = new Sqlite(path);
  old.exec(
    `${MIGRATIONS[0]}; PRAGMA user_version = 1; INSERT INTO accounts VALUES (1, 'alice', 'a', 'A', '', '', 0)`,
  );
  old.close();
  const db = new Database(path);
  expect([listAccounts(db), readReputation(db, 1, 0)]).toMatchObject([[{ name: "alice" }], { refused: [] }]);
  db.close();
});
