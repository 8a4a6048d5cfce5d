// A rival's own shot. They play it whenever they hold the puck, so it is never a surprise.
import type { Point } from "../../../../engine/numbers";
import type { Ice } from "../physics/ice";
import { launch, speedOf } from "../physics/puck";
import { CENTRE, TICKS_PER_SECOND, TOUCHING } from "../physics/rink";
import { homeOf } from "../physics/slider";
import type { Hit } from "../rally";
import type { Setup, Side } from "../setup";
import { SIGNATURE_SHOTS, signatureOf, type SignatureShot } from "./signature";

/** The extra speed of each, as a share of the usual pace. */
const BOOSTS: Record<SignatureShot, number> = { banana: 0.1, smash: 0.8, knife: 0.85, vanish: 0 };
/** How far off its line a banana sets out, as a slope. */
const SWERVE = 0.6;
/** Where a shot meets a slider that is at home. */
export const MEETING_Y = homeOf("bottom", 0).y - TOUCHING;
const REAPPEARS_AT_Y = CENTRE.y - 1;
/** A slider that only blocks a smash is driven back for the first ticks, and is slow for the rest. */
export const REELING = { ticks: 2.5 * TICKS_PER_SECOND, drivenTicks: 8, speed: 0.55 };

export function signatureShotOf(setup: Setup, side: Side): SignatureShot | null {
  const signature = signatureOf(setup);
  return (side === "top" && SIGNATURE_SHOTS.find((shot) => shot === signature)) || null;
}

/** How a banana sets out, to arrive where a straight shot would. `bend` is its change of slope in each unit forward. */
export function bananaFrom({ x, y }: Point, slope: number): { slope: number; bend: number } {
  const length = MEETING_Y - y;
  const swerve = x + (slope * length) / 2 > CENTRE.x ? -SWERVE : SWERVE;
  return { slope: slope + swerve, bend: (-2 * swerve) / length };
}

export function playSignature({ puck, rally }: Ice, shot: SignatureShot, aim: number, pace: number): void {
  const { slope, bend } = shot === "banana" ? bananaFrom(puck, aim) : { slope: aim, bend: 0 };
  launch(puck, slope, 1, pace * (1 + BOOSTS[shot]));
  Object.assign(rally, { signature: shot, bend });
}

/** After each tick of a puck's flight. Any touch ends the shot. */
export function followSignature({ puck, rally, sliders }: Ice, hit: Hit | null): void {
  const { signature, bend } = rally;
  const isAnswered = hit?.touch === "cushion" || hit?.touch === "drive";
  if (signature === "smash" && hit?.side === "bottom" && !isAnswered) sliders.bottom.reeling = REELING.ticks;
  if (hit || (signature === "vanish" && puck.y >= REAPPEARS_AT_Y))
    Object.assign(rally, { signature: null, bend: 0 });
  else if (bend !== 0 && puck.vy > 0)
    launch(puck, puck.vx / puck.vy + (bend * puck.vy) / TICKS_PER_SECOND, 1, speedOf(puck));
}
