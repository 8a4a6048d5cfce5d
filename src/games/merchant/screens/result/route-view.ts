import { Memo } from "../../../../engine/memo";
import { distance } from "../../../../engine/numbers";
import { counted, grouped } from "../../../../engine/words";
import { flat, type Figure, type Sprite } from "../../../../graphics/drawing";
import { from, stroke } from "../../../../graphics/shapes";
import type { Area, Placed } from "../../../../graphics/viewport";
import type { Size } from "../../../../terminal/events";
import { Decor } from "../../../../ui/render/decor";
import { banner, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, padEnd, shortened, tint } from "../../../../ui/render/text";
import type { Ghost } from "../../ghost";
import { dayAt } from "../../rules/calendar";
import type { Deal } from "../../rules/extras";
import { worstDealOf } from "../../rules/port/trade";
import { measureOf, rankOf } from "../../rules/rank";
import { sceneOf } from "../../rules/scene";
import { toward } from "../../rules/sea/pilot";
import { fortuneOf, type Voyage } from "../../rules/voyage";
import { chartShape } from "../chart/chart-shapes";
import { ChartViewport, ROWS_UNDER_CHART } from "../chart/chart-viewport";
import { ChartFigures } from "../chart/draw";
import { graphShapes, legendLines, peakOf, type Series, seriesOf } from "./fortune-graph";
import { dealText, shareOfPar, storyOf } from "./story";

/** Where there are pixels, a line is drawn instead. */
const ROUTE_DOT: Sprite = { text: { text: "•", tone: "accent" }, shapes: [] };
/** In squares. */
const ROUTE_WIDTH = 0.22;
/** The graph has the rest. */
const chartColumns = ({ columns }: Size): number => Math.ceil(0.6 * columns);
/** Under the chart: the facts in their frame, the story, the line to share and the footer. */
const FACT_ROWS = 4;
const ROWS_BELOW = FACT_ROWS + 2 + 4;
const LEGEND_WIDTH = 22;

/** A finished voyage: the way that it went, its fortune beside the others', its deals and its story. */
export class RouteView {
  private readonly charts = new Memo<Placed & { viewport: ChartViewport }>();
  private readonly decor = new Decor();
  private readonly series: Series[];

  constructor(
    private readonly voyage: Voyage,
    ghost: Ghost | null,
    private readonly share: string | null,
  ) {
    this.series = seriesOf(voyage, ghost);
  }

  picture(size: Size): Picture {
    const { series, voyage, share } = this;
    const playfield = this.charts.get([size.columns, size.rows], () => this.chart(size));
    const chart = playfield.viewport.area;
    const bottom = size.rows - 4;
    const left = chartColumns(size) + 1;
    const width = size.columns - left - 2;
    const legend = legendLines(series, Math.min(LEGEND_WIDTH, width));
    const graph = {
      left: left + 1,
      top: 2,
      width,
      height: bottom - 3 - legend.length,
    };
    const [fate = "", rest = ""] = storyOf(voyage).map((line) => shortened(line, size.columns));
    const story = [bold(tint(voyage.ending === "retired" ? "text" : "bad", fate)), rest];
    const label = (top: number, lines: string[]): Panel => ({ ...graph, top, height: lines.length, lines });
    return {
      playfield,
      decor: this.decor.get(size, [], () => ({ backdrop: graphShapes(graph, series) })),
      panels: [
        label(1, [dim(`Fortunes, up to ${grouped(peakOf(series))}`)]),
        label(bottom - legend.length, legend),
        this.facts({
          left: 0,
          width: left - 1,
          top: Math.min(chart.top + chart.height, bottom - FACT_ROWS - 2),
          height: FACT_ROWS + 2,
        }),
        banner(size, bottom, story),
        ...(share ? [{ ...banner(size, bottom + 2, [accent(share)]), selectable: true }] : []),
      ],
    };
  }

  private chart(size: Size): Placed & { viewport: ChartViewport } {
    const { setup, track, ship } = this.voyage;
    const viewport = new ChartViewport(setup, {
      ...size,
      columns: chartColumns(size),
      rows: size.rows - ROWS_BELOW + ROWS_UNDER_CHART,
    });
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

  private facts(area: Area): Panel {
    const { voyage } = this;
    const { world } = voyage.setup;
    const fortune = fortuneOf(voyage);
    const fact = (name: string, text: string): string => ` ${dim(padEnd(name, 11))}${text}`;
    const dealOf = (deal: Deal | null): string => shortened(dealText(world, deal), area.width - 14);
    const par = shareOfPar(voyage);
    const lines = [
      fact("Fortune", `${bold(accent(counted(fortune, "dinar")))}${par ? `, ${par}` : ""}`),
      fact("Sailed", `${counted(dayAt(voyage.ticks), "day")}, with a hold of ${grouped(voyage.capacity)}`),
      fact("Best deal", dealOf(voyage.bestDeal)),
      fact("Worst deal", dealOf(worstDealOf(voyage))),
    ];
    const title = voyage.ending === "retired" ? rankOf(fortune, measureOf(voyage)) : "What was left";
    return { ...area, lines, border: "accent", title };
  }
}
