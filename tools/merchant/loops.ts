// Searches for the best round of two or three ports, for a captain who does nothing else.
import { lowest } from "../../src/engine/numbers";
import { Captain } from "../../src/games/merchant/rules/captain/captain";
import { bestRoute } from "../../src/games/merchant/rules/captain/route-planner";
import { holds } from "../../src/games/merchant/rules/captain/wishes";
import type { Voyage } from "../../src/games/merchant/rules/voyage";
import { nearestPort } from "../../src/games/merchant/rules/world";
import { sail, worth } from "./fleet";
import { CAPTAINS, type Character } from "./habits";

/** The planner scores every round on paper, and so many of the best are then sailed. */
const FINALISTS = 4;
/** The additions to the hold that are tried with each. */
const HOLDS = [0, 2, 8];

interface Loop {
  ports: number[];
  holds: number;
}

const characterOf = (loop: Loop): Character => ({
  ...CAPTAINS.trader,
  ports: loop.ports,
  wishes: holds(loop.holds),
});

/** A captain who keeps to three ports takes them in whatever order pays. */
export function everyRound(count: number): number[][] {
  const below = (port: number): number[] => [...Array(port).keys()];
  return below(count).flatMap((a) => below(a).flatMap((b) => [[a, b], ...below(b).map((c) => [a, b, c])]));
}

function likelyLoops(start: Voyage): Loop[] {
  const { world, days } = start.setup;
  const home = nearestPort(world, start.ship);
  const scored = everyRound(world.ports.length).map((ports) => {
    const trader = new Captain({ ...start, clouds: [] }, characterOf({ ports, holds: 0 })).traderAt(home);
    // The search knows the true prices, as nobody aboard does.
    return {
      ports,
      gain: bestRoute({ ...trader, market: start.market, daysAhead: Math.min(days, 300) })?.gain ?? 0,
    };
  });
  const finalists = scored.sort((a, b) => b.gain - a.gain).slice(0, FINALISTS);
  return finalists.flatMap(({ ports }) => HOLDS.map((count) => ({ ports, holds: count })));
}

/** The best is chosen with hindsight, so it has had the luck of a dozen tries. */
export function sailBestLoop(start: Voyage): Voyage {
  const ends = likelyLoops(start).map((loop) => sail(start, characterOf(loop)));
  return lowest(ends, (end) => -worth(end)) ?? start;
}
