// Plays seeded matches between two simulated players, and counts what happens in them.
import { hockey, standingOf } from "../../src/games/hockey/rules/game";
import type { Match, MatchCommand, MatchEvent } from "../../src/games/hockey/rules/match";
import { isOpening } from "../../src/games/hockey/rules/opening";
import { forwardOf } from "../../src/games/hockey/rules/physics/rink";
import {
  bySide,
  DEFAULT_SETUP,
  opponentOf,
  type BySide,
  type Setup,
  type Side,
} from "../../src/games/hockey/rules/setup";
import type { Player } from "./players";

export const DELUXE: Setup = { ...DEFAULT_SETUP, rules: "deluxe" };

interface Series {
  matches: number;
  wins: BySide<number>;
  seconds: number;
  rounds: number;
  goallessRounds: number;
  /** The shots before each goal. */
  rallies: number[];
  /** Goals against a server that nobody touched. */
  untouched: number;
  /** Goals against the side that shot last, with no touch by the other since. */
  ownShots: number;
}

export function playSeries(bottom: Player, top: Player, setup: Setup, matches: number): Series {
  const series: Series = {
    matches,
    wins: bySide(() => 0),
    seconds: 0,
    rounds: 0,
    goallessRounds: 0,
    rallies: [],
    untouched: 0,
    ownShots: 0,
  };
  for (let seed = 1; seed <= matches; seed++) {
    const { winner, seconds } = standingOf(playMatch({ bottom, top }, setup, seed, counterFor(series)));
    if (winner) series.wins[winner]++;
    series.seconds += seconds;
  }
  return series;
}

/** Sees a match after each tick. */
export type Watcher = (match: Match, events: readonly MatchEvent[]) => void;

export function playMatch(players: BySide<Player>, setup: Setup, seed: number, watch?: Watcher): Match {
  const { top, bottom } = bySide((side) => players[side](side, seed));
  let match = hockey.start(setup, seed);
  while (!hockey.outcome(match)) {
    const commands: MatchCommand[] = isOpening(match)
      ? [{ type: "skip", side: "bottom" }]
      : [...top(match), ...bottom(match)];
    const { state, events } = hockey.step(match, commands);
    match = state;
    watch?.(match, events);
  }
  return match;
}

function counterFor(series: Series): Watcher {
  let server: Side | null = null;
  let shooter: Side | null = null;
  return ({ rally, puck, phase, score }, events) => {
    if (rally.lastStriker !== shooter) shooter = null;
    if (rally.lastStriker && rally.ticksSinceHit === 0 && puck.vy * forwardOf(rally.lastStriker) > 0)
      shooter = rally.lastStriker;
    for (const event of events) {
      if (event.type === "goal") {
        series.rallies.push(rally.hits);
        if (server === opponentOf(event.scorer) && rally.lastStriker === null) series.untouched++;
        if (shooter === opponentOf(event.scorer)) series.ownShots++;
      } else {
        series.rounds++;
        if (score.top + score.bottom === 0) series.goallessRounds++;
      }
    }
    if ("toward" in phase) server = phase.toward;
    else if (phase.type === "countdown") server = null;
  };
}

export const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;

export const winRate = ({ wins, matches }: Series): number => percent(wins.bottom, matches);
