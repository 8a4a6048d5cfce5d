import { clamp, type Point } from "../../../engine/numbers";
import type { Ice } from "./ice";
import { penOf } from "./ice";
import { lineUp } from "./possession";
import type { Surface } from "./puck";
import { pushOut, reachOf, rebound, settle, strike, type Puck } from "./puck";
import type { Box, Contact } from "./rink";
import { contactWith, halfAt, PUCK_RADIUS, RINK, SLIDER_RADIUS, TICKS_PER_SECOND } from "./rink";
import { bySide, SIDES, type Side } from "./setup";
import { shift, strideAwayFrom, takeStride, type Slider } from "./slider";
import { surfaceOf } from "./surface";

/** In a third of a tick nothing moves by more than half the puck's radius, so nothing is jumped over. */
const SUBSTEPS = 3;

/** Moves everything through one tick, in place. Returns the side that struck the puck, if one did. */
export function glide(ice: Ice): Side | null {
  const { setup, puck, sliders, possession } = ice;
  if (possession) return lineUp(ice, possession) ? possession.side : null;
  const surface = surfaceOf(ice);
  const { solids } = surface;
  const pens = bySide((side) => penOf(ice, side));
  const strides = bySide((side) => strideOf(sliders[side], puck));
  let striker: Side | null = null;

  for (let substep = 0; substep < SUBSTEPS; substep++) {
    const puckWas = { x: puck.x, y: puck.y };
    puck.x += puck.vx / (TICKS_PER_SECOND * SUBSTEPS);
    puck.y += puck.vy / (TICKS_PER_SECOND * SUBSTEPS);
    rebound(puck, solids);

    for (const side of SIDES) {
      const slider = sliders[side];
      const sliderWas = { x: slider.x, y: slider.y };
      const stride = strides[side];
      if (stride.x !== 0 || stride.y !== 0)
        shift(slider, stride.x / SUBSTEPS, stride.y / SUBSTEPS, pens[side]);
      if (halfAt(puck.y) !== side) continue;
      if (collide(ice, side, sliderWas, surface)) striker = side;

      // Squeezed against something: the puck is solid too, so the slider waits for it to slip out.
      if (!isClear(puck, slider, setup.slider, solids)) Object.assign(slider, sliderWas);
      if (!isClear(puck, slider, setup.slider, solids)) Object.assign(puck, puckWas);
    }
  }
  settle(puck, surface);
  return striker;
}

function strideOf(slider: Slider, puck: Puck): Point {
  const stride = takeStride(slider);
  if (slider.recoil === 0) return stride;
  slider.recoil--;
  return strideAwayFrom(slider, puck);
}

function collide({ setup, puck, sliders, dice }: Ice, side: Side, was: Point, surface: Surface): boolean {
  const slider = sliders[side];
  const contact = sliderContact(puck, slider, setup.slider);
  if (!contact) return false;
  const perSecond = TICKS_PER_SECOND * SUBSTEPS;
  const velocity = { x: (slider.x - was.x) * perSecond, y: (slider.y - was.y) * perSecond };
  const offset = clamp((puck.x - slider.x) / reachOf(setup.slider), -1, 1);
  pushOut(puck, contact);
  const struck = strike(puck, { side, contact, offset, velocity }, surface, dice);
  rebound(puck, surface.solids);
  return struck;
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
