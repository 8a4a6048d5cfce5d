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
import { guessedQuotes } from "../rules/port/guesses";
import type { Quote } from "../rules/port/market";
import { sceneOf } from "../rules/scene";
import type { Voyage } from "../rules/voyage";
import { MAX_GOODS } from "../schemas/fields";
import { briefly, rumourText } from "./port/market-panel";
import { bestSale, daysTo } from "./prospects";

/** The rows that are not ports: two bars, the heading, the hold, and two of news. */
const OTHER_ROWS = 6;

function portRows(size: Size): number {
  const room = pageArea(size).height - OTHER_ROWS;
  return isRoomy(size) ? Math.floor(room / 2) - 1 : room;
}

/** What every port should pay or charge, by what is known aboard, and how far away it is. */
export class LedgerPage implements Page {
  readonly name = "ledger";
  readonly about = [
    "A price with ~ is a guess, from what is usual there and from word of who has traded since. The best for each good has a star.",
    "A port exports what is marked ↓, and wants what is marked ↑. ▸ is the best sale for what you carry, for the days that it takes.",
  ];
  private side: keyof Quote = "sell";
  private first = 0;
  private readonly quotes: Quote[][];

  constructor(
    private readonly stage: Stage,
    private readonly voyage: Voyage,
  ) {
    this.quotes = guessedQuotes(voyage);
  }

  picture(size: Size): Picture {
    const { left, top, width, height } = pageArea(size);
    const { voyage } = this;
    const { world } = voyage.setup;
    const cell = isRoomy(size) ? Math.floor((width - 14) / 12) : 6;
    // The narrowest window has no room to say when a port was seen.
    const [sailWidth, seenWidth] = isRoomy(size) ? [cell, cell] : [4, width < 80 ? 0 : 5];
    const nameWidth = Math.min(13, width - MAX_GOODS * cell - sailWidth - seenWidth);
    const row = (name: string, [sail = "", seen = "", ...prices]: string[]): string =>
      padEnd(name, nameWidth) +
      padStart(sail, sailWidth) +
      (seenWidth > 0 ? padStart(seen, seenWidth) : "") +
      prices.map((text) => padStart(text, cell)).join("");
    const brief = (name: string): string => (name.length < cell ? name : `${name.slice(0, cell - 2)}.`);
    const best = bestSale(voyage);
    const ports = world.ports
      .map(({ name }, port) =>
        row(
          port === best?.port ? bold(accent(fit(`▸${name}`, nameWidth))) : fit(name, nameWidth),
          this.cellsOf(port),
        ),
      )
      .slice(this.first, this.first + portRows(size));
    const table = [
      dim(row("Port", ["Sail", "Seen", ...world.goods.map(({ name }) => brief(name))])),
      ...ports,
      accent(row("Aboard", ["", "", ...voyage.cargo.map(({ units }) => (units > 0 ? String(units) : ""))])),
    ];
    const title = bold(`Ledger: what each port should ${this.side === "sell" ? "pay" : "charge"}`);
    const advice = best
      ? accent(`▸Your cargo: ~${grouped(best.fetches)} at ${world.ports[best.port]?.name}`)
      : dim("~ is a guess");
    const lines = spaced(table, size);
    const news = sceneOf(voyage).news.map((item) => briefly(rumourText(world, item, dayAt(voyage.ticks))));
    const newsLines = [news.slice(0, 2), news.slice(2, 4)].map((pair) => accent(pair.join("  •  ")));
    return {
      panels: [
        topBar(size, asManyAsFit([title, advice], "   ", size.columns).trimEnd()),
        {
          left,
          top: top + (isRoomy(size) ? 2 : 1),
          width,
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
    const { voyage } = this;
    const { goods, ports } = voyage.setup.world;
    const page = voyage.ledger[port];
    const age = page && dayAt(voyage.ticks) - page.day;
    const sail = port === voyage.port ? "here" : `${daysTo(voyage, port)}d`;
    const seen = age === null || age === undefined ? "-" : age === 0 ? "now" : `${age}d`;
    return [
      sail,
      dim(seen),
      ...(itemAt(ports, port).isClosed ? [dim("shut")] : goods.map((_, good) => this.priceCell(port, good))),
    ];
  }

  /** Undefined where there is nothing to tell: in a port that was never seen, for a good that it neither exports nor wants. */
  private priceOf(port: number, good: number): number | undefined {
    const { exports: sold, wants, isClosed } = itemAt(this.voyage.setup.world.ports, port);
    const isTold = !isClosed && (this.voyage.ledger[port] || sold.includes(good) || wants.includes(good));
    return isTold ? itemAt(itemAt(this.quotes, port), good)[this.side] : undefined;
  }

  private priceCell(port: number, good: number): string {
    const { voyage, side } = this;
    const price = this.priceOf(port, good);
    if (price === undefined) return dim("·");
    const { exports: sold, wants } = itemAt(voyage.setup.world.ports, port);
    const others = this.quotes.flatMap((_, other) =>
      other === port ? [] : (this.priceOf(other, good) ?? []),
    );
    const isBest = others.every((other) => (side === "sell" ? price > other : price < other));
    const trade = sold.includes(good) ? tint("good", "↓") : wants.includes(good) ? accent("↑") : "";
    if (isBest) return `${trade}${bold(tint("good", `*${price}`))}`;
    return voyage.ledger[port]?.quotes === this.quotes[port]
      ? `${trade}${price}`
      : `${trade}${dim("~")}${price}`;
  }
}
