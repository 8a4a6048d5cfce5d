// When a computer player plays above its usual style. It never sees sooner or moves faster.
import type { Point } from "../../../../engine/numbers";
import type { Forecast } from "../forecast";
import type { Ice } from "../physics/ice";
import { goalLineOf } from "../physics/rink";
import { opponentOf, type Side } from "../setup";
import { isExpected, soreSpotsOf } from "./learning";
import type { Style } from "./style";

const EXPECTANT = { misjudgement: 0.4, freezes: 0, overlooksRebound: 0, tires: 0, aims: 0 };
/** Its habits stay as they are. */
const CAREFUL = { misjudgement: 1, freezes: 0 };
/** How much of a rally it meets with care. */
const CAREFUL_HITS = 3;
const RUTHLESS = { ...CAREFUL, aims: 1, wobble: 0.05, cushions: 0.8 };
/** From their goal line. Nobody can cover the rink from further out. */
const RUSHING_DEPTH = 10;

/** How it meets one shot. */
export function styleForShot(side: Side, style: Style, shot: Forecast, ice: Ice): Style {
  if (isExpected(side, soreSpotsOf(side, style, ice), shot, ice)) return { ...style, ...EXPECTANT };
  return style.isShrewd && ice.rally.hits <= CAREFUL_HITS ? { ...style, ...CAREFUL } : style;
}

export function styleAgainst(opponent: Point, side: Side, style: Style): Style {
  const isRushing = Math.abs(opponent.y - goalLineOf(opponentOf(side))) > RUSHING_DEPTH;
  return style.isShrewd && isRushing ? { ...style, ...RUTHLESS } : style;
}
