// Turns a cue into samples. The speaker and a WAV file both play these.
import { between, makeDice } from "../engine/dice";
import { clamp } from "../engine/numbers";
import type { Cue, Layer, Noise, Tone, Voice } from "./cue";

/** Where every voice is set: half-way between its peak and its loudest moment, in decibels. */
const LEVEL_DB = -19;
const MOMENT_SECONDS = 0.05;
/** Any sooner, and the start of a sound is a click. */
const SHORTEST_ATTACK = 0.001;
/** A decay ends at about a fiftieth of the peak, and is tapered from there to nothing. */
const DECAYS = 4;
/** No sound is in one ear alone. */
const WIDEST_PAN = 0.7;

type Stereo = [left: Float32Array, right: Float32Array];

const lengthOf = ({ attack = SHORTEST_ATTACK, decay }: Layer): number => attack + decay;

export const secondsOf = ({ layers }: Voice): number =>
  Math.max(...layers.map((layer) => (layer.at ?? 0) + lengthOf(layer)));

/** With room for a layer's start to be rounded up. */
export const samplesOf = (voice: Voice, rate: number): number => Math.ceil(secondsOf(voice) * rate) + 2;

function envelopeAt({ attack = SHORTEST_ATTACK, decay, isHeld }: Layer, time: number): number {
  if (time < attack) return Math.sin((Math.PI / 2) * (time / attack)) ** 2;
  const share = Math.min(1, (time - attack) / decay);
  return (isHeld ? 1 : Math.exp(-DECAYS * share)) * (1 - share ** 4);
}

/** Each source gives the next sample, at the pitch that it is asked for as a share of the sample rate. */
function toneSource({ harmonics = [] }: Tone): (frequency: number) => number {
  let phase = 0;
  return (frequency) => {
    phase += 2 * Math.PI * frequency;
    return harmonics.reduce(
      (total, share, index) => total + share * Math.sin((index + 2) * phase),
      Math.sin(phase),
    );
  };
}

/** Chamberlin's state-variable filter, twice over, so that little hiss gets past the band. */
function noiseSource({ q }: Noise, seed: number): (frequency: number) => number {
  const dice = makeDice(seed);
  const stages = [0, 1].map(() => ({ low: 0, band: 0 }));
  return (frequency) => {
    // Above an eighth of the sample rate the filter is not stable.
    const step = 2 * Math.sin(Math.PI * Math.min(frequency, 1 / 8));
    const filtered = stages.reduce(
      (input, stage) => {
        stage.low += step * stage.band;
        stage.band += step * (input - stage.low - stage.band / q);
        return stage.band / q;
      },
      between(dice, -1, 1),
    );
    // A narrow or a low band holds less of the noise.
    return filtered * Math.sqrt(q / step);
  };
}

function addLayer(samples: Float32Array, layer: Layer, seed: number, shift: number, rate: number): void {
  const [from, next] =
    "tone" in layer ? [layer.tone, toneSource(layer)] : [layer.noise, noiseSource(layer, seed)];
  const [first, count] = [Math.round((layer.at ?? 0) * rate), Math.floor(lengthOf(layer) * rate)];
  const glide = ((layer.to ?? from) / from) ** (1 / count);
  for (let index = 0, frequency = (from * shift) / rate; index < count; index++, frequency *= glide)
    samples[first + index] =
      (samples[first + index] ?? 0) + next(frequency) * envelopeAt(layer, index / rate) * (layer.gain ?? 1);
}

/** The peak, and the root mean square of the loudest twentieth of a second. */
export function levelsOf(samples: Float32Array, rate: number): { peak: number; moment: number } {
  const span = Math.round(MOMENT_SECONDS * rate);
  let [peak, energy, most] = [0, 0, 0];
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (samples[index - span] ?? 0) ** 2;
    [peak, most] = [Math.max(peak, Math.abs(sample)), Math.max(most, energy)];
  });
  return { peak, moment: Math.sqrt(most / span) };
}

function synthesize(voice: Voice, pitch: number, rate: number): Float32Array {
  const { layers, softer = 0 } = voice;
  const samples = new Float32Array(samplesOf(voice, rate));
  layers.forEach((layer, index) => addLayer(samples, layer, index + 1, 2 ** (pitch / 12), rate));
  const { peak, moment } = levelsOf(samples, rate);
  const scale = 10 ** ((LEVEL_DB - softer) / 20) / Math.sqrt(peak * moment);
  return samples.map((sample) => sample * scale);
}

/** Makes each voice once for each whole semitone. */
export class Synth {
  private readonly made = new Map<string, Float32Array>();

  constructor(readonly rate: number) {}

  render({ voice, gain = 1, pan = 0, pitch = 0 }: Cue): Stereo {
    const key = `${voice.name} ${Math.round(pitch)}`;
    const mono = this.made.get(key) ?? synthesize(voice, Math.round(pitch), this.rate);
    this.made.set(key, mono);
    const angle = (Math.PI / 4) * (1 + WIDEST_PAN * clamp(pan, -1, 1));
    const scaled = (share: number): Float32Array => mono.map((sample) => sample * share * gain);
    return [scaled(Math.cos(angle)), scaled(Math.sin(angle))];
  }
}
