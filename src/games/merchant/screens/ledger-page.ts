import { clamp, itemAt } from "../../../engine/numbers";
import { grouped } from "../../../engine/words";
import type { Size } from "../../../terminal/events";
import { spaced } from "../../../ui/play/result-layout";
import { banner, isRoomy, pageArea, topBar, type Picture } from "../../../ui/render/picture";
import { accent, asManyAsFit, bold, dim, fit, padEnd, padStart, tint } from "../../../ui/render/text";
import { wayOut, type Action } from "../../../ui/stage/actions";
import type { Page } from "../../../ui/stage/page";
import type { Stage } from "../../../ui/stage/stage";
import { dayAt } from "../rules/calendar";
import type { Quote } from "../rules/port/market";
import { sceneOf } from "../rules/scene";
import type { Voyage } from "../rules/voyage";
import { bestKnownSale } from "./best-sale";
import { briefly, rumourText } from "./port/market-panel";

/** The rows that are not ports: two bars, the heading, the hold, and two of news. */
const OTHER_ROWS = 6;

function portRows(size: Size): number {
  const room = pageArea(size).height - OTHER_ROWS;
  return isRoomy(size) ? Math.floor(room / 2) - 1 : room;
}

/** The prices that were last seen in every port, and how long ago. */
export class LedgerPage implements Page {
  readonly name = "ledger";
  readonly about = [
    "The best price seen for each good has a star. A port sells what is marked ↓, and wants what is marked ↑. ▸ is the best known sale for what you carry.",
  ];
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
    const best = bestKnownSale(voyage);
    const ports = world.ports
      .map(({ name }, port) =>
        row(
          port === best?.port ? bold(accent(fit(`▸${name}`, nameWidth))) : fit(name, nameWidth),
          this.cellsOf(port),
        ),
      )
      .slice(this.first, this.first + portRows(size));
    const table = [
      dim(row("Port", ["Seen", ...world.goods.map(({ name }) => brief(name))])),
      ...ports,
      accent(row("Aboard", ["", ...voyage.cargo.map(({ units }) => (units > 0 ? String(units) : ""))])),
    ];
    const title = bold(`Ledger: what each port ${this.side === "sell" ? "paid you" : "charged you"}`);
    const advice = best
      ? accent(`▸Your cargo: ${grouped(best.proceeds)} at ${world.ports[best.port]?.name}`)
      : "";
    const lines = spaced(table, size);
    const news = sceneOf(voyage).news.map((item) => briefly(rumourText(world, item, dayAt(voyage.ticks))));
    const newsLines = [news.slice(0, 2), news.slice(2, 4)].map((pair) => accent(pair.join("  •  ")));
    return {
      panels: [
        topBar(size, asManyAsFit([title, advice], "   ", size.columns).trimEnd()),
        {
          left: left + Number(width > 78),
          top: top + (isRoomy(size) ? 2 : 1),
          width: Math.min(width, size.columns - left - Number(width > 78)),
          height: lines.length,
          lines,
        },
        banner(size, top + height - 3, newsLines),
      ],
    };
  }

  actions(): Action[] {
    const hidden = this.voyage.ledger.length - portRows(this.stage.size);
    const other = this.side === "sell" ? "buy" : "sell";
    const scroll = (key: string): number =>
      (this.first = clamp(this.first + (key === "up" ? -1 : 1), 0, hidden));
    return [
      { keys: ["tab", "left", "right"], label: `show ${other}ing prices`, run: () => (this.side = other) },
      {
        keys: ["up", "down"],
        shownAs: "↑↓",
        label: "more ports",
        when: hidden > 0,
        repeats: true,
        run: scroll,
      },
      wayOut("back", () => this.stage.close(this), ["q", "l", "esc", "space", "enter"]),
    ];
  }

  private cellsOf(port: number): string[] {
    const { voyage, side } = this;
    const { goods, ports } = voyage.setup.world;
    const { exports: sold, wants } = itemAt(ports, port);
    const page = voyage.ledger[port];
    if (!page) {
      const known = (good: number): string =>
        sold.includes(good) ? "sells" : wants.includes(good) ? "wants" : "·";
      return ["never", ...goods.map((_, good) => known(good))].map(dim);
    }
    const prices = page.quotes.map((quote, good) => {
      const seen = voyage.ledger.flatMap((other) => other?.quotes[good]?.[side] ?? []);
      const isBest =
        seen.length > 1 && quote[side] === (side === "sell" ? Math.max(...seen) : Math.min(...seen));
      const trade = sold.includes(good) ? tint("good", "↓") : wants.includes(good) ? accent("↑") : "";
      return isBest ? `${trade}${bold(tint("good", `*${quote[side]}`))}` : `${trade}${quote[side]}`;
    });
    const age = dayAt(voyage.ticks) - page.day;
    return [age === 0 ? "today" : `${age}d`, ...prices];
  }
}
