// The sea and the land. What is drawn as sea is always sea: finer looks round the coast outward only.
import { magnitude } from "../../../../engine/numbers";
import type { Paint, Shape } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import { CHART, type Chart } from "../../rules/world";

const sea = (tone: Tone): Paint => ({ tone, ascii: " ", rank: 1 });
const land = (tone: Tone): Paint => ({ tone, ascii: '#",', mono: "▒▀▄", rank: 2 });

const SEA = { deep: sea("sea"), shallows: sea("shallows"), surf: sea("surf") };
export const LAND = {
  beach: land("beach"),
  desert: land("desert"),
  dunes: land("dunes"),
  forest: land("forest"),
  hills: land("hills"),
};

/** Levels of the land's share round a point. At a square's outer corner it is a quarter, so the shore takes that in. */
const LEVELS = { surf: 0.1, shore: 0.25, inland: 0.6 };
/** The same, of the share in a wide circle. */
const WIDE = { radius: 3, shallows: 0.1, uplands: 0.93 };

type Field = (x: number, y: number) => number;

const clampTo = (index: number, count: number): number => Math.min(count - 1, Math.max(0, index));

const rough: Field = smoothed(
  (x, y) => ((Math.imul(x * 31 + y * 977, x * 131 + y * 17 + 12345) >>> 7) % 100) / 100,
);

/** Arabia, Persia and the Horn are dry, and the rest is green. */
export function isDry(x: number, y: number): boolean {
  const ragged = 2 * rough(x / 2, y / 2);
  return x + y / 2 + ragged < 39 && y + ragged < 25 + x / 4 && (x < 30 || x + y + ragged < 43);
}

export function chartShape(chart: Chart): Shape {
  const isLand: Field = (x, y) => Number(chart[clampTo(y, CHART.height)]?.[clampTo(x, CHART.width)] === "#");
  const near = smoothed(isLand);
  const wide = smoothed((x, y) => shareWithin(isLand, x, y, WIDE.radius));
  return {
    bounds: { left: 0, top: 0, right: CHART.width, bottom: CHART.height },
    paintAt(x, y, { detail }) {
      const share = detail === "blocks" ? isLand(Math.floor(x), Math.floor(y)) : near(x, y);
      if (share < LEVELS.shore) {
        if (detail === "pixels" && share > LEVELS.surf) return SEA.surf;
        return wide(x, y) > WIDE.shallows ? SEA.shallows : SEA.deep;
      }
      if (detail === "pixels" && share < LEVELS.inland) return LAND.beach;
      const isUpland =
        wide(x, y) > WIDE.uplands &&
        rough(x / 2.5 + 9, y / 2.5 + 5) + (detail === "pixels" ? 0.2 * rough(x, y) : 0.1) > 0.68;
      return isDry(x, y) ? LAND[isUpland ? "dunes" : "desert"] : LAND[isUpland ? "hills" : "forest"];
    },
  };
}

function shareWithin(field: Field, x: number, y: number, radius: number): number {
  let [total, weights] = [0, 0];
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const weight = Math.max(0, radius - magnitude(dx, dy));
      total += weight * field(x + dx, y + dy);
      weights += weight;
    }
  }
  return total / weights;
}

/** A value for each square, taken at its middle and blended in between. */
function smoothed(field: Field): Field {
  const { width, height } = CHART;
  const values = Float64Array.from({ length: width * height }, (_, index) =>
    field(index % width, Math.floor(index / width)),
  );
  const at: Field = (x, y) => values[clampTo(y, height) * width + clampTo(x, width)] ?? 0;
  return (x, y) => {
    const left = Math.floor(x - 0.5);
    const top = Math.floor(y - 0.5);
    const across = x - 0.5 - left;
    const down = y - 0.5 - top;
    const upper = at(left, top) * (1 - across) + at(left + 1, top) * across;
    return upper * (1 - down) + (at(left, top + 1) * (1 - across) + at(left + 1, top + 1) * across) * down;
  };
}
