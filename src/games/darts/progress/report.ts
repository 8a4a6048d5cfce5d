import { daysAfter, utcToday } from "../../../engine/calendar";
import { sum } from "../../../engine/numbers";
import type { RuleSet } from "../../../engine/rule-sets";
import { counted } from "../../../engine/words";
import type { Profile } from "../../../storage/profile/profile";
import { plainStars, streakOf, streakUpTo } from "../../../table/dailies";
import type { ProgressReport } from "../../../ui/stage/game-module";
import { puzzlesUnder } from "../rules/setup";
import {
  MOST_STARS,
  nextUnder,
  PROGRESS,
  shortfallOf,
  STAR_SHORTFALLS,
  starsFor,
  type Progress,
} from "./chapter";
import { DAILY } from "./daily";

const starsIn = ({ stars }: Progress, rules: RuleSet): number =>
  sum(Object.entries(stars).map(([number, earned]) => (Number(number) <= puzzlesUnder(rules) ? earned : 0)));

export const starsTally = (progress: Progress, rules: RuleSet): string =>
  `${starsIn(progress, rules)} of ${MOST_STARS * puzzlesUnder(rules)} stars`;

/** For a dart that kept the best ending, one that cost little, and any other. They differ in lightness too. */
export const SQUARES = { unicode: ["🟩", "🟨", "⬛"], ascii: ["#", "+", "."] };
const [, LITTLE = 0] = STAR_SHORTFALLS;

/** For a friend who has not played yet, so it names no circle, colour or score. Null until the first try is over. */
export function shareLine(profile: Profile, date: string, unicode: boolean): string | null {
  const result = profile.read(PROGRESS).dailies[date];
  if (!result) return null;
  const [best, near, far] = SQUARES[unicode ? "unicode" : "ascii"];
  const squares = result.slips?.map((slip) =>
    slip === 0 ? best : slip !== null && slip <= LITTLE ? near : far,
  );
  const short = shortfallOf(result);
  const verdict = short === 0 ? "perfect" : Number.isFinite(short) ? `${short} short` : "missed";
  const marks = [
    ...(squares ? [squares.join("")] : []),
    plainStars(starsFor(result), MOST_STARS, unicode),
  ].join(" ");
  return `Carnival darts ${date} ${marks} ${verdict}, streak ${streakUpTo(DAILY, profile, date)}`;
}

export interface DailyRecord {
  played: number;
  longestStreak: number;
  /** The days with no star, with one, and so on. */
  byStars: number[];
}

export function dailyRecord(profile: Profile): DailyRecord {
  const { dailies } = profile.read(PROGRESS);
  const stars = Object.values(dailies).map(starsFor);
  const lastDays = Object.keys(dailies).filter((date) => !(daysAfter(date, 1) in dailies));
  return {
    played: stars.length,
    longestStreak: Math.max(0, ...lastDays.map((date) => streakUpTo(DAILY, profile, date))),
    byStars: Array.from(
      { length: MOST_STARS + 1 },
      (_, count) => stars.filter((each) => each === count).length,
    ),
  };
}

/** What `carnival profile` prints of darts. */
export function progressReport(profile: Profile, rules: RuleSet = "deluxe"): ProgressReport {
  const progress = profile.read(PROGRESS);
  const next = nextUnder(progress, rules);
  const { duels } = progress;
  const record = dailyRecord(profile);
  const daily = {
    ...record,
    perfect: record.byStars[MOST_STARS],
    streak: streakOf(DAILY, profile, rules),
    today: progress.dailies[utcToday(profile.clock)] ?? null,
  };
  return {
    lines: [
      `Puzzles: ${starsTally(progress, rules)}, and number ${next} is next`,
      `The daily: ${daily.played} played, ${daily.perfect} perfect, and a streak of ${counted(daily.streak, "day")}`,
      ...(duels ? [`Duels at an arcade: ${duels.won} won, ${duels.drawn} drawn, ${duels.lost} lost`] : []),
    ],
    json: { puzzles: { next, stars: starsIn(progress, rules), byNumber: progress.stars }, daily, duels },
  };
}
