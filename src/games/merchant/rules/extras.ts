// The parts of a voyage that only deluxe uses. In classic they stay as they begin.
import { makeDice, type Dice } from "../../../engine/dice";
import type { Point } from "../../../engine/numbers";
import type { Fitting, Outcome } from "./cards/tales";
import type { Twist } from "./dealing/twists";
import type { Contest, Holder } from "./guild/contest";

export interface Loan {
  /** With the fractions of a dinar that interest brings. */
  owed: number;
  dueDay: number;
  isOverdue: boolean;
  /** After a default, the first day on which anyone will lend again. */
  trustedFrom: number;
}

export interface Offer {
  kind: "freight" | "passenger";
  /** What is carried, or who. */
  name: string;
  from: number;
  to: number;
  units: number;
  /** For a stranger with no cabin. */
  fee: number;
  days: number;
}

export interface Contract extends Offer {
  dueDay: number;
}

/** What one port has on offer. */
export interface Noticeboard {
  day: number;
  offers: Offer[];
  /** The rival who last took one. */
  takenBy: string | null;
}

export interface Rival extends Point {
  name: string;
  /** The port that the ship is in, or is bound for. */
  port: number;
  /** Empty in port. */
  turns: Point[];
  isDodging: boolean;
  leavesOn: number;
  /** Below zero for a debt. */
  money: number;
  capacity: number;
  fittings: Fitting[];
  lot: { good: number; units: number; cost: number } | null;
  /** A simple rival's one contract is for the next port, and is only this fee. */
  fee: number;
  contracts: Contract[];
  /** Pirates leave it alone until this day. */
  sparedUntil: number;
  isLost: boolean;
  /** As the player's. */
  wealth: number[];
}

/** What is put to the player while the clock stands still. */
export interface Card {
  title: string;
  text: string;
  choices: { label: string; outcomes: (Outcome & { piratesGoneDays?: number; seat?: Holder })[] }[];
}

export interface Deal {
  good: number;
  units: number;
  profit: number;
  port: number;
  day: number;
}

export interface Par {
  fortune: number;
  /** As the player's. */
  wealth: number[];
}

export interface Extras {
  seed: number;
  twists: Twist[];
  /** Only where the trade was dealt. */
  par: Par | null;
  /** One for each addition, so that none shifts the rolls of another. */
  luck: { contracts: Dice; rivals: Dice; encounters: Dice };
  loan: Loan;
  fittings: Fitting[];
  contracts: Contract[];
  /** By port, and missing where there is nothing yet. */
  noticeboards: Record<string, Noticeboard>;
  standing: Record<string, number>;
  rivals: Rival[];
  /** By port: the last that a rival made there. */
  rivalSales: Record<string, { name: string; good: number; day: number }>;
  /** The first is the one being asked. */
  cards: Card[];
  talesTold: string[];
  talesToCome: { id: string; day: number }[];
  /** Where tales are paced, the first day on which the next may come. */
  nextTaleDay: number;
  /** Null until the second year. */
  contest: Contest | null;
  /** Multiplies the ship's speed. */
  pace: { factor: number; lastDay: number } | null;
  track: Point[];
  lastDeal: Deal | null;
  bestDeal: Deal | null;
  /** Of those before the last, which may yet grow. */
  worstDeal: Deal | null;
  peakFortune: number;
  isAimMet: boolean;
}

export const DICE_STREAMS = {
  contracts: 1,
  rivals: 2,
  encounters: 3,
  markets: 4,
  home: 5,
  clouds: 6,
  pirates: 7,
  trade: 8,
  twists: 9,
};

const FIRST_TALE_DAY = 8;

export const noExtras = (seed: number): Extras => ({
  seed,
  twists: [],
  par: null,
  luck: {
    contracts: makeDice(seed, DICE_STREAMS.contracts),
    rivals: makeDice(seed, DICE_STREAMS.rivals),
    encounters: makeDice(seed, DICE_STREAMS.encounters),
  },
  loan: { owed: 0, dueDay: 0, isOverdue: false, trustedFrom: 0 },
  fittings: [],
  contracts: [],
  noticeboards: {},
  standing: {},
  rivals: [],
  rivalSales: {},
  cards: [],
  talesTold: [],
  talesToCome: [],
  nextTaleDay: FIRST_TALE_DAY,
  contest: null,
  pace: null,
  track: [],
  lastDeal: null,
  bestDeal: null,
  worstDeal: null,
  peakFortune: 0,
  isAimMet: false,
});
