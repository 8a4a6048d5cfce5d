// Matches between people, and the ratings that follow from them.
import type { Ruling } from "../../table/bouts/bout";
import { byEnd, ENDS, otherEnd, type ByEnd } from "../../table/bouts/versus";
import type { End } from "../../table/joining/prediction";
import { afterIdling, afterMatch, LATELY_MS, NEW_RATING, type Rating } from "../ratings";
import { accountsWithIds } from "./accounts";
import { Database } from "./database";
import { forgetBout } from "./under-way";

export interface MatchResult extends Ruling {
  id: string;
  game: string;
  /** In milliseconds since 1970. */
  at: number;
  isRated: boolean;
  /** Null for a visitor. */
  accounts: ByEnd<number | null>;
  points: ByEnd<number>;
}

export interface RatingChange {
  rating: Rating;
  change: number;
}

export interface MatchRow extends Pick<MatchResult, "id" | "at" | "how"> {
  /** Both are null for a visitor, and for an account that has been deleted. */
  opponent: number | null;
  name: string | null;
  score: number;
  points: number;
  against: number;
  change: number | null;
}

/** What a player's page shows of one game. */
export interface PlayerCard {
  rating: Rating;
  /** Before the latest rated matches, and after each. */
  history: number[];
  recent: MatchRow[];
  /** Theirs, against whoever is looking. */
  tally: { won: number; drawn: number; lost: number };
}

/** What the hall knows of an account. */
export interface Reputation {
  ratings: Record<string, Rating | undefined>;
  refused: number[];
}

/** For each account and game. */
export const MATCHES_KEPT = 1000;
export const MOST_REFUSED = 200;
const SHOWN = { ratings: 100, matches: 20 };

function ratingsOf(db: Database, account: number, now: number): Reputation["ratings"] {
  const rows = db.all<Rating & { game: string; at: number }>(
    "SELECT game, rating, deviation, volatility, at FROM ratings WHERE account = ?",
    account,
  );
  return Object.fromEntries(rows.map(({ game, at, ...rating }) => [game, afterIdling(rating, now - at)]));
}

export const readReputation = (db: Database, account: number, now: number): Reputation => ({
  ratings: ratingsOf(db, account, now),
  refused: db
    .all<{ refused: number }>("SELECT refused FROM refusals WHERE account = ?", account)
    .map(({ refused }) => refused),
});

export function setRefusal(db: Database, account: number, refused: number, isRefused: boolean): void {
  db.run(
    isRefused
      ? "INSERT OR IGNORE INTO refusals SELECT id, ?2 FROM accounts WHERE id = ?1"
      : "DELETE FROM refusals WHERE account = ?1 AND refused = ?2",
    ...[account, refused],
  );
}

/** Stores and rates a match, and forgets its bout, all at once. A second time it changes nothing. */
export function finishMatch(db: Database, match: MatchResult): ByEnd<RatingChange | null> {
  return db.transaction(() => {
    forgetBout(db, match.id);
    const exists = (id: number | null): boolean => id !== null && accountsWithIds(db, [id]).length > 0;
    const accounts = byEnd((end) => (exists(match.accounts[end]) ? match.accounts[end] : null));
    const isStored = ENDS.some((end) =>
      db.one("SELECT 1 FROM matches WHERE account = ? AND id = ?", accounts[end], match.id),
    );
    if (isStored || match.how === "abandoned" || accounts.host === accounts.guest) return byEnd(() => null);
    const changes = byEnd((end) => (match.isRated ? changeFor(db, { ...match, accounts }, end) : null));
    for (const end of ENDS) enterSide(db, { ...match, accounts }, end, changes[end]);
    return changes;
  });
}

const scoreOf = ({ winner }: Ruling, end: End): number => (winner === null ? 0.5 : Number(winner === end));

function changeFor(db: Database, match: MatchResult, end: End): RatingChange | null {
  const { game, at } = match;
  const [own, other] = [match.accounts[end], match.accounts[otherEnd(end)]];
  if (own === null || other === null) return null;
  const ratingOf = (account: number): Rating => ratingsOf(db, account, at)[game] ?? NEW_RATING;
  const lead = db.count(
    `SELECT total(2 * score - 1) AS count FROM matches
      WHERE account = ? AND opponent = ? AND game = ? AND at > ? AND rating IS NOT NULL`,
    ...[own, other, game, at - LATELY_MS],
  );
  const rating = afterMatch(ratingOf(own), ratingOf(other), scoreOf(match, end), lead);
  return { rating, change: rating.rating - ratingOf(own).rating };
}

function enterSide(db: Database, match: MatchResult, end: End, rated: RatingChange | null): void {
  const { id, game, at, how, accounts, points } = match;
  const [account, other] = [accounts[end], otherEnd(end)];
  if (account === null) return;
  db.run(
    "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    ...[account, id, game, at, accounts[other], scoreOf(match, end), points[end], points[other], how],
    ...[rated?.rating.rating ?? null, rated?.change ?? null],
  );
  db.run(
    `DELETE FROM matches WHERE rowid IN
      (SELECT rowid FROM matches WHERE account = ? AND game = ? ORDER BY at DESC LIMIT -1 OFFSET ?)`,
    ...[account, game, MATCHES_KEPT],
  );
  if (!rated) return;
  const { rating, deviation, volatility } = rated.rating;
  db.run(
    "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
    account,
    game,
    rating,
    deviation,
    volatility,
    at,
  );
}

export function readPlayerCard(
  db: Database,
  { account, game, viewer, now }: { account: number; game: string; viewer: number | null; now: number },
): PlayerCard {
  const theirs = "account = ? AND game = ?";
  const latest = "ORDER BY at DESC, matches.rowid DESC LIMIT ?";
  const against = (score: number): number =>
    db.count(
      `SELECT count(*) AS count FROM matches WHERE ${theirs} AND opponent = ? AND score = ?`,
      account,
      game,
      viewer,
      score,
    );
  return {
    rating: ratingsOf(db, account, now)[game] ?? NEW_RATING,
    history: db
      .all<{ rating: number; change: number }>(
        `SELECT rating, change FROM matches WHERE ${theirs} AND rating IS NOT NULL ${latest}`,
        account,
        game,
        SHOWN.ratings,
      )
      .reverse()
      .flatMap(({ rating, change }, index) => (index === 0 ? [rating - change, rating] : rating)),
    recent: db.all<MatchRow>(
      `SELECT matches.id, at, how, opponent, name, score, points, against, change
        FROM matches LEFT JOIN accounts ON accounts.id = opponent WHERE ${theirs} ${latest}`,
      ...[account, game, SHOWN.matches],
    ),
    tally: { won: against(1), drawn: against(0.5), lost: against(0) },
  };
}
