// What a sound is, as plain data, so that it can cross to another process.

interface Envelope {
  /** All in seconds: when it begins, how long it takes to swell, and then to die away. */
  at?: number;
  attack?: number;
  decay: number;
  /** Beside the voice's other layers. */
  gain?: number;
  /** True for a note that keeps its strength for most of its length. */
  isHeld?: boolean;
}

/** A sine wave, with the strength of each harmonic above it, which may glide to another pitch. */
export interface Tone extends Envelope {
  tone: number;
  to?: number;
  harmonics?: readonly number[];
}

/** White noise through a band-pass filter, whose centre may glide. A higher `q` is a narrower band. */
export interface Noise extends Envelope {
  noise: number;
  to?: number;
  q: number;
}

export type Layer = Tone | Noise;

/** The recipe for one kind of sound. */
export interface Voice {
  /** No other has it. */
  name: string;
  layers: readonly Layer[];
  /** Every voice is made equally loud, and then so many decibels quieter. */
  softer?: number;
  /** It is not played again sooner, however fast the game runs. */
  gapMs: number;
  /** True if it is worth a terminal's bell, where there is nothing better. */
  rings?: boolean;
}

export interface Cue {
  voice: Voice;
  /** From 0 to 1. */
  gain?: number;
  /** From -1, on the left, to 1. */
  pan?: number;
  /** In semitones. */
  pitch?: number;
}

/** Follows a game's scenes, and says what each sounds like. Its first scene makes no sound. */
export interface Ear<Scene> {
  hear(scene: Scene, ticks: number): Cue[];
}

/** An ear that needs to remember only the scene before. */
export function comparing<Scene>(cuesFor: (before: Scene, now: Scene, ticks: number) => Cue[]): Ear<Scene> {
  let last: Scene | null = null;
  return {
    hear(scene, ticks) {
      const before = last;
      last = scene;
      return before === null ? [] : cuesFor(before, scene, ticks);
    },
  };
}

/** Where cues go. */
export interface Speaker {
  /** A relay passes them to a joiner, whose own settings then apply. */
  readonly kind: "audio" | "bell" | "relay";
  /** Gets ready to play. `failed` is told why, if it turns out that it cannot. */
  open?(failed: (cause: string) => void): void;
  close?(): void;
  play(cue: Cue): void;
  /** Fades out whatever is playing. */
  hush?(): void;
}

/** Lets each voice through no more often than its gap. */
export class Throttle {
  private readonly lastPlayed = new Map<string, number>();

  allows({ voice }: Cue, now: number): boolean {
    if (now - (this.lastPlayed.get(voice.name) ?? -Infinity) < voice.gapMs) return false;
    this.lastPlayed.set(voice.name, now);
    return true;
  }

  forget(): void {
    this.lastPlayed.clear();
  }
}

/** In hertz, so many semitones from the A above middle C. */
export const hertzOf = (semitones: number): number => 440 * 2 ** (semitones / 12);
