import { clamp, magnitude, type Point } from "../../../../engine/numbers";
import type { Side } from "../setup";
import {
  CENTRE,
  contactWith,
  forwardOf,
  goalLineOf,
  PUCK_RADIUS,
  RINK,
  SLIDER_RADIUS,
  TICKS_PER_SECOND,
  TOUCH,
  type Box,
} from "./rink";

/** Units a second along each axis, for keys, mouse and computer alike. */
export const SLIDER_SPEED = 45;
export const STRIDE = SLIDER_SPEED / TICKS_PER_SECOND;
/** A press from rest moves one whole pixel, so that it shows in the very next frame. */
const FIRST_STRIDE = 1;

export const TAP_UNITS = 4;
/** The share of a tap's remaining distance that each tick covers, and the stride at which it ends. */
const EASING = 0.3;
const LAST_STRIDE = 0.15;
/** How long one key repeat drives: over the gap to the next, and under 100 ms. */
const REPEAT_TICKS = 5;
const UNTIL_TOLD = -1;
/** In front of any crease. */
const HOME_DEPTH = 4;

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Axis = "x" | "y";

export const axisOf = (direction: Direction): Axis =>
  direction === "left" || direction === "right" ? "x" : "y";
const signOf = (direction: Direction): number => (direction === "left" || direction === "up" ? -1 : 1);

export const PUSHES = ["tap", "repeat", "hold", "coast", "release"] as const;
/** A `coast` is a hold that a wall ends. */
export type Push = (typeof PUSHES)[number];

export type Command =
  | { type: Push; side: Side; direction: Direction }
  /** Head for a point, as for the mouse. */
  | { type: "chase"; side: Side; x: number; y: number };

/** What moves a slider along one axis. */
export interface Drive {
  sign: number;
  /** Of full speed, or `UNTIL_TOLD`. */
  ticks: number;
  /** The distance that taps still have to cover. */
  glide: number;
  coasting: boolean;
  /** Has not had a tick yet. */
  fresh: boolean;
}

export interface Slider extends Point {
  drives: Record<Axis, Drive>;
  target: Point | null;
  /** Ticks for which a trapped puck is shoving it aside. */
  recoil: number;
  /** Ticks for which it has still to recover from a smash. */
  reeling: number;
  /** How it has moved in the last few ticks. */
  swing: Point;
}

const IDLE: Drive = { sign: 0, ticks: 0, glide: 0, coasting: false, fresh: false };

export function homeOf(side: Side, crease: number): Point {
  return { x: CENTRE.x, y: goalLineOf(side) + forwardOf(side) * (crease + HOME_DEPTH) };
}

export function startSlider(side: Side, crease: number): Slider {
  return {
    ...homeOf(side, crease),
    drives: { x: IDLE, y: IDLE },
    target: null,
    recoil: 0,
    reeling: 0,
    swing: { x: 0, y: 0 },
  };
}

/** Half units are as fine as anyone aims, and keep replays small. */
export function chaseTarget({ x, y }: Point): Point {
  return { x: Math.round(2 * clamp(x, 0, RINK.width)) / 2, y: Math.round(clamp(y, 0, RINK.height)) };
}

export function obey(slider: Slider, command: Command): void {
  if (command.type === "chase") {
    slider.drives = { x: IDLE, y: IDLE };
    slider.target = { x: command.x, y: command.y };
    return;
  }
  const axis = axisOf(command.direction);
  if (command.type !== "release") slider.target = null;
  slider.drives = {
    ...slider.drives,
    [axis]: pushed(slider.drives[axis], command.type, signOf(command.direction)),
  };
}

/** A slider that is still swinging that way is not at rest. */
export function forgoFirstStride(slider: Slider): void {
  for (const axis of ["x", "y"] as const) {
    const drive = slider.drives[axis];
    if (drive.fresh && slider.swing[axis] * drive.sign >= STRIDE)
      slider.drives = { ...slider.drives, [axis]: { ...drive, fresh: false } };
  }
}

function pushed(drive: Drive, push: Push, sign: number): Drive {
  const sameWay = drive.sign === sign;
  const started = { ...IDLE, sign, fresh: drive.fresh || !sameWay };
  switch (push) {
    case "tap":
      return { ...started, glide: Math.min(RINK.width, (sameWay ? drive.glide : 0) + TAP_UNITS) };
    case "repeat":
      return { ...started, ticks: REPEAT_TICKS };
    case "hold":
    case "coast":
      return { ...started, ticks: UNTIL_TOLD, coasting: push === "coast" };
    case "release":
      // A press that is released within one tick still moves.
      if (!sameWay || drive.ticks !== UNTIL_TOLD) return drive;
      return drive.fresh ? { ...started, ticks: 1 } : IDLE;
  }
}

/** How far the slider tries to go in this tick. Uses up that much of its drives. */
export function takeStride(slider: Slider, shareAcross = 1): Point {
  if (slider.target) {
    return {
      x: clamp(slider.target.x - slider.x, -STRIDE * shareAcross, STRIDE * shareAcross),
      y: clamp(slider.target.y - slider.y, -STRIDE, STRIDE),
    };
  }
  const { x, y } = slider.drives;
  if (x.sign === 0 && y.sign === 0) return { x: 0, y: 0 };
  const [across, along] = [strideOf(x), strideOf(y)];
  slider.drives = { x: spent(x, across), y: spent(y, along) };
  return { x: x.sign * across * shareAcross, y: y.sign * along };
}

function strideOf({ fresh, ticks, glide }: Drive): number {
  if (fresh) return FIRST_STRIDE;
  return ticks !== 0 ? STRIDE : Math.min(glide, clamp(glide * EASING, LAST_STRIDE, STRIDE));
}

function spent(drive: Drive, stride: number): Drive {
  const ticks = drive.ticks > 0 ? drive.ticks - 1 : drive.ticks;
  const glide = Math.max(0, drive.glide - stride);
  return ticks === 0 && glide === 0 ? IDLE : { ...drive, ticks, glide, fresh: false };
}

/** Where a slider may be. */
export interface Pen {
  side: Side;
  size: number;
  crease: number;
  /** How much further than usual it stays from the centre line. */
  lane: number;
  obstacles: readonly Box[];
}

/**
 * A slider stays one puck's radius short of the centre line. So a puck that it touches is on its side,
 * and the two sliders can never trap the puck between them.
 */
function penned({ x, y }: Point, { side, size, crease, lane }: Pen): Point {
  const reach = CENTRE.y - PUCK_RADIUS - SLIDER_RADIUS - lane;
  const depth = clamp(Math.abs(goalLineOf(side) - clamp(y, 0, RINK.height)), crease + SLIDER_RADIUS, reach);
  return { x: clamp(x, size / 2, RINK.width - size / 2), y: side === "top" ? depth : RINK.height - depth };
}

/** Moves as far as walls and obstacles allow, sliding along them. */
export function shift(slider: Slider, dx: number, dy: number, pen: Pen): void {
  const wanted = penned({ x: slider.x + dx, y: slider.y + dy }, pen);
  for (const axis of ["x", "y"] as const) {
    const step = axis === "x" ? dx : dy;
    if (step === 0) continue;
    const from = { x: slider.x, y: slider.y };
    const intended = slider[axis] + step;
    slider[axis] = wanted[axis];
    for (const box of pen.obstacles) {
      if (box.shape !== "diamond") stopAtBlock(slider, axis, step, box, pen.size);
      else if (overlapWith(box, slider, pen.size) > overlapWith(box, from, pen.size))
        slider[axis] = from[axis];
    }
    const blocked = Math.abs(slider[axis] - intended) > TOUCH;
    if (blocked && slider.drives[axis].coasting) slider.drives = { ...slider.drives, [axis]: IDLE };
  }
}

function stopAtBlock(slider: Slider, axis: Axis, step: number, block: Box, size: number): void {
  const clearance = { x: (block.width + size) / 2, y: block.height / 2 + SLIDER_RADIUS };
  if (
    Math.abs(slider.x - block.x) < clearance.x - TOUCH &&
    Math.abs(slider.y - block.y) < clearance.y - TOUCH
  )
    slider[axis] = block[axis] - Math.sign(step) * clearance[axis];
}

/** How deep a slider at some place would be in an obstacle. */
export function overlapWith(obstacle: Box, { x, y }: Point, size: number): number {
  const spine = size / 2 - SLIDER_RADIUS;
  return contactWith(obstacle, clamp(obstacle.x, x - spine, x + spine), y, SLIDER_RADIUS)?.depth ?? 0;
}

/** The stride of a slider that is backing away from a point. */
export function strideAwayFrom(slider: Slider, point: Point): Point {
  const [dx, dy] = [slider.x - point.x, slider.y - point.y];
  const gap = magnitude(dx, dy);
  return { x: (STRIDE * dx) / gap, y: (STRIDE * dy) / gap };
}
