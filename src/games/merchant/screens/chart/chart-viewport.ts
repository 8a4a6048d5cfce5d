import { clamp, distance, itemAt, type Point } from "../../../../engine/numbers";
import { contains, Viewport, type Area, type Cell } from "../../../../graphics/viewport";
import type { Size } from "../../../../terminal/events";
import { optionsOf } from "../../rules/rule-sets";
import type { Goal } from "../../rules/sea/course";
import { seaDistance } from "../../rules/sea/survey";
import type { Setup } from "../../rules/setup";
import { CHART, isSea, middleOf, type World } from "../../rules/world";
import { SHIP_REACH } from "./sprites";

/** The status row above the chart, and the three rows of words below it. */
const ROWS_ABOVE = 1;
export const ROWS_UNDER_CHART = 3;

export interface PortLabel extends Area {
  port: number;
  /** Where the name steps aside to while a ship is under it, the best first. */
  spares: Area[];
}

/** Water is another coast's if the way to it by sea is half as long again as the straight one, and so many squares more. */
const DETOUR = 4;

/** Where the chart is in a window. */
export class ChartViewport extends Viewport {
  /** In cells. It may run off the window's left edge when the chart is pushed aside. */
  readonly area: Area;
  readonly labels: PortLabel[] = [];
  private readonly harbours: Cell[];
  private readonly world: World;

  /** With `aside`, the chart slides so that a point is in view to the left of a panel of that width. */
  constructor(
    private readonly setup: Setup,
    readonly size: Size,
    aside?: { point: Point; panelWidth: number },
  ) {
    const room = size.rows - ROWS_ABOVE - ROWS_UNDER_CHART;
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
    this.world = setup.world;
    this.harbours = this.world.ports.map((_, port) => this.cellOfGoal({ port }));
    this.harbours.forEach((_, port) => this.placeLabel(port));
  }

  /** The square that a half block shows. */
  squareAt(x: number, y: number): Point {
    const { left, top } = this.area;
    return { x: Math.floor((x + 0.5 - left) / this.scale), y: Math.floor((y + 0.5 - 2 * top) / this.scale) };
  }

  /** Those of a cell's upper and lower half. */
  squaresOf({ column, row }: Cell): Point[] {
    return [this.squareAt(column, 2 * row), this.squareAt(column, 2 * row + 1)];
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
    const { clearsChart } = optionsOf(this.setup);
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
      const across = Math.min(sea, squares.length - sea);
      // Where names are bright, every square of sea counts on a small chart. Otherwise a name across a coast is the greater ill.
      const hidden = clearsChart ? 3 * across + sea / 4 : this.scale < 2 ? sea : across + sea / 4;
      const isAstray = clearsChart && squares.some((square) => this.isOffOtherCoast(square, port));
      const cost = hidden + (top === row ? 0 : 3) + (isAstray ? 100 : 0);
      fitting.push({ area: { left, top, width, height: 1 }, cost });
    }
    const [best, ...others] = fitting.sort((a, b) => a.cost - b.cost).map(({ area }) => area);
    if (!best) return;
    // A ship of pixels is wider than its cell, and in port it would lie on every one of those.
    const clear = Math.ceil(SHIP_REACH * this.scale);
    const further = [column + clear + 1, column - clear - width].map((left) => ({ ...best, left, top: row }));
    const spares = [
      ...others.filter(({ top }) => top !== best.top),
      ...others,
      ...(best.left > column ? further : further.reverse()),
    ];
    this.labels.push({ ...best, port, spares });
  }

  /** True on another coast's water, or near the shore of it. */
  private isOffOtherCoast({ x, y }: Point, port: number): boolean {
    const { chart, ports } = this.world;
    const harbour = itemAt(ports, port);
    return [-2, -1, 0, 1, 2].some((step) => {
      const square = { x: x + step, y };
      return (
        isSea(chart, square.x, y) &&
        seaDistance(chart, square, harbour) > 1.5 * distance(square, harbour) + DETOUR
      );
    });
  }
}
