import { grouped, signed } from "../../../engine/words";
import type { Area, Panel } from "../../../ui/picture";
import { accent, dim, fit, padEnd, padStart, tint, unstyled } from "../../../ui/text";
import { EXPORTED, WANTED } from "../rules/market";
import type { Listing, Rumour, Scene } from "../rules/scene";
import { UPGRADE } from "../rules/trade";
import type { Good, World } from "../rules/world";

export const MARKET_WIDTH = 48;
const NAME_WIDTH = 16;
const COLUMNS = [
  ["Buy", 6],
  ["Sell", 6],
  ["Held", 5],
  ["Paid", 5],
  ["Profit", 8],
] as const;

/** Such as "p(o)rcelain". */
export const bracketed = ({ name, letter }: Good): string => name.replace(letter, `(${letter})`);

export function rumourText(
  { ports, goods }: World,
  { kind, port, good, lastDay }: Rumour,
  today: number,
): string {
  const what = `${goods[good]?.name} ${kind}`;
  return `${ports[port]?.name}: ${what}, ${Math.max(1, lastDay - today + 1)} days more`;
}

/** Which of the price columns a click is in. */
export function tradeAt(column: number): "buy" | "sell" | null {
  const offset = column - NAME_WIDTH;
  if (offset < 0 || offset >= COLUMNS[0][1] + COLUMNS[1][1]) return null;
  return offset < COLUMNS[0][1] ? "buy" : "sell";
}

/** The port's frame with its heading and news, and inside it the list of prices. */
export function marketPanels(
  area: Area,
  world: World,
  scene: Scene,
  selected: number | undefined,
): [Panel, Panel] {
  const heading = padEnd("", NAME_WIDTH) + COLUMNS.map(([name, width]) => padStart(name, width)).join("");
  const rows = scene.listings.flatMap((listing, index) => {
    const good = world.goods[index];
    return good ? [listingLine(good, listing, index === selected)] : [];
  });
  const news = scene.news.map(
    (item) => ` ${accent("•")} ${fit(rumourText(world, item, scene.day), area.width - 5)}`,
  );
  const legend = dim(` ${tint("good", "↓")} cheap here   ${accent("↑")} dear here`);
  const lines = [
    dim(heading),
    ...rows.map(() => ""),
    legend,
    ` ${accent("u")} ${dim(`${UPGRADE.units} more units of hold for ${grouped(UPGRADE.price)}`)}`,
    dim(news.length > 0 ? " News" : " No news."),
    ...news,
  ];
  const title = world.ports[scene.port ?? 0]?.name;
  return [
    { ...area, lines, title, border: "accent" },
    {
      left: area.left + 1,
      top: area.top + 2,
      width: area.width - 2,
      height: rows.length,
      lines: rows,
      selected,
    },
  ];
}

function listingLine(good: Good, { buy, sell, held, paid, profit }: Listing, isSelected: boolean): string {
  const isCheap = buy < (good.price * (1 + EXPORTED)) / 2;
  const isDear = sell > good.price * (1 + (WANTED - 1) / 3);
  const cells = [
    isCheap ? tint("good", `↓${buy}`) : String(buy),
    isDear ? accent(`↑${sell}`) : String(sell),
    held > 0 ? grouped(held) : dim("·"),
    held > 0 ? String(paid) : "",
    held > 0 ? tint(profit >= 0 ? "good" : "bad", signed(profit)) : "",
  ];
  const line =
    padEnd(` ${bracketed(good)}`, NAME_WIDTH) +
    COLUMNS.map(([, width], index) => padStart(cells[index] ?? "", width)).join("");
  // The selection bar has colours of its own.
  return isSelected ? `▸${unstyled(line).slice(1)}` : line;
}
