// What every rival does in port.
import { sum } from "../../../../engine/numbers";
import { dayAt } from "../calendar";
import type { Offer, Rival } from "../extras";
import { restock } from "../guild/warehouses";
import { noticeboardAt, pinUp } from "../port/contracts";
import { pressed, quoteOf } from "../port/market";
import type { Voyage } from "../voyage";

/** What a rival sets out with. */
export interface Venture {
  to: number;
  good: number;
  units: number;
  offers: readonly Offer[];
}

/** One way of being a rival. Both methods change the voyage and the rival in place. */
export interface Business {
  daysInPort: number;
  /** On arriving, once the cargo is sold. */
  spend(voyage: Voyage, rival: Rival): void;
  plan(voyage: Voyage, rival: Rival): Venture | undefined;
}

/** What so many units come to, bought or sold, and the market moves with them. */
function deal(voyage: Voyage, port: number, good: number, units: number): number {
  const { buy, sell } = quoteOf(
    voyage.setup.world,
    pressed(voyage.market, port, good, units / 2),
    port,
    good,
  );
  voyage.market = pressed(voyage.market, port, good, units);
  return Math.abs(units) * (units > 0 ? buy : sell);
}

export function unload(voyage: Voyage, rival: Rival): void {
  const { lot, port, name } = rival;
  const day = dayAt(voyage.ticks);
  const kept = rival.contracts.filter(({ to, dueDay }) => to === port && day <= dueDay);
  rival.money +=
    rival.fee + sum(kept.map(({ fee }) => fee)) + (lot ? deal(voyage, port, lot.good, -lot.units) : 0);
  rival.contracts = rival.contracts.filter(({ to, dueDay }) => to !== port && day < dueDay);
  if (lot?.units) voyage.rivalSales = { ...voyage.rivalSales, [port]: { name, good: lot.good, day } };
  if (lot && voyage.contest?.adversary === name) restock(voyage, "adversary", port, lot.good, lot.units);
  Object.assign(rival, { lot: null, fee: 0 });
}

export function load(voyage: Voyage, rival: Rival, { good, units, offers }: Venture): void {
  const { port } = rival;
  const cost = deal(voyage, port, good, units);
  rival.money -= cost;
  rival.lot = { good, units, cost };
  if (offers.length === 0) return;
  const board = noticeboardAt(voyage, port);
  pinUp(voyage, port, {
    ...board,
    offers: board.offers.filter((each) => !offers.includes(each)),
    takenBy: rival.name,
  });
}
