import { clamp } from "../../../engine/numbers";
import type { Key, Size } from "../../../terminal/events";
import { spaced } from "../../../ui/ending-layout";
import type { Help, Page } from "../../../ui/page";
import { banner, hintBar, isRoomy, pageArea, topBar, type Hint, type Picture } from "../../../ui/picture";
import type { Stage } from "../../../ui/stage";
import { accent, bold, dim, fit, padEnd, padStart, tint } from "../../../ui/text";
import { dayAt } from "../rules/calendar";
import type { Quote } from "../rules/market";
import { sceneOf } from "../rules/scene";
import type { Voyage } from "../rules/voyage";
import { briefly, rumourText } from "./market-panel";

/** The rows that are not ports: two bars, the heading, the hold, and two of news. */
const OTHER_ROWS = 6;

function portRows(size: Size): number {
  const room = pageArea(size).height - OTHER_ROWS;
  return isRoomy(size) ? Math.floor(room / 2) - 1 : room;
}

/** The prices that were last seen in every port, and how long ago. */
export class LedgerPage implements Page {
  private side: keyof Quote = "sell";
  private first = 0;

  constructor(
    private readonly stage: Stage,
    private readonly voyage: Voyage,
  ) {}

  picture(size: Size): Picture {
    const { left, top, width, height } = pageArea(size);
    const { voyage } = this;
    const { world } = voyage.setup;
    const cell = isRoomy(size) ? Math.floor((width - 14) / 11) : 6;
    const nameWidth = Math.min(13, width - 11 * cell + 1);
    const row = (name: string, [seen = "", ...prices]: string[]): string =>
      padEnd(name, nameWidth) +
      padStart(seen, cell - 1) +
      prices.map((text) => padStart(text, cell)).join("");
    const brief = (name: string): string => (name.length < cell ? name : `${name.slice(0, cell - 2)}.`);
    const ports = world.ports
      .map(({ name }, port) => row(fit(name, nameWidth), this.cellsOf(port)))
      .slice(this.first, this.first + portRows(size));
    const table = [
      dim(row("Port", ["Seen", ...world.goods.map(({ name }) => brief(name))])),
      ...ports,
      accent(row("Aboard", ["", ...voyage.cargo.map(({ units }) => (units > 0 ? String(units) : ""))])),
    ];
    const lines = spaced(table, size);
    const news = sceneOf(voyage).news.map((item) => briefly(rumourText(world, item, dayAt(voyage.ticks))));
    const newsLines = [news.slice(0, 2), news.slice(2, 4)].map((pair) => accent(pair.join("  •  ")));
    return {
      panels: [
        topBar(size, bold(`Ledger: what each port ${this.side === "sell" ? "paid you" : "charged you"}`)),
        {
          left: left + Number(width > 78),
          top: top + (isRoomy(size) ? 2 : 1),
          width: Math.min(width, size.columns - left - Number(width > 78)),
          height: lines.length,
          lines,
        },
        banner(size, top + height - 3, newsLines),
        hintBar(size, this.hints),
      ],
    };
  }

  help(): Help {
    const about = [
      "The best price seen for each good has a star. Of a port not yet visited you know only what it sells and wants.",
    ];
    return { about, keys: this.hints };
  }

  key({ name }: Key): void {
    const hidden = Math.max(0, this.voyage.ledger.length - portRows(this.stage.size));
    if (name === "tab" || name === "left" || name === "right")
      this.side = this.side === "sell" ? "buy" : "sell";
    else if (name === "up" || name === "down")
      this.first = clamp(this.first + (name === "up" ? -1 : 1), 0, hidden);
    else if (["q", "l", "esc", "space", "enter"].includes(name)) this.stage.close(this);
  }

  private get hints(): Hint[] {
    return [
      ["tab", this.side === "sell" ? "show buying prices" : "show selling prices"],
      ...(this.voyage.ledger.length > portRows(this.stage.size) ? [["↑↓", "more ports"] as const] : []),
      ["?", "help"],
      ["q", "back"],
    ];
  }

  private cellsOf(port: number): string[] {
    const { voyage, side } = this;
    const { goods, ports } = voyage.setup.world;
    const page = voyage.ledger[port];
    if (!page) {
      const known = (good: number): string =>
        ports[port]?.exports.includes(good) ? "sells" : ports[port]?.wants.includes(good) ? "wants" : "·";
      return ["never", ...goods.map((_, good) => known(good))].map(dim);
    }
    const prices = page.quotes.map((quote, good) => {
      const seen = voyage.ledger.flatMap((other) => other?.quotes[good]?.[side] ?? []);
      const isBest =
        seen.length > 1 && quote[side] === (side === "sell" ? Math.max(...seen) : Math.min(...seen));
      return isBest ? bold(tint("good", `*${quote[side]}`)) : String(quote[side]);
    });
    const age = dayAt(voyage.ticks) - page.day;
    return [age === 0 ? "today" : `${age}d`, ...prices];
  }
}
