import { utcToday } from "../../../engine/calendar";
import { sum } from "../../../engine/numbers";
import type { RuleSet } from "../../../engine/rule-sets";
import { counted } from "../../../engine/words";
import type { Profile } from "../../../storage/profile/profile";
import { plainStars, streakOf, streakUpTo } from "../../../table/dailies";
import type { ProgressReport } from "../../../ui/stage/game-module";
import { LADDER } from "../rules/setup";
import { MOST_STARS, PROGRESS, starsFor, type Progress } from "./chapter";
import { DAILY } from "./daily";

const starsIn = ({ stars }: Progress): number => sum(Object.values(stars));

export const starsTally = (progress: Progress): string =>
  `${starsIn(progress)} of ${MOST_STARS * LADDER.max} stars`;

/** For a friend who has not played yet, so it names no circle, colour or score. Null until the first try is over. */
export function shareLine(profile: Profile, date: string, unicode: boolean): string | null {
  const result = profile.read(PROGRESS).dailies[date];
  if (!result) return null;
  const stars = plainStars(starsFor(result), MOST_STARS, unicode);
  const verdict = result.points === result.best ? "perfect" : `${result.best - result.points} short`;
  return `Carnival darts ${date} ${stars} ${verdict}, streak ${streakUpTo(DAILY, profile, date)}`;
}

/** What `carnival profile` prints of darts. */
export function progressReport(profile: Profile, rules: RuleSet = "deluxe"): ProgressReport {
  const progress = profile.read(PROGRESS);
  const { next, stars, dailies } = progress;
  const results = Object.values(dailies);
  const daily = {
    played: results.length,
    perfect: results.filter(({ points, best }) => points === best).length,
    streak: streakOf(DAILY, profile, rules),
    today: dailies[utcToday(profile.clock)] ?? null,
  };
  return {
    lines: [
      `Puzzles: ${starsTally(progress)}, and number ${next} is next`,
      `The daily: ${daily.played} played, ${daily.perfect} perfect, and a streak of ${counted(daily.streak, "day")}`,
    ],
    json: { puzzles: { next, stars: starsIn(progress), byNumber: stars }, daily },
  };
}
