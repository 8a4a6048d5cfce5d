// In every look, the colour that reaches the terminal at a place is what the rules have there.
import { between, makeDice } from "../../src/engine/dice";
import { distance } from "../../src/engine/numbers";
import { loadBoard } from "../../src/games/darts/boards";
import { hitAt } from "../../src/games/darts/rules/board";
import { darts } from "../../src/games/darts/rules/game";
import { sceneOf as boothScene } from "../../src/games/darts/rules/scene";
import { COLOR_PAINTS } from "../../src/games/darts/screens/board/paints";
import { BoothView } from "../../src/games/darts/screens/booth-view";
import { sceneOf } from "../../src/games/merchant/rules/scene";
import { coverOf, covers, newCloud } from "../../src/games/merchant/rules/sea/clouds";
import { isSea } from "../../src/games/merchant/rules/world";
import { LAND } from "../../src/games/merchant/screens/chart/chart-shapes";
import { STORM } from "../../src/games/merchant/screens/chart/cloud-sprite";
import { VoyageView } from "../../src/games/merchant/screens/voyage-view";
import { GRAPHICS } from "../../src/graphics/look";
import { voyage } from "../games/merchant/ship";
import { isOneOf, shownIn } from "../support/looks";

const tonesOf = (paints: object) => Object.values(paints).map(({ tone }) => tone);
const SQUARES = Array.from({ length: 80 * 40 }, (_, index) => ({
  x: (index % 80) + 0.5,
  y: Math.floor(index / 80) + 0.5,
}));
const CASES = GRAPHICS.flatMap((look) => [[look, 80, 24] as const, [look, 160, 48] as const]);

describe.each(CASES)("in %s at %dx%d", (look, columns, rows) => {
  const size = { columns, rows };

  /** Only the chart and the figures that are wanted, since a letter hides what is under it. */
  async function chart(state: any, isWanted: (figure: any) => boolean) {
    const view = new VoyageView(state.setup);
    const playfield = view.picture(sceneOf(state), size, true).playfield!;
    const figures = playfield.figures.filter(isWanted);
    const screen = await shownIn(look, size, { playfield: { ...playfield, figures }, panels: [] });
    return (square: { x: number; y: number }) => {
      const { x, y } = playfield.viewport.toScreen(square);
      return screen.colorAt(x, y);
    };
  }

  test("no square of land is drawn as sea", async () => {
    const state = voyage();
    const colorOf = await chart(state, () => false);
    const land = SQUARES.filter(({ x, y }) => !isSea(state.setup.world.chart, x, y));
    expect(land.filter((square) => isOneOf(colorOf(square), ["sea", "shallows", "surf"]))).toEqual([]);
    expect(SQUARES.filter((square) => isOneOf(colorOf(square), tonesOf(LAND))).length).toBeLessThan(
      1.1 * land.length,
    );
  });

  test("the squares that are drawn as storm are the deadly ones", async () => {
    const storm = { ...newCloud(1, { x: 0, y: 0 }, makeDice(4)), x: 25.3, y: 28.2, storm: true };
    const colorOf = await chart(voyage({ clouds: [storm] }), ({ sprite }) => sprite.isExact);
    const deadly = SQUARES.filter((square) => covers(coverOf(storm), square));
    expect(deadly.length).toBeGreaterThan(15);
    const drawn = SQUARES.filter((square) => isOneOf(colorOf(square), tonesOf(STORM)));
    expect(drawn).toEqual(expect.arrayContaining(deadly));
    // A fine character that is mostly storm may be drawn as all storm.
    const slack = look === "fine" ? 1 : 0;
    expect(drawn.filter((square) => deadly.every((other) => distance(square, other) > slack))).toEqual([]);
  });

  test("a place on the board has the colour of what a dart there hits", async () => {
    const board = loadBoard("Clown");
    const setup = { rules: "deluxe", board, players: 1, darts: 3, hand: "typed" } as const;
    const playfield = new BoothView(setup).picture(boothScene(darts.start(setup, 1)), size, true).playfield!;
    const screen = await shownIn(look, size, { playfield: { ...playfield, figures: [] }, panels: [] });
    const { viewport } = playfield;
    const colorHit = (x: number, y: number) =>
      board.circles[hitAt(board.circles, viewport.toWorld({ x, y }))]?.color;
    // Characters are right to within a half block of an edge, and pixels to within two of their own.
    const slack = look === "blocks" || look === "fine" ? 0.75 : 0.22;
    const steps = [-1, -0.5, 0, 0.5, 1].map((share) => share * slack);
    const dice = makeDice(1);
    const { left, top, width, height } = viewport.clip;
    const places = Array.from({ length: 4000 }, () => ({
      x: left + between(dice, 0, width),
      y: 2 * (top + between(dice, 0, height)),
    })).filter(({ x, y }) =>
      steps.every((dx) => steps.every((dy) => colorHit(x + dx, y + dy) === colorHit(x, y))),
    );
    const colorsBut = (x: number, y: number) =>
      Object.entries(COLOR_PAINTS).flatMap(([color, paints]) =>
        color === colorHit(x, y) ? [] : tonesOf(paints),
      );
    const wrong = places.filter(({ x, y }) =>
      isOneOf(screen.colorAt(x, y), [...colorsBut(x, y), ...(colorHit(x, y) ? (["backdrop"] as const) : [])]),
    );
    expect(places.filter(({ x, y }) => colorHit(x, y)).length).toBeGreaterThan(500);
    expect(wrong).toEqual([]);
  });
});
