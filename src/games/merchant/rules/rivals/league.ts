// How the player and the rivals stand.
import { itemAt } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import { dayAt } from "../calendar";
import type { Rival } from "../extras";
import { estateOf } from "../guild/contest";
import { optionsOf } from "../rule-sets";
import { RESALE, spentOn } from "../ship";
import { fortuneOf, isWrecked, type Voyage } from "../voyage";

/** After this long, little is left of what a sale did to the price. */
const GOSSIP_DAYS = 30;

export function worthOf({ setup, contest }: Voyage, rival: Rival): number {
  const hasShip = optionsOf(setup).countsShip && !rival.isLost;
  const estate = contest?.adversary === rival.name ? estateOf(contest, "adversary") : 0;
  return rival.money + (rival.lot?.cost ?? 0) + estate + (hasShip ? RESALE * spentOn(rival) : 0);
}

interface Standing {
  /** Null for the player. */
  name: string | null;
  fortune: number;
  isLost: boolean;
}

/** The richest first. */
export function leagueOf(voyage: Voyage): Standing[] {
  const rivals = voyage.rivals.map((rival) => ({
    name: rival.name,
    fortune: worthOf(voyage, rival),
    isLost: rival.isLost,
  }));
  return [{ name: null, fortune: fortuneOf(voyage), isLost: isWrecked(voyage) }, ...rivals].sort(
    (a, b) => b.fortune - a.fortune,
  );
}

/** From 1. */
export const placeOf = (voyage: Voyage): number =>
  leagueOf(voyage).findIndex(({ name }) => name === null) + 1;

/** Why the player's cargo fetches less here than it should, if a rival is the reason. */
export function forestalling({ rivalSales, cargo, setup, ticks }: Voyage, port: number): string | null {
  const sale = rivalSales[port];
  if (!sale || itemAt(cargo, sale.good).units === 0) return null;
  const days = dayAt(ticks) - sale.day;
  const when = days === 0 ? "today" : `${counted(days, "day")} ago`;
  const { name } = itemAt(setup.world.goods, sale.good);
  return days > GOSSIP_DAYS ? null : `${sale.name} sold ${name} here ${when}, and spoilt your price.`;
}
