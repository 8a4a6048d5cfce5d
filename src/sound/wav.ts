// A recording of cues, as a WAV file of 16-bit stereo.
import { clamp } from "../engine/numbers";
import type { Cue } from "./cue";
import { samplesOf, Synth } from "./synth";

export const WAV_RATE = 44_100;
export const WAV_HEADER_BYTES = 44;
const FRAME_BYTES = 4;
const FULL_SCALE = 32_767;

export interface TimedCue extends Cue {
  seconds: number;
}

/** It lasts at least so long, and until its last sound has died away. */
export function makeWav(cues: readonly TimedCue[], seconds: number): Buffer {
  const synth = new Synth(WAV_RATE);
  const startOf = (cue: TimedCue): number => Math.round(cue.seconds * WAV_RATE);
  const frames = cues.reduce(
    (most, cue) => Math.max(most, startOf(cue) + samplesOf(cue.voice, WAV_RATE)),
    Math.round(seconds * WAV_RATE),
  );
  const file = Buffer.alloc(WAV_HEADER_BYTES + frames * FRAME_BYTES);
  writeHeader(file);
  for (const cue of cues)
    synth.render(cue).forEach((samples, channel) =>
      samples.forEach((sample, index) => {
        const at = WAV_HEADER_BYTES + (startOf(cue) + index) * FRAME_BYTES + 2 * channel;
        file.writeInt16LE(
          clamp(file.readInt16LE(at) + Math.round(sample * FULL_SCALE), -FULL_SCALE, FULL_SCALE),
          at,
        );
      }),
    );
  return file;
}

function writeHeader(file: Buffer): void {
  const [pcm, channels, bits, formatBytes] = [1, 2, 16, 16];
  file.write("RIFF    WAVEfmt ");
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(formatBytes, 16);
  file.writeUInt16LE(pcm, 20);
  file.writeUInt16LE(channels, 22);
  file.writeUInt32LE(WAV_RATE, 24);
  file.writeUInt32LE(WAV_RATE * FRAME_BYTES, 28);
  file.writeUInt16LE(FRAME_BYTES, 32);
  file.writeUInt16LE(bits, 34);
  file.write("data", 36);
  file.writeUInt32LE(file.length - WAV_HEADER_BYTES, 40);
}
