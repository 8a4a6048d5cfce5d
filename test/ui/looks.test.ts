import { atTerminal } from "../support/at-terminal";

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

test("kitty's images are deleted on the way out", () => {
  const player = inHockey(KITTY, PIXELS);
  player.seen.output = "";
  player.sends("\x03", 2000);
  expect(player.seen.output).toMatch(/\x1b_Ga=d/);
});
