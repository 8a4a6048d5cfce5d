import { distance, itemAt } from "../../../../engine/numbers";
import { counted, grouped, signed } from "../../../../engine/words";
import type { Area } from "../../../../graphics/viewport";
import type { Panel } from "../../../../ui/render/picture";
import { accent, dim, fit, padEnd, padStart, tint, unstyled, widthOf } from "../../../../ui/render/text";
import { EXPORTED, WANTED } from "../../rules/port/market";
import type { Listing, Rumour, Scene } from "../../rules/scene";
import { UPGRADE } from "../../rules/ship";
import type { Good, World } from "../../rules/world";

type Heading = "Buy" | "Sell" | "Held" | "Qty" | "Paid" | "Profit" | "Price";

/** The market at one of three widths. Classic scripts click on the standard one. */
export interface MarketForm {
  width: number;
  nameWidth: number;
  /** Their widths, in order. */
  columns: Partial<Record<Heading, number>> & Record<"Buy" | "Sell", number>;
  /** Rows to each good. */
  pitch: number;
}

export const MARKET_FORMS = {
  compact: { width: 38, nameWidth: 15, pitch: 1, columns: { Buy: 5, Sell: 5, Qty: 4, Profit: 7 } },
  standard: { width: 48, nameWidth: 16, pitch: 1, columns: { Buy: 6, Sell: 6, Held: 5, Paid: 5, Profit: 8 } },
  roomy: {
    width: 70,
    nameWidth: 17,
    pitch: 2,
    columns: { Buy: 7, Sell: 7, Held: 6, Paid: 6, Profit: 9, Price: 15 },
  },
} satisfies Record<string, MarketForm>;

function inColumns({ columns }: MarketForm, cell: (heading: Heading) => string): string {
  return Object.entries(columns).reduce(
    (line, [name, width]) => line + padStart(cell(name as Heading), width),
    "",
  );
}

/** The marks in a bar that shows a price against the usual one. */
const BAR = { usual: 6, longest: 12 };

/** Such as "p(o)rcelain". */
const bracketed = ({ name, letter }: Good): string => name.replace(letter, `(${letter})`);

export function rumourText(
  { ports, goods }: World,
  { kind, port, good, lastDay }: Rumour,
  today: number,
): string {
  const what = `${goods[good]?.name} ${kind}`;
  return `${ports[port]?.name}: ${what}, ${counted(Math.max(1, lastDay - today + 1), "day")} more`;
}

export const briefly = (rumour: string): string => rumour.replace(/ days? more/, "d");

/** What the player has chosen in the market, and what a click on it does. */
export interface MarketChoice {
  selected: number;
  click(trade: "buy" | "sell" | null, good: number): void;
}

/** The port's frame with its heading and news, and inside it the list of prices. */
export function marketPanels(
  area: Area,
  form: MarketForm,
  world: World,
  scene: Scene,
  choice?: MarketChoice,
): Panel[] {
  const gap = Array<string>(form.pitch - 1).fill("");
  const rows = scene.listings.flatMap((listing, index) => {
    const good = world.goods[index];
    return good ? [...gap, listingLine(form, good, listing, index === choice?.selected)] : [];
  });
  const gapTo = ({ port }: Rumour): number => distance(scene.ship, world.ports[port] ?? scene.ship);
  const nearestFirst = scene.news.toSorted((a, b) => gapTo(a) - gapTo(b));
  const rumours = nearestFirst.map((item) => rumourText(world, item, scene.day));
  const isCramped = rumours.some((text) => text.length > area.width - 5);
  const news = rumours.map(
    (text) => ` ${accent("•")} ${fit(isCramped ? briefly(text) : text, area.width - 5)}`,
  );
  const upgrade = ` ${accent("u")} ${dim(`${UPGRADE.units} more units of hold for ${grouped(UPGRADE.price)}`)}`;
  const notes = [
    dim(` ${tint("good", "↓")} cheap here   ${accent("↑")} dear here`),
    upgrade,
    dim(news.length > 0 ? " News" : " No news."),
    ...news,
  ];
  // In a low window the news comes before the notes that never change.
  const room = Math.floor((area.height - 3 - rows.length) / form.pitch);
  const shown =
    notes.length > room
      ? [...notes.slice(0, Math.max(0, Math.min(2, room - news.length))), ...news].slice(0, room)
      : notes;
  const corner = shown.includes(upgrade)
    ? ""
    : `${accent("u")} ${dim(`+${UPGRADE.units} hold ${grouped(UPGRADE.price)}`)}`;
  const lines = [
    padEnd(corner, form.nameWidth) + dim(inColumns(form, (heading) => heading)),
    ...rows.map(() => ""),
    ...shown.flatMap((line) => [...gap, line]),
  ];
  const click = (column: number, line: number): undefined =>
    void choice?.click(tradeAt(form, column), Math.floor(line / form.pitch));
  const title = world.ports[scene.port ?? 0]?.name ?? "";
  const cases = casesHint(itemAt(world.goods, choice?.selected ?? 0), area.width - title.length - 7);
  const selected = choice && (choice.selected + 1) * form.pitch - 1;
  return [
    { ...area, lines, title, border: "accent" },
    {
      left: area.left + area.width - 2 - widthOf(cases),
      top: area.top,
      width: widthOf(cases),
      height: 1,
      lines: [cases],
    },
    {
      left: area.left + 1,
      top: area.top + 2,
      width: area.width - 2,
      height: rows.length,
      lines: rows,
      selected,
      click: choice && click,
    },
  ];
}

/** For the frame's top edge, where there is always room for the example. */
function casesHint({ letter }: Good, width: number): string {
  const hint = (upper: string, lower: string): string =>
    ` ${accent(upper)} ${dim("buys,")} ${accent(lower)} ${dim("sells")} `;
  const rule = hint("UPPER CASE", "lower");
  return widthOf(rule) <= width ? rule : hint(letter.toUpperCase(), letter);
}

function tradeAt({ nameWidth, columns }: MarketForm, column: number): "buy" | "sell" | null {
  const offset = column - nameWidth;
  if (offset < 0 || offset >= columns.Buy + columns.Sell) return null;
  return offset < columns.Buy ? "buy" : "sell";
}

function listingLine(
  form: MarketForm,
  good: Good,
  { buy, sell, held, paid, profit }: Listing,
  isSelected: boolean,
): string {
  const isCheap = buy < (good.price * (1 + EXPORTED)) / 2;
  const isDear = sell > good.price * (1 + (WANTED - 1) / 3);
  const marks = Math.min(BAR.longest, Math.round((BAR.usual * (buy + sell)) / 2 / good.price));
  const units = held > 0 ? grouped(held) : dim("·");
  const cells = {
    Buy: isCheap ? tint("good", `↓${buy}`) : String(buy),
    Sell: isDear ? accent(`↑${sell}`) : String(sell),
    Held: units,
    Qty: units,
    Paid: held > 0 ? String(paid) : "",
    Profit: held > 0 ? tint(profit >= 0 ? "good" : "bad", signed(profit)) : "",
    Price:
      tint(isCheap ? "good" : isDear ? "accent" : "dim", "━".repeat(marks)) +
      tint("faint", "·".repeat(BAR.longest - marks)),
  };
  const line = padEnd(` ${bracketed(good)}`, form.nameWidth) + inColumns(form, (heading) => cells[heading]);
  // The selection bar has colours of its own.
  return isSelected ? `▸${unstyled(line).slice(1)}` : line;
}
