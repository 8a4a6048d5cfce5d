import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FAIR_VOICES } from "../../src/sound/fair-voices";
import { levelsOf, Synth } from "../../src/sound/synth";
import { makeWav, WAV_HEADER_BYTES, WAV_RATE } from "../../src/sound/wav";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { writeWav } from "../../src/ui/replay/soundtrack";
import { atPuzzle } from "../games/darts/playing";
import { carnival } from "../support/command";
import { tempFolder } from "../support/folders";
import { atHockey, atSea } from "../support/player";
import { decibels } from "../support/speaker";

const samplesIn = (file: Buffer): Float32Array =>
  Float32Array.from(
    { length: (file.length - WAV_HEADER_BYTES) / 2 },
    (_, index) => file.readInt16LE(WAV_HEADER_BYTES + 2 * index) / 32_767,
  );

test("a cue is written from its own moment, left and then right, as the synthesizer made it", () => {
  const cue = { voice: FAIR_VOICES.prize, pan: -0.5, seconds: 1 };
  const written = samplesIn(makeWav([cue], 0)).subarray(2 * WAV_RATE);
  const errors = new Synth(WAV_RATE)
    .render(cue)
    .map((samples, channel) =>
      samples.reduce((most, sample, at) => Math.max(most, Math.abs(sample - written[2 * at + channel]!)), 0),
    );
  expect(errors).toEqual([expect.closeTo(0, 4), expect.closeTo(0, 4)]);
});

const PLAYED = {
  "a match": () =>
    atHockey({ goals: 2, level: "hard", computer: { top: "pro", bottom: "champion" } }, { rules: "deluxe" })
      .does("t")
      .waitsFor(({ over }) => over),
  "a puzzle": () => atPuzzle(1).does("tab space wait 1s tab space wait 1s tab space wait 2s"),
  "a voyage": () =>
    atSea({ start: "Calicut", days: 9 }).does("enter b space click 16 14 wait 30s . . . . . . . . ."),
};

test.each(Object.entries(PLAYED))(
  "%s is rendered with room to spare, and no click out of silence or into it",
  (_, play) => {
    const { code, err, cwd } = carnival(`replay --wav out.wav --saves ${play().folder}`);
    expect([code, err]).toEqual([0, ""]);
    const left = samplesIn(readFileSync(join(cwd, "out.wav"))).filter((_, index) => index % 2 === 0);
    const peak = decibels(levelsOf(left, WAV_RATE).peak);
    expect([peak > -30, peak < -6]).toEqual([true, true]);
    const isSilent = (from: number) => left.subarray(from, from + 8).every((sample) => sample === 0);
    const edges = left.filter(
      (sample, index) => sample !== 0 && (isSilent(index + 1) || (index >= 8 && isSilent(index - 8))),
    );
    expect(edges.length).toBeGreaterThan(1);
    expect(decibels(levelsOf(edges, WAV_RATE).peak)).toBeLessThan(-60);
  },
);

test("the file is 16-bit stereo PCM, in which a cue begins at its time", () => {
  const voice = { name: "a", gapMs: 0, layers: [{ tone: 440, decay: 0.5 }] };
  const file = makeWav([{ voice, seconds: 1 }], 2);
  expect(file.subarray(0, WAV_HEADER_BYTES).toString("hex")).toBe(
    [
      "52494646 44620500 57415645",
      "666d7420 10000000 0100 0200 44ac0000 10b10200 0400 1000",
      "64617461 20620500",
    ]
      .join("")
      .replaceAll(" ", ""),
  );
  expect(samplesIn(file).findIndex(Boolean) / 2 / WAV_RATE).toBeCloseTo(1, 3);
  expect(makeWav([{ voice, seconds: 1.9 }], 2).length / 4 / WAV_RATE).toBeCloseTo(2.4, 2);
});

test("it replaces an earlier WAV file, and leaves any other alone", () => {
  const [{ folder }, cwd] = [PLAYED["a puzzle"](), tempFolder()];
  const exported = (name: string) => carnival(`replay --wav ${name} --saves ${folder}`, "", cwd);
  writeFileSync(join(cwd, "notes"), "mine");
  expect(["a.wav", "a.wav", "notes", "."].map(exported).map(({ code, err }) => `${code} ${err}`)).toEqual([
    "0 ",
    "0 ",
    "1 carnival: notes: exists and is not a WAV file, so it is left alone\n",
    "1 carnival: .: exists and is not a WAV file, so it is left alone\n",
  ]);
  expect(readFileSync(join(cwd, "notes"), "utf8")).toBe("mine");
});

test("a replay of over 40 minutes is refused before any of it is rendered", () => {
  const film = { frames: 30 * 60 * 40 + 1, framesPerSecond: 30 };
  const watchable: any = { replay: { path: "long.json", record: { film } } };
  expect(() => writeWav(LOCAL_DISK, join(tempFolder(), "a.wav"), watchable)).toThrow(
    "long.json: is longer than 40 minutes",
  );
});
