import { clamp, distance, type Point } from "../../../../engine/numbers";
import { labelAt, type Figure } from "../../../../graphics/drawing";
import { FONT_HEIGHT } from "../../../../graphics/lettering";
import { directionOf } from "../../../../graphics/shapes";
import { CENTRE, forwardOf, goalLineOf, PUCK_RADIUS, RINK } from "../../rules/physics/rink";
import type { Aim, Scene } from "../../rules/scene";
import { opponentOf, SIDES, type Setup, type Side } from "../../rules/setup";
import { signatureShotOf } from "../../rules/signatures/shots";
import { signatureOf } from "../../rules/signatures/signature";
import { isAtDoor } from "../../rules/signatures/tables";
import { SIDE_PAINTS, warmthOf } from "../art/paints";
import { TARGET_SPRITE, tellSprite } from "../art/signatures";
import * as sprites from "../art/sprites";
import { isLive, SPARK_TICKS, type Caption, type Effects } from "./effects";
import type { RinkViewport } from "./rink-viewport";

/** A celebration lasts until this many ticks before the serve, which leaves time to get ready. */
const CELEBRATION = { starts: 60, ends: 18 };

const CAPTION_GAP = 9;
const AIM_DOTS = { count: 7, gap: 2.5 };
const CURVE_DOTS = { count: 11, gap: 2 };

/** All that is on the table, the puck last so that nothing hides it. Without effects it is calm. */
export function figuresOf(
  scene: Scene,
  setup: Setup,
  effects: Effects | null,
  viewport: RinkViewport,
): Figure[] {
  const { phase, hero, count } = scene;
  const figures = guardMarks(scene);
  if (phase === "goal" && hero && count >= CELEBRATION.ends) {
    if (effects) figures.push(...celebration(hero, count, setup, viewport));
    figures.push(call("GOAL", hero, hero, viewport));
  }
  if (phase === "countdown") figures.push(call(String(count), viewport.near, null, viewport));
  for (const { x, y, width, height, shape } of scene.obstacles)
    figures.push({
      x,
      y,
      sprite: (shape === "diamond" ? sprites.diamondSprite : sprites.blockSprite)(width, height),
    });
  if (effects?.caption && isLive(scene)) figures.push(captionOf(effects.caption, viewport));
  if (scene.aim) figures.push(...aimDots(scene.puck, scene.aim, setup));
  for (const side of SIDES) {
    const isStruck = effects !== null && isLive(scene) && hero === side;
    figures.push({ sprite: sprites.sliderSprite(side, setup.slider, isStruck), ...scene.sliders[side] });
  }
  for (const { x, y, age, isHit } of effects?.sparks ?? [])
    figures.push({
      x,
      y,
      sprite: sprites.sparkSprite(Math.floor((age * sprites.SPARK_STAGES) / SPARK_TICKS), isHit),
    });
  if (scene.aim?.target) figures.push({ ...scene.aim.target, sprite: TARGET_SPRITE });
  if (scene.isReeling) figures.push(stars(scene.sliders.bottom, viewport));
  if (scene.signature !== "vanish") figures.push(puckOf(scene, effects));
  return figures;
}

function guardMarks({ guarded }: Scene): Figure[] {
  return SIDES.flatMap((side) =>
    (guarded?.[side] ?? []).map((x) => ({
      x,
      y: goalLineOf(side) + forwardOf(side),
      sprite: sprites.guardSprite(side),
    })),
  );
}

function stars({ x, y }: Point, viewport: RinkViewport): Figure {
  const { column, row } = viewport.cellOf({ x, y: y - 2 });
  return labelAt(column - 2, row, { text: "* * *", tone: "yellow", isBold: true });
}

function puckOf({ puck, heat, signature }: Scene, effects: Effects | null): Figure {
  const { directions, step, longest } = sprites.TRAIL;
  const isFierce = signature === "hoop" || signature === "smash";
  const start = effects?.runStart ?? puck;
  const length = Math.min(longest, Math.floor(distance(start, puck) / step));
  const back = length > 0 ? directionOf({ x: start.x - puck.x, y: start.y - puck.y }, directions) : 0;
  return { sprite: sprites.puckSprite(back, length, isFierce ? "hot" : warmthOf(heat)), ...puck };
}

/** The first part of the shot's path, off a wall or through a door if it gets there. */
function aimDots(puck: Point, { side, slope, bend = 0 }: Aim, setup: Setup): Figure[] {
  const [nearWall, farWall] = [PUCK_RADIUS, RINK.width - PUCK_RADIUS];
  const shot = signatureShotOf(setup, side);
  const sprite = shot ? tellSprite(shot) : sprites.aimDotSprite(side);
  // A curve has to be seen nearly whole.
  const [count, step] =
    bend === 0
      ? [AIM_DOTS.count, AIM_DOTS.gap / Math.hypot(slope, 10)]
      : [CURVE_DOTS.count, CURVE_DOTS.gap / 10];
  const dotAt = (tens: number): Point => ({
    x: puck.x + tens * (slope + (bend * tens) / 2),
    y: puck.y + tens * 10 * forwardOf(side),
  });
  const wall = slope < 0 ? nearWall : farWall;
  const atWall = slope !== 0 && dotAt((wall - puck.x) / slope);
  const meetsDoor = signatureOf(setup) === "doors" && atWall && isAtDoor(atWall.y);
  return Array.from({ length: count }, (_, dot) => {
    const { x, y } = dotAt((dot + 1) * step);
    const inside = clamp(x, nearWall, farWall);
    const beyond = meetsDoor && x !== inside ? x - Math.sign(slope) * (farWall - nearWall) : 2 * inside - x;
    return { x: beyond, y, sprite };
  });
}

/** To one side of the play, so that it hides neither the slider nor the shot. */
function captionOf({ x, y, side, text }: Caption, viewport: RinkViewport): Figure {
  const { column, row } = viewport.cellOf({
    x: x + (x < CENTRE.x ? 1 : -1) * CAPTION_GAP,
    y: y + 2 * forwardOf(side),
  });
  return labelAt(column - Math.floor(text.length / 2), row, {
    text,
    tone: SIDE_PAINTS[side].shine.tone,
    isBold: true,
  });
}

/** One steady light: blinking is hard on some eyes. */
function celebration(
  scorer: Side,
  ticksLeft: number,
  { goalWidth }: Setup,
  { endDepth }: RinkViewport,
): Figure[] {
  const y = goalLineOf(opponentOf(scorer));
  const age = Math.max(0, CELEBRATION.starts - ticksLeft) / (CELEBRATION.starts - CELEBRATION.ends + 1);
  return [
    {
      x: CENTRE.x,
      y: y + (forwardOf(scorer) * endDepth) / 2,
      sprite: sprites.goalLightSprite(goalWidth, endDepth),
    },
    { x: CENTRE.x, y, sprite: sprites.confettiSprite(scorer, Math.floor(age * sprites.CONFETTI_STAGES)) },
  ];
}

/** Big letters across one side's half, on whole cells. */
function call(text: string, half: Side, colors: Side | null, viewport: RinkViewport): Figure {
  const fits = viewport.scale >= 1 || text.length === 1;
  const scale = fits ? 2 * Math.max(1, Math.floor(viewport.scale)) : 1;
  const middle = viewport.toScreen({ x: CENTRE.x, y: CENTRE.y - (forwardOf(half) * RINK.height) / 5 });
  const halfHeight = (FONT_HEIGHT * scale) / 2;
  const y = 2 * Math.round((middle.y - halfHeight) / 2) + halfHeight;
  return { ...viewport.toWorld({ x: middle.x, y }), sprite: sprites.letteringSprite(text, scale, colors) };
}
