// The table itself, in rink units. Every wall that the puck can touch is drawn exactly where it is.
import type { Bounds, Paint, Resolution, Shape } from "../../../../graphics/drawing";
import { box, clipped, disc, from, onlyIn, ring } from "../../../../graphics/shapes";
import { CENTRE, forwardOf, goalLineOf, PUCK_RADIUS, RINK } from "../../rules/physics/rink";
import { SIDES, type Side } from "../../rules/setup";
import type { Signature } from "../../rules/signatures/signature";
import { BUMPER_LANE } from "../../rules/signatures/tables";
import { WALL } from "../match/rink-viewport";
import { ICE_PAINTS, PAINTS, SIDE_PAINTS, type IceColor } from "./paints";
import { fixturesOf } from "./signatures";

const CENTRE_CIRCLE_RADIUS = 6;
const ZONE_RADIUS = 8;
const LINE_WIDTH = 0.25;
const DASH = 2;
const AIR_HOLES = { spacing: 2, radius: 0.13 };
const ICE: Bounds = { left: 0, top: 0, right: RINK.width, bottom: RINK.height };

interface TableLook {
  goalWidth: number;
  crease: number;
  endDepth: number;
  color: IceColor;
  signature: Signature | null;
}

export function tableShapes(table: TableLook): Shape[] {
  const { crease, endDepth, signature } = table;
  const { ice, airHole, quietMarking } = ICE_PAINTS[table.color];
  const [width, height] = [RINK.width + 2 * WALL, RINK.height + 2 * endDepth];
  const rounding = Math.min(endDepth + 0.6, 2.6);
  const inside = (resolution: Resolution): Shape => (resolution.detail === "pixels" ? withinLip : frame);
  const withinLip = box(CENTRE, width - 0.7, height - 0.7, PAINTS.sideWall, rounding - 0.35);
  const frame = box(CENTRE, width, height, PAINTS.sideWall, rounding);
  return [
    {
      ...frame,
      paintAt: (x, y, resolution) =>
        frame.paintAt(x, y, resolution) && (x > 0 && x < RINK.width ? PAINTS.endWall : PAINTS.sideWall),
    },
    ...from(
      "pixels",
      box(CENTRE, width - 0.3, height - 0.3, PAINTS.wallLight, rounding - 0.15),
      withinLip,
      box(CENTRE, RINK.width + 0.5, RINK.height + 0.5, PAINTS.wallShade, PUCK_RADIUS + 0.25),
    ),
    box(CENTRE, RINK.width, RINK.height, ice, PUCK_RADIUS),
    ...from("pixels", airHoles(airHole)),
    ...markings(table.color),
    ...(crease > 0 ? SIDES.map((side) => dashedLine(side, crease, SIDE_PAINTS[side].crease)) : []),
    ...(signature === "bumpers"
      ? SIDES.map((side) => dashedLine(side, CENTRE.y - BUMPER_LANE, quietMarking))
      : []),
    ...fixturesOf(signature),
    ...SIDES.flatMap((side) => goalShapes(side, table, inside)),
  ];
}

function airHoles(paint: Paint): Shape {
  const { spacing, radius } = AIR_HOLES;
  const offset = (value: number): number => (value % spacing) - spacing / 2;
  return {
    bounds: ICE,
    paintAt: (x, y) => (offset(x) * offset(x) + offset(y) * offset(y) < radius * radius ? paint : undefined),
  };
}

/** In half blocks a line would be as thick as the puck, so there the circle is faint and the line is a character. */
function markings(color: IceColor): Shape[] {
  const { hairline, quietMarking } = ICE_PAINTS[color];
  const circle = (paint: Paint, width: number): Shape => ring(CENTRE, CENTRE_CIRCLE_RADIUS, width, paint);
  const line = (paint: Paint, thickness: (thinnest: number) => number): Shape => ({
    bounds: { ...ICE, top: CENTRE.y - 1, bottom: CENTRE.y + 1 },
    paintAt: (x, y, resolution) =>
      x > 0 && x < RINK.width && Math.abs(y - CENTRE.y) < thickness(resolution.line) / 2 ? paint : undefined,
  });
  return [
    ...onlyIn(
      "blocks",
      line(hairline, (thinnest) => 1.99 * thinnest),
      circle(quietMarking, LINE_WIDTH),
    ),
    ...from(
      "fine",
      line(PAINTS.centreLine, (thinnest) => Math.max(LINE_WIDTH, thinnest)),
    ),
    ...onlyIn("fine", circle(PAINTS.broadMarking, 3 * LINE_WIDTH)),
    ...from("pixels", circle(PAINTS.marking, LINE_WIDTH), disc(CENTRE, 0.5, PAINTS.marking)),
  ];
}

/** A line that a slider stops at. It lies just short of `depth` from the goal line. */
function dashedLine(side: Side, depth: number, paint: Paint): Shape {
  const outward = -forwardOf(side);
  const edge = goalLineOf(side) - outward * depth;
  return {
    bounds: { ...ICE, top: edge - 2, bottom: edge + 2 },
    paintAt(x, y, { line }) {
      const behind = (y - edge) * outward;
      const isDash = x > 0 && x < RINK.width && (x + DASH / 2) % (2 * DASH) >= DASH;
      return isDash && behind >= 0 && behind < Math.max(LINE_WIDTH, line) ? paint : undefined;
    },
  };
}

/** A dark gap right through the end wall, with a net at the back of it and a post on each side. */
function goalShapes(
  side: Side,
  { goalWidth, endDepth, color }: TableLook,
  inside: (resolution: Resolution) => Shape,
): Shape[] {
  const paints = SIDE_PAINTS[side];
  const [line, outward] = [goalLineOf(side), -forwardOf(side)];
  const middle = { x: CENTRE.x, y: line + (outward * endDepth) / 2 };
  const mouth = box(middle, goalWidth, endDepth, PAINTS.mouth);
  // A goal of the whole edge has no corners for the puck to meet.
  const corners =
    goalWidth === RINK.width
      ? [box({ x: CENTRE.x, y: line - outward / 2 }, goalWidth, 1, ICE_PAINTS[color].ice)]
      : [];
  const net: Shape = {
    bounds: mouth.bounds,
    paintAt(x, y, resolution) {
      if (!mouth.paintAt(x, y, resolution) || !inside(resolution).paintAt(x, y, resolution)) return undefined;
      const depth = Math.abs(y - line);
      const isMesh =
        resolution.detail === "pixels"
          ? [x + depth, x - depth + 2].some((along) => along % 1 < 1.2 * resolution.line)
          : resolution.detail === "fine"
            ? depth > endDepth - resolution.line
            : depth > endDepth / 2 - 0.25 && Math.floor(x / resolution.line) % 2 === 0;
      return isMesh ? paints.net : PAINTS.mouth;
    },
  };
  const posts = [-1, 1].map((way) =>
    disc(
      { x: CENTRE.x + (way * (goalWidth + WALL)) / 2, y: line + (outward * WALL) / 2 },
      0.55 * WALL,
      paints.post,
    ),
  );
  const zone = clipped(ring({ x: CENTRE.x, y: line }, ZONE_RADIUS, LINE_WIDTH, PAINTS.marking), ICE);
  const goalLine = box({ x: CENTRE.x, y: line + outward * 0.1 }, goalWidth, 0.2, paints.slider);
  return [...corners, ...from("pixels", zone), net, ...posts, ...from("pixels", goalLine)];
}
