// The sounds that are no one game's.
import { hertzOf, type Layer, type Voice } from "./cue";

/** A flue pipe with its octave and twelfth, as on a fairground organ. */
const PIPES = [0.55, 0.4, 0.18, 0.1];
const BEAT = 0.16;

/** Each note is its beat, its semitones from A, and its length in beats. */
const organ = (gain: number, notes: readonly (readonly [number, number, number])[]): Layer[] =>
  notes.map(([beat, semitones, beats]) => ({
    ...{ tone: hertzOf(semitones), harmonics: PIPES, gain, isHeld: true },
    ...{ at: beat * BEAT, attack: 0.015, decay: beats * BEAT - 0.025 },
  }));

/** A small bell, whose overtone is no harmonic. */
export const chime = (at: number, hertz: number, decay = 0.5): Layer[] => [
  { tone: hertz, at, attack: 0.002, decay },
  { tone: 2.76 * hertz, at, attack: 0.002, decay: decay / 3, gain: 0.3 },
];

export const FAIR_VOICES = {
  /** Three bars of a waltz in C, over its oom-pah-pah. */
  prize: {
    name: "prize",
    gapMs: 2000,
    layers: [
      ...organ(1, [
        [0, -2, 1],
        [1, 3, 1],
        [2, 7, 1],
        [3, 12, 1.5],
        [4.5, 10, 0.5],
        [5, 8, 1],
        [6, 7, 1],
        [7, 5, 1],
        [8, 14, 1],
        [9, 15, 3],
      ]),
      ...organ(0.6, [
        [0, -21, 1],
        [3, -16, 1],
        [6, -14, 1],
        [9, -21, 3],
      ]),
      ...organ(0.3, [
        [1, -5, 0.7],
        [2, -5, 0.7],
        [4, 0, 0.7],
        [5, 0, 0.7],
        [7, 2, 0.7],
        [8, 2, 0.7],
        [9, -5, 3],
      ]),
    ],
  },
  called: {
    name: "called",
    gapMs: 2000,
    rings: true,
    layers: [...chime(0, hertzOf(7)), ...chime(0.14, hertzOf(12))],
  },
  /** For hearing the volume. */
  sample: { name: "sample", gapMs: 80, layers: chime(0, hertzOf(3), 0.25) },
} satisfies Record<string, Voice>;
