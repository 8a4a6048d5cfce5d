// What the booth sounds like: a dart's flight, its thud in the cork, and a note for the colour.
import { comparing, hertzOf, type Cue, type Ear, type Layer, type Voice } from "../../sound/cue";
import { chime } from "../../sound/fair-voices";
import { boundsOf, type Color } from "./rules/board";
import type { Scene } from "./rules/scene";
import type { Setup } from "./rules/setup";

const FLIGHT = 0.06;

const thud: Layer[] = [
  { tone: 190, to: 110, at: FLIGHT, attack: 0.002, decay: 0.09 },
  { noise: 1100, q: 1.2, at: FLIGHT, decay: 0.025, gain: 0.6 },
];

const hit = (name: string, ring: Layer[]): Voice => ({
  name: `hit ${name}`,
  gapMs: 100,
  layers: [...thud, ...ring],
});

const notes = (...semitones: number[]): Layer[] =>
  semitones.flatMap((note, index) => chime(FLIGHT + 0.02 + 0.07 * index, hertzOf(note), 0.35));

/** The more points, the more notes, and the higher. */
const HITS: Record<Color | "Miss", Voice> = {
  Red: hit("red", notes(7, 10, 15)),
  Yellow: hit("yellow", notes(3, 7)),
  Green: hit("green", notes(-2)),
  Gray: hit("gray", [
    { tone: 150, to: 120, harmonics: [0.5, 0.35], at: FLIGHT + 0.02, attack: 0.01, decay: 0.25 },
  ]),
  Miss: { ...hit("nothing", []), softer: 2 },
};

const THROW: Voice = {
  name: "throw",
  gapMs: 100,
  softer: 5,
  layers: [{ noise: 1400, to: 2800, q: 2, attack: 0.035, decay: 0.05 }],
};

/** Air going out of balloons. */
const GRAYING: Voice = {
  name: "graying",
  gapMs: 100,
  softer: 5,
  layers: [{ noise: 1500, to: 350, q: 2.5, at: 0.25, attack: 0.05, decay: 0.4 }],
};

const STARS = [1, 2, 3].map((count): Voice => ({
  name: `stars ${count}`,
  gapMs: 300,
  softer: 1,
  layers: [15, 19, 22].slice(0, count).flatMap((note, star) => chime(0.16 * star, hertzOf(note), 0.6)),
}));

export const VOICES = [THROW, GRAYING, ...Object.values(HITS), ...STARS];

export const starCues = (stars: number): Cue[] => STARS.slice(stars - 1, stars).map((voice) => ({ voice }));

export function boothEar({ board }: Setup): Ear<Scene> {
  const { left, right } = boundsOf(board.circles);
  return comparing((before, now) => {
    const dart = now.throws.at(-1);
    if (!dart || now.throws.length <= before.throws.length) return [];
    const pan = (2 * (dart.x - left)) / (right - left) - 1;
    // The circle that was hit is one of them.
    const others = (now.spoiled.at(-1)?.length ?? 0) - 1;
    return [
      { voice: THROW },
      { voice: HITS[dart.hit?.color ?? "Miss"], pan },
      ...(others > 0 ? [{ voice: GRAYING, pan, gain: Math.min(1, 0.6 + 0.1 * others) }] : []),
    ];
  });
}
