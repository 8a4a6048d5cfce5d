// When a computer player plays above its usual style. It never sees sooner or moves faster.
import type { Forecast } from "../forecast";
import type { Ice } from "../physics/ice";
import { goalLineOf } from "../physics/rink";
import { opponentOf, type Side } from "../setup";
import { isExpected, soreSpotsOf } from "./learning";
import type { Tactician } from "./mind";
import type { Style } from "./style";

const EXPECTANT = { misjudgement: 0.4, freezes: 0, overlooksRebound: 0, tires: 0, aims: 0 };
/** Its habits stay as they are. */
const CAREFUL = { misjudgement: 1, freezes: 0 };
/** How much of a rally it meets with care. */
const CAREFUL_HITS = 3;
const RUTHLESS = { ...CAREFUL, aims: 1, wobble: 0.05, cushions: 0.8, shots: "any" } as const;
/** The depth is from the opponent's goal line. Nobody can cover the rink from further out. */
const RUSH = { depth: 10, ticks: 90 };

/** How it meets one shot. */
export function styleForShot(side: Side, style: Style, shot: Forecast, ice: Ice): Style {
  if (isExpected(side, soreSpotsOf(side, style, ice), shot, ice)) return { ...style, ...EXPECTANT };
  return style.isShrewd && ice.rally.hits <= CAREFUL_HITS ? { ...style, ...CAREFUL } : style;
}

/** After each tick: for how many more it will remember a rush to the line. */
export function grudgeAfter({ side, grudge, sights: [seen] }: Tactician): number {
  const isRushing = seen && Math.abs(seen.opponent.y - goalLineOf(opponentOf(side))) > RUSH.depth;
  return isRushing ? RUSH.ticks : Math.max(0, grudge - 1);
}

/** Someone who crowds the line backs off from a rush, while they are behind, and after an aimed goal. */
export function styleNow({ side, grudge }: Tactician, style: Style, ice: Ice): Style {
  if (!style.isShrewd) return style;
  if (grudge > 0) return { ...style, ...RUTHLESS, advance: 0 };
  const { score } = ice;
  const isBehind = score[opponentOf(side)] > score[side];
  const isWary = soreSpotsOf(side, style, ice).some(({ wasAimed }) => wasAimed);
  return isBehind || isWary ? { ...style, advance: 0 } : style;
}
