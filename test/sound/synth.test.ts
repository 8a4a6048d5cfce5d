import { GAMES } from "../../src/cli/games";
import type { Voice } from "../../src/sound/cue";
import { FAIR_VOICES } from "../../src/sound/fair-voices";
import { levelsOf, secondsOf, Synth } from "../../src/sound/synth";
import { decibels } from "../support/speaker";

const RATE = 44_100;
const VOICES: Voice[] = [...Object.values(FAIR_VOICES), ...GAMES.flatMap(({ voices }) => voices)];
const synth = new Synth(RATE);
const leftOf = (voice: Voice, more = {}) => synth.render({ voice, ...more })[0];
const peakOf = (samples: Float32Array) => levelsOf(samples, RATE).peak;

test("no two voices share a name, which is all that a joiner and the throttle know them by", () => {
  expect(new Set(VOICES.map(({ name }) => name)).size).toBe(VOICES.length);
});

test.each(VOICES)("$name is brief, leaves headroom, and begins and ends with no click", (voice) => {
  const samples = leftOf(voice);
  const peak = peakOf(samples);
  expect(secondsOf(voice)).toBeLessThan(4);
  expect(decibels(peak)).toBeLessThan(-12);
  // A tenth of a millisecond at each end.
  for (const edge of [samples.subarray(0, 4), samples.subarray(-4)])
    expect(peakOf(edge) / peak).toBeLessThan(0.02);
});

test.each(["peak", "moment"] as const)("the voices' %s levels are within 12 dB of each other", (measure) => {
  const levels = VOICES.map((voice) => decibels(levelsOf(leftOf(voice), RATE)[measure]));
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(12);
});

test("a cue's gain, pan and pitch are heard", () => {
  const voice = { name: "a", gapMs: 0, layers: [{ tone: 440, decay: 1, isHeld: true }] };
  const hertzIn = (samples: Float32Array) =>
    samples.filter((sample, index) => sample > 0 && samples[index - 1]! < 0).length;
  expect([0, 12].map((pitch) => hertzIn(leftOf(voice, { pitch })))).toEqual([440, 880]);
  expect(peakOf(leftOf(voice, { gain: 0.25 })) / peakOf(leftOf(voice))).toBeCloseTo(0.25);
  const balances = [-5, -1, 0, 1].map((pan) => {
    const [left, right] = synth.render({ voice, pan }).map(peakOf);
    return Math.round(decibels(right! / left!)) + 0;
  });
  expect(balances).toEqual([-12, -12, 0, 12]);
});

test.each([8000, 22_050, 96_000])("at %d samples a second, the brightest noise stays finite", (rate) => {
  const voice = { name: "a", gapMs: 0, layers: [{ noise: 5200, q: 0.8, decay: 0.2 }] };
  const peak = peakOf(new Synth(rate).render({ voice, pitch: 12 })[0]);
  expect([peak > 0.01, peak < 0.5]).toEqual([true, true]);
});
