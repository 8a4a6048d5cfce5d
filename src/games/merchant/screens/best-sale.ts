import { itemAt, lowest, sum } from "../../../engine/numbers";
import { depthOf } from "../rules/port/market";
import { ownUnits, type Voyage } from "../rules/voyage";

export interface Sale {
  port: number;
  /** For all of your own cargo, at the prices in the ledger, falling as they do with each unit. */
  proceeds: number;
}

/** Undefined with no cargo, or for a port whose prices are not known. */
export function knownSale(voyage: Voyage, port: number): Sale | undefined {
  const page = voyage.ledger[port];
  if (!page || ownUnits(voyage) === 0) return undefined;
  const fetched = voyage.cargo.map(
    ({ units }, good) =>
      (units * itemAt(page.quotes, good).sell) /
      (1 + units / 2 / depthOf(voyage.setup.world, voyage.market, good)),
  );
  return { port, proceeds: 10 * Math.round(sum(fetched) / 10) };
}

export function bestKnownSale(voyage: Voyage): Sale | undefined {
  const sales = voyage.ledger.flatMap((_, port) => knownSale(voyage, port) ?? []);
  return lowest(sales, ({ proceeds }) => -proceeds);
}
