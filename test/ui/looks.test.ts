import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { SettingsFile } from "../../src/ui/stage/settings";
import { Emulator } from "../../tools/terminals/emulator";
import { CELL_PIXELS } from "../../tools/terminals/images";
import { atTerminal } from "../support/at-terminal";
import { tempFolder } from "../support/folders";

const CELL_SIZE = "\x1b[6;18;9t";
const KITTY = `\x1bP>|kitty(0.26.5)\x1b\\${CELL_SIZE}\x1b[?62;c\x1b_Gi=31;OK\x1b\\\x1b[?62;c`;
const FOOT = `\x1bP>|foot(1.13.1)\x1b\\${CELL_SIZE}\x1b[?62;4c\x1b[?62;4c`;
const UNKNOWN = "\x1b[?62;c";

const KITTY_IMAGE = /\x1b_G[^\x1b]*a=[tTp]/;
const SIXEL_IMAGE = /\x1bP[\d;]*q/;
const FINE_GLYPH = /[▖▗▘▝▙▛▜▟▂▆▎▊]/;

/** Takes up the menu's offer, and leaves the Settings that it opens. */
const PIXELS = ["g", 300, "q", 300];

const inHockey = (answers: string, steps: (string | number)[] = [600]) =>
  atTerminal().sends(answers, 100, ...steps, "1", 100, "t", 2500);

test("a terminal that is not known gets half blocks", () => {
  const { output } = inHockey(UNKNOWN).seen;
  expect(output).toContain("▄");
  expect(output).not.toMatch(FINE_GLYPH);
});

describe.each([
  ["kitty", KITTY, KITTY_IMAGE],
  ["foot", FOOT, SIXEL_IMAGE],
])("in %s", (_, answers, image) => {
  test("the default is fine characters, and not pixels", () => {
    const { output } = inHockey(answers).seen;
    expect(output).toMatch(FINE_GLYPH);
    expect(output).not.toMatch(image);
  });

  test("pixels are there for the asking, and change no result", () => {
    const player = inHockey(answers, PIXELS);
    expect(player.seen.output).toMatch(image);
    const { puck, seconds } = inHockey(UNKNOWN).state;
    expect(seconds).toBeGreaterThan(0);
    expect(player.state).toMatchObject({ puck, seconds });
  });

  test("a paused game in pixels sends nothing", () => {
    const player = inHockey(answers, PIXELS).sends("p", 500);
    player.seen.output = "";
    expect(player.sends(5000).seen.output).toBe("");
  });
});

/** Through each game, with a dialog over it, and back to the menu. Numbers are waits. */
const TOUR = [
  ["1", "t", 2500],
  ["?"],
  [" ", "p", 1500],
  ["q"],
  ["q", "2", 500],
  ["3", 500, " ", 300],
  [1000, "?"],
  [" ", "q"],
  ["y", "q", "3", "\r", "\t", 500],
  ["\r", 3000],
  ["?"],
  [" ", "\t"],
];

const colorsOf = (screen: Emulator) =>
  Array.from({ length: 160 * 48 }, (_, index) =>
    screen.colorAt(0.2 + (index % 160) / 2, 0.4 + Math.floor(index / 160)),
  );

test("kitty's images never lie over text, and frame by frame come to the same as one whole frame", async () => {
  const player = atTerminal().sends(KITTY, 100, ...PIXELS);
  const screen = new Emulator();
  for (const steps of TOUR) {
    await screen.show(player.sends(...steps).seen.output);
    player.seen.output = "";
    const letters = screen.lines.flatMap((line, row) =>
      [...line].flatMap((glyph, column) => (glyph === " " ? [] : [{ column, row }])),
    );
    const covered = letters.filter(({ column, row }) =>
      screen.images.colorAt((column + 0.5) * CELL_PIXELS.width, (row + 0.5) * CELL_PIXELS.height),
    );
    expect(covered).toEqual([]);

    const followed = colorsOf(screen);
    await screen.show(player.sends("\x0c").seen.output);
    player.seen.output = "";
    expect(colorsOf(screen)).toEqual(followed);
  }
  expect(screen.images.placements.size).toBeGreaterThan(20);
});

test("sixel's changed boxes come to the same as one whole frame", async () => {
  const player = inHockey(FOOT, PIXELS);
  for (let frame = 0; frame < 60; frame++) player.sends(50);
  const screen = new Emulator();
  await screen.show(player.seen.output);
  const followed = colorsOf(screen);
  player.seen.output = "";
  await screen.show(player.sends("\x0c").seen.output);
  expect(colorsOf(screen)).toEqual(followed);
  expect(followed).toContain("255,255,255");
});

test.each<[string, (player: ReturnType<typeof atTerminal>) => unknown]>([
  ["quitting", (player) => player.sends("\x03", 2000)],
  ["Ctrl+Z", (player) => player.terminal.suspend(() => undefined)],
  ["a crash", (player) => player.terminal.abandon()],
  ["a resize to a window that is too small", (player) => player.terminal.resize({ columns: 60, rows: 15 })],
  ["going back to the menu", (player) => player.sends("q", 100, "q")],
])("no image is left after %s", async (_, act) => {
  const player = inHockey(KITTY, PIXELS);
  const screen = new Emulator();
  await screen.show(player.seen.output);
  expect(screen.images.placements.size).toBeGreaterThan(3);
  player.seen.output = "";
  act(player);
  await screen.show(player.sends(100).seen.output);
  expect([screen.images.placements.size, screen.images.stored.size]).toEqual([0, 0]);
});

test("the menu offers pixels in one run only, and only where there are any", () => {
  const settings = tempFolder();
  const isOffered = (answers: string) =>
    atTerminal({}, "deluxe", new SettingsFile(LOCAL_DISK, settings))
      .sends(answers, 100)
      .screen.includes("real pixels");
  expect([UNKNOWN, KITTY, KITTY].map(isOffered)).toEqual([false, true, false]);
});

test("a look that the terminal lacks gives a message, and its default", () => {
  const player = atTerminal({}, "deluxe", new SettingsFile(LOCAL_DISK, null, { graphics: "kitty" })).sends(
    FOOT,
    100,
  );
  expect(player.screen).toContain("There are no kitty graphics here, so this is fine.");
  expect(player.sends("1", "t", 2500).seen.output).not.toMatch(KITTY_IMAGE);
});

test("a guest gets half blocks by default, and never sixel", () => {
  const lookOf = (graphics: "auto" | "sixel" | "kitty", answers: string) =>
    atTerminal({ isLocal: false }, "deluxe", new SettingsFile(LOCAL_DISK, null, { graphics })).sends(answers)
      .stage.look.graphics;
  expect([lookOf("auto", KITTY), lookOf("sixel", FOOT), lookOf("kitty", KITTY)]).toEqual([
    "blocks",
    "blocks",
    "kitty",
  ]);
});

test("where the mouse reports pixels, a deluxe dart is aimed at the very one", () => {
  const player = atTerminal().sends(KITTY.replace("\x1b_G", "\x1b[?1016;1$y\x1b_G"), 100, "23", 100);
  const aimAt = (x: number) => player.sends(`\x1b[<35;${x};200M`).state.aim.x;
  const [first, second, third] = [aimAt(300), aimAt(301), aimAt(309)];
  expect(second).toBeGreaterThan(first);
  expect(third - first).toBeCloseTo(9 * (second - first));
});

/** The sides of the images that were sent. */
const sizesIn = (output: string, pattern: RegExp) =>
  [...output.matchAll(pattern)].map(([, width, height]) => [Number(width), Number(height)] as const);

test.each([
  ["a board", ["l"]],
  ["the chart", ["3", "\r"]],
])("no sixel of %s has a side over xterm's 1,000 pixels", (_, keys) => {
  const player = atTerminal({ size: { columns: 160, rows: 70 } }).sends(FOOT, 100, ...PIXELS, ...keys, 100);
  const longest = Math.max(...sizesIn(player.seen.output, /q"1;1;(\d+);(\d+)/g).flat());
  expect(longest).toBeGreaterThan(950);
  expect(longest).toBeLessThanOrEqual(1000);
});

describe.each([
  [9, 20],
  [10, 17],
])("in cells of %i by %i pixels", (width, height) => {
  const answers = KITTY.replace(CELL_SIZE, `\x1b[6;${height};${width}t`);

  test.each([
    ["the board", ["l"]],
    ["the lobby's board", ["2"]],
    ["the rink", ["1", "t"]],
    ["the sample in Settings", ["6"]],
  ])("a unit of %s is as many pixels across as down", (_, keys) => {
    const { stage } = atTerminal().sends(answers, 100, ...PIXELS, ...keys, 100);
    const { x, y } = stage.picture().playfield!.viewport.scales;
    expect(Math.abs((x * width) / ((y * height) / 2))).toBeCloseTo(1, 6);
  });

  test("a dart that is aimed by the mouse is drawn under it", () => {
    const player = atTerminal().sends(answers, 100, ...PIXELS, "l", 100, "\x1b[<35;20;5M");
    expect(player.stage.picture().playfield!.viewport.cellOf(player.state.aim)).toEqual({
      column: 19,
      row: 4,
    });
  });
});

test.each([
  ["kitty(0.26.5)", "lobby"],
  ["ghostty 1.1", "lobby"],
  ["foot(1.13.1)", "welcome"],
])("in %s, a click on pixel 252 down is on the row that opens the %s", (name, page) => {
  const answers = KITTY.replace("kitty(0.26.5)", name).replace("\x1b_G", "\x1b[?1016;1$y\x1b_G");
  const player = atTerminal().sends(answers, 100, "\x1b[<0;90;252M");
  expect(player.state.page).toBe(page);
});

describe("iTerm2", () => {
  const ITERM = "\x1bP>|iTerm2 3.5.0\x1b\\\x1b[4;436;570t\x1b[?62;4c";
  const lookAfter = (cell: string) =>
    atTerminal().sends(`${ITERM}\x1b]1337;ReportCellSize=${cell}\x1b\\\x1b_Gi=31;OK\x1b\\\x1b[?62;4c`, 100);

  test("is asked its cell's size in its own way, and gets kitty's images and no sixel", () => {
    const { seen, stage } = lookAfter("17.50;8.00;2.0");
    expect(seen.output).toContain("\x1b]1337;ReportCellSize\x1b\\");
    expect(stage.look).toMatchObject({ cellPixels: { width: 16, height: 35 }, images: ["kitty"] });
  });

  test.each(["17.30;7.00;2.0", "..;8", ""])(
    "is offered no pixels by its window's size, or a cell of %j",
    (cell) => {
      expect(lookAfter(cell).screen).not.toContain("real pixels");
    },
  );
});

test.each([
  ["iTerm2", true],
  ["Windows Terminal", true],
  ["VTE", false],
])("in %s, large frames are synchronized: %s", (name, isSynchronized) => {
  expect(atTerminal({ name }).seen.output.includes("\x1b[?2026h")).toBe(isSynchronized);
});
