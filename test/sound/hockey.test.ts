import type { Match } from "../../src/games/hockey/rules/match";
import { sceneOf } from "../../src/games/hockey/rules/scene";
import { RIVALS, type Setup } from "../../src/games/hockey/rules/setup";
import { matchEar } from "../../src/games/hockey/sound/ear";
import { Throttle } from "../../src/sound/cue";
import { levelsOf, Synth } from "../../src/sound/synth";
import { WAV_RATE } from "../../src/sound/wav";
import { PRACTISED, withMouse } from "../../tools/hockey/players";
import { DELUXE, playMatch } from "../../tools/hockey/series";
import { atHockey } from "../support/player";
import { decibels, notingSpeaker } from "../support/speaker";

const SETUP: Setup = { ...DELUXE, level: "hard", goals: 5 };
const STATES: Match[] = [];
playMatch({ top: withMouse(PRACTISED), bottom: withMouse(PRACTISED) }, SETUP, 1, (match) =>
  STATES.push(match),
);
const SCENES = STATES.map(sceneOf);

/** Each with its place in the list of scenes. */
function cuesIn(scenes = SCENES, { ticks = 1, near = "bottom" as "top" | "bottom" } = {}) {
  const [ear, throttle] = [matchEar(SETUP, near), new Throttle()];
  return scenes.flatMap((scene, at) =>
    ear
      .hear(scene, ticks)
      .filter((cue) => throttle.allows(cue, (1000 * at * ticks) / 60))
      .map((cue) => ({ ...cue, name: cue.voice.name, at })),
  );
}
const named = (names: string, cues = cuesIn()) => cues.filter(({ name }) => names.split(" ").includes(name));
const ticksWhere = (isMet: (now: Match, before: Match) => boolean) =>
  STATES.flatMap((now, at) => (at > 0 && isMet(now, STATES[at - 1]!) ? [at] : []));
const shareNear = (these: number[], those: number[]) =>
  these.filter((at) => those.some((other) => Math.abs(other - at) <= 2)).length / these.length;
const inPlay = (...states: Match[]) => states.every(({ phase }) => phase.type === "play");

test("a slider is heard when the rules note a touch, and hardly otherwise", () => {
  const hits = ticksWhere(
    ({ rally }, before) => rally.lastStriker !== null && rally.ticksSinceHit < before.rally.ticksSinceHit,
  );
  const heard = named("slider cushion").map(({ at }) => at);
  expect(hits.length).toBeGreaterThan(30);
  expect(shareNear(hits, heard)).toBeGreaterThan(0.97);
  expect(shareNear(heard, hits)).toBeGreaterThan(0.95);
});

test("a wall or an obstacle is heard when the puck turns with no slider near, and only then", () => {
  const turns = ticksWhere(
    (now, before) =>
      inPlay(now, before) &&
      now.rally.ticksSinceHit > 2 &&
      (now.puck.vx * before.puck.vx < 0 || now.puck.vy * before.puck.vy < 0),
  );
  const heard = named("wall obstacle").map(({ at }) => at);
  expect([named("wall").length > 10, named("obstacle").length > 2]).toEqual([true, true]);
  expect(shareNear(turns, heard)).toBeGreaterThan(0.9);
  expect(shareNear(heard, turns)).toBeGreaterThan(0.9);
});

test("a knock comes from the puck's side of the listener's screen, and a faster one is louder", () => {
  const [ours, theirs] = [cuesIn(), cuesIn(SCENES, { near: "top" })].map((cues) => named("wall", cues));
  for (const [index, { at, pan }] of ours!.entries())
    expect([pan, theirs![index]!.pan]).toEqual([SCENES[at - 1]!.puck.x / 16 - 1, -pan!]);
  const speedAt = (at: number) => Math.hypot(STATES[at]!.puck.vx, STATES[at]!.puck.vy);
  const bySpeed = ours!.toSorted((a, b) => speedAt(a.at) - speedAt(b.at));
  expect(bySpeed.at(-1)!.gain).toBeGreaterThan(bySpeed[0]!.gain! + 0.15);
});

test("each goal has its crowd, the count its pips, and a long rally its heat", () => {
  const goals = ticksWhere(
    (now, before) => now.score.top + now.score.bottom > before.score.top + before.score.bottom,
  );
  for (const name of ["goal", "crowd"]) expect(named(name).map(({ at }) => at)).toEqual(goals);
  const pitches = named("heat").map(({ at, pitch }) => pitch! - SCENES[at]!.heat);
  expect(new Set(pitches)).toEqual(new Set([-5]));
  const speaker = notingSpeaker();
  atHockey({}, { rules: "deluxe", speaker }).does("ctrl+n t wait 3100ms");
  expect(speaker.heard().join(" ")).toMatch(/^count count count go/);
});

test("the last ten seconds tick, and the last three higher", () => {
  const still = SCENES.find(({ phase }) => phase === "play")!;
  const seconds = Array.from({ length: 14 * 60 }, (_, at) => ({
    ...still,
    secondsLeft: 14 - Math.floor(at / 60),
  }));
  expect(cuesIn(seconds).map(({ name, pitch }) => `${name} ${pitch}`)).toEqual([
    ...Array(7).fill("second 0"),
    ...Array(3).fill("second 4"),
  ]);
});

test.each([3, 9, 17])("a picture that goes back %d ticks, and over a hit again, plays it once", (back) => {
  for (const { at, name } of named("slider wall").slice(0, 40)) {
    const [start, end] = [at - 30, at + 2];
    const once = SCENES.slice(start, end);
    const twice = [...once, ...SCENES.slice(end - back, end)];
    expect(named(name, cuesIn(twice)).length).toBe(named(name, cuesIn(once)).length);
  }
});

test("a replay, which has every other scene, has nearly the same knocks", () => {
  const halved = cuesIn(
    SCENES.filter((_, at) => at % 2 === 0),
    { ticks: 2 },
  );
  for (const names of ["slider cushion", "wall obstacle"])
    expect(named(names, halved).length / named(names).length).toBeCloseTo(1, 0.7);
});

test("a vanished puck is not given away by its rebounds", () => {
  expect(named("wall obstacle", cuesIn(SCENES.map((scene) => ({ ...scene, signature: "vanish" }))))).toEqual(
    [],
  );
});

test.each(RIVALS)("%s has a tell of their own", (rival) => {
  const still = SCENES.find(({ aim }) => aim?.side === "top")!;
  const ear = matchEar({ ...SETUP, computer: { top: rival, bottom: null } });
  const heard = [{ ...still, aim: null }, still, still].map((scene) => ear.hear(scene, 1));
  expect(heard.map((cues) => cues.map(({ voice }) => voice.name))).toEqual([[], [`tell ${rival}`], []]);
});

test.each(["peak", "moment"] as const)("by its %s, no sound of a match is 12 dB above another", (measure) => {
  const synth = new Synth(WAV_RATE);
  const levels = cuesIn().map((cue) =>
    decibels(levelsOf(synth.render({ ...cue, pan: 0 })[0], WAV_RATE)[measure]),
  );
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(12);
});
