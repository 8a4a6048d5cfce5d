// The real command in a pseudo-terminal. Every wait is for something on the screen, never for a length of time.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { PtySession } from "../../tools/terminals/pty";
import { CARNIVAL, carnival, carnivalInTerminal, FROM_CHECKOUT, inTerminal } from "../support/command";
import { tempFolder } from "../support/folders";
import { Guest, invitationOn } from "../support/guest";
import { listSaves } from "../support/on-disk";

const [COMMAND, CHECKOUT] = [CARNIVAL, FROM_CHECKOUT].map((words) => `'${words.join("' '")}'`);
const sliderColumn = ({ lines }: PtySession, glyphs: string) =>
  lines.find((line) => line.slice(24, 56).includes(glyphs))?.indexOf(glyphs, 24);

async function inMatch<Session extends PtySession>(session: Session): Promise<Session> {
  await session.until("Press t to start");
  session.send("t");
  await session.until("BLUE");
  return session;
}

function expectRestored({ terminal, output }: PtySession): void {
  expect(terminal.buffer.active.type).toBe("normal");
  expect(terminal.modes).toMatchObject({ mouseTrackingMode: "none", sendFocusMode: false });
  expect(output.lastIndexOf("\x1b[?25h")).toBeGreaterThan(output.lastIndexOf("\x1b[?25l"));
  expect(output.split("\x1b[<u").length).toBe(output.split("\x1b[>31u").length);
}

test("both players' keys move their sliders, and quitting leaves the result and the terminal as it was", async () => {
  const session = await inMatch(
    inTerminal(["sh", "-c", `stty -g; ${COMMAND} hockey --ascii --goals 99; stty -g`]),
  );
  session.send("\x1b[Dd");
  await session.until(
    () => sliderColumn(session, "#######") === 33 && sliderColumn(session, "=======") === 41,
  );
  session.send("q");
  await session.until("Game Over");
  session.send("q");
  expect(await session.exited).toBe(0);
  expectRestored(session);
  const [before, result, saved, after] = session.output
    .replace(/\x1b\[\?1049h[^]*\x1b\[\?1049l/, "")
    .trim()
    .split(/\r*\n/);
  expect(result).toMatch(/^Match abandoned/);
  expect(saved).toBe("Saved. To go on: carnival hockey --resume");
  expect(after).toBe(before);
});

test("with key releases a slider goes on until its key is let go", async () => {
  const session = await inMatch(carnivalInTerminal("hockey --ascii --goals 99"));
  session.send("\x1b[?31u\x1b[D");
  await session.until(() => sliderColumn(session, "#######") === 24);
});

test.each([
  ["Ctrl+C", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("%s saves the match, restores the terminal and exits %d", async (how, code) => {
  const session = await inMatch(carnivalInTerminal("hockey --goals 99"));
  if (how === "Ctrl+C") session.send("\x03");
  else session.pty.kill(how);
  expect(await session.exited).toBe(code);
  expectRestored(session);
  expect(carnival("hockey --resume --json", "", session.cwd).json()).toMatchObject([
    { paused: true, rules: "deluxe", settings: { goals: 99 } },
  ]);
});

test.each([
  ["merchant", "Press Enter", "\r", "Money", 1],
  ["darts Circle1.dat", "(x y)", "1 1\r", "Round: 2", 0],
])(
  "a window that is closed under %s saves it, and ends it quietly",
  async (args, first, keys, then, saves) => {
    // The shell outlives the window, to say how the game ended.
    const session = inTerminal(["sh", "-c", `trap : HUP; ${COMMAND} ${args} 2>errors; echo $? >code`]);
    const read = (name: string) =>
      existsSync(join(session.cwd, name)) ? readFileSync(join(session.cwd, name), "utf8") : "";
    await session.until(first);
    session.send(keys);
    await session.until(then);
    (session.pty as any).destroy();
    await session.until(() => read("code") !== "");
    expect([read("code"), read("errors"), listSaves(join(session.cwd, "saves")).length]).toEqual([
      "129\n",
      "",
      saves,
    ]);
  },
);

test("after kill -STOP and fg the match is paused, and the keys work", async () => {
  const session = inTerminal(["bash", "--norc", "-i"]);
  session.send(`sh -c 'echo $$ >pid; exec "$@"' - ${COMMAND} hockey --goals 99\r`);
  await inMatch(session);
  process.kill(Number(readFileSync(join(session.cwd, "pid"), "utf8")), "SIGSTOP");
  await session.until("Stopped");
  session.send("fg\r");
  await session.until("PAUSED");
  session.send("q");
  await session.until("Game Over");
});

test("a terminal that stops reading holds up neither a guest, nor a signal, nor the save", async () => {
  const host = carnivalInTerminal("hockey --host --port 0 --goals 99");
  await host.until("Host key");
  const guest = await Guest.join(invitationOn(host.text));
  await host.until("Your friend is here");
  host.pty.pause();
  host.send("t");
  // Whole frames soon fill whatever the system holds for a terminal.
  const redraws = setInterval(() => host.send("\x0c"), 5);
  await guest.until("1:58").finally(() => clearInterval(redraws));
  host.pty.kill("SIGTERM");
  await guest.until("The host has closed the table.");
  expect([await host.exited, listSaves(join(host.cwd, "saves")).length]).toEqual([143, 1]);
});

test("a crash restores the terminal before it is reported", async () => {
  const cwd = tempFolder({
    "crash.js": 'process.on("SIGUSR2", () => { throw new Error("planted fault"); });',
  });
  const session = await inMatch(
    carnivalInTerminal("hockey", { cwd, env: { NODE_OPTIONS: "--require ./crash.js" } }),
  );
  session.pty.kill("SIGUSR2");
  expect(await session.exited).toBe(1);
  expectRestored(session);
  expect(session.text).toContain("planted fault");
});

test("Ctrl+Z gives the shell its terminal, and fg brings the game back, paused", async () => {
  const session = inTerminal(["bash", "--norc", "-i"]);
  session.send(`${CHECKOUT} hockey --goals 99\r`);
  await inMatch(session);
  session.send("\x1a");
  await session.until("Stopped");
  expectRestored(session);
  session.send("fg\r");
  await session.until("PAUSED");
  session.send("\x03");
  await session.until("Match abandoned");
});

test("resizing redraws, a small window says what it needs, and losing focus pauses", async () => {
  const session = await inMatch(carnivalInTerminal("hockey --goals 99"));
  session.send("\x1b[O");
  await session.until("PAUSED");
  session.resize(60, 20);
  await session.until("needs 76x20");
  session.resize(140, 50);
  await session.until(() => session.lines[49]!.includes("p resume"));
});

test("a locale that is not UTF-8 gets ASCII, and a dumb terminal a message", async () => {
  const session = await inMatch(carnivalInTerminal("hockey", { env: { LANG: "C" } }));
  expect(session.output).not.toMatch(/[^\0-~]/);
  const dumb = carnivalInTerminal("hockey", { env: { TERM: "dumb" } });
  expect([await dumb.exited, dumb.output.includes("\x1b")]).toEqual([1, false]);
  expect(dumb.output).toContain("carnival darts");
  await carnivalInTerminal("hockey --unicode", { env: { LANG: "C" } }).until("┌");
});

test("a real mouse click on a port sails the merchant there", async () => {
  const session = carnivalInTerminal("merchant --seed 1");
  await session.until("Press Enter");
  session.send("\r");
  await session.until("Money");
  session.send("\x1b[<0;38;10M\x1b[<0;38;10m");
  await session.until("─ Calicut ─");
});

test("darts that are typed read as those that are piped, in colour", async () => {
  const session = carnivalInTerminal("darts");
  const answers = ["Circle1.dat", "10 10", "20 20", "30 30"];
  for (const [index, answer] of answers.entries()) {
    await session.until(() => session.text.split(/name:|\(x y\):/).length === index + 2);
    session.send(`${answer}\r`);
  }
  expect(await session.exited).toBe(0);
  expect(`${session.text.trim()}\n`).toBe(carnival("darts", answers.join("\n")).out);
  expect(session.output).toContain("\x1b[31m[Red");
});

test("? and q work at the prompt for a person, and are still bad throws in a pipe", async () => {
  const session = carnivalInTerminal("darts Circle1.dat");
  await session.until("(x y)");
  session.send("?\r");
  await session.until("The board spans");
  session.send("q\r");
  expect(await session.exited).toBe(0);
  expect(session.text).toContain("Left unfinished.");
  expect(carnival("darts Circle1.dat", "q\n?\n1 1 2 2 3 3").out).toContain("Out of darts!");
});

test("the first miss at a terminal is told where the board is", async () => {
  const session = carnivalInTerminal("darts Targets --darts 2");
  await session.until("(x y)");
  session.send("999 0 999 0\r");
  expect(await session.exited).toBe(0);
  expect(session.text.match(/.*--show.*/g)).toEqual([
    "The board spans x -89 to 89 and y -65.6 to 71. --show draws it.",
  ]);
});

test("--host lets a guest in, who is told when the host is killed", async () => {
  const host = carnivalInTerminal("hockey --host --port 0");
  await host.until("Host key");
  const guest = await Guest.join(invitationOn(host.text));
  await host.until("Your friend is here");
  host.send("t");
  await guest.until("GUEST");
  host.pty.kill("SIGTERM");
  await guest.until("The host has closed the table.");
  expect([await host.exited, guest.terminal.buffer.active.type]).toEqual([143, "normal"]);
});

test("a hosted match that Ctrl+C cut short goes on with --resume --host, once the guest is back", async () => {
  const first = carnivalInTerminal("hockey --host --port 0 --goals 99");
  await first.until("Host key");
  await Guest.join(invitationOn(first.text));
  await first.until("Your friend is here");
  first.send("t");
  await first.until("1:59");
  first.send("\x03");
  await first.exited;
  expect(first.text).toContain("carnival hockey --resume --host");

  const host = carnivalInTerminal("hockey --resume --host --port 0", { cwd: first.cwd });
  await host.until("Host key");
  const guest = await Guest.join(invitationOn(host.text));
  await guest.until("First to 99");
  guest.send("p");
  await host.until("p pause");
});

test("a match against the computer cannot be resumed with a guest", () => {
  const { cwd } = carnival("hockey --computer", "t q");
  expect(carnival("hockey --resume --host --port 0", "", cwd)).toMatchObject({
    code: 1,
    err: expect.stringContaining("no seat for a guest"),
  });
});

test.each([
  ["SIGXCPU", 152],
  ["SIGALRM", 142],
])("%s, as from ulimit or a timer, saves the match and restores the terminal", async (signal, code) => {
  const session = await inMatch(carnivalInTerminal("hockey"));
  session.pty.kill(signal);
  expect([await session.exited, listSaves(join(session.cwd, "saves")).length]).toEqual([code, 1]);
  expectRestored(session);
});
