import { cycle, distance, itemAt } from "../../../engine/numbers";
import { creaseOf } from "./crease";
import {
  afterRound,
  hasMatchPoint,
  isSettled,
  isSteering,
  leaderOf,
  matchWinner,
  ROUND_TICKS,
  type Match,
  type MatchCommand,
  type MatchEvent,
  type Phase,
  type Request,
  type Wait,
} from "./match";
import { COUNTDOWN_TICKS, endOpening, isOpening, zeroes } from "./opening";
import type { ShootOut } from "./physics/ice";
import { FORMATIONS } from "./physics/obstacles";
import { glide, scorerOf } from "./physics/physics";
import { restingPuck, type Puck } from "./physics/puck";
import { halfAt, TICKS_PER_SECOND } from "./physics/rink";
import { forgoFirstStride, homeOf, obey } from "./physics/slider";
import type { Hit } from "./rally";
import { conductAfter } from "./ranking";
import { RULES } from "./rule-sets";
import { awaitServe, bringServerHome, sendOff, serve } from "./serve";
import { bySide, levelsOf, opponentOf, SIDES, type Level, type Side } from "./setup";
import { afterShot, awaitShot, MOST_SHOTS_EACH, needsShootOut, shootOutWinner } from "./shoot-out";
import { watchShow } from "./signatures/show";
import { notePassing, noteSoreSpot } from "./sore-spots";
import { countHit, withGoalMapped } from "./stats";
import { stepTry } from "./trick-shots/tries";

const BANNER_TICKS = 90;
const ANNOUNCEMENT_TICKS = 75;

/** As at a real table, nobody may keep the puck in their half for seven seconds. */
const STALL_TICKS = 7 * TICKS_PER_SECOND;
/** A puck that gets no further than this in half a second is trapped, and shoves the slider off. */
const TRAPPED = { units: 3, ticks: 30, recoilTicks: 8 };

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
    age: before.age + 1,
    puck: { ...before.puck },
    sliders: bySide((side) => ({ ...before.sliders[side] })),
    dice: { ...before.dice },
    rally: { ...before.rally },
  };
  for (const command of commands.filter(isSteering)) obey(match.sliders[command.side], command);
  if (commands.length > 0 && RULES[match.setup.rules].capsSpeed)
    for (const side of SIDES) forgoFirstStride(match.sliders[side]);
  if (match.trickShots) return { state: match, events: stepTry(match, match.trickShots) };
  const hit = glide(match);

  const asks = (request: Request["type"]): boolean => commands.some(({ type }) => type === request);
  if (asks("claim") && isSettled(before)) {
    match.phase = { type: "over" };
    return { state: match, events: [{ type: "round over" }] };
  }

  const { phase } = before;
  if (phase.type === "show") watchShow(match, phase.ticksLeft, before.puck, hit);
  if (phase.type === "play") watchPlay(match, before.puck, hit, events);
  else if (isOpening(before) && asks("skip")) endOpening(match);
  else if (phase.type === "ready" && match.hasMoved.bottom) endOpening(match);
  else if ("ticksLeft" in phase) countDown(match, phase, events);
  if (before.shootOut) match.matchTicks++;
  if ("toward" in match.phase) bringServerHome(match, before, match.phase);
  if (isClockRunning(before)) runClock(match, events);
  return { state: match, events };
}

function countDown(match: Match, phase: Extract<Phase, { ticksLeft: number }>, events: MatchEvent[]): void {
  if (phase.ticksLeft > 1) match.phase = { ...phase, ticksLeft: phase.ticksLeft - 1 };
  else if ("toward" in phase) endWait(match, phase, events);
  else if (phase.type === "show") endOpening(match);
  else if (phase.type === "countdown") openRound(match);
  else startNextRound(match);
}

function isRoundDecided({ score, setup, roundTicks }: Match): boolean {
  return Math.max(score.top, score.bottom) >= setup.goals || roundTicks >= ROUND_TICKS;
}

/** It runs through the wait for a serve, so that a round never lasts more than 2:00. */
function isClockRunning(match: Match): boolean {
  const { type } = match.phase;
  if (match.shootOut) return false;
  return type === "play" || type === "stalled" || (type === "goal" && !isRoundDecided(match));
}

function runClock(match: Match, events: MatchEvent[]): void {
  match.roundTicks++;
  match.matchTicks++;
  if (!isRoundDecided(match)) return;
  // The last goal of a match waits for nothing, so that its result is safe at once.
  const celebrates = hasClimax(match) && match.phase.type === "goal" && !endsMatch(match);
  if (needsShootOut(match)) awaitShot(match, { top: [], bottom: [] });
  else if (!celebrates) endRound(match, events);
}

const hasClimax = ({ setup }: Match): boolean => RULES[setup.rules].climax;

function endsMatch({ results, score, setup }: Match): boolean {
  return matchWinner(afterRound(results, leaderOf(score), setup), setup) !== null;
}

function endWait(match: Match, { type, toward }: Wait, events: MatchEvent[]): void {
  if (isRoundDecided(match) && !match.shootOut) endRound(match, events);
  else if (type === "goal" && hasClimax(match) && hasMatchPoint(match, opponentOf(toward)))
    match.phase = { type: "match point", ticksLeft: ANNOUNCEMENT_TICKS, toward };
  else serve(match, toward);
}

function watchPlay(match: Match, puckWas: Puck, hit: Hit | null, events: MatchEvent[]): void {
  const { puck, rally } = match;
  rally.ticksSinceHit++;
  if (hit) countHit(match, hit, puckWas);
  notePassing(match, puckWas);
  if (match.shootOut) return watchShootOut(match, match.shootOut, events);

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

/** Its winner is given one goal, as in ice hockey. */
function watchShootOut(match: Match, before: ShootOut, events: MatchEvent[]): void {
  const shootOut = afterShot(match, before);
  if (!shootOut) return;
  const scorer = scorerOf(match.puck);
  if (scorer) {
    noteSoreSpot(match, opponentOf(scorer));
    events.push({ type: "goal", scorer });
  }
  awaitShot(match, shootOut);
  const winner = shootOutWinner(shootOut);
  if (winner) awardGoal(match, winner);
  if (winner || shootOut.top.length === MOST_SHOTS_EACH) endRound(match, events);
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
