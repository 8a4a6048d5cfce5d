// The child process's end: it plays what it is sent, through the Web Audio API.
import type { Clock } from "../engine/clock";
import type { Cue } from "./cue";
import { Synth } from "./synth";

export type ToPlayer = { type: "play"; cue: Cue } | { type: "hush" };
export type FromPlayer = { type: "ready" } | { type: "failed"; cause: string };

/** The little of that API which is used. The library is optional, so its own types may be absent. */
export interface AudioContext {
  readonly sampleRate: number;
  readonly currentTime: number;
  readonly destination: object;
  createBuffer(
    channels: number,
    length: number,
    rate: number,
  ): { copyToChannel(samples: Float32Array, channel: number): void };
  createBufferSource(): {
    buffer: object | null;
    connect(to: object): void;
    start(): void;
    stop(when: number): void;
  };
  createGain(): {
    gain: { setTargetAtTime(value: number, when: number, seconds: number): void };
    connect(to: object): void;
  };
  close(): Promise<void>;
}

const FADE_SECONDS = 0.012;
const CHECK_MS = 2500;
/** An open device takes CPU even in silence, so it is closed after so many checks with nothing played. */
const CHECKS_TO_REST = 12;
/** One is not enough: it may follow a suspend, or wireless headphones may be waking. */
const STALLS_TO_FAIL = 2;

/** An open sound device. */
class Device {
  private readonly synth: Synth;
  private playing: { until: number; fadeOut(): void }[] = [];

  constructor(readonly audio: AudioContext) {
    this.synth = new Synth(audio.sampleRate);
  }

  play(cue: Cue): void {
    const { audio } = this;
    const channels = this.synth.render(cue);
    const [{ length }] = channels;
    const buffer = audio.createBuffer(channels.length, length, audio.sampleRate);
    channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
    const [source, fader] = [audio.createBufferSource(), audio.createGain()];
    source.buffer = buffer;
    source.connect(fader);
    fader.connect(audio.destination);
    source.start();
    const fadeOut = (): void => {
      fader.gain.setTargetAtTime(0, audio.currentTime, FADE_SECONDS);
      source.stop(audio.currentTime + 8 * FADE_SECONDS);
    };
    const now = audio.currentTime;
    this.playing = [
      ...this.playing.filter(({ until }) => until > now),
      { until: now + length / audio.sampleRate, fadeOut },
    ];
  }

  hush(): void {
    for (const { fadeOut } of this.playing.splice(0)) fadeOut();
  }
}

/** Keeps a device open while there is something to play. */
export class Player {
  private device: Device | null = null;
  private silentChecks = 0;

  constructor(
    private readonly openAudio: () => AudioContext,
    private readonly clock: Clock,
    private readonly say: (message: FromPlayer) => void,
  ) {
    if (this.open()) say({ type: "ready" });
  }

  take(message: ToPlayer): void {
    if (message.type === "hush") return this.device?.hush();
    this.silentChecks = 0;
    (this.device ?? this.open())?.play(message.cue);
  }

  private open(): Device | null {
    try {
      this.device = new Device(this.openAudio());
      this.watch(this.device.audio);
    } catch {
      this.say({ type: "failed", cause: "there is no sound device" });
    }
    return this.device;
  }

  /** When a device goes, the library says nothing and takes a whole core. Only its clock stops. */
  private watch(audio: AudioContext, stalls = 0): void {
    const before = audio.currentTime;
    this.clock.after(CHECK_MS, () => {
      const isStalled = audio.currentTime === before;
      if (isStalled && stalls + 1 >= STALLS_TO_FAIL)
        return this.say({ type: "failed", cause: "the sound device has gone" });
      if (isStalled || ++this.silentChecks < CHECKS_TO_REST)
        return this.watch(audio, isStalled ? stalls + 1 : 0);
      this.device = null;
      void audio.close();
    });
  }
}
