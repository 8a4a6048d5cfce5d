// Plays seeded matches between computer skills and simulated people, and prints who wins.
import { hockey, standingOf } from "../src/games/hockey/rules/game";
import { startMind, think } from "../src/games/hockey/rules/computer";
import type { Match } from "../src/games/hockey/rules/match";
import {
  bySide,
  DEFAULT_SETUP,
  LEVELS,
  SIDES,
  type BySide,
  type Setup,
} from "../src/games/hockey/rules/setup";
import { ABILITIES, type Ability } from "../src/games/hockey/rules/skills";
import { TAP_UNITS, type Command } from "../src/games/hockey/rules/slider";

const MATCHES = Number(process.argv[2] ?? 200);

interface Player {
  ability: Ability;
  /** Steers with taps, at most this many ticks apart, as on a terminal without key releases. */
  tapTicks?: number;
}

/** The reaction time is a typical person's 250 to 300 ms. The rest of each figure is a guess. */
const NEWCOMER = {
  ...ABILITIES.rookie,
  lagTicks: 18,
  thinkTicks: 9,
  misjudgement: 2.5,
  overlooksRebound: 0.4,
  freezes: 0.1,
};
const PRACTISED = {
  ...ABILITIES.pro,
  lagTicks: 15,
  thinkTicks: 7,
  misjudgement: 1.7,
  overlooksRebound: 0.15,
  freezes: 0.04,
};

const PLAYERS = {
  still: null,
  rookie: { ability: ABILITIES.rookie },
  pro: { ability: ABILITIES.pro },
  champion: { ability: ABILITIES.champion },
  newcomer: { ability: NEWCOMER },
  "tapping newcomer": { ability: { ...NEWCOMER, drives: 0 }, tapTicks: 9 },
  practised: { ability: PRACTISED },
} satisfies Record<string, Player | null>;

type Name = keyof typeof PLAYERS;

function playMatch(names: BySide<Name>, setup: Setup, seed: number): Match {
  let match = hockey.start(setup, seed);
  const minds = bySide((side) => startMind(side, seed));
  for (let tick = 0; !hockey.outcome(match); tick++) {
    const commands: Command[] = [];
    for (const side of SIDES) {
      const player: Player | null = PLAYERS[names[side]];
      if (!player) continue;
      const { mind, command } = think(minds[side], player.ability, match);
      minds[side] = mind;
      const gap = (mind.target?.x ?? match.sliders[side].x) - match.sliders[side].x;
      if (!player.tapTicks && command) commands.push(command);
      if (player.tapTicks && tick % player.tapTicks === 0 && Math.abs(gap) > TAP_UNITS * 0.6) {
        commands.push({ type: "tap", side, direction: gap < 0 ? "left" : "right" });
      }
    }
    match = hockey.step(match, commands).state;
  }
  return match;
}

function series(bottom: Name, top: Name, setup = DEFAULT_SETUP): object {
  const totals = { bottom: 0, top: 0, goals: 0, hits: 0, seconds: 0 };
  for (let seed = 1; seed <= MATCHES; seed++) {
    const match = playMatch({ bottom, top }, setup, seed);
    const { winner, goals, seconds } = standingOf(match);
    if (winner) totals[winner]++;
    totals.goals += goals.top + goals.bottom;
    totals.hits += match.stats.shots.top + match.stats.shots.bottom;
    totals.seconds += seconds;
  }
  return {
    bottom,
    top,
    levels: setup.level ?? "all",
    "bottom wins %": Math.round((100 * totals.bottom) / MATCHES),
    "top wins %": Math.round((100 * totals.top) / MATCHES),
    "goals a match": Math.round(totals.goals / MATCHES),
    "shots a goal": Number((totals.hits / totals.goals).toFixed(1)),
    seconds: Math.round(totals.seconds / MATCHES),
  };
}

console.table([
  series("still", "rookie"),
  series("rookie", "pro"),
  series("pro", "champion"),
  series("rookie", "rookie"),
  series("pro", "pro"),
  series("champion", "champion"),
  series("newcomer", "rookie"),
  series("tapping newcomer", "rookie"),
  series("practised", "pro"),
  series("practised", "champion"),
  ...(["newcomer", "practised"] as const).flatMap((name) =>
    LEVELS.map((level) => series(name, name, { ...DEFAULT_SETUP, level })),
  ),
]);
