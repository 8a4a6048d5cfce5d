// The real commands, on loopback.
import { join } from "node:path";
import { parseInvitation } from "../../src/net/invitation";
import { systemClock } from "../../src/terminal/system-clock";
import { Path, TYPICAL } from "../../tools/network/path";
import { Relay } from "../../tools/network/relay";
import { carnival, carnivalInTerminal } from "../support/command";
import { Guest, invitationOn } from "../support/guest";
import { listReplays } from "../support/on-disk";

const WORD = "owl-lamp-crab-fern-kite@127.0.0.1:2222/0123456789abcd";

async function hosted(flags = "") {
  const host = carnivalInTerminal(`hockey --host --port 0 ${flags}`);
  await host.until("Host key");
  return { host, word: /carnival join (\S+)/.exec(host.text)![1]! };
}

test.each([`carnival join ${WORD}`, ` "${WORD}" `, `${WORD.toUpperCase()}.`])(
  "%j is the same invitation",
  (text) => {
    expect(parseInvitation(text)).toEqual(parseInvitation(WORD));
  },
);

test.each([
  [`join ${WORD.slice(0, -1)}`, 2, "not a whole invitation"],
  [`join ${WORD.replace("2222", "70000")}`, 2, "no port 70000"],
  [`join ${WORD}`, 1, "needs a keyboard"],
])("%s exits %d", (args, code, message) => {
  expect(carnival(args)).toMatchObject({ code, err: expect.stringContaining(message) });
});

test("a wrong key, a wrong code and a closed table each get one line", async () => {
  const { host, word } = await hosted();
  const refusalOf = async (invitation: string) => {
    const joiner = carnivalInTerminal(`join ${invitation}`);
    expect(await joiner.exited).toBe(1);
    expect(joiner.output).toMatch(/^carnival: [^\n\x1b]+\r\n$/);
    return joiner.output;
  };
  expect(await refusalOf(word.replace(/\w+$/, "0123456789abcd"))).toContain("is not the invitation's");
  expect(await refusalOf(`not-${word}`)).toContain("does not know that code");
  host.send("hy");
  await host.until("host online");
  expect(await refusalOf(word)).toContain("no table is open there");
});

test("a joiner comes back from a dropped link, plays a match beside a watcher, and is told when the host goes", async () => {
  const { host, word } = await hosted("--rounds 1 --goals 1 --level hard");
  const invitation = invitationOn(host.text);
  const relay = new Relay(invitation.port, new Path(systemClock, TYPICAL));
  const joiner = carnivalInTerminal(`join ${word.replace(/:\d+/, `:${await relay.open()}`)}`);
  try {
    await joiner.until("Host is here");
    const watcher = await Guest.join(invitation);
    host.send("t");
    await joiner.until("Host is ready");
    relay.dropConnections();
    // A key is lost while the link is down, and a busy machine may look like a stall.
    const prompts = setInterval(
      () => joiner.send(/Press (t)|(p) to resume/.exec(joiner.text)?.slice(1).join("") ?? ""),
      1000,
    );
    await joiner.until("Game Over").finally(() => clearInterval(prompts));
    expect(relay.connections).toBeGreaterThan(1);
    await watcher.until("Game Over");
    host.pty.kill("SIGTERM");
    expect([await joiner.exited, joiner.terminal.buffer.active.type]).toEqual([0, "normal"]);
  } finally {
    relay.close();
  }
  expect(joiner.text).toMatch(/wins in[^]*The host has closed the table/);
  expect(carnival(`replay ${listReplays(join(joiner.cwd, "saves"))[0]} --verify`).code).toBe(0);
});
