import { makeDice, pick } from "../../../engine/dice";
import { cycle, distance, itemAt } from "../../../engine/numbers";
import { creaseOf } from "./crease";
import {
  afterRound,
  hasMatchPoint,
  isSteering,
  leaderOf,
  matchWinner,
  ROUND_TICKS,
  type Match,
  type MatchCommand,
  type MatchEvent,
  type Wait,
} from "./match";
import { FORMATIONS } from "./physics/obstacles";
import { glide, scorerOf } from "./physics/physics";
import { restingPuck, type Puck } from "./physics/puck";
import { halfAt, TICKS_PER_SECOND } from "./physics/rink";
import { homeOf, obey, startSlider } from "./physics/slider";
import { NEW_RALLY, type Hit } from "./rally";
import { conductAfter } from "./ranking";
import { RIVAL_DATA } from "./rivals";
import { RULES } from "./rule-sets";
import { awaitServe, bringServerHome, sendOff, serve } from "./serve";
import { asRival, bySide, levelsOf, opponentOf, SIDES, type Level, type Setup, type Side } from "./setup";
import { noteSoreSpot } from "./sore-spots";
import { countHit, noStats, withGoalMapped } from "./stats";

/** A banner and the countdown after it take three seconds together. */
export const COUNTDOWN_TICKS = 90;
const BANNER_TICKS = 90;
const ANNOUNCEMENT_TICKS = 75;

/** As at a real table, nobody may keep the puck in their half for seven seconds. */
const STALL_TICKS = 7 * TICKS_PER_SECOND;
/** A puck that gets no further than this in half a second is trapped, and shoves the slider off. */
const TRAPPED = { units: 3, ticks: 30, recoilTicks: 8 };

const LAYOUT_STREAM = 3;

const zeroes = (): Record<Side, number> => ({ top: 0, bottom: 0 });

export function startMatch(setup: Setup, seed: number): Match {
  const dice = makeDice(seed);
  const rival = asRival(setup.computer.top);
  const level = itemAt(levelsOf(setup), 0);
  return {
    setup,
    level,
    layout: (rival && RIVAL_DATA[rival].layout) ?? pick(makeDice(seed, LAYOUT_STREAM), FORMATIONS),
    puck: restingPuck(),
    sliders: bySide((side) => startSlider(side, creaseOf(setup))),
    nextOpener: pick(dice, SIDES),
    dice,
    phase: { type: "countdown", ticksLeft: COUNTDOWN_TICKS },
    round: 1,
    roundTicks: 0,
    matchTicks: 0,
    score: zeroes(),
    results: [{ level, rounds: [], goals: zeroes(), winner: null }],
    rally: NEW_RALLY,
    possession: null,
    soreSpots: bySide(() => []),
    stats: noStats(),
    pauses: 0,
    hasMoved: bySide(() => false),
  };
}

export function stepMatch(
  before: Match,
  commands: readonly MatchCommand[],
): { state: Match; events: MatchEvent[] } {
  const events: MatchEvent[] = [];
  if (before.phase.type === "over") return { state: before, events };

  // The parts that are changed in place are copied. The rest is replaced when it changes.
  const match: Match = {
    ...before,
    ...conductAfter(before, commands),
    puck: { ...before.puck },
    sliders: bySide((side) => ({ ...before.sliders[side] })),
    dice: { ...before.dice },
    rally: { ...before.rally },
  };
  for (const command of commands.filter(isSteering)) obey(match.sliders[command.side], command);
  const hit = glide(match);

  const { phase } = before;
  if (phase.type === "play") watchPlay(match, before.puck, hit, events);
  else if (phase.ticksLeft > 1) match.phase = { ...phase, ticksLeft: phase.ticksLeft - 1 };
  else if (phase.type === "banner") startNextRound(match);
  else if (phase.type === "countdown") openRound(match);
  else endWait(match, phase, events);
  if ("toward" in match.phase) bringServerHome(match, before, match.phase);
  if (isClockRunning(before)) runClock(match, events);
  return { state: match, events };
}

function isRoundDecided({ score, setup, roundTicks }: Match): boolean {
  return Math.max(score.top, score.bottom) >= setup.goals || roundTicks >= ROUND_TICKS;
}

/** It runs through the wait for a serve, so that a round never lasts more than 2:00. */
function isClockRunning(match: Match): boolean {
  const { type } = match.phase;
  return type === "play" || type === "stalled" || (type === "goal" && !isRoundDecided(match));
}

function runClock(match: Match, events: MatchEvent[]): void {
  match.roundTicks++;
  match.matchTicks++;
  if (!isRoundDecided(match)) return;
  // The last goal of a match waits for nothing, so that its result is safe at once.
  const celebrates = hasClimax(match) && match.phase.type === "goal" && !endsMatch(match);
  if (!celebrates) endRound(match, events);
}

const hasClimax = ({ setup }: Match): boolean => RULES[setup.rules].climax;

function endsMatch({ results, score, setup }: Match): boolean {
  return matchWinner(afterRound(results, leaderOf(score), setup), setup) !== null;
}

function endWait(match: Match, { type, toward }: Wait, events: MatchEvent[]): void {
  if (isRoundDecided(match)) endRound(match, events);
  else if (type === "goal" && hasClimax(match) && hasMatchPoint(match, opponentOf(toward)))
    match.phase = { type: "match point", ticksLeft: ANNOUNCEMENT_TICKS, toward };
  else serve(match, toward);
}

function watchPlay(match: Match, puckWas: Puck, hit: Hit | null, events: MatchEvent[]): void {
  const { puck, rally } = match;
  rally.ticksSinceHit++;
  if (hit) countHit(match, hit, puckWas);

  const half = halfAt(puck.y);
  rally.ticksInHalf = half === halfAt(puckWas.y) ? rally.ticksInHalf + 1 : 0;
  rally.ticksAtAnchor = match.possession ? 0 : rally.ticksAtAnchor + 1;
  const trapped = rally.ticksAtAnchor > TRAPPED.ticks;
  if (trapped) shoveOff(match, half);
  if (trapped || distance(puck, rally.anchor) > TRAPPED.units) {
    rally.anchor = { x: puck.x, y: puck.y };
    rally.ticksAtAnchor = 0;
  }

  const scorer = scorerOf(puck);
  if (scorer) {
    awardGoal(match, scorer);
    match.stats = withGoalMapped(match.stats, scorer, puck.x);
    noteSoreSpot(match, opponentOf(scorer));
    events.push({ type: "goal", scorer });
    awaitServe(match, "goal", opponentOf(scorer));
  } else if (rally.ticksInHalf > STALL_TICKS) {
    awaitServe(match, "stalled", opponentOf(half));
  }
}

function shoveOff({ setup, puck, sliders }: Match, half: Side): void {
  sliders[half].recoil = TRAPPED.recoilTicks;
  const far = sliders[opponentOf(half)];
  const isPinching = Math.abs(far.y - puck.y) < TRAPPED.units && Math.abs(far.x - puck.x) < setup.slider;
  if (RULES[setup.rules].shovesBoth && isPinching) far.recoil = TRAPPED.recoilTicks;
}

function awardGoal(match: Match, scorer: Side): void {
  match.score = { ...match.score, [scorer]: match.score[scorer] + 1 };
  match.results = match.results.map((result) =>
    result.winner === null
      ? { ...result, goals: { ...result.goals, [scorer]: result.goals[scorer] + 1 } }
      : result,
  );
}

function openRound(match: Match): void {
  sendOff(match, match.nextOpener);
  match.nextOpener = opponentOf(match.nextOpener);
}

function endRound(match: Match, events: MatchEvent[]): void {
  const isLast = endsMatch(match);
  match.results = afterRound(match.results, leaderOf(match.score), match.setup);
  if (!(isLast && hasClimax(match))) match.puck = restingPuck();
  match.possession = null;
  match.phase = isLast ? { type: "over" } : { type: "banner", ticksLeft: BANNER_TICKS };
  events.push({ type: "round over" });
}

function startNextRound(match: Match): void {
  match.round++;
  if (match.results.every(({ winner }) => winner !== null)) {
    const level: Level = itemAt(levelsOf(match.setup), match.results.length);
    match.results = [...match.results, { level, rounds: [], goals: zeroes(), winner: null }];
    match.level = level;
    match.round = 1;
  }
  match.layout = cycle(FORMATIONS, match.layout, 1);
  match.score = zeroes();
  match.roundTicks = 0;
  // A key that is held stays held, but the sliders start clear of any new obstacles.
  for (const side of SIDES) Object.assign(match.sliders[side], homeOf(side, creaseOf(match.setup)));
  match.phase = { type: "countdown", ticksLeft: COUNTDOWN_TICKS };
}
