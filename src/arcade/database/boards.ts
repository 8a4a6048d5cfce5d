import { itemAt } from "../../engine/numbers";
import type { Mark } from "../../ui/stage/game-module";
import { Database } from "./database";

// Results, in their order.

export interface BoardResult extends Mark {
  board: string;
  /** In milliseconds since 1970. */
  at: number;
  /** A daily's first try stands for ever, and has the path of its replay among the account's files. Any other result replaces the last. */
  firstTry?: { replay: string; keptUntil: string };
  /** For a streak: the last date on which it stands. */
  lastDate?: string;
}

export interface BoardRow {
  /** Equal scores share one. */
  place: number;
  account: number;
  name: string;
  text: string;
}

export interface Board {
  total: number;
  top: BoardRow[];
  /** The asker's row and its neighbours, if they have one. */
  around: BoardRow[];
}

interface Stored extends Omit<BoardRow, "place"> {
  cost: number;
  at: number;
}

const NEIGHBOURS = 2;
const ON_BOARD = "board = ? AND is_hidden = 0";
const SELECT = `SELECT account, name, text, cost, at FROM results CROSS JOIN accounts ON id = account WHERE ${ON_BOARD}`;

/** Within the transaction that writes its replay. */
export function enterResult(
  db: Database,
  account: number,
  { board, score, at, text, firstTry, lastDate }: BoardResult,
): void {
  // An equal result keeps its earlier time, and so its place.
  const onConflict = firstTry
    ? "NOTHING"
    : "UPDATE SET cost = ?3, at = iif(cost = ?3, at, ?4), text = ?5, last_date = ?6";
  const isEntered = db.run(
    `INSERT INTO results SELECT ?1, id, ?3, ?4, ?5, ?6, is_banned FROM accounts WHERE id = ?2 ON CONFLICT DO ${onConflict}`,
    ...[board, account, -score, at, text, lastDate ?? null],
  );
  if (isEntered && firstTry)
    db.run(
      "INSERT INTO board_replays SELECT ?, account, ?, packed FROM files WHERE account = ? AND path = ?",
      ...[board, firstTry.keptUntil, account, firstTry.replay],
    );
}

export function readBoard(db: Database, board: string, places: number, account: number | null): Board {
  const count = (condition: string, ...values: number[]): number =>
    db.count(`SELECT count(*) AS count FROM results WHERE ${ON_BOARD} ${condition}`, board, ...values);
  const top = placed(db.all<Stored>(`${SELECT} ORDER BY cost, at, account LIMIT ?`, board, places), 0, 0);
  const own = db.one<Stored>(`${SELECT} AND account = ?`, board, account);
  if (!own) return { total: count(""), top, around: [] };

  const beside = (comparison: string, order: string): Stored[] =>
    db.all<Stored>(
      `${SELECT} AND (cost, at, account) ${comparison} (?, ?, ?) ORDER BY cost ${order}, at ${order}, account ${order} LIMIT ?`,
      ...[board, own.cost, own.at, own.account, NEIGHBOURS],
    );
  const rows = [...beside("<", "DESC").reverse(), own, ...beside(">", "ASC")];
  const first = itemAt(rows, 0);
  const better = count("AND cost < ?", first.cost);
  const tied = count("AND cost = ? AND (at, account) < (?, ?)", first.cost, first.at, first.account);
  return { total: better + count("AND cost >= ?", first.cost), top, around: placed(rows, better, tied) };
}

/** Above the first row are so many that are better, and so many that are equal. */
function placed(rows: readonly Stored[], better: number, tied: number): BoardRow[] {
  return rows.map(({ account, name, text, cost }) => {
    const firstEqual = rows.findIndex((row) => row.cost === cost);
    return { place: better + (firstEqual > 0 ? tied + firstEqual : 0) + 1, account, name, text };
  });
}

/** Deflated. */
export const readBoardReplay = (db: Database, board: string, account: number): ArrayBuffer | undefined =>
  db.one<{ packed: ArrayBuffer }>(
    "SELECT packed FROM board_replays WHERE board = ? AND account = ?",
    board,
    account,
  )?.packed;

/** The streaks that have ended, and the replays of old dailies. */
export function removeLapsed(db: Database, today: string): void {
  for (const table of ["results", "board_replays"]) db.run(`DELETE FROM ${table} WHERE last_date < ?`, today);
}
