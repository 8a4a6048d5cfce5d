/** The database's `user_version` is how many of these it has had. One that is released is never edited. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    skeleton TEXT NOT NULL UNIQUE,
    capital_skeleton TEXT NOT NULL UNIQUE,
    created TEXT NOT NULL,
    seen TEXT NOT NULL,
    is_banned INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE
  ) WITHOUT ROWID;
  CREATE INDEX keys_of_account ON keys (account);
  CREATE TABLE banned_addresses (address TEXT PRIMARY KEY) WITHOUT ROWID;

  -- What a player at home has in their folders, deflated.
  CREATE TABLE files (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    path TEXT NOT NULL,
    size INTEGER NOT NULL,
    written INTEGER NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (account, path)
  );

  -- The cost is the score's negative, so that one ascending index is a board's whole order.
  CREATE TABLE results (
    board TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    cost REAL NOT NULL,
    at INTEGER NOT NULL,
    text TEXT NOT NULL,
    last_date TEXT,
    is_hidden INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (board, account)
  ) WITHOUT ROWID;
  CREATE INDEX places ON results (board, is_hidden, cost, at, account);
  CREATE INDEX results_of_account ON results (account);
  CREATE INDEX lapsing_results ON results (last_date) WHERE last_date IS NOT NULL;

  CREATE TABLE board_replays (
    board TEXT NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    last_date TEXT NOT NULL,
    packed BLOB NOT NULL,
    PRIMARY KEY (board, account)
  );
  CREATE INDEX replays_of_account ON board_replays (account);
  CREATE INDEX lapsing_replays ON board_replays (last_date);
  `,
  `
  CREATE TABLE ratings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (account, game)
  ) WITHOUT ROWID;

  -- A row for each account in a match. The rating is the one that it left them with, or null if it was not rated.
  CREATE TABLE matches (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    at INTEGER NOT NULL,
    opponent INTEGER REFERENCES accounts ON DELETE SET NULL,
    score REAL NOT NULL,
    points INTEGER NOT NULL,
    against INTEGER NOT NULL,
    how TEXT NOT NULL,
    rating REAL,
    change REAL,
    PRIMARY KEY (account, id)
  );
  CREATE INDEX latest_matches ON matches (account, game, at);
  CREATE INDEX matches_against ON matches (opponent, account);

  -- Whose challenges an account refuses: another account's, 0 for every visitor's, or -1 for everyone's.
  CREATE TABLE refusals (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    refused INTEGER NOT NULL,
    PRIMARY KEY (account, refused)
  ) WITHOUT ROWID;

  -- What is under way, as JSON, for a restart.
  CREATE TABLE bouts (id TEXT PRIMARY KEY, terms TEXT NOT NULL, save TEXT NOT NULL);
  CREATE TABLE cups (word TEXT PRIMARY KEY, terms TEXT NOT NULL);
  `,
];
