// How a match is set up, and what may come before its first countdown.
import { makeDice, pick } from "../../../engine/dice";
import { itemAt } from "../../../engine/numbers";
import { creaseOf } from "./crease";
import type { Match } from "./match";
import { FORMATIONS } from "./physics/obstacles";
import { restingPuck } from "./physics/puck";
import { startSlider } from "./physics/slider";
import { NEW_RALLY } from "./rally";
import { tableOf } from "./rivals";
import { RULES } from "./rule-sets";
import { asRival, bySide, levelsOf, RIVALS, SIDES, type Setup, type Side } from "./setup";
import { beginShow } from "./signatures/show";
import { signatureOf } from "./signatures/signature";
import { noStats } from "./stats";
import { beginTrickShots } from "./trick-shots/daily";

/** With the banner that may come before it, three seconds. */
export const COUNTDOWN_TICKS = 90;
const LAYOUT_STREAM = 3;

export const zeroes = (): Record<Side, number> => ({ top: 0, bottom: 0 });

export function startMatch(setup: Setup, seed: number): Match {
  const dice = makeDice(seed);
  const rival = asRival(setup.computer.top);
  const level = itemAt(levelsOf(setup), 0);
  const match: Match = {
    setup,
    level,
    layout: (rival && tableOf(rival, setup.rules).layout) ?? pick(makeDice(seed, LAYOUT_STREAM), FORMATIONS),
    trickShots: null,
    age: 0,
    puck: restingPuck(),
    sliders: bySide((side) => startSlider(side, creaseOf(setup))),
    nextOpener: pick(dice, SIDES),
    dice,
    phase: { type: "countdown", ticksLeft: COUNTDOWN_TICKS },
    round: 1,
    roundTicks: 0,
    matchTicks: 0,
    score: zeroes(),
    results: [{ level, rounds: [], goals: zeroes(), winner: null }],
    rally: NEW_RALLY,
    possession: null,
    soreSpots: bySide(() => []),
    shootOut: null,
    stats: noStats(),
    pauses: 0,
    hasMoved: bySide(() => false),
  };
  if (setup.daily) beginTrickShots(match, setup.daily.date);
  else if (signatureOf(setup)) beginShow(match);
  else if (rival === RIVALS[0] && RULES[setup.rules].waitsForPupil) match.phase = { type: "ready" };
  return match;
}

export const isOpening = ({ phase }: Match): boolean => phase.type === "show" || phase.type === "ready";

/** Nothing of what came before is left. */
export function endOpening(match: Match): void {
  Object.assign(match, { puck: restingPuck(), possession: null, rally: NEW_RALLY, stats: noStats() });
  match.sliders.top = startSlider("top", creaseOf(match.setup));
  match.sliders.bottom.reeling = 0;
  match.phase = { type: "countdown", ticksLeft: COUNTDOWN_TICKS };
}
