import { join } from "node:path";
import { between, makeDice, pick } from "../../../src/engine/dice";
import { loadBoard, newBoard } from "../../../src/games/darts/boards";
import { boundsOf, COLORS, hitAt } from "../../../src/games/darts/rules/board";
import { darts } from "../../../src/games/darts/rules/game";
import { sceneOf } from "../../../src/games/darts/rules/scene";
import { roundNumbers } from "../../../src/games/darts/screens/board/axes";
import { BoardViewport } from "../../../src/games/darts/screens/board/board-viewport";
import { HitMap } from "../../../src/games/darts/screens/board/hit-map";
import { GLYPHS } from "../../../src/games/darts/screens/board/paints";
import { BoothView } from "../../../src/games/darts/screens/booth-view";
import { Display } from "../../../src/ui/render/display";
import { tempFolder } from "../../support/folders";
import { listReplays } from "../../support/on-disk";
import { atBooth, atMenu, type Player } from "../../support/player";

const dice = makeDice(1);
const CROWDED = Array.from({ length: 1000 }, () => ({
  x: between(dice, 0, 100),
  y: between(dice, 0, 100),
  radius: between(dice, 1, 30),
  color: pick(dice, COLORS),
}));

test.each([
  ["1,000 overlapping circles", CROWDED, 1],
  ["1,000 overlapping circles, zoomed in", CROWDED, 8],
  ["concentric targets", loadBoard("Targets").circles, 1],
  ["a new board", newBoard(1).circles, 2],
])("on %s, every cell is painted as the circle that a dart there hits", (_, circles, zoom) => {
  const setup = {
    rules: "classic" as const,
    board: { name: "", league: "", circles },
    players: 1,
    darts: 3,
    hand: "typed" as const,
  };
  const size = { columns: 80, rows: 24 };
  const booth = new BoothView(setup);
  booth.look(zoom, { x: 40, y: 40 });
  const scene = sceneOf(darts.start(setup, 1));
  const { playfield } = booth.picture(scene, size, false);
  const lines = new Display(size, { theme: "default", colors: 0, unicode: false, graphics: "blocks" }).text({
    playfield: { ...playfield!, figures: [] },
    panels: [],
  });
  const view = booth.viewportFor(size);
  const { left, top, width, height } = view.area;
  const hits = new HitMap(circles, view);
  const wrong = [];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const hit = hitAt(circles, view.pointAt(x, y));
      const glyph = hit < 0 ? " " : GLYPHS[circles[hit]!.color];
      // A cell has one glyph, which is its lower half's.
      const isShown = y % 2 === 0 || (lines[y >> 1]![x] ?? " ") === glyph;
      if (hits.at(view.pointAt(x, y)) !== hit || !isShown) wrong.push({ x, y });
    }
  }
  expect(wrong).toEqual([]);
});

test("a circle is as many pixels high as wide, and fits the window", () => {
  const circles = [{ x: 7, y: 7, radius: 5, color: "Red" as const }];
  const view = new BoardViewport(boundsOf(circles), { left: 0, top: 0, width: 100, height: 42 });
  const hits = Array.from({ length: 4200 }, (_, at) =>
    hitAt(circles, view.pointAt(at % 100, Math.floor(at / 100))),
  );
  const span = (of: (pixel: number) => number) =>
    new Set(hits.flatMap((hit, pixel) => (hit === 0 ? [of(pixel)] : []))).size;
  expect(span((pixel) => pixel % 100)).toBe(span((pixel) => Math.floor(pixel / 100)));
  expect(span((pixel) => pixel % 100)).toBeGreaterThanOrEqual(38);
});

test("with a steady hand a click hits what its cell shows, and is not ranked", () => {
  const player = atBooth("Circle1.dat", { hand: "steady", darts: 1 });
  const lines = player.stage.text();
  const row = lines.findIndex((line) => line.slice(8, 56).includes("@"));
  player.does(`click ${lines[row]!.indexOf("@") + 1} ${row + 1} wait 2s`);
  expect(player.state).toMatchObject({ over: true, points: 10 });
  expect(player.screen).toMatch(/10 points[^]*ranked/);
});

test("the dart lands where the sight has swayed to", () => {
  const player = atBooth().does("wait 700ms");
  const { sight, aim } = player.state;
  expect(sight).not.toEqual(aim);
  expect(player.does("space").state.throws[0]).toMatchObject(sight);
});

test("a held breath steadies the hand, and then makes it worse", () => {
  const widest = (player: Player, frames: number) =>
    Math.max(
      ...Array.from({ length: frames }, () => player.does("wait 50ms").state).map(({ aim, sight }) =>
        Math.hypot(aim.x - sight.x, aim.y - sight.y),
      ),
    );
  const player = atBooth();
  const usual = widest(player, 100);
  expect(widest(player.does("b wait 600ms"), 12)).toBeLessThan(usual * 0.7);
  expect(widest(player.does("wait 600ms"), 45)).toBeGreaterThan(usual * 1.3);
});

test("a dart shows its points, and then its neighbours are gray", () => {
  const player = atBooth("Circle1.dat", { hand: "steady" });
  const reds = () => player.screen.split("@").length;
  const before = reds();
  expect(player.does("space").screen).toMatch(/\+- \+10/);
  // The sight hides the dart until it moves on.
  const inBoard = player.does("wait 1s up up up up up up up up").stage.text().slice(1, 22);
  expect(inBoard.filter((line) => line.slice(8, 56).includes("x"))).toHaveLength(1);
  expect(reds()).toBeLessThan(before / 2);
});

test("arrows aim, and + and - zoom", () => {
  const player = atBooth("Circle1.dat", { hand: "steady" }).does("right");
  const stride = () => -player.state.aim.x + player.does("right").state.aim.x;
  const whole = stride();
  expect(player.does("+ + right").screen).toContain("zoom 4x");
  expect(stride()).toBeCloseTo(whole / 4, 1);
  expect(player.does("- -").screen).not.toContain("zoom 2x");
});

test("the board is not painted again while only the sight moves", () => {
  const player = atBooth("Sunflower");
  const backdrops = Array.from(
    { length: 30 },
    () => player.does("wait 17ms").stage.picture().playfield!.backdrop,
  );
  expect(new Set(backdrops).size).toBe(1);
});

test("the axes are marked with round numbers", () => {
  expect(roundNumbers(-21.4, 76.5, 13)).toEqual([-20, 0, 20, 40, 60]);
  expect(roundNumbers(3.06, 14, 4)).toEqual([5, 10]);
});

test("scores are ranked only against the same board, darts and players", () => {
  const { folder } = atBooth().does("space space space");
  const entries = (player: Player) => player.does("wait 2s").screen.match(/\d Player \d/g)?.length;
  expect(entries(atBooth("Circle1.dat", {}, { folder }).does("space space space"))).toBe(2);
  expect(entries(atBooth("Clown", {}, { folder }).does("space space space"))).toBe(1);
  expect(entries(atBooth("Circle1.dat", { darts: 1 }, { folder }).does("space"))).toBe(1);
  expect(listReplays(folder)).toHaveLength(4);
});

test("a booth that is left alone pauses itself", () => {
  const player = atBooth().does("wait 61s");
  expect(player.frontend.clock.idle).toBe(true);
  expect(player.screen).toContain("PAUSED");
});

describe("a pause", () => {
  const hasSight = (player: Player) => player.stage.picture().playfield!.figures.length > 0;

  test.each([
    ["p", "z"],
    ["?", "z"],
    ["wait 61s", "z"],
  ])("by %s hides the sight in deluxe, and it is elsewhere afterwards", (pause, goOn) => {
    const player = atBooth("Clown", {}, { rules: "deluxe" }).does("wait 500ms");
    const before = player.state.sight;
    expect(hasSight(player)).toBe(true);
    expect([hasSight(player.does(pause)), player.state.sight]).toEqual([false, null]);
    expect(player.screen).not.toMatch(/On +(Red|Yellow|Gray|nothing)/);
    expect(hasSight(player.does(goOn))).toBe(true);
    expect(player.state.sight).not.toEqual(before);
  });

  test("gives a bot that pauses on a red no more than one that throws blind", () => {
    const reds = (rules: "classic" | "deluxe") =>
      Array.from({ length: 12 }, (_, seed) => {
        const player = atBooth("Clown", { darts: 1 }, { rules, seed }).does("hover 32 2");
        for (let looks = 0; looks < 400 && !/On +Red/.test(player.screen); looks++) player.does("wait 50ms");
        return player.does("p wait 1s p space").state.points;
      }).filter((points) => points === 10).length;
    expect(reds("classic")).toBe(12);
    expect(reds("deluxe")).toBeLessThan(6);
  });
});

describe("the result", () => {
  const TRAP = join(tempFolder({ "trap.dat": "0 0 6 Red -9 0 4 Red 9 0 4 Red 0 16 4 Yellow" }), "trap.dat");
  const played = (rules: "classic" | "deluxe") =>
    atBooth(TRAP, { darts: 2, hand: "steady" }, { rules }).does("click 32 18 wait 1s click 32 6 wait 2s");
  const boardOf = (player: Player) =>
    player.stage
      .text()
      .slice(1, 22)
      .map((line) => line.slice(7, 57))
      .join("\n");

  test("stands beside the whole board, whose darts have their points", () => {
    const player = played("deluxe");
    expect(player.stage.picture().panels.filter(({ left, top }) => left < 57 && top > 0 && top < 23)).toEqual(
      [],
    );
    expect(boardOf(player).match(/\+\d+/g)).toEqual(["+5", "+10"]);
  });

  test("in deluxe says what was possible, and shows how", () => {
    const player = played("deluxe");
    expect(player.screen).toContain("15 of a possible 20");
    expect(player.state).toMatchObject({ points: 15, best: 20, exact: true });
    expect(boardOf(player.does("s")).match(/\+\d+/g)).toEqual(["+10", "+10"]);
    expect(boardOf(player.does("s")).match(/\+\d+/g)).toEqual(["+5", "+10"]);
    expect(played("classic").does("s").screen).not.toMatch(/possible|how/);
  });

  test("shows no checksum, and nor does its row in the high scores", () => {
    const player = atBooth("Clown", { darts: 1 }).does("space wait 2s");
    const checksum = loadBoard("Clown").league.split(" ")[1];
    const scores = atMenu({ folder: player.folder }).does("4 right").screen;
    expect(scores).toContain("Clown.dat / 1 dart");
    expect(player.screen).not.toContain(checksum);
  });
});
