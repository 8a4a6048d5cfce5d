import { Memo } from "../../../engine/memo";
import { counted, grouped } from "../../../engine/words";
import type { Shape } from "../../../graphics/drawing";
import type { Area } from "../../../graphics/viewport";
import type { Size } from "../../../terminal/events";
import { banner, isRoomy, topBar, type Picture } from "../../../ui/picture";
import { accent, asManyAsFit, bold, dim, shown, tint } from "../../../ui/text";
import { dateText } from "../rules/calendar";
import { RULES } from "../rules/rule-sets";
import type { Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { chartShape } from "./chart-shapes";
import { ChartViewport } from "./chart-viewport";
import { ChartFigures, type Plan } from "./draw";
import { Effects } from "./effects";
import { MARKET_FORMS, marketPanels, type MarketChoice, type MarketForm } from "./market-panel";
import { windGlyph } from "./sprites";

/** What the player is pointing at or choosing, which a replay does not have. */
export interface Attention extends Plan {
  caption: string;
  market?: MarketChoice;
}

/** The whole picture of a voyage, live or replayed. */
export class VoyageView {
  private readonly effects = new Effects();
  private readonly backdrop = new Memo<Shape[]>();
  private readonly viewports = new Memo<ChartViewport>();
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
      () => new ChartViewport(world, size, point && { point, panelWidth: this.marketForm(size).width }),
    );
  }

  /** Away from the harbour, so that the weather round it stays in view. */
  marketArea(size: Size, port: number): Area {
    const { width } = this.marketForm(size);
    const viewport = this.viewport(size, port);
    const isOnLeft =
      !RULES[this.setup.rules].slidesChart && viewport.cellOfGoal({ port }).column >= size.columns / 2;
    const { top, height } = isRoomy(size) ? viewport.area : { top: 1, height: size.rows - 4 };
    return { left: isOnLeft ? 0 : size.columns - width, top, width, height };
  }

  picture(
    scene: Scene,
    size: Size,
    calm: boolean,
    attention: Attention = { marker: null, preview: null, caption: "" },
  ): Picture {
    const { world } = this.setup;
    const viewport = this.viewport(size, scene.port);
    const panels = [
      topBar(size, this.statusLine(scene)),
      banner(size, size.rows - 3, [attention.caption, newsLine(scene, size.columns)]),
    ];
    const market = scene.port === null ? null : this.marketArea(size, scene.port);
    if (market) panels.push(...marketPanels(market, this.marketForm(size), world, scene, attention.market));
    const backdrop = this.backdrop.get([], () => [chartShape(world.chart)]);
    const figures = this.figures
      .get([viewport], () => new ChartFigures(world, viewport))
      .of(scene, attention, this.effects, calm, market);
    return { playfield: { viewport, backdrop, figures }, panels };
  }

  private marketForm(size: Size): MarketForm {
    // A chart that stays put must keep the harbour clear of the market, on whichever side that is.
    const room = RULES[this.setup.rules].slidesChart ? size.columns - 28 : size.columns / 2 - 4;
    if (isRoomy(size) && room >= MARKET_FORMS.roomy.width) return MARKET_FORMS.roomy;
    return room >= MARKET_FORMS.standard.width ? MARKET_FORMS.standard : MARKET_FORMS.compact;
  }

  private statusLine({ day, money, held, capacity, wind, isHurried }: Scene): string {
    return [
      bold(isHurried ? accent(`▸▸ ${dateText(day)}`) : dateText(day)),
      `${dim("Money")} ${bold(accent(grouped(money)))}`,
      `${dim("Hold")} ${held}/${capacity}`,
      `${dim("Wind")} ${wind} ${tint("good", windGlyph(wind))}`,
      dim(`${counted(Math.max(0, this.setup.days - day), "day")} left`),
    ].join("   ");
  }
}

/** At sea a warning comes before any message. In port, where there is no danger, it comes after. */
function newsLine({ warning, message, port }: Scene, columns: number): string {
  const said = message && (message.bad ? tint("bad", shown(message.text)) : shown(message.text));
  const warned = warning && bold(tint("bad", shown(warning)));
  const parts = (port === null ? [warned, said] : [said, warned]).flatMap((part) => part ?? []);
  return asManyAsFit(parts, "  ", columns);
}
