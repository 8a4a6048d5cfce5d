// Darts' part of the profile.
import * as v from "valibot";
import { distance, type Point } from "../../../engine/numbers";
import { dateSchema as date, listOf, pointOf, whole, wholeIn, within } from "../../../storage/disk/schema";
import type { Chapter } from "../../../storage/profile/profile";
import { MAX_COORDINATE } from "../rules/board";
import { DARTS, LADDER } from "../rules/setup";

/** How far short of the best a score may be, for one star, two and three. */
export const STAR_SHORTFALLS = [8, 3, 0];
export const MOST_STARS = STAR_SHORTFALLS.length;

export interface Result {
  points: number;
  best: number;
}

export const starsFor = ({ points, best }: Result): number =>
  STAR_SHORTFALLS.filter((allowed) => best - points <= allowed).length;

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
}

export type Deed =
  | { type: "ladder"; number: number; stars: number; isSolved: boolean }
  | { type: "shown"; number: number; date: string }
  | { type: "daily"; date: string; throws: Point[]; result: Result | null };

const UNKNOWN = "is not known";
const puzzleKey = v.pipe(
  v.string(),
  v.check((key) => /^[1-9]\d*$/.test(key) && Number(key) <= LADDER.max, "is not the number of a puzzle"),
);
const stars = whole(0, MOST_STARS);
const result = v.strictObject({ points: whole(-999, 999), best: whole(0, 999) }, UNKNOWN);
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
    },
    UNKNOWN,
  ),
  deed: v.variant("type", [
    v.object({ type: v.literal("ladder"), number: wholeIn(LADDER), stars, isSolved: v.boolean() }),
    v.object({ type: v.literal("shown"), number: wholeIn(LADDER), date }),
    v.object({ type: v.literal("daily"), date, throws, result: v.nullable(result) }),
  ]),
  add(progress, deed) {
    if (deed.type === "shown") return { ...progress, shown: { ...progress.shown, [deed.number]: deed.date } };
    if (deed.type === "daily") return withDaily(progress, deed);
    const earned = {
      ...progress.stars,
      [deed.number]: Math.max(deed.stars, progress.stars[deed.number] ?? 0),
    };
    return {
      ...progress,
      stars: earned,
      next: deed.isSolved ? nextAfter(deed.number, earned) : progress.next,
    };
  },
};

/** The first after this one that has a star left to give, going round at the top. */
function nextAfter(number: number, stars: Progress["stars"]): number {
  const following = Array.from({ length: LADDER.max }, (_, index) => ((number + index) % LADDER.max) + 1);
  return following.find((each) => stars[each] !== MOST_STARS) ?? (number % LADDER.max) + 1;
}

/** Only darts that go on from those already thrown count, so that a second window is no second try. */
export function goesOnFrom({ begun, dailies }: Progress, date: string, throws: readonly Point[]): boolean {
  const earlier = begun[date] ?? [];
  return (
    !dailies[date] && earlier.every((dart, index) => throws[index] && distance(dart, throws[index]) === 0)
  );
}

function withDaily(progress: Progress, { date, throws, result }: Extract<Deed, { type: "daily" }>): Progress {
  if (!goesOnFrom(progress, date, throws)) return progress;
  const others = Object.fromEntries(Object.entries(progress.begun).filter(([day]) => day !== date));
  if (!result) return { ...progress, begun: { ...others, [date]: throws } };
  return { ...progress, begun: others, dailies: { ...progress.dailies, [date]: result } };
}
