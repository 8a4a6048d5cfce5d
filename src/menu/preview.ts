import { solid, type Paint, type Shape } from "../graphics/drawing";
import { box, disc, ring, stroke } from "../graphics/shapes";
import { Viewport, type Area, type Placed } from "../graphics/viewport";

const SAMPLE = { width: 46, height: 10 };
const GROUND: Paint = { tone: "ice", ascii: " ", rank: 1 };
const LINE: Paint = { tone: "iceMarking", ascii: ".", rank: 2, weight: 1.6 };

const SHAPES: Shape[] = [
  box({ x: 23, y: 5 }, SAMPLE.width, SAMPLE.height, GROUND, 2),
  ring({ x: 6.5, y: 5 }, 3.8, 0.25, LINE),
  stroke({ x: 12, y: 8.5 }, { x: 19, y: 3.4 }, 0.1, LINE, 1.2),
  disc({ x: 19.5, y: 3 }, 1.2, solid("white", 3, "@")),
  box({ x: 22.4, y: 7.6 }, 7, 2, solid("orange", 3, "="), 1),
  disc({ x: 33, y: 5 }, 4.2, solid("green", 3, ":")),
  disc({ x: 39, y: 5.5 }, 3.2, solid("yellow", 3, "+")),
  disc({ x: 42, y: 3.4 }, 1.9, solid("red", 3, "@")),
];

/** A few of the games' shapes, as large as fits in the middle of an area, to show what a look does to them. */
export function preview(area: Area): Placed {
  const scale = Math.min(area.width / SAMPLE.width, (2 * area.height) / SAMPLE.height, 2);
  const origin = { x: Math.round(area.left + (area.width - SAMPLE.width * scale) / 2), y: 2 * area.top };
  return { viewport: new Viewport(area, origin, { x: scale, y: scale }), backdrop: SHAPES, figures: [] };
}
