// What a voyage sounds like. The sea is one swell after another, each begun by its gap, so it stops when the clock does.
import { magnitude } from "../../engine/numbers";
import { comparing, hertzOf, type Cue, type Ear, type Layer, type Voice } from "../../sound/cue";
import { chime } from "../../sound/fair-voices";
import type { Scene } from "./rules/scene";
import { nearestStorm, STORM_WARNING } from "./rules/sea/clouds";

const swell = (from: number, to: number, q: number, gain = 1): Layer => ({
  noise: from,
  to,
  q,
  gain,
  attack: 1.1,
  decay: 2.4,
});

const clink = (at: number, hertz: number): Layer[] =>
  [1, 1.47, 2.09].map((ratio) => ({ tone: ratio * hertz, at, decay: 0.16 / ratio, gain: 1 / ratio }));

export const VOICES = {
  sea: {
    name: "sea",
    gapMs: 1900,
    softer: 7,
    layers: [swell(300, 620, 0.8), { ...swell(1900, 1300, 0.8, 0.3), at: 0.4 }],
  },
  wind: { name: "wind", gapMs: 3100, softer: 7, layers: [swell(520, 880, 9), swell(1100, 800, 7, 0.4)] },
  /** A crack, and the rumble of its echoes. */
  thunder: {
    name: "thunder",
    gapMs: 2700,
    layers: [
      { noise: 700, to: 200, q: 0.8, attack: 0.015, decay: 0.35, gain: 0.6 },
      ...[0.03, 0.35, 0.8].map((at) => ({
        noise: 150,
        to: 70,
        q: 1,
        at,
        attack: 0.08,
        decay: 1.7,
        gain: 1 - at / 2,
      })),
    ],
  },
  /** The hull against the quay, a bell, and a gull. */
  harbour: {
    name: "harbour",
    gapMs: 1000,
    softer: 1,
    layers: [
      { tone: 120, to: 90, attack: 0.004, decay: 0.18 },
      ...[0.12, 0.42].flatMap((at) => chime(at, hertzOf(5), 0.9)),
      ...[0.75, 1.02].map((at) => ({
        tone: 1750,
        to: 1200,
        harmonics: [0.5, 0.2],
        at,
        attack: 0.04,
        decay: 0.18,
        gain: 0.18,
      })),
    ],
  },
  coins: {
    name: "coins",
    gapMs: 140,
    softer: 4,
    layers: [...clink(0, 2900), ...clink(0.045, 3500), ...clink(0.1, 3150)],
  },
} satisfies Record<string, Voice>;

export const voyageEar = (): Ear<Scene> =>
  comparing((before, now) => {
    if (now.port !== null && before.port === null) return [{ voice: VOICES.harbour }];
    if (now.port === null && !now.ending && !now.affairs?.card && !before.affairs?.card) return seaCues(now);
    if (now.port === null && now.ending && now.ending !== "retired") return [{ voice: VOICES.thunder }];
    return now.money === before.money
      ? []
      : [{ voice: VOICES.coins, pitch: now.money > before.money ? 2 : -2 }];
  });

/** Thunder is heard no further off than the screen warns of a storm. */
function seaCues({ wind, ship, clouds, day }: Scene): Cue[] {
  const cues: Cue[] = [{ voice: VOICES.sea, pitch: (day % 4) - 2 }];
  if (wind !== "calm")
    cues.push({ voice: VOICES.wind, pan: wind.endsWith("E") ? 0.6 : -0.6, pitch: (day % 3) - 1 });
  const storm = nearestStorm(clouds, ship, STORM_WARNING);
  if (!storm) return cues;
  const gap = magnitude(storm.x, storm.y);
  return [
    ...cues,
    { voice: VOICES.thunder, pan: storm.x / Math.max(1, gap), gain: 1 - (0.65 * gap) / STORM_WARNING },
  ];
}
