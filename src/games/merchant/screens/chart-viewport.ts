import { clamp, itemAt, type Point } from "../../../engine/numbers";
import type { Size } from "../../../terminal/events";
import { contains, type Area } from "../../../ui/picture";
import type { Goal } from "../rules/course";
import { CHART, isSea, middleOf, type World } from "../rules/world";

/** The status row above the chart, and the three rows of words below it. */
const ROWS_ABOVE = 1;
const ROWS_BELOW = 3;

export interface Cell {
  column: number;
  row: number;
}

export interface PortLabel extends Area {
  port: number;
}

/** Where the chart is in a window. */
export class ChartViewport {
  /** Pixels to a square. */
  readonly scale: number;
  /** In cells. It may run off the window's left edge when the chart is pushed aside. */
  readonly area: Area;
  readonly labels: PortLabel[] = [];

  /** With `aside`, the chart slides so that a point is in view to the left of a panel of that width. */
  constructor(
    private readonly world: World,
    readonly size: Size,
    aside?: { point: Point; panelWidth: number },
  ) {
    const room = size.rows - ROWS_ABOVE - ROWS_BELOW;
    this.scale = Math.max(
      1,
      Math.floor(10 * Math.min(size.columns / CHART.width, (2 * room) / CHART.height)) / 10,
    );
    const [width, height] = [
      Math.round(CHART.width * this.scale),
      Math.round((CHART.height * this.scale) / 2),
    ];
    const free = size.columns - (aside?.panelWidth ?? 0);
    const centred =
      aside && width > free
        ? clamp(free / 2 - aside.point.x * this.scale, free - width, 0)
        : (free - width) / 2;
    this.area = {
      left: Math.floor(centred),
      top: ROWS_ABOVE + Math.floor((room - height) / 2),
      width,
      height,
    };
    const harbours = world.ports.map((_, port) => this.cellOfGoal({ port }));
    harbours.forEach((_, port) => this.placeLabel(port, harbours));
  }

  /** The square that a pixel of the canvas shows. */
  squareAt(x: number, y: number): Point {
    const { left, top } = this.area;
    return { x: Math.floor((x + 0.5 - left) / this.scale), y: Math.floor((y + 0.5 - 2 * top) / this.scale) };
  }

  /** The first pixel of a square. */
  cornerOf(x: number, y: number): Point {
    return {
      x: this.area.left + Math.ceil(x * this.scale - 0.5),
      y: 2 * this.area.top + Math.ceil(y * this.scale - 0.5),
    };
  }

  /** A cell that shows the point's own square. */
  cellOf({ x, y }: Point): Cell {
    const [first, next] = [
      this.cornerOf(Math.floor(x), Math.floor(y)),
      this.cornerOf(Math.floor(x) + 1, Math.floor(y) + 1),
    ];
    const within = (from: number, to: number, value: number): number =>
      from + Math.floor((value % 1) * (to - from));
    return { column: within(first.x, next.x, x), row: Math.floor(within(first.y, next.y, y) / 2) };
  }

  cellOfGoal(goal: Goal): Cell {
    return this.cellOf("port" in goal ? middleOf(this.world.ports[goal.port] ?? { x: 0, y: 0 }) : goal);
  }

  /** What a click on a cell means: a port, its name, the sea half of a cell on the coast, or the land. */
  goalAt(column: number, row: number, namesCount = true): Goal | null {
    if (!contains(this.area, column, row)) return null;
    const [upper, lower] = [this.squareAt(column, 2 * row), this.squareAt(column, 2 * row + 1)];
    const { ports, chart } = this.world;
    const harbour = ports.findIndex(({ x, y }) => x === upper.x && (y === upper.y || y === lower.y));
    if (harbour >= 0) return { port: harbour };
    const label = namesCount ? this.labels.find((area) => contains(area, column, row)) : undefined;
    if (label) return { port: label.port };
    return middleOf(isSea(chart, upper.x, upper.y) || !isSea(chart, lower.x, lower.y) ? upper : lower);
  }

  /** Beside, above or below its port, wherever it hides the least. */
  private placeLabel(port: number, harbours: readonly Cell[]): void {
    const { ports, chart } = this.world;
    const width = ports[port]?.name.length ?? 0;
    const { column, row } = itemAt(harbours, port);
    const places = [
      { left: column + 1, top: row },
      { left: column - width, top: row },
      ...[-1, 1].flatMap((dy) =>
        [width >> 1, 0, width - 1].map((dx) => ({ left: column - dx, top: row + dy })),
      ),
    ];

    let best: { label: PortLabel; cost: number } | null = null;
    for (const { left, top } of places) {
      const padded = { left: left - 1, top, width: width + 2, height: 1 };
      const fits = contains(this.area, left, top) && contains(this.area, left + width - 1, top);
      const hitsHarbour = harbours.some(
        (cell, other) => other !== port && contains(padded, cell.column, cell.row),
      );
      const hitsLabel = this.labels.some(
        (other) => other.top === top && other.left <= left + width && left <= other.left + other.width,
      );
      if (!fits || hitsHarbour || hitsLabel) continue;
      const squares = Array.from({ length: 2 * width }, (_, index) =>
        this.squareAt(left + (index >> 1), 2 * top + (index & 1)),
      );
      const sea = squares.filter(({ x, y }) => isSea(chart, x, y)).length;
      // On a small chart every square of sea counts. On a large one a name across a coast is the greater ill.
      const hidden = this.scale < 2 ? sea : Math.min(sea, squares.length - sea) + sea / 4;
      const cost = hidden + (top === row ? 0 : 3);
      if (!best || cost < best.cost) best = { label: { port, left, top, width, height: 1 }, cost };
    }
    if (best) this.labels.push(best.label);
  }
}
