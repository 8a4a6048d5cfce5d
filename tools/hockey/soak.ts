// Plays seeded matches over all the settings, with every kind of steering, and checks the physics at every tick.
import { daysAfter } from "../../src/engine/calendar";
import { chance, fraction, makeDice, pick, wholeBetween, type Dice } from "../../src/engine/dice";
import { clamp, distance, type Point, type Range } from "../../src/engine/numbers";
import { nameOfRules, RULE_NAMES } from "../../src/engine/rule-sets";
import { dailySetup } from "../../src/games/hockey/progress/daily";
import { hockey } from "../../src/games/hockey/rules/game";
import type { Match } from "../../src/games/hockey/rules/match";
import { obstaclesOf } from "../../src/games/hockey/rules/physics/obstacles";
import { sliderContact } from "../../src/games/hockey/rules/physics/physics";
import { DRIVE_BOOST, PUCK_SPEED, speedOf } from "../../src/games/hockey/rules/physics/puck";
import { contactWith, type Box } from "../../src/games/hockey/rules/physics/rink";
import { DIRECTIONS, overlapWith, PUSHES, type Command } from "../../src/games/hockey/rules/physics/slider";
import { surfaceOf } from "../../src/games/hockey/rules/physics/surface";
import { AIMED_BOOST } from "../../src/games/hockey/rules/possession";
import { setupAgainst } from "../../src/games/hockey/rules/rivals";
import {
  bySide,
  DEFAULT_SETUP,
  LEVELS,
  RANGES,
  RIVALS,
  SIDES,
  SKILLS,
  type Setup,
  type Side,
} from "../../src/games/hockey/rules/setup";
import { signatureOf } from "../../src/games/hockey/rules/signatures/signature";

const SLACK = 1e-6;
/** One match in so many is at a rival's table. */
const RIVAL_EVERY = 5;
/** And one in so many is a day's trick shots. */
const TRICKS_EVERY = 26;
/** A puck that stays this near one place for this long is stuck. */
const STUCK = { units: 2, ticks: 180 };
/**
 * The longest jump is less than the puck's width and the thinnest solid's together, so none is through one.
 * Deluxe has faster shots, and leaves a scored puck in the net.
 */
const LIMITS = {
  classic: { jump: 2.5, boost: DRIVE_BOOST, netDepth: 1 },
  deluxe: { jump: 3, boost: AIMED_BOOST, netDepth: 3 },
};

const STYLES = ["still", "mashing", "squeezing", "computer"] as const;
type Style = (typeof STYLES)[number];

export interface Soaked {
  ticks: number;
  /** Serves under the seven-second rule. */
  stalls: number;
  fault: string | null;
}

/** Any value can come up, but the low ones far more often, which keeps the matches short. */
const mostlyLow = (dice: Dice, { min, max }: Range): number =>
  min + Math.floor((max - min + 1) * fraction(dice) ** 12);

function commandFor(style: Style, side: Side, { puck }: Match, dice: Dice): Command[] {
  if (style === "mashing" && chance(dice, 0.2))
    return [{ type: pick(dice, PUSHES), side, direction: pick(dice, DIRECTIONS) }];
  return style === "squeezing"
    ? [{ type: "chase", side, x: clamp(puck.x, 0, 32), y: clamp(puck.y, 0, 40) }]
    : [];
}

/** A block stops a slider's whole box, and a diamond only its round ends. */
function isIn(obstacle: Box, slider: Point, size: number): boolean {
  if (obstacle.shape === "diamond") return overlapWith(obstacle, slider, size) > SLACK;
  return (
    Math.abs(slider.x - obstacle.x) < (obstacle.width + size) / 2 - SLACK &&
    Math.abs(slider.y - obstacle.y) < obstacle.height / 2 + 1 - SLACK
  );
}

function faultIn(match: Match, before: Match): string | null {
  const { puck, sliders, setup, level } = match;
  const limits = LIMITS[nameOfRules(setup.rules)];
  const depth = match.phase.type === "play" ? 1 : limits.netDepth;
  if (!(puck.x >= 1 - SLACK && puck.x <= 31 + SLACK && puck.y >= -depth && puck.y <= 40 + depth))
    return "the puck is off the rink";
  if (surfaceOf(match).solids.some((solid) => contactWith(solid, puck.x, puck.y, 1 - SLACK)))
    return "the puck is in a solid";
  for (const side of SIDES) {
    const { x, y } = sliders[side];
    const depth = side === "top" ? y : 40 - y;
    if (!(Math.abs(x - 16) <= 16 - setup.slider / 2 + SLACK && depth >= 1 - SLACK && depth <= 19))
      return "a slider is out of bounds";
    if ((sliderContact(puck, sliders[side], setup.slider)?.depth ?? 0) > SLACK)
      return "the puck is in a slider";
    if (obstaclesOf(match).some((obstacle) => isIn(obstacle, sliders[side], setup.slider)))
      return "a slider is in an obstacle";
  }
  if (match.phase.type !== "play" || before.phase.type !== "play" || match.possession) return null;
  // A signature may be faster than any other shot, and a door takes the puck across the rink.
  if (signatureOf(setup)) return null;
  const fastest = surfaceOf(match).pace * (1 + limits.boost);
  if (!(speedOf(puck) > PUCK_SPEED[level] - SLACK && speedOf(puck) < fastest + SLACK))
    return "the puck has the wrong speed";
  return distance(puck, before.puck) > limits.jump ? "the puck jumped" : null;
}

/** `changes` are made to the setup that the seed gives. */
export function soak(seed: number, changes: Partial<Setup> = {}): Soaked {
  const dice = makeDice(seed, 9);
  const styles = bySide(() => pick(dice, STYLES));
  // Trick shots have no clock, so somebody has to strike.
  if (changes.daily) Object.assign(styles, { top: "still", bottom: "mashing" });
  const setup: Setup = {
    ...DEFAULT_SETUP,
    rules: pick(dice, RULE_NAMES),
    rounds: mostlyLow(dice, RANGES.rounds),
    goals: mostlyLow(dice, RANGES.goals),
    slider: wholeBetween(dice, RANGES.slider.min, RANGES.slider.max),
    goalWidth: wholeBetween(dice, RANGES.goalWidth.min, RANGES.goalWidth.max),
    level: pick(dice, [null, ...LEVELS]),
    computer: bySide((side) => (styles[side] === "computer" ? pick(dice, SKILLS) : null)),
    ...changes,
  };

  let match = hockey.start(setup, seed);
  let minds = hockey.computer?.start(setup, seed) ?? [];
  let anchor = { puck: match.puck, tick: 0 };
  const soaked: Soaked = { ticks: 0, stalls: 0, fault: null };
  while (!hockey.outcome(match) && !soaked.fault) {
    const before = match;
    const thought = hockey.computer?.think(minds, before) ?? { minds, commands: [] };
    minds = thought.minds;
    match = hockey.step(
      before,
      thought.commands.concat(...SIDES.map((side) => commandFor(styles[side], side, before, dice))),
    ).state;
    soaked.ticks++;
    if (match.phase.type === "stalled" && before.phase.type === "play") soaked.stalls++;
    if (match.phase.type !== "play" || match.possession || distance(match.puck, anchor.puck) > STUCK.units)
      anchor = { puck: match.puck, tick: soaked.ticks };
    const fault = soaked.ticks - anchor.tick > STUCK.ticks ? "the puck is stuck" : faultIn(match, before);
    soaked.fault =
      fault &&
      `seed ${seed}, tick ${soaked.ticks}: ${fault} (${JSON.stringify({ styles, phase: match.phase.type, puck: match.puck })})`;
  }
  return soaked;
}

function specialSetupOf(seed: number): Partial<Setup> {
  if (seed % TRICKS_EVERY === 0)
    return dailySetup({ date: daysAfter("2027-01-01", seed / TRICKS_EVERY), isFirstTry: false }, "deluxe");
  return seed % RIVAL_EVERY === 0 ? setupAgainst(pick(makeDice(seed), RIVALS.slice(1))) : {};
}

if (require.main === module) {
  const totals = { matches: Number(process.argv[2] ?? 2500), ticks: 0, stalls: 0, faults: 0 };
  for (let seed = 1; seed <= totals.matches; seed++) {
    const { ticks, stalls, fault } = soak(seed, specialSetupOf(seed));
    totals.ticks += ticks;
    totals.stalls += stalls;
    if (fault) console.log(fault);
    if (fault) totals.faults++;
  }
  console.log(totals);
  process.exitCode = totals.faults > 0 ? 1 : 0;
}
