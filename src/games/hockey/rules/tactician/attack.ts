// What a computer player does with a puck that it holds.
import { bell, between, chance, wholeBetween } from "../../../../engine/dice";
import { clamp, type Point } from "../../../../engine/numbers";
import type { Ice, Possession } from "../physics/ice";
import { reachOf } from "../physics/puck";
import { CENTRE, RINK } from "../physics/rink";
import { STRIDE } from "../physics/slider";
import { AIM, AIM_SLOPE, aimingShare, aimOf, rollingTicks } from "../possession";
import { facesStatue, type Plan, type Sight, type Tactician } from "./mind";
import { chooseShot } from "./shots";
import type { Style } from "./style";

/** How long it shows a shot: long enough for a person to see what is coming. */
const SHOWING_TICKS = { least: 35, most: 60 };
/** The steepest shot of a player who does not aim. */
const CARELESS_SLOPE = 0.3;

export function attack(
  mind: Tactician,
  style: Style,
  seen: Sight,
  ice: Ice,
  possession: Possession,
): Point | null {
  if (rollingTicks(possession) > 0) return null;
  const { ticksLeft } = possession;
  const plan = (mind.plan ??= planShot(mind, style, seen, ice, ticksLeft));
  const y = ticksLeft > plan.strikesAt ? ice.sliders[mind.side].y : ice.puck.y;
  return { x: ticksLeft > plan.switchesAt ? plan.shownX : plan.strikeX, y };
}

function planShot(mind: Tactician, style: Style, seen: Sight, ice: Ice, ticksLeft: number): Plan {
  const { side, dice } = mind;
  const { puck, setup } = ice;
  const reach = reachOf(setup.slider);
  const leftmost = Math.max(setup.slider / 2, puck.x - AIM.widest * reach);
  const rightmost = Math.min(RINK.width - setup.slider / 2, puck.x + AIM.widest * reach);
  const slopes = { min: aimOf(puck.x, rightmost, setup.slider), max: aimOf(puck.x, leftmost, setup.slider) };
  const placeFor = (slope: number): number =>
    clamp(puck.x - ((slope + bell(dice) * style.wobble) * reach) / AIM_SLOPE, leftmost, rightmost);
  const shoot = (liked: Style["shots"]): number =>
    placeFor(chooseShot({ side, from: puck, slopes, defender: seen.opponent }, liked, ice, dice));

  const switchesAt = ticksLeft - wholeBetween(dice, SHOWING_TICKS.least, SHOWING_TICKS.most);
  if (!facesStatue(mind) && chance(dice, style.feints)) {
    const isLeft = puck.x === CENTRE.x ? chance(dice, 0.5) : puck.x > CENTRE.x;
    const [shownX, strikeX] = isLeft ? [shoot("right"), shoot("left")] : [shoot("left"), shoot("right")];
    const switchTicks = Math.ceil(Math.abs(strikeX - shownX) / (STRIDE * aimingShare(setup.slider)));
    return { shownX, strikeX, switchesAt, strikesAt: switchesAt - switchTicks };
  }
  const isAimed = facesStatue(mind) || style.shots !== "any" || chance(dice, style.aims);
  const x = isAimed ? shoot(style.shots) : placeFor(between(dice, -CARELESS_SLOPE, CARELESS_SLOPE));
  return { shownX: x, strikeX: x, switchesAt, strikesAt: switchesAt };
}
