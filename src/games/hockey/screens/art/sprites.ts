// All that moves on the table, each round its own centre.
import type { Point } from "../../../../engine/numbers";
import { spriteCache, type Paint, type Shape, type Sprite } from "../../../../graphics/drawing";
import { FONT_HEIGHT, lettering } from "../../../../graphics/lettering";
import {
  box,
  disc,
  from,
  onlyIn,
  ORIGIN,
  polar,
  polygon,
  ring,
  stroke,
  turned,
} from "../../../../graphics/shapes";
import { forwardOf, PUCK_RADIUS, SLIDER_RADIUS } from "../../rules/physics/rink";
import type { Side } from "../../rules/setup";
import { PAINTS, PUCK_PAINTS, SIDE_PAINTS, type Warmth } from "./paints";

export const LAYERS = { confetti: 1, lettering: 2, obstacle: 3, slider: 4, spark: 5, puck: 6 };
/** The trail comes in so many directions, and in lengths of so many units. */
export const TRAIL = { directions: 32, step: 2, longest: 3 };
export const SPARK_STAGES = 3;
export const CONFETTI_STAGES = 14;
const CONFETTI_PIECES = 26;
/** Where lines are this coarse the puck is two characters, which cannot look round, so it is drawn larger. */
const SMALL_PUCK = { line: 0.3, radius: 1.3 };

/** `back` is the direction of the trail, and `length` its steps. */
export const puckSprite = spriteCache((back: number, length: number, warmth: Warmth) => {
  const paints = PUCK_PAINTS[warmth];
  const toward = (share: number): Point =>
    polar((2 * Math.PI * back) / TRAIL.directions, share * length * TRAIL.step);
  const trail = [
    stroke(ORIGIN, toward(1), 1.7, paints.trailEnd, 0.2),
    stroke(ORIGIN, toward(0.6), 1.3, paints.trail, 0.2),
  ];
  const face = disc(ORIGIN, PUCK_RADIUS, paints.puck);
  const groove = ring(ORIGIN, 0.6 * PUCK_RADIUS, 0.1, PAINTS.puckGroove);
  const body: Shape = {
    ...face,
    paintAt: (x, y, resolution) =>
      (resolution.detail === "pixels" && groove.paintAt(x, y, resolution)) || face.paintAt(x, y, resolution),
  };
  const larger = disc(ORIGIN, SMALL_PUCK.radius, paints.puck);
  const rounded = onlyIn("fine", {
    ...larger,
    paintAt: (x, y, resolution) =>
      resolution.line > SMALL_PUCK.line ? larger.paintAt(x, y, resolution) : undefined,
  });
  const glow = warmth === "cool" ? [] : from("pixels", disc(ORIGIN, 1.7 * PUCK_RADIUS, paints.glow));
  return { layer: LAYERS.puck, shapes: [...glow, ...(length > 0 ? trail : []), ...rounded, body] };
});

export const sliderSprite = spriteCache((side: Side, size: number, isStruck: boolean) => {
  const paints = SIDE_PAINTS[side];
  const capsule = (grown: number, paint: Paint): Shape =>
    box(ORIGIN, size + 2 * grown, 2 * (SLIDER_RADIUS + grown), paint, SLIDER_RADIUS + grown);
  const face = isStruck ? paints.struck : paints.slider;
  const shine = stroke(
    { x: 1.1 - size / 2, y: -0.35 },
    { x: size / 2 - 1.1, y: -0.35 },
    0.3,
    isStruck ? PAINTS.shine : paints.shine,
  );
  return {
    layer: LAYERS.slider,
    shapes: [
      ...from("pixels", capsule(isStruck ? 0.6 : 0.3, paints.glow)),
      capsule(0, face),
      ...from("pixels", capsule(0, paints.edge), capsule(-0.15, face), shine),
    ],
  };
});

export const blockSprite = spriteCache((width: number, height: number) => ({
  layer: LAYERS.obstacle,
  shapes: [
    box(ORIGIN, width, height, PAINTS.obstacle),
    ...from(
      "pixels",
      box(ORIGIN, width - 0.8, height - 0.8, PAINTS.wallShade, 0.3),
      disc(ORIGIN, 0.6, PAINTS.obstacle),
    ),
  ],
}));

/** Cut like a gem, with the light on its left. */
export const diamondSprite = spriteCache((width: number, height: number) => {
  const corners = (size: number): Point[] =>
    turned([
      [0, -size * height],
      [-size * width, 0],
      [0, size * height],
      [size * width, 0],
    ]);
  const lit = polygon(corners(0.38).slice(0, 3), PAINTS.obstacleLight);
  const body = polygon(corners(0.5), PAINTS.obstacle);
  // Half blocks would drop its corners, and show a box.
  const cornered = onlyIn("blocks", polygon(corners(0.5 + 0.4 / width), PAINTS.obstacle));
  return { layer: LAYERS.obstacle, isExact: true, shapes: [...cornered, body, ...from("pixels", lit)] };
});

export const aimDotSprite = spriteCache((side: Side) => ({
  layer: LAYERS.obstacle,
  shapes: [disc(ORIGIN, 0.3, SIDE_PAINTS[side].shine)],
  text: { text: "•", tone: SIDE_PAINTS[side].shine.tone },
}));

/** A place that a computer player has learnt to guard. */
export const guardSprite = spriteCache((side: Side) => {
  const paint = SIDE_PAINTS[side].shine;
  const cross = [-0.5, 0.5].map((y) => stroke({ x: -0.5, y }, { x: 0.5, y: -y }, 0.25, paint));
  return { layer: LAYERS.confetti, shapes: cross, text: { text: "×", tone: paint.tone, isBold: true } };
});

export const sparkSprite = spriteCache((stage: number, isHit: boolean) => {
  const rays = isHit ? 8 : 4;
  const reach = (isHit ? 2.7 : 1.2) + 0.8 * stage;
  const shapes = Array.from({ length: rays }, (_, ray) => {
    const angle = (2 * Math.PI * (ray + 0.5)) / rays;
    return stroke(polar(angle, reach - 0.7 + 0.25 * stage), polar(angle, reach), 0.3, PAINTS.spark, 0.1);
  });
  // In characters, a spark off every wall would be more noise than light.
  return { layer: LAYERS.spark, shapes: isHit ? shapes : from("pixels", ...shapes) };
});

/** Bursts from the middle of the goal that was scored in. */
export const confettiSprite = spriteCache((scorer: Side, stage: number) => ({
  layer: LAYERS.confetti,
  shapes: Array.from({ length: CONFETTI_PIECES }, (_, piece) => {
    const reach = (6 + ((piece * 7) % 10)) * Math.sqrt((stage + 1) / CONFETTI_STAGES);
    const place = polar((-forwardOf(scorer) * Math.PI * (piece + 0.5)) / CONFETTI_PIECES, reach);
    const paint =
      [SIDE_PAINTS[scorer].confetti, PAINTS.spark, SIDE_PAINTS[scorer].lettering][piece % 3] ?? PAINTS.spark;
    return stroke(place, place, 0.6, paint);
  }),
}));

export const goalLightSprite = spriteCache((width: number, depth: number) => ({
  layer: LAYERS.confetti,
  shapes: [box(ORIGIN, width, depth, PAINTS.lettering, depth / 2)],
}));

/** Big letters round their middle, in a side's colour or the fair's. */
export const letteringSprite = spriteCache((text: string, scale: number, side: Side | null): Sprite => {
  const paint = side ? SIDE_PAINTS[side].lettering : PAINTS.lettering;
  const shape = lettering(text, { centre: 0, top: (-FONT_HEIGHT * scale) / 2, scale, paint: () => paint });
  return { layer: LAYERS.lettering, isOnScreen: true, shapes: [shape] };
});
