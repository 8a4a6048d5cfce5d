// What a captain can expect of a port without being there.
import { dayAt } from "../calendar";
import { optionsOf } from "../rule-sets";
import type { Voyage } from "../voyage";
import { quoteOf, type Market, type Quote } from "./market";

/**
 * Word of every cargo travels, but not of how a price has drifted, or of how well a port pays that was never seen.
 * `daysSince` says when each port's prices were seen, if they were.
 */
export function marketAsKnown(market: Market, daysSince: (port: number) => number | null): Market {
  return {
    ...market,
    stalls: market.stalls.map((stalls, port) =>
      daysSince(port) === 0 ? stalls : stalls.map((stall) => ({ ...stall, drift: 0 })),
    ),
    appetites: market.appetites.map((appetite, port) => (daysSince(port) === null ? 1 : appetite)),
  };
}

export function marketKnownAboard({ market, ledger, ticks }: Voyage): Market {
  const heard = { ...market, news: market.news.filter((item) => item.heard) };
  return marketAsKnown(heard, (port) => {
    const page = ledger[port];
    return page ? dayAt(ticks) - page.day : null;
  });
}

/** By port, and then by good. Where markets do not tire, a price that was seen is still the best guess. */
export function guessedQuotes(voyage: Voyage): Quote[][] {
  const { setup, ledger, ticks } = voyage;
  const market = marketKnownAboard(voyage);
  return setup.world.ports.map((_, port) => {
    const page = ledger[port];
    if (page && (page.day === dayAt(ticks) || !optionsOf(setup).marketsTire)) return page.quotes;
    return setup.world.goods.map((_, good) => quoteOf(setup.world, market, port, good));
  });
}
