import type { Cue } from "../../src/sound/cue";

/** A speaker that notes what it is asked. */
export function notingSpeaker() {
  const speaker = {
    kind: "audio" as const,
    cues: [] as Cue[],
    hushes: 0,
    isOpen: false,
    fail: (cause: string): void => void cause,
    open(failed: (cause: string) => void) {
      [speaker.isOpen, speaker.fail] = [true, failed];
    },
    close: () => void (speaker.isOpen = false),
    play: (cue: Cue) => void speaker.cues.push(cue),
    hush: () => void speaker.hushes++,
    /** The names of the voices since it was last asked. */
    heard: () => speaker.cues.splice(0).map(({ voice }) => voice.name),
  };
  return speaker;
}

export const decibels = (amplitude: number): number => 20 * Math.log10(amplitude);
