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

/** As the profile holds it. */
interface KeptRecord extends OpponentRecord {
  /** The games that were left. Each counts as played, until it is finished after all. */
  left: string[];
}

export type Records = Partial<Record<Opponent, KeptRecord>>;

export const marginOf = ({ goals, against }: Pick<Win, "goals" | "against">): number => goals - against;

const ranked = (wins: readonly Win[]): Win[] =>
  wins.toSorted((a, b) => marginOf(b) - marginOf(a) || a.seconds - b.seconds);

const UNPLAYED: KeptRecord = { played: 0, won: 0, best: [], left: [] };

export function recordAgainst(records: Records, opponent: Opponent): OpponentRecord {
  const { played, won, best, left } = records[opponent] ?? UNPLAYED;
  return { played: played + left.length, won, best: ranked(best) };
}

export interface Meeting {
  opponent: Opponent;
  /** Null for a match that was lost or drawn. */
  win: Win | null;
  /** Its id. A deed of release 2 that still waits has none. */
  game?: string | undefined;
  /** For one that is not finished, or is won but not ranked. */
  uncounted?: "left" | "unranked" | undefined;
}

export function withMatch(records: Records, { opponent, win, game, uncounted }: Meeting): Records {
  const { played, won, best, left } = records[opponent] ?? UNPLAYED;
  const others = left.filter((id) => id !== game);
  const record = {
    played: played + Number(!uncounted),
    won: won + Number(win !== null),
    best: ranked(win ? [...best, win] : best).slice(0, WINS_KEPT),
    left: game && uncounted === "left" ? [...others, game] : others,
  };
  return { ...records, [opponent]: record };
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
