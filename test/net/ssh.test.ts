// A real server on loopback, with the host's screens in this process and on an instant clock.
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { makeDice, wholeBetween } from "../../src/engine/dice";
import type { HostPage } from "../../src/games/hockey/screens/host-page";
import { WORDS, WORDS_IN_CODE } from "../../src/net/code";
import { LOGIN_MS } from "../../src/net/connection";
import { hostKeyIn } from "../../src/net/host-key";
import { MAX_WAITING, openSshServer } from "../../src/net/ssh-server";
import { WRONG_CODE_MS } from "../../src/net/table-connection";
import { Emulator } from "../../tools/terminals/emulator";
import { tempFolder } from "../support/folders";
import { dial, Guest, invitationOn, logIn } from "../support/guest";
import { listReplays, listSaves } from "../support/on-disk";
import { atHockey, type Player } from "../support/player";

const hosts: Player[] = [];
afterEach(() => hosts.splice(0).forEach(({ stage }) => stage.rescue()));

async function hostTable(setup = {}, port = 0) {
  const host = atHockey(setup, { settings: tempFolder(), network: { openServer: openSshServer } });
  hosts.push(host);
  const { hosting } = host.stage.top as HostPage;
  hosting.port = port;
  await hosting.open("127.0.0.1");
  return { host, invitation: invitationOn(host.screen) };
}

const eventually = (condition: () => boolean) => new Emulator().until(condition);

/** The host's clock has to run for a guest's allowance to refill. */
const sees = (host: Player, guest: Guest, text: string) =>
  guest.until(() => guest.text.includes(text) || !host.does("wait 50ms"));

async function startedMatch(setup = {}) {
  const { host, invitation } = await hostTable(setup);
  const guest = await Guest.join(invitation);
  host.does("t");
  await sees(host, guest, "GUEST");
  return { host, guest, invitation };
}

test("a code has at least 40 bits, and each table has its own", async () => {
  expect(WORDS_IN_CODE * Math.log2(new Set(WORDS).size)).toBeGreaterThanOrEqual(40);
  expect(new Set(WORDS).size).toBe(WORDS.length);
  expect((await hostTable()).invitation.code).not.toBe((await hostTable()).invitation.code);
});

test("the host key is made once, is private, and its fingerprint is shown with who can reach the table", async () => {
  const { host } = await hostTable();
  const folder = join(host.stage.settings.path, "..");
  expect(statSync(join(folder, "ssh_host_ed25519_key")).mode & 0o777).toBe(0o600);
  expect(host.screen).toContain(hostKeyIn(folder).fingerprint);
  expect(host.screen).toContain("this machine only");
});

test("the welcome screen opens a table and closes it again", async () => {
  const host = atHockey({}, { settings: tempFolder(), network: { openServer: openSshServer } });
  hosts.push(host);
  (host.stage.top as HostPage).hosting.port = 0;
  host.does("h m");
  await eventually(() => host.screen.includes("Host key"));
  const invitation = invitationOn(host.screen);
  const guest = await Guest.join(invitation);
  host.does("h y");
  await guest.until("The host has closed the table.");
  await expect(logIn(invitation)).rejects.toThrow();
});

test("a busy port gets a clear message", async () => {
  await expect(hostTable({}, (await hostTable()).invitation.port)).rejects.toThrow(
    "another program is using that port",
  );
});

test("a full match: the host starts once the guest is there, and the winner names the entry", async () => {
  const { host, invitation } = await hostTable({ goals: 1, level: "easy" });
  expect(host.does("t").state.phase).toBe("welcome");
  const guest = await Guest.join(invitation, 120, 40);
  await sees(host, guest, "The host will start");
  host.does("t press left").waitsFor(({ over }) => over);
  expect(host.state.winner).toBe("top");
  await sees(host, guest, "Guest wins");
  expect(host.screen).not.toContain("name your entry");

  guest.send("n{bold}\x1b[31m龍\r");
  await eventually(() => host.screen.includes("{bold}龍"));
  expect(readFileSync(join(host.folder, "save_best_10.game"), "utf8")).toContain(",{bold}龍,");
  expect(listReplays(host.folder)).toHaveLength(1);
  guest.send("r");
  await eventually(() => host.screen.includes("Guest wants a rematch"));
  expect(host.does("r").state.over).toBe(false);
});

test("the guest sees their own slider at the bottom, and their left is their own", async () => {
  const { host, guest } = await startedMatch();
  expect(guest.lines.findIndex((line) => line.includes("GUEST"))).toBeGreaterThan(12);
  guest.send("\x1b[Dp");
  await eventually(() => host.state.paused);
  expect(host.does("p wait 400ms").state.sliders).toMatchObject({
    top: { x: expect.closeTo(20) },
    bottom: { x: 16 },
  });
});

test("a wrong code is held for a while, and then cut off", async () => {
  const { host, invitation } = await hostTable();
  const before = host.frontend.clock.now();
  let outcome: unknown;
  logIn({ ...invitation, code: "guess" }).catch((error) => (outcome = error));
  await eventually(() => outcome !== undefined || !host.does("wait 100ms"));
  expect(String(outcome)).toMatch(/authentication|closed/);
  expect(host.frontend.clock.now() - before).toBeGreaterThanOrEqual(WRONG_CODE_MS);
  expect(host.screen).toContain("Waiting for your friend");
});

test("connections that have not logged in are limited in number and in time", async () => {
  const { host, invitation } = await hostTable();
  const waiting = Array.from({ length: MAX_WAITING }, () => dial(invitation.port));
  await Promise.all(waiting.map((socket) => once(socket, "data")));
  await expect(logIn(invitation)).rejects.toThrow();
  host.does(`wait ${LOGIN_MS}ms`);
  await eventually(() => waiting.every(({ destroyed }) => destroyed));
  expect((await Guest.join(invitation)).text).toContain("Air Hockey");
});

test.each([
  ["a command", (client: any, done: any) => client.exec("true", done)],
  ["file transfer", (client: any, done: any) => client.sftp(done)],
  ["a subsystem", (client: any, done: any) => client.subsys("netconf", done)],
  [
    "a forward to the table's own port",
    (client: any, done: any, port: number) => client.forwardOut("127.0.0.1", 1, "127.0.0.1", port, done),
  ],
  ["a forward from the host", (client: any, done: any) => client.forwardIn("127.0.0.1", 0, done)],
  ["X11", (client: any, done: any) => client.shell({}, { x11: true }, done)],
])("%s is refused", async (_, request) => {
  const { invitation } = await hostTable();
  const client = await logIn(invitation);
  expect(await new Promise((resolve) => request(client, resolve, invitation.port))).toMatchObject({
    message: expect.stringMatching(/Unable|failure/),
  });
});

test("a guest's keys neither save nor stop the host, and Ctrl+C ends only their own visit", async () => {
  const { host, guest } = await startedMatch();
  guest.send("\x13\x1askh");
  await eventually(() => host.state.paused);
  expect(listSaves(host.folder)).toEqual([]);
  guest.send("q");
  await eventually(() => host.state.over);
  expect(host.screen).toContain("Guest gave up");
  guest.send("\x03");
  await guest.until(() => guest.closed);
  expect([host.frontend.ending, guest.terminal.buffer.active.type]).toEqual([null, "normal"]);
});

test("if the guest drops the match pauses, and the same line brings them back", async () => {
  const { host, guest, invitation } = await startedMatch();
  guest.socket.destroy();
  await eventually(() => host.state.paused);
  expect(host.does("p").screen).toContain("Waiting for the guest");
  (await Guest.join(invitation)).send("p");
  await eventually(() => !host.state.paused);
});

test("eight more may watch and no more, and the host's leaving restores every terminal", async () => {
  const { host, guest, invitation } = await startedMatch();
  const watchers = [];
  for (let count = 0; count < 8; count++) watchers.push(await Guest.join(invitation));
  expect((await Guest.join(invitation)).text).toContain("table is full");
  watchers[0]!.send("pq");
  await watchers[0]!.until(() => watchers[0].closed);
  expect(host.state).toMatchObject({ paused: false, over: false });

  host.does("q q");
  for (const each of [guest, ...watchers.slice(1)]) {
    await each.until(() => each.closed);
    expect([each.terminal.buffer.active.type, each.terminal.modes.mouseTrackingMode]).toEqual([
      "normal",
      "none",
    ]);
    expect(each.text).toContain("The host has closed the table.");
  }
});

test("a guest who stops reading misses frames, and then gets the current picture", async () => {
  const { host, guest } = await startedMatch({ goals: 99, rounds: 9 });
  guest.channel.pause();
  for (let frame = 0; frame < 20_000; frame++) await host.does("wait 33ms");
  const { level, round } = host.does("p").state;
  guest.channel.resume();
  await sees(host, guest, "PAUSED");
  expect(guest.lines[0]!.toLowerCase()).toContain(`${level} · round ${round}`);
  // The 2 MB that SSH allows in flight, and little more. Every frame would have been twice that.
  expect(Buffer.byteLength(guest.output)).toBeLessThan(2_400_000);
});

test("a guest at 80x24 gets under 20 KB a second, even when asking for whole frames", async () => {
  const { host, guest } = await startedMatch();
  const before = guest.socket.bytesRead;
  for (let frame = 0; frame < 300; frame++) {
    guest.channel.setWindow(24, 80, 0, 0);
    await new Promise((resolve) => setImmediate(resolve));
    host.does("wait 17ms");
  }
  host.does("p");
  await sees(host, guest, "PAUSED");
  expect((guest.socket.bytesRead - before) / (host.frontend.clock.now() / 1000)).toBeLessThan(20_000);
});

test("garbage, before or after logging in, and an absurd window, do the table no harm", async () => {
  const { host, invitation } = await hostTable();
  const dice = makeDice(1);
  const garbage = Buffer.from(Array.from({ length: 20_000 }, () => wholeBetween(dice, 4, 255)));
  const stranger = dial(invitation.port).resume();
  stranger.end(Buffer.concat([Buffer.from("SSH-2.0-x\r\n"), garbage]));
  await once(stranger, "close");

  const rude = await Guest.join(invitation, 2 ** 31, 2 ** 31);
  rude.send(Buffer.concat([garbage, Buffer.from("....\x03")]));
  await rude.until(() => rude.closed);
  await Guest.join(invitation);
  expect(host.does("t").state.phase).toBe("countdown");
});

test("a guest's terminal is asked for nothing that would garble typing if the link died", async () => {
  const { guest } = await startedMatch();
  expect(guest.output).not.toMatch(/\x1b\[[>=]\d+(;\d)?u|\?9001h/);
});

test("the invitation files the key under a name of its own, and its longest form fits 76 columns", async () => {
  const aliasOf = async () => /@127.0.0.1 -o HostKeyAlias=(\w+)$/m.exec((await hostTable()).host.screen)![1]!;
  const alias = await aliasOf();
  expect(alias).not.toBe(await aliasOf());
  const code = Array(WORDS_IN_CODE)
    .fill(WORDS.toSorted((a, b) => b.length - a.length)[0])
    .join("-");
  expect(`ssh -p 65535 ${code}@192.168.100.200 -o HostKeyAlias=${alias}`.length).toBeLessThanOrEqual(76);
});

test("a guest who opens a channel with a maximum packet size of 0 is hung up on, and the next is seated", async () => {
  const { host, invitation } = await hostTable();
  const client = await logIn(invitation);
  const protocol = (client as any)._protocol;
  const open = protocol.session.bind(protocol);
  protocol.session = (channel: number, window: number) => open(channel, window, 0);
  const refusal = await new Promise((resolve) => client.shell(resolve));
  expect(refusal).toBeInstanceOf(Error);
  await sees(host, await Guest.join(invitation), "You are in");
});
