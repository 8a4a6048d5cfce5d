import { counted, grouped } from "../../../engine/words";
import type { Size } from "../../../terminal/events";
import { Memo } from "../../../ui/memo";
import { banner, topBar, type Panel, type Picture } from "../../../ui/picture";
import { accent, bold, dim, shown, tint } from "../../../ui/text";
import { dateText } from "../rules/calendar";
import type { Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { ChartPainter, windGlyph, type Plan } from "./chart-painter";
import { ChartViewport } from "./chart-viewport";
import { MARKET_WIDTH, marketPanels } from "./market-panel";

const MARKET_HEIGHT = 20;

/** What the player is pointing at or choosing, which a replay does not have. */
export interface Attention extends Plan {
  caption: string;
  selected?: number;
  clickMarket?: Panel["click"];
}

/** The whole picture of a voyage, live or replayed. */
export class VoyageView {
  private readonly painter: ChartPainter;
  private readonly view = new Memo<ChartViewport>();

  constructor(private readonly setup: Setup) {
    this.painter = new ChartPainter(setup.world);
  }

  /** In port the chart slides aside for the market, so the weather round the harbour stays in view. */
  viewport(size: Size, port: number | null): ChartViewport {
    const { world } = this.setup;
    const point = port === null ? undefined : world.ports[port];
    return this.view.get(
      [size.columns, size.rows, port],
      () => new ChartViewport(world, size, point && { point, panelWidth: MARKET_WIDTH }),
    );
  }

  picture(
    scene: Scene,
    size: Size,
    _calm: boolean,
    attention: Attention = { marker: null, preview: null, caption: "" },
  ): Picture {
    const view = this.viewport(size, scene.port);
    const panels = [
      topBar(size, this.statusLine(scene)),
      banner(size, size.rows - 3, [attention.caption, newsLine(scene)]),
    ];
    if (scene.port !== null) {
      const height = Math.max(MARKET_HEIGHT, view.area.height);
      const area = { left: size.columns - MARKET_WIDTH, top: view.area.top, width: MARKET_WIDTH, height };
      const [frame, list] = marketPanels(area, this.setup.world, scene, attention.selected);
      panels.push(frame, { ...list, click: attention.clickMarket });
    }
    return { canvas: this.painter.paint(scene, view, attention), panels };
  }

  private statusLine({ day, money, held, capacity, wind }: Scene): string {
    return [
      bold(dateText(day)),
      `${dim("Money")} ${bold(accent(grouped(money)))}`,
      `${dim("Hold")} ${held}/${capacity}`,
      `${dim("Wind")} ${wind} ${tint("good", windGlyph(wind))}`,
      dim(`${counted(Math.max(0, this.setup.days - day), "day")} left`),
    ].join("   ");
  }
}

/** At sea a warning comes before any message. In port, where there is no danger, it comes after. */
function newsLine({ warning, message, port }: Scene): string {
  const said = message && (message.bad ? tint("bad", shown(message.text)) : shown(message.text));
  const warned = warning && bold(tint("bad", shown(warning)));
  return (port === null ? [warned, said] : [said, warned]).filter(Boolean).join("  ");
}
