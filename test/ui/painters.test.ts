import { Composition } from "../../src/graphics/composition";
import { solid, type Bounds, type Figure, type Shape } from "../../src/graphics/drawing";
import type { Graphics } from "../../src/graphics/look";
import { disc } from "../../src/graphics/shapes";
import { Viewport } from "../../src/graphics/viewport";
import { Display } from "../../src/ui/render/display";
import { Emulator } from "../../tools/terminals/emulator";
import { isOneOf } from "../support/looks";

const SIZE = { columns: 80, rows: 24 };
const viewport = Viewport.ofWindow(SIZE);
const [INK, GROUND] = [solid("text", 2), solid("sea", 1)];

const patch = (bounds: Bounds, isInked: (x: number, y: number) => boolean = () => true): Shape => ({
  bounds,
  paintAt: (x, y) => (isInked(x, y) ? INK : GROUND),
});

function screenIn(graphics: Graphics) {
  const emulator = new Emulator();
  const display = new Display(SIZE, {
    ...{ colors: 256, unicode: true, theme: "default", graphics },
    ...{ images: ["kitty"], cellPixels: { width: 9, height: 18 } },
  });
  const show = (backdrop: Shape[], ...figures: Figure[]) =>
    emulator.show(display.frame({ playfield: { viewport, backdrop, figures }, panels: [] }));
  return { emulator, show };
}

describe("in the fine look, a cell is drawn exactly", () => {
  const EIGHTHS = [0, 1, 2, 3, 4, 5, 6, 7];
  const pictureOf = (isInked: (column: number, row: number) => boolean) =>
    EIGHTHS.map((row) => EIGHTHS.map((column) => (isInked(column, row) ? "#" : ".")).join(""));

  test.each<[string, (column: number, row: number) => boolean]>([
    ["its upper left quarter", (column, row) => column < 4 && row < 4],
    ["its upper right quarter", (column, row) => column >= 4 && row < 4],
    ["its lower left quarter", (column, row) => column < 4 && row >= 4],
    ["its lower right quarter", (column, row) => column >= 4 && row >= 4],
    ["two opposite quarters", (column, row) => column < 4 === row < 4],
    ...EIGHTHS.slice(1).flatMap((count): [string, (column: number, row: number) => boolean][] => [
      [`its left ${count} eighths`, (column) => column < count],
      [`its upper ${count} eighths`, (_, row) => row < count],
    ]),
  ])("when one colour has %s, and when it has all the rest", async (_, isInPart) => {
    for (const isInked of [isInPart, (column: number, row: number) => !isInPart(column, row)]) {
      const { emulator, show } = screenIn("fine");
      const cell = { left: 0, top: 0, right: 1, bottom: 2 };
      await show([patch(cell, (x, y) => isInked(Math.floor(8 * x), Math.floor(4 * y)))]);
      const isDrawn = (column: number, row: number) =>
        isOneOf(emulator.colorAt((column + 0.5) / 8, (row + 0.5) / 4), [INK.tone]);
      expect(pictureOf(isDrawn)).toEqual(pictureOf(isInked));
    }
  });
});

describe("of kitty's images that are not showing", () => {
  /** Each is about 130,000 pixels. */
  const newFigure = (): Figure => ({
    ...{ x: 0, y: 0 },
    sprite: { shapes: [patch({ left: 0, top: 0, right: 40, bottom: 40 })] },
  });
  const BACKDROP: Shape[] = [];

  test("the terminal keeps the latest million pixels, and an older one is sent again when it is needed", async () => {
    const { emulator, show } = screenIn("kitty");
    const figures = Array.from({ length: 10 }, newFigure);
    for (const figure of figures) await show(BACKDROP, figure);
    const { stored, placements } = emulator.images;
    const showing = [...placements.values()].map(({ image }) => image);
    const spare = [...stored].filter(([id]) => !showing.includes(id)).map(([, image]) => image);
    expect(spare).toHaveLength(Math.floor(1_000_000 / (spare[0]!.width * spare[0]!.height)));

    const isSentFor = async (figure: Figure) => {
      emulator.output = "";
      await show(BACKDROP, figure);
      expect(isOneOf(emulator.colorAt(20, 20), [INK.tone])).toBe(true);
      return emulator.output.includes("a=t");
    };
    expect([await isSentFor(figures[8]!), await isSentFor(figures[0]!)]).toEqual([false, true]);
  });
});

test("in real pixels a sprite is round in a tall cell, and one whose place is a rule follows the viewport", () => {
  const composition = new Composition({ across: 10, down: 30, detail: "pixels", line: 0, blends: false });
  const shapes = [disc({ x: 0, y: 0 }, 2, solid("white", 1))];
  const figures = [{ shapes }, { shapes, isOnScreen: true }, { shapes, isExact: true }].map((sprite) => ({
    x: 8,
    y: 8,
    sprite,
  }));
  composition.update({ viewport: Viewport.ofWindow({ columns: 20, rows: 10 }), backdrop: [], figures });
  const sizes = composition.pieces.map(({ stamp }: any) => `${stamp.raster.width}x${stamp.raster.height}`);
  expect(sizes).toEqual(["40x40", "40x40", "40x60"]);
});
