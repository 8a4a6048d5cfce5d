import { Memo } from "../../../engine/memo";
import { itemAt } from "../../../engine/numbers";
import { counted, grouped, ordinal } from "../../../engine/words";
import type { Shape } from "../../../graphics/drawing";
import type { Area } from "../../../graphics/viewport";
import type { Size } from "../../../terminal/events";
import { Decor } from "../../../ui/render/decor";
import { banner, isRoomy, topBar, type Panel, type Picture } from "../../../ui/render/picture";
import { accent, asManyAsFit, bold, dim, shown, tint, widthOf, wrap } from "../../../ui/render/text";
import { dateText } from "../rules/calendar";
import { optionsOf, RULES } from "../rules/rule-sets";
import type { Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { cardPanel, type CardChoice } from "./card-panel";
import { chartShape } from "./chart/chart-shapes";
import { ChartViewport } from "./chart/chart-viewport";
import { ChartFigures, type Plan } from "./chart/draw";
import { Effects } from "./chart/effects";
import { windGlyph } from "./chart/sprites";
import { goalsLine } from "./goals-line";
import { MARKET_FORMS, marketPanels, type MarketChoice, type MarketForm } from "./port/market-panel";
import { PICTURE_ROWS, portPicture } from "./port/port-picture";

/** What the player is pointing at or choosing, which a replay does not have. */
export interface Attention extends Plan {
  caption: string;
  market?: MarketChoice;
  card?: CardChoice;
  /** True while the player looks at the whole chart from the quay. */
  hidesPort?: boolean;
  /** What covers the chart in the market's place. */
  covered?: Area;
}

/** Beside the goods: two borders, the heading, and a line of news. */
const FRAME_ROWS = 4;

/** The whole picture of a voyage, live or replayed. */
export class VoyageView {
  private readonly effects = new Effects();
  private readonly backdrop = new Memo<Shape[]>();
  private readonly viewports = new Memo<ChartViewport>();
  private readonly decor = new Decor();
  private readonly figures = new Memo<ChartFigures>();

  constructor(private readonly setup: Setup) {}

  advance(scene: Scene, ticks: number): void {
    this.effects.advance(scene, ticks);
  }

  viewport(size: Size, port: number | null): ChartViewport {
    const { world, rules } = this.setup;
    const point = port === null || !RULES[rules].slidesChart ? undefined : world.ports[port];
    return this.viewports.get(
      [size.columns, size.rows, point],
      () => new ChartViewport(this.setup, size, point && { point, panelWidth: this.marketForm(size).width }),
    );
  }

  /** Away from the harbour, so that the weather round it stays in view. */
  marketArea(size: Size, port: number): Area {
    const { width } = this.marketForm(size);
    const viewport = this.viewport(size, port);
    const isOnLeft =
      !optionsOf(this.setup).slidesChart && viewport.cellOfGoal({ port }).column >= size.columns / 2;
    const { top, height } = isRoomy(size) ? viewport.area : { top: 1, height: size.rows - 4 };
    return { left: isOnLeft ? 0 : size.columns - width, top, width, height };
  }

  /** The market's frame, under the port's picture where there is room for one. */
  portLayout(size: Size, port: number): { frame: Area; picture?: Area } {
    const area = this.marketArea(size, port);
    const { pitch } = this.marketForm(size);
    const rows = pitch * PICTURE_ROWS;
    const fits = area.height - rows >= pitch * this.setup.world.goods.length + FRAME_ROWS;
    if (!fits || !optionsOf(this.setup).hasExtras) return { frame: area };
    return {
      picture: { ...area, height: rows },
      frame: { ...area, top: area.top + rows, height: area.height - rows },
    };
  }

  picture(
    scene: Scene,
    size: Size,
    calm: boolean,
    attention: Attention = { marker: null, preview: null, caption: "" },
  ): Picture {
    const { world } = this.setup;
    const viewport = this.viewport(size, scene.port);
    const port = attention.hidesPort ? null : scene.port;
    const market = port === null ? null : this.marketArea(size, port);
    const panels = [
      topBar(size, statusLine(this.setup, scene, size.columns)),
      banner(size, size.rows - 3, footLines(attention.caption, scene, size.columns)),
      ...this.goalsPanel(scene, viewport.area, market, attention.ghost?.fortune),
    ];
    const layout = port === null ? null : this.portLayout(size, port);
    if (layout)
      panels.push(...marketPanels(layout.frame, this.marketForm(size), world, scene, attention.market));
    if (scene.affairs?.card) panels.push(cardPanel(size, scene.affairs.card, attention.card));
    const backdrop = this.backdrop.get([], () => [chartShape(world.chart)]);
    const figures = this.figures
      .get([viewport], () => new ChartFigures(world, viewport))
      .of(scene, attention, this.effects, calm, market ?? attention.covered ?? null);
    const inset = layout?.picture;
    const decor =
      inset &&
      this.decor.get(size, [port], () => ({ backdrop: portPicture(itemAt(world.ports, port ?? 0), inset) }));
    return { playfield: { viewport, backdrop, figures }, decor, inset, panels };
  }

  /** On the chart's top row, which is land, and clear of the market. */
  private goalsPanel(scene: Scene, chart: Area, market: Area | null, ghost?: number): Panel[] {
    if (!scene.affairs) return [];
    const left = market?.left === 0 ? Math.max(chart.left, market.width) : chart.left;
    const right = market && market.left > 0 ? market.left : chart.left + chart.width;
    const line = ` ${goalsLine(this.setup, scene, scene.affairs, right - left - 2, ghost)} `;
    const width = widthOf(line);
    return [
      { left: (left + right - width) >> 1, top: chart.top, width, height: 1, lines: [line], ground: "bar" },
    ];
  }

  private marketForm(size: Size): MarketForm {
    // A chart that stays put must keep the harbour clear of the market, on whichever side that is.
    const room = optionsOf(this.setup).slidesChart ? size.columns - 28 : size.columns / 2 - 4;
    if (isRoomy(size) && room >= MARKET_FORMS.roomy.width) return MARKET_FORMS.roomy;
    return room >= MARKET_FORMS.standard.width ? MARKET_FORMS.standard : MARKET_FORMS.compact;
  }
}

/** In a narrow window the gaps close up, and then what is least needed goes. */
function statusLine({ days }: Setup, scene: Scene, columns: number): string {
  const { day, money, held, capacity, wind, isHurried, affairs } = scene;
  const place = affairs?.place ? ` ${ordinal(affairs.place)}` : "";
  const parts = [
    bold(isHurried ? accent(`▸▸ ${dateText(day)}`) : dateText(day)),
    ...(affairs
      ? [`${dim("Fortune")} ${bold(accent(grouped(affairs.fortune)))}${place && dim(",")}${place}`]
      : []),
    `${dim("Money")} ${affairs ? bold(grouped(money)) : bold(accent(grouped(money)))}`,
    `${dim("Hold")} ${held}/${capacity}`,
  ];
  const windText = `${wind} ${tint("good", windGlyph(wind))}`;
  const left = dim(`${counted(Math.max(0, days - day), "day")} left`);
  const whole = [...parts, `${dim("Wind")} ${windText}`, left].join("   ");
  return widthOf(whole) <= columns ? whole : asManyAsFit([...parts, left, windText], "  ", columns);
}

/** News that is too long for its own line takes the caption's too. */
function footLines(caption: string, scene: Scene, columns: number): string[] {
  return [caption, ...wrap(newsLine(scene, columns), columns).slice(0, 2)].slice(-2);
}

/** At sea a warning comes before any message. In port, where there is no danger, it comes after. */
function newsLine({ warning, message, port }: Scene, columns: number): string {
  const said = message && (message.bad ? tint("bad", shown(message.text)) : shown(message.text));
  const warned = warning && bold(tint("bad", shown(warning)));
  const parts = (port === null ? [warned, said] : [said, warned]).flatMap((part) => part ?? []);
  return asManyAsFit(parts, "  ", columns);
}
