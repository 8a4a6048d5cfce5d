import { clamp, type Point } from "../../../../engine/numbers";
import { heatOf, MAX_HEAT } from "../heat";
import { lineUp, trap } from "../possession";
import type { Hit } from "../rally";
import { RULES } from "../rule-sets";
import { bySide, SIDES, type Side } from "../setup";
import { followSignature, REELING } from "../signatures/shots";
import { signatureOf } from "../signatures/signature";
import { goesThroughHoop, HOOP, passDoor } from "../signatures/tables";
import { penOf, type Ice } from "./ice";
import {
  forceOfSpeed,
  isFrontal,
  launch,
  pushOut,
  reachOf,
  rebound,
  settle,
  strike,
  type Blow,
  type Puck,
  type Surface,
} from "./puck";
import {
  contactWith,
  forwardOf,
  halfAt,
  PUCK_RADIUS,
  RINK,
  SLIDER_RADIUS,
  TICKS_PER_SECOND,
  type Box,
  type Contact,
} from "./rink";
import { shift, STRIDE, strideAwayFrom, takeStride, type Slider } from "./slider";
import { surfaceOf } from "./surface";
import { cushions, forceOfSwing, swingAfter, touchOf } from "./touch";

/** In a third of a tick nothing moves by more than half the puck's radius, so nothing is jumped over. */
export const SUBSTEPS = 3;

/** For this long after its shot, a slider that follows through only nudges the puck along. */
const FOLLOW_THROUGH_TICKS = 30;

/** Moves everything through one tick, in place. */
export function glide(ice: Ice): Hit | null {
  const { possession, sliders, setup } = ice;
  const places = bySide((side) => ({ x: sliders[side].x, y: sliders[side].y }));
  const puckWas = { ...ice.puck };
  const hit = possession ? lineUp(ice, possession) : moveFreely(ice);
  if (sliders.bottom.reeling > 0) sliders.bottom.reeling--;
  if (!possession) followSignature(ice, hit);
  if (signatureOf(setup) === "hoop" && goesThroughHoop(puckWas, ice.puck)) catchFire(ice);
  if (!RULES[setup.rules].touch) return hit;
  for (const side of SIDES) {
    const { x, y, swing } = sliders[side];
    sliders[side].swing = swingAfter(swing, { x: x - places[side].x, y: y - places[side].y });
  }
  return hit;
}

function catchFire(ice: Ice): void {
  const { puck, rally } = ice;
  if (rally.lastStriker && rally.ticksSinceHit < HOOP.runUpTicks) return;
  launch(puck, puck.vx, puck.vy, surfaceOf(ice).pace * (1 + HOOP.boost));
  rally.signature = "hoop";
}

function moveFreely(ice: Ice): Hit | null {
  const { setup, puck, sliders } = ice;
  const surface = surfaceOf(ice);
  const { solids } = surface;
  const pens = bySide((side) => penOf(ice, side));
  const strides = bySide((side) => strideOf(sliders[side], puck));
  let hit: Hit | null = null;

  for (let substep = 0; substep < SUBSTEPS; substep++) {
    const puckWas = { x: puck.x, y: puck.y };
    puck.x += puck.vx / (TICKS_PER_SECOND * SUBSTEPS);
    puck.y += puck.vy / (TICKS_PER_SECOND * SUBSTEPS);
    if (surface.hasDoors) passDoor(puck);
    rebound(puck, solids);

    for (const side of SIDES) {
      const slider = sliders[side];
      const sliderWas = { x: slider.x, y: slider.y };
      const stride = strides[side];
      if (stride.x !== 0 || stride.y !== 0)
        shift(slider, stride.x / SUBSTEPS, stride.y / SUBSTEPS, pens[side]);
      if (halfAt(puck.y) !== side) continue;
      hit = collide(ice, side, sliderWas, surface, hit) ?? hit;

      // Squeezed against something: the puck is solid too, so the slider waits for it to slip out.
      if (!isClear(puck, slider, setup.slider, solids)) Object.assign(slider, sliderWas);
      if (!isClear(puck, slider, setup.slider, solids)) Object.assign(puck, puckWas);
    }
    if (hit?.touch === "cushion") {
      trap(ice, hit.side);
      return hit;
    }
  }
  settle(puck, surface);
  return hit;
}

function strideOf(slider: Slider, puck: Puck): Point {
  const stride = takeStride(slider);
  if (slider.reeling > REELING.ticks - REELING.drivenTicks) return { x: 0, y: STRIDE };
  if (slider.reeling > 0) return { x: stride.x * REELING.speed, y: stride.y * REELING.speed };
  if (slider.recoil === 0) return stride;
  slider.recoil--;
  return strideAwayFrom(slider, puck);
}

/** `earlier` is any hit so far in this tick. */
function collide(ice: Ice, side: Side, was: Point, surface: Surface, earlier: Hit | null): Hit | null {
  const { setup, puck } = ice;
  const slider = ice.sliders[side];
  const contact = sliderContact(puck, slider, setup.slider);
  if (!contact) return null;
  const perSecond = TICKS_PER_SECOND * SUBSTEPS;
  const velocity = { x: (slider.x - was.x) * perSecond, y: (slider.y - was.y) * perSecond };
  const offset = clamp((puck.x - slider.x) / reachOf(setup.slider), -1, 1);
  const blow = { side, contact, offset, velocity };
  pushOut(puck, contact);
  const hit = RULES[setup.rules].touch
    ? hitWithTouch(ice, blow, surface, earlier)
    : hitPlainly(ice, blow, surface);
  rebound(puck, surface.solids);
  return hit;
}

function hitPlainly({ puck, dice }: Ice, blow: Blow, surface: Surface): Hit | null {
  return strike(puck, blow, forceOfSpeed(blow), surface, dice) ? { side: blow.side, touch: null } : null;
}

function hitWithTouch(ice: Ice, blow: Blow, surface: Surface, earlier: Hit | null): Hit | null {
  const { puck, rally, dice } = ice;
  const { side } = blow;
  const slider = ice.sliders[side];
  const hasJustHit =
    earlier !== null || (rally.lastStriker === side && rally.ticksSinceHit < FOLLOW_THROUGH_TICKS);
  if (hasJustHit && isFrontal(blow) && puck.vy * forwardOf(side) > 0) return null;
  if (heatOf(ice) < MAX_HEAT && cushions(puck, slider, blow)) return { side, touch: "cushion" };
  const force = forceOfSwing(slider.swing, side);
  return strike(puck, blow, force, surface, dice) ? { side, touch: touchOf(puck, force) } : null;
}

export function sliderContact(puck: Point, { x, y }: Point, size: number): Contact | null {
  const spine = { x, y, width: size - 2 * SLIDER_RADIUS, height: 0 };
  return contactWith(spine, puck.x, puck.y, PUCK_RADIUS + SLIDER_RADIUS);
}

function isClear(puck: Puck, slider: Slider, size: number, solids: readonly Box[]): boolean {
  return (
    !sliderContact(puck, slider, size) &&
    solids.every((solid) => !contactWith(solid, puck.x, puck.y, PUCK_RADIUS))
  );
}

/** The side that has scored, once the whole puck is over a goal line. */
export function scorerOf({ y }: Point): Side | null {
  if (y < -PUCK_RADIUS) return "bottom";
  return y > RINK.height + PUCK_RADIUS ? "top" : null;
}
