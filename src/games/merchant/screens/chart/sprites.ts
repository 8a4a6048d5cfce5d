// What stands on the chart: a character each, or with real pixels a small picture. Sizes are in squares.
import { itemAt, type Point } from "../../../../engine/numbers";
import { flat, spriteCache, type Paint, type Shape, type Sprite } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import { box, disc, ORIGIN, polygon, ring, stroke, turned } from "../../../../graphics/shapes";
import type { Wind } from "../../rules/sea/monsoon";

export const LAYERS = { water: 1, port: 2, pirate: 3, cloud: 4, storm: 5, lightning: 6, marker: 7, ship: 8 };
export const HEADINGS = 16;

const TONES = ["black", "white", "hull", "accent", "bad", "good", "wave", "red", "violet"] as const;
const PAINTS = Object.fromEntries(TONES.map((tone) => [tone, flat(tone)])) as Record<
  (typeof TONES)[number],
  Paint
>;

/** A list such as "0,0 1,0.5", as in SVG, turned about the origin. */
function pointsOf(list: string, angle = 0): Point[] {
  const pairs = list.split(" ").map((pair) => pair.split(",").map(Number) as [number, number]);
  return turned(pairs, angle);
}

const line = (points: readonly Point[], width: number, paint: Paint): Shape[] =>
  points.slice(1).map((point, index) => stroke(itemAt(points, index), point, width, paint));

/** A dhow from above, pointing along x before it is turned: a hull, and a lateen sail that bellies to one side. */
const DHOW = {
  hull: "1.7,0 0.9,0.52 -0.2,0.66 -1.25,0.45 -1.25,-0.45 -0.2,-0.66 0.9,-0.52 1.7,0",
  sail: "1.05,-0.95 0.95,0.05 0.45,0.85 -0.55,1.3 1.05,-0.95",
};

/** How far one reaches from its middle. */
export const SHIP_REACH = 1.5;

function dhow(heading: number, hull: Paint, sail: Paint, edge = PAINTS.black): Shape[] {
  const angle = (2 * Math.PI * heading) / HEADINGS;
  const [outline, cloth] = [pointsOf(DHOW.hull, angle), pointsOf(DHOW.sail, angle)];
  return [
    ...line(outline, 0.26, edge),
    polygon(outline, hull),
    ...line(cloth, 0.2, edge),
    polygon(cloth, sail),
  ];
}

/** From east, clockwise. */
const BOWS = "►▼◄▲";

export const shipSprite = spriteCache((heading: number, isUnderCloud: boolean) => ({
  layer: LAYERS.ship,
  text: {
    text: isUnderCloud ? "△" : BOWS.charAt(Math.round((heading * BOWS.length) / HEADINGS) % BOWS.length),
    tone: "black",
    ground: "accent",
    isBold: true,
  },
  shapes: [ring(ORIGIN, 2.1, 0.16, PAINTS.accent), ...dhow(heading, PAINTS.accent, PAINTS.white)],
}));

/** To either side of the ship, where it is one character. Pixels have a ring instead. */
export const SHIP_BRACKETS = ["(", ")"].map((text): Sprite => ({
  layer: LAYERS.water,
  text: { text, tone: "black", ground: "accent", isBold: true },
  shapes: [],
}));

export const ghostSprite = spriteCache((heading: number) => ({
  layer: LAYERS.port,
  text: { text: "G", tone: "black", ground: "haze" },
  shapes: dhow(heading, PAINTS.wave, PAINTS.wave, PAINTS.white),
}));

export const WRECK: Sprite = {
  layer: LAYERS.ship,
  text: { text: "†", tone: "white", ground: "red", isBold: true },
  shapes: [
    disc(ORIGIN, 1.3, PAINTS.red),
    ...[0.6, -0.9].flatMap((angle) => line(pointsOf("-0.8,0 0.8,0", angle), 0.35, PAINTS.white)),
  ],
};

export const pirateSprite = spriteCache((heading: number, isChasing: boolean) => ({
  layer: LAYERS.pirate,
  text: { text: "P", tone: isChasing ? "bad" : "white", ground: "black", isBold: true },
  shapes: dhow(heading, PAINTS.hull, isChasing ? PAINTS.red : PAINTS.black, PAINTS.white),
}));

export const rivalSprite = spriteCache((heading: number, initial: string) => ({
  layer: LAYERS.port,
  text: { text: initial, tone: "black", ground: "violet", isBold: true },
  shapes: dhow(heading, PAINTS.hull, PAINTS.violet),
}));

export const STORM_TRACK: Sprite = {
  layer: LAYERS.water,
  text: { text: ":", tone: "bad", isBold: true },
  shapes: [ring(ORIGIN, 0.4, 0.18, PAINTS.black)],
};

const HARBOURS = {
  nobody: { text: "◉", tone: "white", ground: "redShade" },
  you: { text: "■", tone: "black", ground: "good" },
  adversary: { text: "□", tone: "white", ground: "purple" },
} as const;

/** By who holds its warehouse. */
export const harbourSprite = spriteCache((owner: keyof typeof HARBOURS) => {
  const paint = flat(HARBOURS[owner].ground);
  return {
    layer: LAYERS.port,
    text: HARBOURS[owner],
    shapes:
      owner === "nobody"
        ? [disc(ORIGIN, 0.55, PAINTS.white), disc(ORIGIN, 0.42, paint)]
        : [box(ORIGIN, 1.4, 1.4, PAINTS.white), box(ORIGIN, 1.05, 1.05, paint)],
  };
});

export const LIGHTNING: Sprite = {
  layer: LAYERS.lightning,
  text: { text: "↯", tone: "accent" },
  shapes: [polygon(pointsOf("0.45,-1.2 -0.6,0.2 -0.05,0.2 -0.4,1.2 0.65,-0.25 0.1,-0.25"), PAINTS.accent)],
};

const WIND_GLYPHS = { NE: "↙", SW: "↗", NW: "↘", SE: "↖", calm: "~" } as const;
const WIND_EIGHTHS = { NW: 1, NE: 3, SE: 5, SW: 7 };
const RIPPLE = ["-0.7,0.1 -0.25,-0.15 0.25,0.15 0.7,-0.1"];
const ARROW = ["-0.8,0 0.8,0", "0.35,-0.35 0.8,0 0.35,0.35"];
export const windGlyph = (wind: Wind): string => WIND_GLYPHS[wind];

export const windSprite = spriteCache((wind: Wind) => {
  const angle = wind === "calm" ? 0 : (Math.PI * WIND_EIGHTHS[wind]) / 4;
  return {
    layer: LAYERS.water,
    text: { text: windGlyph(wind), tone: "wave" },
    shapes: (wind === "calm" ? RIPPLE : ARROW).flatMap((list) =>
      line(pointsOf(list, angle), 0.1, PAINTS.wave),
    ),
  };
});

/** The older the water, the wider and fainter. */
export const wakeSprite = spriteCache((heading: number, age: number) => {
  const spread = 0.3 + 0.13 * age;
  const angle = (2 * Math.PI * heading) / HEADINGS;
  return {
    layer: LAYERS.water,
    text: { text: age < 3 ? "~" : "·", tone: "white" },
    shapes: [-1, 1].flatMap((side) => {
      const ends = pointsOf(`0.2,${side * spread} -0.2,${side * (spread + 0.08)}`, angle);
      return line(ends, 0.22 - 0.02 * age, age < 4 ? PAINTS.white : PAINTS.wave);
    }),
  };
});

export const courseSprite = spriteCache((tone: Extract<Tone, "white" | "accent" | "bad">) => ({
  layer: LAYERS.water,
  text: { text: tone === "bad" ? "!" : "•", tone },
  shapes: [disc(ORIGIN, 0.3, PAINTS.black), disc(ORIGIN, 0.22, PAINTS[tone])],
}));

export const SHORE: Sprite = {
  layer: LAYERS.water,
  text: { text: "!", tone: "white", ground: "red", isBold: true },
};

export const markerSprite = spriteCache((isSafe: boolean) => {
  const paint = PAINTS[isSafe ? "good" : "bad"];
  return {
    layer: LAYERS.marker,
    text: { text: "+", tone: "black", ground: isSafe ? "good" : "bad", isBold: true },
    shapes: [ring(ORIGIN, 1, 0.42, PAINTS.black), ring(ORIGIN, 1, 0.22, paint), disc(ORIGIN, 0.16, paint)],
  };
});
