import { clamp, itemAt, type Point } from "../../../../engine/numbers";
import { contains, Viewport, type Area, type Cell } from "../../../../graphics/viewport";
import type { Size } from "../../../../terminal/events";
import type { Goal } from "../../rules/sea/course";
import { CHART, isSea, middleOf, type World } from "../../rules/world";

/** The status row above the chart, and the three rows of words below it. */
const ROWS_ABOVE = 1;
const ROWS_BELOW = 3;

export interface PortLabel extends Area {
  port: number;
  /** Where the name steps aside to, while the ship is under it. */
  spare: Area;
}

/** Where the chart is in a window. */
export class ChartViewport extends Viewport {
  /** In cells. It may run off the window's left edge when the chart is pushed aside. */
  readonly area: Area;
  readonly labels: PortLabel[] = [];
  private readonly harbours: Cell[];

  /** With `aside`, the chart slides so that a point is in view to the left of a panel of that width. */
  constructor(
    private readonly world: World,
    readonly size: Size,
    aside?: { point: Point; panelWidth: number },
  ) {
    const room = size.rows - ROWS_ABOVE - ROWS_BELOW;
    const scale = Math.floor(20 * Math.min(size.columns / CHART.width, (2 * room) / CHART.height)) / 20;
    const [width, height] = [Math.round(CHART.width * scale), Math.round((CHART.height * scale) / 2)];
    const free = size.columns - (aside?.panelWidth ?? 0);
    const centred =
      aside && width > free ? clamp(free / 2 - aside.point.x * scale, free - width, 0) : (free - width) / 2;
    const area = {
      left: Math.floor(centred),
      top: ROWS_ABOVE + Math.floor((room - height) / 2),
      width,
      height,
    };
    const clip = { ...area, left: Math.max(0, area.left), width: width + Math.min(0, area.left) };
    super(clip, { x: area.left, y: 2 * area.top }, { x: scale, y: scale });
    this.area = area;
    this.harbours = world.ports.map((_, port) => this.cellOfGoal({ port }));
    this.harbours.forEach((_, port) => this.placeLabel(port));
  }

  /** The square that a half block shows. */
  squareAt(x: number, y: number): Point {
    const { left, top } = this.area;
    return { x: Math.floor((x + 0.5 - left) / this.scale), y: Math.floor((y + 0.5 - 2 * top) / this.scale) };
  }

  /** The first half block of a square. */
  cornerOf(x: number, y: number): Point {
    return {
      x: this.area.left + Math.ceil(x * this.scale - 0.5),
      y: 2 * this.area.top + Math.ceil(y * this.scale - 0.5),
    };
  }

  /** A cell that shows the point's own square. */
  override cellOf({ x, y }: Point): Cell {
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
  goalAt({ column, row, exact }: Cell & { exact?: Point }, namesCount = true): Goal | null {
    if (!contains(this.area, column, row)) return null;
    const [upper, lower] = [this.squareAt(column, 2 * row), this.squareAt(column, 2 * row + 1)];
    const { ports, chart } = this.world;
    const harbour = ports.findIndex(
      ({ x, y }, port) =>
        (x === upper.x && (y === upper.y || y === lower.y)) ||
        (this.harbours[port]?.column === column && this.harbours[port].row === row),
    );
    if (harbour >= 0) return { port: harbour };
    const label = namesCount ? this.labels.find((area) => contains(area, column, row)) : undefined;
    if (label) return { port: label.port };
    const pointed = exact && this.toWorld(exact);
    if (pointed && isSea(chart, pointed.x, pointed.y)) return middleOf(pointed);
    return middleOf(isSea(chart, upper.x, upper.y) || !isSea(chart, lower.x, lower.y) ? upper : lower);
  }

  /** Beside, above or below its port, wherever it hides the least. */
  private placeLabel(port: number): void {
    const { harbours } = this;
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

    const fitting: { area: Area; cost: number }[] = [];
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
      fitting.push({ area: { left, top, width, height: 1 }, cost });
    }
    const [best, ...others] = fitting.sort((a, b) => a.cost - b.cost).map(({ area }) => area);
    if (!best) return;
    const spare = others.find(({ top }) => top !== best.top) ?? others[0] ?? best;
    this.labels.push({ ...best, port, spare });
  }
}
