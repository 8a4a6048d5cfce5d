// Darts' part of the profile.
import * as v from "valibot";
import { distance, sum, type Point } from "../../../engine/numbers";
import type { RuleSet } from "../../../engine/rule-sets";
import { dateSchema as date, listOf, pointOf, whole, wholeIn, within } from "../../../storage/disk/schema";
import type { Chapter } from "../../../storage/profile/profile";
import { MAX_COORDINATE } from "../rules/board";
import { DARTS, LADDER, puzzlesUnder } from "../rules/setup";

/** How far short of the best a score may be, for one star, two and three. */
export const STAR_SHORTFALLS = [8, 3, 0];
export const MOST_STARS = STAR_SHORTFALLS.length;

export interface Result {
  points: number;
  best: number;
  /** By dart: how far it put the goal off, or null once that was broken. */
  slips?: (number | null)[];
}

/** Infinite if the goal was broken. */
export const shortfallOf = ({ points, best, slips }: Result): number =>
  slips ? sum(slips.map((slip) => slip ?? Infinity)) : best - points;

export const starsFor = (result: Result): number =>
  STAR_SHORTFALLS.filter((allowed) => shortfallOf(result) <= allowed).length;

const DUEL_RESULTS = ["won", "drawn", "lost"] as const;
type DuelResult = (typeof DUEL_RESULTS)[number];

export interface Progress {
  /** The puzzle that the ladder opens on. */
  next: number;
  /** By puzzle. */
  stars: Record<string, number>;
  /** By puzzle: the date on which its answer was last shown. */
  shown: Record<string, string>;
  /** By date: the first try at each daily that was finished, and the darts of each that was left. */
  dailies: Record<string, Result>;
  begun: Record<string, Point[]>;
  /** The same, for a daily from the book. Darts that were thrown at a date's other board would make no sense there. */
  begunInBook: Record<string, Point[]>;
  /** Against other people, at an arcade. */
  duels?: Record<DuelResult, number>;
}

type Deed =
  | { type: "ladder"; number: number; stars: number; isSolved: boolean; top?: number }
  | { type: "duel"; result: DuelResult }
  | { type: "shown"; number: number; date: string }
  | { type: "daily"; date: string; throws: Point[]; result: Result | null; isInBook?: boolean };

const UNKNOWN = "is not known";
const puzzleKey = v.pipe(
  v.string(),
  v.check((key) => /^[1-9]\d*$/.test(key) && Number(key) <= LADDER.max, "is not the number of a puzzle"),
);
const stars = whole(0, MOST_STARS);
const result = v.strictObject(
  {
    points: whole(-999, 999),
    best: whole(-999, 999),
    slips: v.exactOptional(listOf(v.nullable(whole(0, 999)), DARTS.max)),
  },
  UNKNOWN,
);
const throws = listOf(pointOf(within(-MAX_COORDINATE, MAX_COORDINATE)), DARTS.max);

export const PROGRESS: Chapter<Progress, Deed> = {
  name: "darts",
  schema: v.strictObject(
    {
      next: v.optional(wholeIn(LADDER), LADDER.min),
      stars: v.optional(v.record(puzzleKey, stars), {}),
      shown: v.optional(v.record(puzzleKey, date), {}),
      dailies: v.optional(v.record(date, result), {}),
      begun: v.optional(v.record(date, throws), {}),
      begunInBook: v.optional(v.record(date, throws), {}),
      duels: v.exactOptional(v.strictObject(v.entriesFromList(DUEL_RESULTS, whole(0)), UNKNOWN)),
    },
    UNKNOWN,
  ),
  deed: v.variant("type", [
    v.object({
      type: v.literal("ladder"),
      number: wholeIn(LADDER),
      stars,
      isSolved: v.boolean(),
      top: v.exactOptional(wholeIn(LADDER)),
    }),
    v.object({ type: v.literal("duel"), result: v.picklist(DUEL_RESULTS) }),
    v.object({ type: v.literal("shown"), number: wholeIn(LADDER), date }),
    v.object({
      type: v.literal("daily"),
      date,
      throws,
      result: v.nullable(result),
      isInBook: v.exactOptional(v.boolean()),
    }),
  ]),
  add(progress, deed) {
    if (deed.type === "shown") return { ...progress, shown: { ...progress.shown, [deed.number]: deed.date } };
    if (deed.type === "daily") return withDaily(progress, deed);
    if (deed.type === "duel") {
      const { duels = { won: 0, drawn: 0, lost: 0 } } = progress;
      return { ...progress, duels: { ...duels, [deed.result]: duels[deed.result] + 1 } };
    }
    const earned = {
      ...progress.stars,
      [deed.number]: Math.max(deed.stars, progress.stars[deed.number] ?? 0),
    };
    return {
      ...progress,
      stars: earned,
      next: deed.isSolved ? nextAfter(deed.number, earned, deed.top) : progress.next,
    };
  },
};

/** The first after this one that has a star left to give, going round at the top. */
function nextAfter(number: number, stars: Progress["stars"], top = LADDER.max): number {
  const following = Array.from({ length: top }, (_, index) => ((number + index) % top) + 1);
  return following.find((each) => stars[each] !== MOST_STARS) ?? (number % top) + 1;
}

/** The puzzle that the ladder opens on, among those that the rules have. */
export const nextUnder = ({ next }: Progress, rules: RuleSet): number =>
  next <= puzzlesUnder(rules) ? next : LADDER.min;

interface DailyDarts {
  date: string;
  throws: readonly Point[];
  isInBook?: boolean;
}

/** Only darts that go on from those already thrown count, so that a second window is no second try. */
export function goesOnFrom(
  { begun, begunInBook, dailies }: Progress,
  { date, throws, isInBook }: DailyDarts,
): boolean {
  const [own, other] = isInBook ? [begunInBook, begun] : [begun, begunInBook];
  const isSame = (dart: Point, index: number): boolean =>
    throws[index] !== undefined && distance(dart, throws[index]) === 0;
  return !dailies[date] && !other[date] && (own[date] ?? []).every(isSame);
}

function withDaily(progress: Progress, deed: Extract<Deed, { type: "daily" }>): Progress {
  if (!goesOnFrom(progress, deed)) return progress;
  const { date, throws, result } = deed;
  const shelf = deed.isInBook ? "begunInBook" : "begun";
  const others = Object.fromEntries(Object.entries(progress[shelf]).filter(([day]) => day !== date));
  if (!result) return { ...progress, [shelf]: { ...others, [date]: throws } };
  return { ...progress, [shelf]: others, dailies: { ...progress.dailies, [date]: result } };
}
