// A real server on loopback, in this process and on an instant clock.
import { once } from "node:events";
import { connect } from "node:net";
import { BaseAgent, utils, type ParsedKey } from "ssh2";
import { Arcade } from "../../src/arcade/arcade";
import { BYTES_A_SECOND } from "../../src/arcade/arcade-connection";
import { countAccounts, listAccounts, setAddressBan } from "../../src/arcade/database/accounts";
import { Gate, TOLD_WHY } from "../../src/arcade/gate";
import { USUAL_LIMITS } from "../../src/arcade/limits";
import { LINK_MINUTES } from "../../src/arcade/link-codes";
import { INPUT_BYTES, LOGIN_MS } from "../../src/net/connection";
import { newKey } from "../../src/net/host-key";
import { Caller, type Identity } from "../../tools/arcade/caller";
import type { ArcadeOptions } from "../../tools/arcade/simulated";
import { Emulator } from "../../tools/terminals/emulator";
import { Fair, MONDAY } from "../support/arcade";
import { carnival } from "../support/command";
import { tempFolder } from "../support/folders";

const as = (username: string, more: Identity = {}): Identity => ({ username, privateKey: newKey(), ...more });
const [ALICE, BOB] = [as("alice"), as("bob")];

let fair: Fair;
let arcade: Arcade;
let port: number;
const callers: Caller[] = [];

async function open(options?: ArcadeOptions): Promise<void> {
  fair = new Fair(options);
  arcade = new Arcade(fair.venue);
  ({ port } = await arcade.open("127.0.0.1", 0));
}

async function logIn(identity?: Identity): Promise<Caller> {
  callers.push(await Caller.logIn(port, { readyTimeout: 0, ...identity }));
  return callers.at(-1)!;
}
const run = async (command: string, identity?: Identity) => (await logIn(identity)).run(command);

/** Lets a little of the server's time pass at each look. */
async function eventually(isMet: () => unknown): Promise<void> {
  await new Emulator().until(() => (fair.clock.advance(5), Boolean(isMet())));
}

class Window extends Emulator {
  caller!: Caller;

  static async open(identity?: Identity, columns = 80, rows = 24): Promise<Window> {
    const window = new Window(columns, rows);
    window.caller = await logIn(identity);
    (await window.caller.openShell(columns, rows)).on("data", (text: string) => void window.show(text));
    window.terminal.onData((answer) => window.caller.send(answer));
    await eventually(() => window.text.trim());
    return window;
  }

  /** The server has had the keys, and then so much time. */
  async types(keys: string, milliseconds = 300): Promise<this> {
    this.caller.send(keys);
    await this.roundTrip();
    await fair.passes(milliseconds);
    await this.roundTrip();
    await this.show("");
    return this;
  }

  sees(text: string | RegExp): Promise<void> {
    return eventually(() => this.text.match(text));
  }

  roundTrip(): Promise<unknown> {
    return new Promise((resolve) => this.caller.client.unforwardIn("127.0.0.1", 1, resolve));
  }
}

describe("an arcade over ssh", () => {
  afterEach(async () => {
    for (const caller of callers.splice(0)) caller.drop();
    let isClosed = false;
    void arcade.close().then(() => (isClosed = true));
    await eventually(() => isClosed);
    expect(fair.troubles).toEqual([]);
  });

  test("`table WORD` seats them, and their ping is SSH's own", async () => {
    await open();
    const screens = [new Emulator(), new Emulator()];
    for (const [index, identity] of [ALICE, BOB].entries()) {
      const channel = await (await logIn(identity)).openShell(80, 24, index ? "TABLE Mango" : "table mango");
      channel.on("data", (text: string) => void screens[index]!.show(text));
    }
    await eventually(() =>
      screens.every(({ text }) => /Table mango[^]*Next: \w+ \d+ ms +v +\w+ \d+ ms/.test(text)),
    );
    expect(await arcade.status()).toMatchObject({ online: 2, tables: 0, matches: 0 });
    expect(await run("table mango")).toMatchObject({ code: 1, err: expect.stringContaining("ssh -t") });
    const caller = await logIn(ALICE);
    await caller.openShell(80, 24, "table $(x)");
    expect(await caller.hears("A table's word is")).toBe(true);
  });

  test("the bell rings when an opponent comes, and not for the countdown, for whoever has asked for it", async () => {
    await open();
    const rung = async (word: string, keys: string) => {
      const window = new Window();
      let bells = 0;
      window.terminal.onBell(() => bells++);
      window.caller = await logIn();
      const channel = await window.caller.openShell(80, 24, `table ${word}`);
      channel.on("data", (text: string) => void window.show(text));
      await window.sees("Waiting for someone");
      await window.types(keys);
      const other = await (await logIn()).openShell(80, 24, `table ${word}`);
      await window.sees("Press Enter");
      await window.types("\r", 500);
      other.write("\r");
      await window.sees("time-out");
      await window.types("", 4000);
      return bells;
    };
    expect([await rung("mango", ""), await rung("lemon", "\x0e")]).toEqual([0, 1]);
  });

  test("a key is an account, under its user name or one like it", async () => {
    await open();
    await (await Window.open(ALICE)).sees("alice at the arcade");
    await (await Window.open({ ...ALICE, username: "other" })).sees("alice at the arcade");
    await (await Window.open(as("ALICE"))).sees(/ALICE\d at the arcade/);
    await (await Window.open(as("\x1b[2J\n{x"))).sees("player at the arcade");
    expect(countAccounts(fair.db)).toBe(3);
  });

  test("with no key, nothing is asked, and one line says how to be remembered", async () => {
    await open();
    await (await Window.open()).sees("Unranked visitor. To be remembered, run ssh-keygen once");
    expect(countAccounts(fair.db)).toBe(0);
  });

  test("offering somebody's public key, without its signature, opens nothing of theirs", async () => {
    await open();
    await Window.open(ALICE);
    const [hers, his] = [ALICE, BOB].map(({ privateKey }) => utils.parseKey(privateKey!) as ParsedKey);
    class Impostor extends BaseAgent<ParsedKey> {
      getIdentities = (give: any) => give(null, [hers]);
      sign = (_: unknown, data: Buffer, ...rest: any[]) => rest.at(-1)(null, his!.sign(data));
    }
    await (await Window.open({ agent: new Impostor() })).sees("Unranked visitor");
    await expect(logIn({ agent: new Impostor(), tryKeyboard: false })).rejects.toThrow("authentication");
  });

  test("a code links one more key, once, and only in its time", async () => {
    await open();
    const alice = await (await Window.open(ALICE)).types("ak");
    const [link] = /link (\w+-){4}\w+/.exec(alice.text)!;
    expect(await run("link one-two-three-four-five", BOB)).toMatchObject({
      code: 1,
      err: expect.stringContaining("wrong"),
    });
    expect((await run(link)).err).toContain("needs an ssh key");
    expect(await run(link, BOB)).toMatchObject({
      code: 0,
      out: "This key now opens the account of alice.\n",
    });
    expect((await run(link, as("eve"))).code).toBe(1);
    await (await Window.open(BOB)).sees("alice at the arcade");

    const [late] = /link (\w+-){4}\w+/.exec((await alice.types("\rk", LINK_MINUTES * 60_000 + 1000)).text)!;
    expect((await run(late, as("eve"))).code).toBe(1);
    expect(listAccounts(fair.db)).toMatchObject([{ name: "alice", keys: 2 }]);
    expect(JSON.stringify(fair.events)).not.toContain(link.slice(5));
  });

  test("a key that has played keeps its own account, and the code is still good", async () => {
    await open();
    (await (await Window.open(BOB)).types("d\t \t \t ", 3000)).caller.drop();
    const [link] = /link (\w+-){4}\w+/.exec((await (await Window.open(ALICE)).types("ak")).text)!;
    await eventually(() => fair.venue.present.size === 1);
    expect((await run(link, BOB)).err).toContain("This key has played as bob");
    expect((await run(link, as("carol"))).code).toBe(0);
  });

  test("boards prints today's, and export a profile that opens at home", async () => {
    await open();
    expect(await run("export", ALICE)).toMatchObject({ code: 1, out: "" });
    await (await Window.open(ALICE)).types("d\t \t \t ", 3000);
    expect((await run("boards", ALICE)).out).toMatch(
      /puzzle of 2026-12-28 \(1 player\)\n> +1 +alice +Perfect/,
    );
    const { date, boards } = JSON.parse((await run("boards --json")).out);
    expect([date, boards.length]).toEqual([MONDAY, 7]);
    expect(boards[1]).toMatchObject({ game: "darts", kind: "daily", total: 1, you: null });
    expect(boards[1].top).toEqual([{ place: 1, name: "alice", result: "Perfect" }]);

    const home = tempFolder({ "profile.json": (await run("export", ALICE)).out });
    expect(carnival(`profile --saves ${home}`)).toMatchObject({
      code: 0,
      err: "",
      out: expect.stringContaining("alice"),
    });
  });

  test("no result is drawn until the database has it", async () => {
    await open();
    const alice = await (await Window.open(ALICE)).types("d\t \t ");
    let finishWriting!: () => void;
    const writing = new Promise<void>((resolve) => (finishWriting = resolve));
    fair.beforeQuery = (name) => name === "storeChanges" && writing;
    const before = alice.text;
    expect((await alice.types("\t ", 5000)).text).toBe(before);
    finishWriting();
    await alice.sees("Carnival darts");
  });

  test("other commands, file transfer and forwarding are refused", async () => {
    await open();
    for (const command of ["cat /etc/hostname", "boards; id", "scp -t .", ""])
      expect(await run(command, ALICE)).toMatchObject({
        code: 2,
        out: "",
        err: expect.stringContaining("no such command"),
      });
    const attempts: ((client: any, done: (error?: Error) => void) => void)[] = [
      (client, done) => client.sftp(done),
      (client, done) => client.forwardIn("127.0.0.1", 0, done),
      (client, done) => client.forwardOut("127.0.0.1", 1, "127.0.0.1", port, done),
      (client, done) => client.shell({}, { x11: true }, done),
    ];
    for (const attempt of attempts) {
      const { client } = await logIn(ALICE);
      expect(await new Promise((resolve) => attempt(client, resolve))).toHaveProperty("message");
    }
    expect(JSON.stringify(fair.events)).not.toContain("hostname");
  });

  test("a private arcade lets in the code, and keys that have given it", async () => {
    await open({ invite: "lemon-tart" });
    for (const identity of [ALICE, { username: "lemon" }])
      await expect(logIn(identity)).rejects.toThrow("authentication");
    await (await Window.open({ username: "lemon-tart" })).sees("Unranked visitor");
    await (await Window.open({ ...BOB, username: "lemon-tart" })).sees("player at the arcade");
    await Window.open({ ...ALICE, username: "alice+lemon-tart" });
    await (await Window.open(ALICE)).sees("alice at the arcade");
    expect(JSON.stringify(fair.events)).not.toContain("lemon");
  });

  test("a ban keeps out an address, and no other", async () => {
    await open();
    const window = await Window.open({ from: "127.0.0.2" });
    setAddressBan(fair.db, "127.0.0.2", true);
    await arcade.status();
    await window.sees("You are banned");
    expect((await run("boards", { from: "127.0.0.2" })).err).toContain("You are banned");
    expect((await run("boards")).code).toBe(0);
  });

  test.each([
    ["connections", "127.0.0.3", "the arcade is full"],
    ["address-connections", "127.0.0.1", "too many people are here from your address"],
    ["account-visits", "127.0.0.3", "You are here in 2 windows already"],
  ])("past the limit of %s, a newcomer is told why, until someone leaves", async (limit, from, words) => {
    await open({ limits: { [limit]: 2 } });
    const [first] = [await Window.open(ALICE), await Window.open(ALICE)];
    await (await Window.open({ ...ALICE, from })).sees(words);
    first.caller.drop();
    await eventually(() => fair.venue.present.size === 1);
    await (await Window.open({ ...ALICE, from })).sees("alice at the arcade");
  });

  test.each([
    ["accounts-a-minute", "127.0.0.3", 1],
    ["address-accounts-a-minute", "127.0.0.1", 2],
  ])("past the limit of %s, a new key plays as a visitor", async (limit, from, accounts) => {
    await open({ limits: { [limit]: 1 } });
    await Window.open(ALICE);
    await (await Window.open({ ...BOB, from })).sees("No new account can be made just now");
    await Window.open(as("carol", { from: "127.0.0.4" }));
    await (await Window.open({ ...ALICE, from })).sees("alice at the arcade");
    expect(countAccounts(fair.db)).toBe(accounts);
  });

  test("a connection that never logs in is closed", async () => {
    await open();
    const socket = connect(port, "127.0.0.1");
    await once(socket, "data");
    fair.clock.advance(LOGIN_MS);
    await once(socket.resume(), "close");
    expect(fair.venue.present.size).toBe(0);
  });

  test("a huge window is used only up to the limit", async () => {
    await open();
    const { lines } = await Window.open(ALICE, 300, 100);
    expect(lines.findLastIndex((line) => line.includes("q leave")) + 1).toBe(USUAL_LIMITS.rows);
    expect(Math.max(...lines.map((line) => line.length))).toBe(USUAL_LIMITS.columns);
  });

  test("a flood of input is cut off, with the game saved", async () => {
    await open();
    const alice = await (await (await Window.open(ALICE)).types("1")).types("t", 1000);
    alice.caller.send("a".repeat(2 * INPUT_BYTES.burst));
    await alice.caller.closed;
    await eventually(() => fair.venue.present.size === 0);
    await (await Window.open(ALICE)).sees("Continue");
  });

  test("output is rationed, however often the screen is asked for again", async () => {
    await open();
    const alice = await Window.open(ALICE);
    alice.output = "";
    for (let turn = 0; turn < 100; turn++) await alice.types("\x0c", 20);
    expect(Buffer.byteLength(alice.output) / BYTES_A_SECOND.text).toBeGreaterThan(1.5);
    expect(Buffer.byteLength(alice.output) / BYTES_A_SECOND.text).toBeLessThan(3);
  });

  test("nothing piles up for a client that stops reading", async () => {
    await open({ allowsPixels: true });
    const alice = await Window.open(ALICE, 160, 50);
    const { channel } = (([...fair.venue.present][0] as any).screen as any).guest;
    alice.caller.channel!.pause();
    let turnsWaiting = 0;
    for (let turn = 0; turn < 2000 && turnsWaiting < 50; turn++) {
      await alice.types("\x0c", 20);
      if (channel.writableLength > 0) turnsWaiting++;
      expect(channel.writableLength).toBeLessThan(50_000);
    }
    expect(turnsWaiting).toBe(50);
  });

  test("closing tells everyone, saves their games, and gives their terminals back", async () => {
    await open();
    const alice = await (await (await Window.open(ALICE)).types("1")).types("t", 1000);
    expect(await arcade.status()).toMatchObject({ online: 1, players: 1, tables: 1 });
    const closing = arcade.close();
    await alice.sees("The arcade is closing");
    await eventually(() => alice.caller.socket.destroyed);
    expect([
      await closing,
      alice.terminal.buffer.active.type,
      alice.terminal.modes.mouseTrackingMode,
    ]).toEqual([0, "normal", "none"]);
    expect(fair.db.all("SELECT path FROM files WHERE path LIKE 'unfinished/%'")).toHaveLength(1);
  });
});

test.each([
  ["connections-a-minute", [true, true, false, false]],
  ["address-connections-a-minute", [true, true, false, true]],
])("past the limit of %s, a connection is dropped, and a /64 is one address", async (limit, admitted) => {
  const gate = new Gate({ ...USUAL_LIMITS, [limit]: 2 });
  const passes = [];
  for (const address of ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"])
    passes.push(await gate.admit(address));
  expect(passes.map(Boolean)).toEqual(admitted);
});

test("only so many wait at the door of a full arcade", async () => {
  const gate = new Gate({ ...USUAL_LIMITS, connections: 1 });
  for (let host = 0; host < 50; host++) await gate.admit(`192.0.2.${host}`);
  expect(gate.dropped).toBe(50 - 1 - TOLD_WHY.all);
});
