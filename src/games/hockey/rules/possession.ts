// A puck that lies still before a slider, for a serve or after a cushion.
// Sliding across aims it, and moving forward strikes it.
import { clamp } from "../../../engine/numbers";
import { penOf, type Ice, type Possession } from "./physics/ice";
import { launch, reachOf } from "./physics/puck";
import { CENTRE, forwardOf, goalLineOf, RINK, TICKS_PER_SECOND, TOUCHING } from "./physics/rink";
import { shift, takeStride, TAP_UNITS } from "./physics/slider";
import { surfaceOf } from "./physics/surface";
import type { Hit } from "./rally";
import { opponentOf, type Side } from "./setup";
import { playSignature, signatureShotOf } from "./signatures/shots";

export const POSSESSION_TICKS = 3 * TICKS_PER_SECOND;
const ROLLING_TICKS = 12;
/** From the slider's centre to the puck's. */
const RUN_UP = 3.5;
/** Shares of the slider's reach: how far one tap slides it, and how far it can go. */
export const AIM = { tap: 0.2, widest: 0.85 };
/** Sideways units for each forward unit, if the puck were struck with the slider's very end. */
export const AIM_SLOPE = 1.6;
/** The extra speed of an aimed shot, as a share of the usual pace. */
export const AIMED_BOOST = 0.75;

/** Puts the puck before the slider, wherever that is. */
export function giveServe(ice: Ice, side: Side): void {
  const { x, y } = ice.sliders[side];
  ice.puck = { x, y: y + forwardOf(side) * RUN_UP, vx: 0, vy: 0 };
  ice.possession = { side, ticksLeft: POSSESSION_TICKS, isServe: true };
}

/** Stops the puck where it is. It then rolls to its place. */
export function trap(ice: Ice, side: Side): void {
  Object.assign(ice.puck, { vx: 0, vy: 0 });
  ice.possession = { side, ticksLeft: POSSESSION_TICKS, isServe: false };
}

/** The ticks for which a cushioned puck has still to roll. */
export const rollingTicks = ({ ticksLeft, isServe }: Possession): number =>
  isServe ? 0 : Math.max(0, ticksLeft - POSSESSION_TICKS + ROLLING_TICKS);

/** The slope at which the puck would go, if it were struck from a slider at `sliderX`. */
export const aimOf = (puckX: number, sliderX: number, size: number): number =>
  (AIM_SLOPE * (puckX - sliderX)) / reachOf(size);

/** The share of its usual speed at which a slider slides across to aim. */
export const aimingShare = (size: number): number => (AIM.tap * reachOf(size)) / TAP_UNITS;

/** One tick of a possession, in place. */
export function lineUp(ice: Ice, possession: Possession): Hit | null {
  const { side } = possession;
  const { puck, sliders, setup } = ice;
  const other = opponentOf(side);
  const otherStride = takeStride(sliders[other]);
  shift(sliders[other], otherStride.x, otherStride.y, penOf(ice, other));

  const rolling = rollingTicks(possession);
  if (rolling > 0) roll(ice, side, rolling);
  const isStruck = rolling === 0 && steer(ice, side);
  const { pace } = surfaceOf(ice);
  const aim = aimOf(puck.x, sliders[side].x, setup.slider);
  const signature = signatureShotOf(setup, side);
  if (isStruck && signature) playSignature(ice, signature, aim, pace);
  else if (isStruck) launch(puck, aim, forwardOf(side), pace * (1 + AIMED_BOOST));
  // Toward the middle of the goal, so that no end wall sends it home.
  else if (possession.ticksLeft <= 1) launch(puck, CENTRE.x - puck.x, goalLineOf(other) - puck.y, pace);
  ice.possession = puck.vy === 0 ? { ...possession, ticksLeft: possession.ticksLeft - 1 } : null;
  return isStruck ? { side, touch: "aimed" } : null;
}

/** The slider stands still meanwhile, so that the dash which made the save does not spoil the aim. */
function roll({ puck, sliders, setup }: Ice, side: Side, ticksLeft: number): void {
  const slider = sliders[side];
  takeStride(slider);
  // Far enough from a wall for the slider to get outside it, and shoot across the rink.
  const margin = setup.slider / 2 + reachOf(setup.slider) / 2;
  puck.x += (clamp(slider.x, margin, RINK.width - margin) - puck.x) / ticksLeft;
  // Forward first, to get clear of the slider's end.
  puck.y += (slider.y + forwardOf(side) * RUN_UP - puck.y) * Math.min(1, 4 / ticksLeft);
}

/** The slider stays behind the puck, and slides slowly enough for taps to aim it. Returns true once it touches. */
function steer(ice: Ice, side: Side): boolean {
  const { puck } = ice;
  const slider = ice.sliders[side];
  const [reach, forward] = [reachOf(ice.setup.slider), forwardOf(side)];
  const stride = takeStride(slider, aimingShare(ice.setup.slider));
  const tether = AIM.widest * reach;
  const x = clamp(slider.x + stride.x, puck.x - tether, puck.x + tether);
  const room = (puck.y - slider.y) * forward - TOUCHING;
  const advance = clamp(stride.y * forward, 0, room);
  shift(slider, x - slider.x, advance * forward, penOf(ice, side));
  return advance === room;
}
