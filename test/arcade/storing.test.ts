import {
  ACCOUNT_FOLDER,
  AccountFiles,
  diskOf,
  MOST_FILE_BYTES,
  MOST_SAVES,
} from "../../src/arcade/account-files";
import { Database, databasePath } from "../../src/arcade/database/database";
import { MIGRATIONS } from "../../src/arcade/database/migrations";
import { listScoreFiles } from "../../src/storage/disk/folders";
import { Fair, MONDAY } from "../support/arcade";
import { tempFolder } from "../support/folders";

const DARTS = `darts ${MONDAY}`;

test("with a full disk, play goes on, everyone concerned is told, and it is stored once there is room", async () => {
  const fair = new Fair();
  const alice = await fair.enter("alice");
  await fair.passes(500);
  // SQLite then fails as it does on a full disk.
  fair.db.run("CREATE TABLE filler (bytes BLOB)");
  fair.db.all("PRAGMA max_page_count = 1");
  fair.db.run(
    `CREATE TEMP TRIGGER fills BEFORE INSERT ON files BEGIN INSERT INTO filler VALUES (zeroblob(9000)); END`,
  );
  await alice.plays("d", "tab space tab space tab space");
  expect(alice.screen).toContain("Not kept yet: the arcade's disk is full. You can play on.");
  await (await alice.backToMenu()).plays("1", "t wait 2s");
  await alice.drops();
  expect([await fair.board(DARTS), fair.venue.lockers.problem]).toEqual([[], "the arcade's disk is full"]);

  fair.db.all("PRAGMA max_page_count = 100000");
  await fair.passes(6000);
  expect(await fair.board(DARTS)).toEqual(["1 alice Perfect"]);
  expect(fair.events.map(({ event }) => event).filter((event) => /stor/.test(event))).toEqual([
    "cannot store",
    "storing again",
  ]);
  expect((await fair.enter("alice")).screen).toContain("Continue");
});

test("a new database gets every migration once, and a newer one is refused and left alone", () => {
  const path = databasePath(tempFolder());
  new Database(path).close();
  const db = new Database(path);
  expect(db.all("PRAGMA user_version")).toEqual([{ user_version: MIGRATIONS.length }]);
  db.run("PRAGMA user_version = 99");
  expect(() => new Database(path)).toThrow(/newer/);
  expect(db.all("PRAGMA user_version")).toEqual([{ user_version: 99 }]);
});

test("a file that is no database is refused by its cause", () => {
  const folder = tempFolder({ "arcade.db": "My notes, which are quite long. ".repeat(40) });
  expect(() => new Database(databasePath(folder))).toThrow("is not a database");
});

describe("what an account may store", () => {
  const filesOf = (mostBytes = 2 * MOST_FILE_BYTES) =>
    new AccountFiles([], { mostBytes, changed: () => undefined, load: () => undefined });
  const listed = (files: AccountFiles, folder: string) =>
    files.listNewestFirst(folder, /./).map((path) => /(\w+)\.json/.exec(path)![1]);

  test("the oldest saves go, but not one that the profile names", () => {
    const files = filesOf();
    files.write("/profile.json", "game_a");
    for (const letter of "abcdefghijkl") files.write(`/unfinished/game_${letter}.json`, "{}");
    expect(listed(files, "/unfinished")).toHaveLength(MOST_SAVES.files);
    expect(listed(files, "/unfinished").slice(-2)).toEqual(["game_d", "game_a"]);
  });

  test("replays go to keep it within its bytes, those of a top ten last", () => {
    const files = filesOf(3500);
    files.write("/hockey_best_10.game", "first");
    for (const name of ["first", "second", "third", "fourth"])
      files.write(`/replays/${name}.json`, "x".repeat(1000));
    expect(listed(files, "/replays")).toEqual(["fourth", "third", "first"]);
  });

  test("its top tens are looked for among its own files, and not the server's", () => {
    const files = filesOf();
    files.write("/save_best_10.game", "7");
    expect(
      listScoreFiles(
        diskOf(files, (use) => use()),
        ACCOUNT_FOLDER,
      ),
    ).toEqual(["/save_best_10.game"]);
  });

  test("a file that is too large is refused, and the old one stays", () => {
    const files = filesOf();
    files.write("/profile.json", "old");
    expect(() => files.write("/profile.json", Buffer.alloc(MOST_FILE_BYTES + 1))).toThrow("limit of 3 MB");
    expect(files.readBytes("/profile.json").toString()).toBe("old");
  });
});
