import { distance, type Point } from "../../../engine/numbers";
import { defineInk, Easel, styleOf, type Canvas, type Ink } from "../../../ui/canvas";
import type { Tone } from "../../../ui/palette";
import { covers, type Cover } from "../rules/clouds";
import type { Goal } from "../rules/course";
import { toward } from "../rules/pilot";
import type { Scene } from "../rules/scene";
import { CHART, isSea, type World } from "../rules/world";
import type { Cell, ChartViewport } from "./chart-viewport";

const CLOUD_RANK = 5;
const land = (tone: Tone): Ink => defineInk({ tone, ascii: '#",', mono: "▒▀▄", rank: 2 });

export const INKS = {
  sea: defineInk({ tone: "sea", ascii: " ", rank: 1 }),
  shallows: defineInk({ tone: "shallows", ascii: " ", rank: 1 }),
  desert: land("desert"),
  forest: land("forest"),
  cloud: defineInk({ tone: "white", ascii: "o", mono: "░", rank: CLOUD_RANK }),
  cloudBase: defineInk({ tone: "cloudShade", ascii: "o", mono: "░", rank: CLOUD_RANK }),
  // Half cells have glyphs of their own, so that in every look exactly the deadly squares are drawn.
  storm: defineInk({ tone: "black", glyphTone: "bad", ascii: "X*x", rank: CLOUD_RANK + 1 }),
};

const WIND_GLYPHS = { NE: "↙", SW: "↗", NW: "↘", SE: "↖", calm: "~" } as const;
export const windGlyph = (wind: Scene["wind"]): string => WIND_GLYPHS[wind];

export interface Plan {
  marker: Goal | null;
  /** The course that a click on the marker would set. */
  preview: Scene["course"];
}

export class ChartPainter {
  private readonly easel = new Easel();

  constructor(private readonly world: World) {}

  paint(scene: Scene, viewport: ChartViewport, { marker, preview }: Plan): Canvas {
    const canvas = this.easel.canvas(viewport.size, [viewport], (backdrop) =>
      this.paintChart(backdrop, viewport),
    );
    const mark = ({ column, row }: Cell, glyph: string, tone: Tone, ground?: Tone): void =>
      canvas.write(column, row, glyph, tone, ground);
    const isClouded = (cell: Cell): boolean =>
      inksIn(canvas, cell).some((ink) => styleOf(ink).rank >= CLOUD_RANK);

    for (const pirate of scene.pirates)
      mark(viewport.cellOf(pirate), "P", pirate.chasing ? "bad" : "white", "black");
    for (const storms of [false, true]) {
      for (const cloud of scene.clouds) if (cloud.storm === storms) paintCloud(canvas, viewport, cloud);
    }

    for (const cloud of scene.clouds) if (cloud.storm) paintLightning(canvas, viewport, cloud);

    const drawCourse = (course: Scene["course"], tone: Tone): void => {
      if (!course) return;
      for (const cell of cellsAlong(viewport, scene.ship, course.turns)) {
        const isTaken = /[^•!~]/.test(
          canvas.marks.get(cell.row * canvas.width + cell.column)?.character ?? "",
        );
        if (!isTaken && !isClouded(cell))
          mark(cell, course.aground ? "!" : "•", course.aground ? "bad" : tone);
      }
      const shore = course.turns.at(-1);
      if (course.aground && shore && !isClouded(viewport.cellOf(shore)))
        mark(viewport.cellOf(shore), "!", "white", "red");
    };
    drawCourse(preview, "white");
    drawCourse(scene.course, "accent");

    if (marker) {
      const cell = viewport.cellOfGoal(marker);
      if (!inksIn(canvas, cell).includes(INKS.storm))
        mark(cell, "+", "black", preview?.aground ? "bad" : "good");
    }
    const isHidden = scene.port === null && scene.clouds.some((cloud) => covers(cloud, scene.ship));
    const isLost = scene.ending === "aground" || scene.ending === "storm";
    mark(
      viewport.cellOf(scene.ship),
      isLost ? "†" : isHidden ? "△" : "▲",
      isLost ? "white" : "black",
      isLost ? "red" : "accent",
    );
    return canvas;
  }

  private paintChart(canvas: Canvas, viewport: ChartViewport): void {
    const { chart, ports } = this.world;
    for (let y = 0; y < CHART.height; y++) {
      for (let x = 0; x < CHART.width; x++) fillSquare(canvas, viewport, x, y, this.inkOf(x, y));
    }
    for (let y = 2; y < CHART.height; y += 4) {
      for (let x = (y * 5) % 11; x < CHART.width; x += 11) {
        const { column, row } = viewport.cellOf({ x, y });
        if ([-1, 0, 1].every((dy) => isSea(chart, x, y + dy))) canvas.write(column, row, "~", "wave");
      }
    }
    for (const { left, top, width, port } of viewport.labels) {
      const cells = Array.from({ length: width }, (_, offset) =>
        inksIn(canvas, { column: left + offset, row: top }),
      );
      const onOpenSea = cells.filter((inks) => inks.every((ink) => ink === INKS.sea)).length;
      canvas.write(left, top, ports[port]?.name ?? "", onOpenSea > width / 3 ? "white" : "black");
    }
    ports.forEach((_, port) => {
      const { column, row } = viewport.cellOfGoal({ port });
      canvas.write(column, row, "◉", "white", "redShade");
    });
  }

  private inkOf(x: number, y: number): Ink {
    const { chart } = this.world;
    if (isSea(chart, x, y)) {
      const isLand = (dx: number, dy: number): boolean => chart[y + dy]?.[x + dx] === "#";
      return isLand(-1, 0) || isLand(1, 0) || isLand(0, -1) || isLand(0, 1) ? INKS.shallows : INKS.sea;
    }
    // Arabia, Persia and the Horn are dry, and the rest is green. The border is ragged on purpose.
    const ragged = ((x * 7 + y * 13) % 5) / 2;
    return x + y / 2 + ragged < 39 && y + ragged < 25 + x / 4 && (x < 30 || x + y < 42)
      ? INKS.desert
      : INKS.forest;
  }
}

const inksIn = (canvas: Canvas, { column, row }: Cell): Ink[] => [
  canvas.get(column, 2 * row),
  canvas.get(column, 2 * row + 1),
];

function fillSquare(canvas: Canvas, viewport: ChartViewport, x: number, y: number, ink: Ink): void {
  const [from, to] = [viewport.cornerOf(x, y), viewport.cornerOf(x + 1, y + 1)];
  canvas.fill(from.x, from.y, to.x - from.x, to.y - from.y, ink);
}

/** Paints over everything, names and pirates included. */
function paintCloud(canvas: Canvas, viewport: ChartViewport, { left, top, shape, storm }: Cover): void {
  shape.forEach((row, down) => {
    for (let across = row.indexOf("#"); across >= 0; across = row.indexOf("#", across + 1)) {
      const [x, y] = [left + across, top + down];
      if (x < 0 || x >= CHART.width || y < 0 || y >= CHART.height) continue;
      const isUnderside = shape[down + 1]?.[across] !== "#";
      fillSquare(canvas, viewport, x, y, storm ? INKS.storm : isUnderside ? INKS.cloudBase : INKS.cloud);
      const [from, to] = [viewport.cornerOf(x, y), viewport.cornerOf(x + 1, y + 1)];
      for (let pixelY = from.y; pixelY < to.y; pixelY++) {
        for (let column = from.x; column < to.x; column++) canvas.erase(column, pixelY >> 1);
      }
    }
  });
}

function paintLightning(canvas: Canvas, viewport: ChartViewport, { left, top, shape }: Cover): void {
  for (const share of [0.3, 0.65]) {
    const cell = viewport.cellOf({
      x: left + Math.floor(share * (shape[0]?.length ?? 0)),
      y: top + (shape.length >> 1),
    });
    if (inksIn(canvas, cell).every((ink) => ink === INKS.storm))
      canvas.write(cell.column, cell.row, "↯", "accent");
  }
}

/** Counted back from each turn, so that the dots stand still while the ship moves along them. */
function cellsAlong(viewport: ChartViewport, ship: Point, turns: readonly Point[]): Cell[] {
  return turns.flatMap((turn, index) => {
    const from = turns[index - 1] ?? ship;
    const dots = Math.ceil((distance(from, turn) * viewport.scale) / 2);
    return Array.from({ length: dots }, (_, dot) =>
      viewport.cellOf(toward(turn, from, (2 * dot) / viewport.scale)),
    );
  });
}
