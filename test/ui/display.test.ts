import { storedHockey } from "../../src/games/hockey/stored";
import { PanelRenderer } from "../../src/ui/render/panel-cells";
import { tint } from "../../src/ui/render/text";
import { Emulator } from "../../tools/terminals/emulator";
import { tempFolder } from "../support/folders";
import { atHockey, atMenu } from "../support/player";

const FULL = { colors: 256, unicode: true } as const;
const TOUR = [
  "",
  "1",
  "t wait 2s",
  "?",
  "esc q",
  "q 2 wait 1s",
  "space wait 100ms",
  "q y 3",
  "enter tab",
  "enter wait 4s",
  "l",
  "q q q y",
];

function framesOfTour(abilities: any): string {
  const player = atMenu({ abilities });
  return TOUR.map((script) => player.does(script).stage.frame()).join("");
}

test("the ASCII look is only ASCII", () => {
  expect(framesOfTour({ colors: 256, unicode: false }).match(/[^\0-~]/g)).toBeNull();
});

test("without colour, no colour is sent", () => {
  expect(framesOfTour({ colors: 0, unicode: true }).match(/\x1b\[(\d+;)*(3\d|4\d|9\d|10\d)[;m]/g)).toBeNull();
});

test("a 16-colour terminal gets only those", () => {
  expect(framesOfTour({ colors: 16, unicode: true })).not.toMatch(/[34]8;5;/);
});

test("frames that send only what changed leave the same cells as one whole frame", async () => {
  const cells = ({ terminal }: Emulator) =>
    Array.from({ length: 24 * 80 }, (_, index) => {
      const cell = terminal.buffer.active.getLine(Math.floor(index / 80))!.getCell(index % 80)!;
      const glyph = cell.getChars() || " ";
      // A space's own colour does not show.
      return `${glyph} ${glyph === " " && !cell.isInverse() ? "" : cell.getFgColor()} ${cell.getBgColor()}`;
    });
  const player = atMenu({ abilities: FULL });
  const running = new Emulator();
  for (const script of TOUR) {
    await running.show(player.does(script).stage.frame());
    const fresh = new Emulator();
    player.stage.forgetFrame();
    const whole = player.stage.frame();
    await fresh.show(whole);
    expect(cells(running)).toEqual(cells(fresh));
    // Every cell has a background of its own, so a light terminal looks the same.
    expect(cells(fresh).filter((cell) => cell.endsWith(" -1"))).toEqual([]);
    // The next frame follows on from this one, in the colours that it left set.
    await running.show(whole);
  }
});

test("a picture that has not changed sends nothing", () => {
  const player = atHockey({}, { abilities: FULL }).does("t wait 2s p");
  player.stage.frame();
  expect(player.does("wait 5s hover 3 3").stage.frame()).toBe("");
});

test("names with braces, escape codes, tabs, CJK and emoji stay text, and keep the columns straight", async () => {
  const names = [
    "{bold,foo}{/}",
    "\x1b[31mred\x07",
    "a\tb",
    "東京タワー",
    "🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉",
    "👨‍👩‍👧👍🏽❤️",
    "e\u0301le\u0300ve",
    "\u202eabc",
    "\ue000",
  ];
  const folder = tempFolder({
    [storedHockey.leaderboard.file]: names.map((name) => `7,0,1:00,"${name}",2026-01-02`).join("\n"),
  });
  const emulator = new Emulator();
  await emulator.show(atMenu({ folder, abilities: FULL }).does("4").stage.frame());

  for (const text of ["{bold,foo}{/}", "[31mred", "a b", "東京タワー", "🎉🎉🎉", "e\u0301le\u0300ve"])
    expect(emulator.text).toContain(text);
  const edges = names.map((_, index) => {
    const line = emulator.terminal.buffer.active.getLine(6 + index)!;
    return `${line.translateToString(false, 52, 62)} ${line.getCell(78)!.getChars()}`;
  });
  expect(new Set(edges)).toEqual(new Set(["2026-01-02 │"]));
});

test("a list's row that fills its width and ends in a colour keeps its last word", () => {
  const { look } = atMenu().stage;
  const lines = ["first", `profit ${tint("good", "+99")}`];
  const panel = { left: 0, top: 0, width: 10, height: 2, lines, selected: 0 };
  const cells = PanelRenderer.for({ columns: 10, rows: 2 }, look).cellsOf(panel, JSON.stringify(panel));
  expect(cells.map(({ glyph }) => glyph).join("")).toBe("first     profit +99");
});
