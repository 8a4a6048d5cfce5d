import { Emulator } from "../../tools/terminals/emulator";
import { atTerminal } from "../support/at-terminal";

const KITTY = "\x1b[?31u";
const ATTRIBUTES = "\x1b[?62c";
const inPort = () => atTerminal().sends("3\r\t\r", 4000);

describe("in port", () => {
  test("b spends the money", () => {
    expect(inPort().sends("b").state.money).toBeLessThan(200);
  });

  test.each([
    "\x1bb",
    "\x1b[98;9u",
    "\x1b[[B",
    "\x1b[200~bob\x1b[201~",
    "\x1b[1;5C",
    "\x1b_Gi=31;OK\x1b\\",
    "\x1bP>|kitty\x1b\\",
  ])("%j spends none", (bytes) => {
    expect(inPort().sends(bytes, 2000).state).toMatchObject({ money: 1000, port: "Calicut" });
  });
});

test("a paste goes into a name, up to its first line end", () => {
  const player = atTerminal().sends("23   ", 2000, "n\x1b[200~Ann\x1b[2J\rqq\x1b[201~");
  expect(player.screen).toContain("Ann[2J_");
  expect(player.sends("\r").screen).toMatch(/1 .*Ann\[2J /);
});

test("another alphabet gets a hint, but not in a name; full-width letters work", () => {
  expect(atTerminal().sends("1е").screen).toContain("switch your keyboard layout");
  expect(atTerminal().sends("23   ", 2000, "nе").screen).not.toContain("switch");
  expect(atTerminal().sends("1ｔ").state.phase).toBe("countdown");
});

describe.each([
  ["hockey", "1t"],
  ["the booth", "23"],
  ["a voyage", "3\r"],
])("in %s a held p is one pause", (_, start) => {
  const held = (key: string, repeats: number) => [key, 500, ...Array(repeats).fill([key, 33]).flat()];

  test.each([10, 11])("where %d repeats come as presses, or as plain letters", (repeats) => {
    for (const steps of [[KITTY, ...held("\x1b[112u", repeats), "\x1b[112;1:3u"], held("p", repeats)])
      expect(atTerminal().sends(start, 2000, ...steps, 3000).screen).toContain("PAUSED");
  });
});

test("deluxe hockey gives a second to get ready after a pause, in which p pauses again", () => {
  const player = atTerminal().sends("1t", 2000, "p", 1000, "p", 900);
  expect([player.screen.includes("GET READY"), player.state.seconds]).toEqual([true, 0.5]);
  expect(player.sends("p", 3000).state.seconds).toBe(0.5);
  expect(player.sends("p", 1500).state.seconds).toBe(1);
});

test("two players are told to tap, unless the terminal reports releases", () => {
  expect(atTerminal().sends("1").screen).toContain("Tap the keys");
  expect(atTerminal().sends("1t?").screen).toContain("Tap the keys");
  expect(atTerminal().sends(KITTY, "1").screen).not.toContain("Tap the keys");
});

test("Ctrl+L draws everything again", async () => {
  const player = atTerminal().sends("1");
  const emulator = new Emulator();
  player.seen.output = "";
  await emulator.show(player.sends("\x0c").seen.output);
  expect(emulator.text).toContain("Rounds a level");
});

test.each([
  [8, true],
  [15, false],
])("a sample that leaves the cursor in column %d keeps the Unicode look: %s", (column, unicode) => {
  const player = atTerminal().sends(`\x1b[1;${column}R`, "\x1b[1;2R");
  expect([player.stage.look.unicode, player.seen.output.split("\x1b[6n").length]).toEqual([unicode, 2]);
  player.stage.settings.change({ unicode: true });
  expect(player.stage.look.unicode).toBe(true);
});

test.each([
  ["\x1b[B", "2 Darts"],
  ["1\x1b[B\x1b[B", "Slider size"],
  ["3\r\t\r", "(p)epper"],
  ["3\rq", "continue it later"],
])("after %j the hidden cursor is on the row with %j", async (keys, text) => {
  const emulator = new Emulator();
  await emulator.show(atTerminal().sends(keys).sends(4000).seen.output);
  expect(emulator.lines[emulator.terminal.buffer.active.cursorY]).toContain(text);
  expect(emulator.output).not.toMatch(/\?[\d;]*25h/);
});

describe("leaving", () => {
  test("keeps reading until the terminal has answered, so that no release reaches the shell", () => {
    const { seen, sends } = atTerminal().sends(KITTY, ATTRIBUTES, 1000, "\x1b[113u");
    expect(seen.output).toMatch(/\x1b\[<u.*\x1b\[c/s);
    sends(75, "\x1b[113;1:3u");
    expect(seen).toMatchObject({ isRaw: true, isClosed: false });
    sends(75, ATTRIBUTES);
    expect(seen).toMatchObject({ isRaw: false, isClosed: true });
  });

  test("does not wait for ever, nor at all for a terminal that never answers", () => {
    expect(atTerminal().sends(ATTRIBUTES, "q", 1500).seen.isClosed).toBe(true);
    expect(atTerminal().sends(1000, "q").seen).toMatchObject({ isRaw: false, isClosed: true });
  });

  test("leaves no picture on a terminal that has no alternate screen", async () => {
    const emulator = new Emulator();
    await emulator.show(
      atTerminal()
        .sends("1t", 1000)
        .sends("\x03")
        .seen.output.replace(/\x1b\[\?1049[hl]/g, ""),
    );
    expect(emulator.text.trim()).toMatch(/^Match abandoned[^]{0,120}$/);
  });
});

test("a terminal that is not reading misses frames, and then gets the current picture", async () => {
  let isStalled = false;
  const player = atTerminal({ congested: () => isStalled }).sends("1t");
  const before = player.seen.output;
  isStalled = true;
  expect(player.sends(5000, "p").seen.output).toBe(before);
  isStalled = false;
  const emulator = new Emulator();
  await emulator.show(player.sends().seen.output);
  expect(emulator.lines.map((line) => line.trimEnd())).toEqual(player.stage.text());
});
