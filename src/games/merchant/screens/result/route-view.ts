import { Memo } from "../../../../engine/memo";
import { distance } from "../../../../engine/numbers";
import { counted, grouped } from "../../../../engine/words";
import { flat, type Figure, type Sprite } from "../../../../graphics/drawing";
import { from, stroke } from "../../../../graphics/shapes";
import type { Placed } from "../../../../graphics/viewport";
import type { Size } from "../../../../terminal/events";
import { banner, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, padEnd, shortened, tint, widthOf } from "../../../../ui/render/text";
import { dayAt } from "../../rules/calendar";
import { measureOf, rankOf } from "../../rules/rank";
import { sceneOf } from "../../rules/scene";
import { toward } from "../../rules/sea/pilot";
import { fortuneOf, type Voyage } from "../../rules/voyage";
import { chartShape } from "../chart/chart-shapes";
import { ChartViewport } from "../chart/chart-viewport";
import { ChartFigures } from "../chart/draw";
import { bestDealText, leagueLines, storyOf } from "./story";

/** Where there are pixels, a line is drawn instead. */
const ROUTE_DOT: Sprite = { text: { text: "•", tone: "accent" }, shapes: [] };
/** In squares. */
const ROUTE_WIDTH = 0.22;
/** The middle of the empty ocean in the south, in squares from the left. */
const OPEN_OCEAN = 34;
const COLUMNS = { facts: 18, league: 20 };

/** A finished voyage on its chart: the way that it went, its story, its best deal and the league. */
export class RouteView {
  private readonly charts = new Memo<Placed & { viewport: ChartViewport }>();

  constructor(private readonly voyage: Voyage) {}

  picture(size: Size): Picture {
    const playfield = this.charts.get([size.columns, size.rows], () => this.chart(size));
    const [fate = "", rest = ""] = storyOf(this.voyage).map((line) => shortened(line, size.columns));
    const story = [bold(tint(this.voyage.ending === "retired" ? "text" : "bad", fate)), rest];
    return { playfield, panels: [this.summary(playfield.viewport), banner(size, size.rows - 3, story)] };
  }

  private chart(size: Size): Placed & { viewport: ChartViewport } {
    const { setup, track, ship } = this.voyage;
    const viewport = new ChartViewport(setup.world, size);
    const legs = track.map((start, index) => ({ start, end: track[index + 1] ?? ship }));
    const line = from(
      "pixels",
      ...legs.map(({ start, end }) => stroke(start, end, ROUTE_WIDTH, flat("accent"))),
    );
    const dots = new Map<string, Figure>();
    for (const { start, end } of legs) {
      for (let along = 0; along < distance(start, end); along += 1 / viewport.scale) {
        const place = toward(start, end, along);
        const cell = viewport.cellOf(place);
        dots.set(`${cell.column} ${cell.row}`, { ...place, cell, sprite: ROUTE_DOT });
      }
    }
    const figures = new ChartFigures(setup.world, viewport).atRest(sceneOf(this.voyage));
    return {
      viewport,
      backdrop: [chartShape(setup.world.chart), ...line],
      figures: [...dots.values(), ...figures],
    };
  }

  private summary({ area, scale }: ChartViewport): Panel {
    const { voyage } = this;
    const fortune = fortuneOf(voyage);
    const facts = [
      bold(accent(counted(fortune, "dinar"))),
      `${dim("At most")} ${grouped(voyage.peakFortune)}`,
      `${dim("Hold")} ${grouped(voyage.capacity)}`,
      `${dim("Days")} ${grouped(dayAt(voyage.ticks))}`,
    ];
    const league = leagueLines(voyage, COLUMNS.league);
    const lines = [
      ...facts.map((fact, row) => ` ${padEnd(fact, COLUMNS.facts)}${league[row] ?? ""}`),
      ` ${dim("Best deal:")} ${bestDealText(voyage)}`,
    ];
    const [width, height] = [Math.max(...lines.map(widthOf)) + 3, lines.length + 2];
    return {
      left: Math.max(0, area.left + Math.round(OPEN_OCEAN * scale - width / 2)),
      top: area.top + area.height - height,
      width,
      height,
      lines,
      border: "accent",
      title: voyage.ending === "retired" ? rankOf(fortune, measureOf(voyage)) : "What was left",
    };
  }
}
