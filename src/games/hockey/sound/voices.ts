// An air hockey table is hard plastic on a hollow box: each knock is a burst of noise, and a few modes that die at once.
import { hertzOf, type Layer, type Voice } from "../../../sound/cue";
import { chime } from "../../../sound/fair-voices";
import type { Rival } from "../rules/setup";

const knock = (modes: readonly number[], decay: number, click: number): Layer[] => [
  { noise: click, q: 1.2, decay: 0.012, gain: 0.7 },
  ...modes.map((tone, index) => ({ tone, decay: decay / (1 + index / 2), gain: 1 / (1 + index) })),
];

const pip = (semitones: number, decay: number): Layer[] => [
  { tone: hertzOf(semitones), harmonics: [0.2], attack: 0.004, decay, isHeld: true },
];

export const VOICES = {
  slider: { name: "slider", gapMs: 60, layers: knock([1180, 1930, 3100], 0.05, 3800) },
  wall: { name: "wall", gapMs: 50, softer: 2, layers: knock([390, 720, 1340], 0.07, 1900) },
  obstacle: { name: "obstacle", gapMs: 60, softer: 1, layers: knock([760, 2090, 2900], 0.13, 3000) },
  cushion: {
    name: "cushion",
    gapMs: 300,
    softer: 1,
    layers: [
      { tone: 210, to: 130, attack: 0.004, decay: 0.11 },
      { noise: 480, q: 1, attack: 0.004, decay: 0.06, gain: 0.5 },
    ],
  },
  heat: {
    name: "heat",
    gapMs: 500,
    softer: 5,
    layers: [{ noise: 1700, to: 3400, q: 3, attack: 0.09, decay: 0.2 }],
  },
  /** The puck drops into the tray, and rattles. */
  goal: {
    name: "goal",
    gapMs: 700,
    rings: true,
    layers: [
      { tone: 150, to: 85, attack: 0.002, decay: 0.22 },
      ...[0, 0.09, 0.15, 0.19].map((at, bounce) => ({
        noise: 900,
        q: 4,
        at,
        decay: 0.04,
        gain: 0.8 / (1 + bounce),
      })),
    ],
  },
  /** Many voices on an open vowel, which rises and then falls away. */
  crowd: {
    name: "crowd",
    gapMs: 700,
    softer: 3,
    layers: [
      { noise: 620, to: 760, q: 3, at: 0.1, attack: 0.25, decay: 1.3 },
      { noise: 1150, to: 1050, q: 4, at: 0.14, attack: 0.3, decay: 1.1, gain: 0.7 },
      { noise: 2700, q: 2, at: 0.25, attack: 0.3, decay: 0.9, gain: 0.25 },
    ],
  },
  count: { name: "count", gapMs: 200, softer: 4, layers: pip(3, 0.09) },
  go: { name: "go", gapMs: 500, softer: 3, layers: pip(15, 0.2) },
  second: { name: "second", gapMs: 400, softer: 4, layers: knock([1900, 2650], 0.03, 4500) },
} satisfies Record<string, Voice>;

const tell = (rival: Rival, layers: Layer[]): Voice => ({
  name: `tell ${rival}`,
  gapMs: 1200,
  softer: 3,
  layers,
});

/** Each rival's own, as they line up a shot or their trick takes hold. */
export const TELLS: Record<Rival, Voice> = {
  /** A whistle of two notes. */
  pip: tell(
    "pip",
    [0, 0.11].map((at) => ({ tone: 1050 + 2400 * at, at, attack: 0.015, decay: 0.09, isHeld: true })),
  ),
  /** A slide whistle, up and back. */
  bobo: tell("bobo", [
    { tone: 520, to: 1150, attack: 0.02, decay: 0.16, isHeld: true },
    { tone: 1150, to: 620, at: 0.17, attack: 0.02, decay: 0.18, isHeld: true },
  ]),
  /** Two beats of a big drum. */
  otto: tell(
    "otto",
    [0, 0.16].map((at) => ({ tone: 135, to: 75, harmonics: [0.4], at, attack: 0.003, decay: 0.2 })),
  ),
  /** A blade being drawn. */
  vera: tell("vera", [{ noise: 2800, to: 5200, q: 9, attack: 0.1, decay: 0.14 }, ...chime(0.12, 2350, 0.25)]),
  /** Three clubs being caught. */
  jinx: tell(
    "jinx",
    [0, 0.09, 0.18].map((at) => ({ tone: 620 + 1500 * at, harmonics: [0, 0.3], at, decay: 0.06 })),
  ),
  /** A gust of flame. */
  rex: tell("rex", [{ noise: 260, to: 900, q: 1.2, attack: 0.1, decay: 0.35 }]),
  /** Two glasses, a little out of tune with each other. */
  zora: tell(
    "zora",
    [880, 887, 1245].map((tone) => ({ tone, attack: 0.12, decay: 0.5 })),
  ),
  /** A run of small bells. */
  mirando: tell(
    "mirando",
    [15, 19, 22, 27].flatMap((semitones, step) => chime(0.05 * step, hertzOf(semitones), 0.2)),
  ),
};
