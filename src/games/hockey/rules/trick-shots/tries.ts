// The referee of the trick shots. There is no clock: a try waits for its strike.
import { itemAt } from "../../../../engine/numbers";
import type { Match, MatchEvent } from "../match";
import { glide, scorerOf } from "../physics/physics";
import { startSlider } from "../physics/slider";
import { giveServe, POSSESSION_TICKS } from "../possession";
import { NEW_RALLY } from "../rally";
import { gapToKeeper, keeperAt, TRIES, type TrickShots } from "./trick";

const VERDICT_TICKS = 60;
/** A puck that is this near the keeper is theirs. It is less than the judge's margin. */
const CATCHING_GAP = 0.05;
/** A puck that has not gone in by then is stuck. */
const LONGEST_FLIGHT_TICKS = 240;

/** The keeper's pattern begins again too, so that every try is alike. */
export function beginTry(match: Match, trickShots: TrickShots): void {
  const { puckX, keeper } = itemAt(trickShots.tricks, trickShots.index);
  Object.assign(match, { trickShots: { ...trickShots, verdict: null }, age: 0, rally: { ...NEW_RALLY } });
  match.phase = { type: "play" };
  match.sliders = {
    top: { ...startSlider("top", 0), ...keeperAt(keeper, 0) },
    bottom: { ...startSlider("bottom", 0), x: puckX },
  };
  giveServe(match, "bottom");
}

/** One tick, in place, once the commands have been obeyed. */
export function stepTry(match: Match, trickShots: TrickShots): MatchEvent[] {
  const { phase, puck, sliders, possession } = match;
  match.matchTicks++;
  // Once it has struck, the slider stands still, so that it cannot nudge the shot.
  if (!possession) sliders.bottom = { ...startSlider("bottom", 0), x: sliders.bottom.x, y: sliders.bottom.y };
  if ("toward" in phase) {
    if (phase.ticksLeft > 1) match.phase = { ...phase, ticksLeft: phase.ticksLeft - 1 };
    else goOn(match, trickShots);
    // A miss is let run back, but into no goal.
    if (match.phase.type === "stalled" && puck.vy > 0 && !scorerOf(puck)) glide(match);
    return [];
  }
  Object.assign(sliders.top, keeperAt(itemAt(trickShots.tricks, trickShots.index).keeper, match.age));
  if (possession) match.possession = { ...possession, ticksLeft: POSSESSION_TICKS };
  const hit = glide(match);
  if (match.possession) return [];
  const isCaught = hit?.side === "top" || gapToKeeper(puck, sliders.top) < CATCHING_GAP;
  const isMissed = puck.vy > 0 || ++match.rally.ticksSinceHit > LONGEST_FLIGHT_TICKS;
  const verdict = isCaught ? "caught" : scorerOf(puck) ? "goal" : isMissed ? "missed" : null;
  if (verdict) endTry(match, { ...trickShots, verdict });
  return verdict === "goal" ? [{ type: "goal", scorer: "bottom" }] : [];
}

function endTry(match: Match, trickShots: TrickShots): void {
  const { verdict, stars } = trickShots;
  const isGoal = verdict === "goal";
  const misses = trickShots.misses + Number(!isGoal);
  const isOver = isGoal || misses === TRIES;
  match.trickShots = { ...trickShots, misses, stars: isOver ? [...stars, TRIES - misses] : stars };
  match.score = { top: 0, bottom: match.score.bottom + Number(isGoal) };
  match.phase = { type: isGoal ? "goal" : "stalled", ticksLeft: VERDICT_TICKS, toward: "top" };
  if (verdict !== "missed") Object.assign(match.puck, { vx: 0, vy: 0 });
}

function goOn(match: Match, trickShots: TrickShots): void {
  const { tricks, stars, index } = trickShots;
  if (stars.length === tricks.length) match.phase = { type: "over" };
  else beginTry(match, stars.length > index ? { ...trickShots, index: index + 1, misses: 0 } : trickShots);
}
