import { clamp } from "../../../engine/numbers";
import type { Key, Size } from "../../../terminal/events";
import type { Help, Page } from "../../../ui/page";
import { banner, hintBar, standardArea, topBar, type Hint, type Picture } from "../../../ui/picture";
import type { Stage } from "../../../ui/stage";
import { accent, bold, dim, fit, padEnd, padStart, tint } from "../../../ui/text";
import { dayAt } from "../rules/calendar";
import type { Quote } from "../rules/market";
import { sceneOf } from "../rules/scene";
import type { Voyage } from "../rules/voyage";
import { rumourText } from "./market-panel";

const PORT_ROWS = 18;
const CELL = 6;

/** The prices that were last seen in every port, and how long ago. */
export class LedgerPage implements Page {
  private side: keyof Quote = "sell";
  private first = 0;

  constructor(
    private readonly stage: Stage,
    private readonly voyage: Voyage,
  ) {}

  picture(size: Size): Picture {
    const { left, top } = standardArea(size);
    const { voyage } = this;
    const { world } = voyage.setup;
    const cells = (texts: string[]): string => texts.map((text) => padStart(text, CELL)).join("");
    const lines = [
      dim(
        `${padEnd(" Port", 13)}${cells(["Seen", ...world.goods.map(({ name }) => (name.length < CELL ? name : `${name.slice(0, CELL - 2)}.`))])}`,
      ),
      ...world.ports
        .map(({ name }, port) => ` ${fit(name, 12)}${cells(this.cellsOf(port))}`)
        .slice(this.first, this.first + PORT_ROWS),
      accent(
        `${padEnd(" In the hold", 13)}${cells(["", ...voyage.cargo.map(({ units }) => (units > 0 ? String(units) : ""))])}`,
      ),
    ];
    const news = sceneOf(voyage).news.map((item) =>
      rumourText(world, item, dayAt(voyage.ticks)).replace(" days more", "d"),
    );
    const newsLines = [news.slice(0, 2), news.slice(2, 4)].map((pair) => accent(pair.join("  •  ")));
    return {
      panels: [
        topBar(size, bold(`Ledger: what each port ${this.side === "sell" ? "paid you" : "charged you"}`)),
        { left, top: top + 1, width: 80, height: lines.length, lines },
        banner(size, top + 21, newsLines),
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
    const hidden = Math.max(0, this.voyage.ledger.length - PORT_ROWS);
    if (name === "tab" || name === "left" || name === "right")
      this.side = this.side === "sell" ? "buy" : "sell";
    else if (name === "up" || name === "down")
      this.first = clamp(this.first + (name === "up" ? -1 : 1), 0, hidden);
    else if (["q", "l", "esc", "space", "enter"].includes(name)) this.stage.close(this);
  }

  private get hints(): Hint[] {
    return [
      ["tab", this.side === "sell" ? "show buying prices" : "show selling prices"],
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
