// How a player has done against each computer opponent, at that opponent's standard settings.
import { asRival, DEFAULT_SETUP, type Opponent, type Setup } from "../rules/setup";

const WINS_KEPT = 3;

export interface Win {
  goals: number;
  against: number;
  seconds: number;
  date: string;
  /** The id of the game. */
  game: string;
}

export interface OpponentRecord {
  played: number;
  won: number;
  /** The widest first, and then the quickest. */
  best: Win[];
}

export type Records = Partial<Record<Opponent, OpponentRecord>>;

export const marginOf = ({ goals, against }: Pick<Win, "goals" | "against">): number => goals - against;

const ranked = (wins: readonly Win[]): Win[] =>
  wins.toSorted((a, b) => marginOf(b) - marginOf(a) || a.seconds - b.seconds);

export function recordAgainst(records: Records, opponent: Opponent): OpponentRecord {
  const { played = 0, won = 0, best = [] } = records[opponent] ?? {};
  return { played, won, best: ranked(best) };
}

/** `win` is null for a match that was lost or drawn. */
export function withMatch(records: Records, opponent: Opponent, win: Win | null): Records {
  const { played, won, best } = recordAgainst(records, opponent);
  const kept = ranked(win ? [...best, win] : best).slice(0, WINS_KEPT);
  return { ...records, [opponent]: { played: played + 1, won: won + Number(win !== null), best: kept } };
}

export const STANDARD_SETTINGS = {
  rounds: DEFAULT_SETUP.rounds,
  goals: DEFAULT_SETUP.goals,
  slider: DEFAULT_SETUP.slider,
  goalWidth: DEFAULT_SETUP.goalWidth,
  level: DEFAULT_SETUP.level,
};

export const isStandard = (setup: Setup): boolean =>
  Object.entries(STANDARD_SETTINGS).every(([name, value]) => setup[name as keyof Setup] === value);

/** Whose record a match goes to, if anyone's. */
export function recordedOpponent(setup: Setup): Opponent | null {
  const { top, bottom } = setup.computer;
  return !bottom && (asRival(top) || isStandard(setup)) ? top : null;
}
