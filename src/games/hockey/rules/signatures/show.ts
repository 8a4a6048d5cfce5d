// Before a match, a rival plays their signature once. It can be met like any shot, and counts for nothing.
import type { Match } from "../match";
import { scorerOf } from "../physics/physics";
import { reachOf, type Puck } from "../physics/puck";
import { AIM_SLOPE, giveServe } from "../possession";
import type { Hit } from "../rally";
import { countHit } from "../stats";
import { signatureOf, type Signature } from "./signature";

/** Time to read what it is, and then to watch it. */
const READING_TICKS = 160;
const FLIGHT_TICKS = 90;

/** Each shows its signature at work. */
const SLOPES: Record<Signature, number> = {
  banana: 0.1,
  smash: 0,
  knife: -0.35,
  vanish: 0.3,
  bumpers: 0.25,
  hoop: 0.12,
  doors: 1.2,
};

export function beginShow(match: Match): void {
  match.phase = { type: "show", ticksLeft: READING_TICKS + FLIGHT_TICKS };
  giveServe(match, "top");
}

/** After each tick. The rival's slider is steered from here, and not by their mind. */
export function watchShow(match: Match, ticksLeft: number, puckWas: Puck, hit: Hit | null): void {
  const { puck, sliders, possession, setup } = match;
  const signature = signatureOf(setup);
  match.rally.ticksSinceHit++;
  if (hit) countHit(match, hit, puckWas);
  if (scorerOf(puck)) Object.assign(puck, { vx: 0, vy: 0 });
  if (!signature || possession?.side !== "top") return;
  const x = puck.x - (SLOPES[signature] * reachOf(setup.slider)) / AIM_SLOPE;
  sliders.top.target = { x, y: ticksLeft > FLIGHT_TICKS ? sliders.top.y : puck.y };
}
