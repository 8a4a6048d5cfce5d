// The real `carnival serve`, with its threads and its disk.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Database, databasePath } from "../../src/arcade/database/database";
import { newKey } from "../../src/net/host-key";
import { Caller } from "../../tools/arcade/caller";
import { ArcadeServer } from "../../tools/arcade/server";
import { Emulator } from "../../tools/terminals/emulator";
import { CARNIVAL, carnival, carnivalInTerminal, FROM_CHECKOUT, shell } from "../support/command";
import { tempFolder } from "../support/folders";

const ALICE = { username: "alice", privateKey: newKey() };
const servers: ArcadeServer[] = [];

async function serve(folder = tempFolder(), program = CARNIVAL) {
  servers.push(await ArcadeServer.start({ program, folder }));
  return Object.assign(servers.at(-1)!, { folder });
}

async function enter({ port }: ArcadeServer, identity = ALICE) {
  const [caller, screen] = [await Caller.logIn(port, identity), new Emulator()];
  (await caller.openShell()).on("data", (text: string) => void screen.show(text));
  await screen.until("Merchant");
  return Object.assign(screen, { send: (keys: string) => caller.send(keys) });
}

/** Whatever today's is. */
async function playDaily(screen: Awaited<ReturnType<typeof enter>>): Promise<void> {
  screen.send("d");
  const throwing = setInterval(() => screen.send("\t "), 200);
  await screen.until("Carnival darts").finally(() => clearInterval(throwing));
}

const dailyResultsIn = (folder: string) =>
  new Database(databasePath(folder)).count(
    "SELECT count(*) AS count FROM results WHERE board LIKE 'darts 2%'",
  );

describe("carnival serve", () => {
  afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop("SIGKILL"))));

  test("from a checkout, says how to come in, keeps its folder to itself, and closes well on SIGTERM", async () => {
    const server = await serve(join(tempFolder(), "new", "arcade"), FROM_CHECKOUT);
    expect(server.greeting.slice(0, 2)).toEqual([
      `ssh -p ${server.port} 127.0.0.1`,
      expect.stringMatching(/^Host key SHA256:/),
    ]);
    expect(carnival(`serve --port 0 --data ${server.folder}`)).toMatchObject({
      code: 1,
      err: expect.stringContaining("another arcade is running on this folder"),
    });
    for (const name of ["", ...readdirSync(server.folder)])
      expect([name, statSync(join(server.folder, name)).mode & 0o077]).toEqual([name, 0]);

    const alice = await enter(server);
    alice.send("3\r");
    await alice.until("The clock waits");
    expect(await server.stop()).toBe(0);
    await alice.until("The arcade is closing");
    expect(server.events.map(({ event }) => event)).toEqual([
      "open",
      "new account",
      "arrived",
      "left",
      "closed",
    ]);

    const again = await serve(server.folder);
    expect(again.greeting[1]).toBe(server.greeting[1]);
    await (await enter(again)).until("Continue");
  });

  test("carnival join plays plain ssh, links its key, and refuses a changed host key", async () => {
    const [server, cwd] = [await serve(), tempFolder()];
    const address = `127.0.0.1:${server.port}`;
    const alice = await enter(server);
    alice.send("ak");
    await alice.until("It works once");
    const code = /link (\S+-\S+)/.exec(alice.text)![1];
    expect(carnival(`join ${address} --link ${code}`, "", cwd)).toMatchObject({
      code: 0,
      out: "This key now opens the account of alice.\n",
      err: expect.stringContaining(server.greeting[1]!.replace("Host key ", "")),
    });

    const joiner = carnivalInTerminal(`join ${address} --table mango`, { cwd });
    await joiner.until("Waiting for someone");
    const bob = await enter(server, { username: "bob", privateKey: newKey() });
    bob.send("owmango\r");
    for (const screen of [bob, joiner]) {
      await screen.until("Press Enter");
      screen.send("\r");
    }
    await joiner.until("bob 0 - 0 alice");
    joiner.send("qy");
    for (const screen of [bob, joiner]) await screen.until("bob wins: alice gave up");

    const known = readdirSync(cwd, { recursive: true, encoding: "utf8" })
      .map((path) => join(cwd, path))
      .find((path) => path.endsWith(`127.0.0.1_${server.port}`))!;
    writeFileSync(known, "SHA256:another\n");
    expect(carnival(`join ${address} --link ${code}`, "", cwd)).toMatchObject({
      code: 1,
      err: expect.stringMatching(new RegExp(`has changed: it was SHA256:another, .* delete ${known}`)),
    });
  });

  test("after kill -9, a result that was shown is there, once", async () => {
    const server = await serve();
    await playDaily(await enter(server));
    await server.stop("SIGKILL");
    await playDaily(await enter(await serve(server.folder)));
    expect(dailyResultsIn(server.folder)).toBe(1);
  });

  test("admin sees, renames, backs up and bans while it runs", async () => {
    const server = await serve();
    const alice = await enter(server);
    expect(JSON.parse(await server.admin("status", "--json"))).toMatchObject({
      ...{ online: 1, players: 1, tables: 0, problem: null },
      ...{ memoryMb: expect.any(Number), tickLateness: { p99Ms: expect.any(Number) } },
    });
    await server.admin("rename", "ALICE", "Alison");
    await alice.until("Alison at the arcade");
    await playDaily(alice);

    const copy = join(tempFolder(), "copy");
    const crowd = [..."abcdef"].map((letter) =>
      enter(server, { username: `p${letter}`, privateKey: newKey() }),
    );
    await Promise.all([server.admin("backup", copy), ...crowd]);
    await expect(server.admin("backup", copy)).rejects.toThrow("is there already");
    await server.admin("ban", "Alison");
    await alice.until("You are banned");
    expect((await (await Caller.logIn(server.port, ALICE)).run("export")).err).toContain("You are banned");
    expect(await server.admin("players")).toMatch(/Alison .* 1 key, banned/);
    expect(await server.admin("unban", "Alison")).toBe("Alison may come in.\n");
    await expect(server.admin("ban", "nobody")).rejects.toThrow("nobody here is called");

    const restored = await serve(copy);
    expect([restored.greeting[1], dailyResultsIn(copy)]).toEqual([server.greeting[1], 1]);
    expect(new Database(databasePath(copy)).all("PRAGMA integrity_check")).toEqual([
      { integrity_check: "ok" },
    ]);
    await (await enter(restored)).until("Alison at the arcade");
  });
});

test.each([
  ["admin status --data nowhere", 1, "no arcade has been run here"],
  ["serve --limit rows=3", 2, "24"],
  ["serve --limit seats=3", 2, "connections"],
  ["serve --invite a@b", 2, "4 to 32 letters"],
])("carnival %s is refused", (line, code, cause) => {
  expect(carnival(line)).toMatchObject({ code, err: expect.stringContaining(cause) });
});

test.each(["serve --port 0", "admin players"])("with no binary for SQLite, carnival %s says so", (line) => {
  const cwd = tempFolder({
    "omit.js": `const Module = require("node:module"), { _load } = Module;
      Module._load = (name, ...rest) => _load(name.replace("@libsql/", "@omitted/"), ...rest);`,
  });
  expect(carnival(line, "", cwd, { NODE_OPTIONS: "--require ./omit.js" })).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^carnival: an arcade needs SQLite.*\n$/),
  });
});

test("only serve and admin load SQLite", () => {
  const loads = (line: string) => /libsql/.test(shell(`echo q | NODE_DEBUG=module carnival ${line}`).err);
  expect(["", "hockey", "scores", "admin status"].map(loads)).toEqual([false, false, false, true]);
});
