import { streakOf, utcToday } from "../../../engine/calendar";
import { sum } from "../../../engine/numbers";
import { counted } from "../../../engine/words";
import type { Profile } from "../../../storage/profile/profile";
import type { ProgressReport } from "../../../ui/stage/game-module";
import { LADDER } from "../rules/setup";
import { MOST_STARS, PROGRESS, starsFor, type Progress } from "./chapter";

const starsIn = ({ stars }: Progress): number => sum(Object.values(stars));

export const starsTally = (progress: Progress): string =>
  `${starsIn(progress)} of ${MOST_STARS * LADDER.max} stars`;

export const streakOn = ({ dailies }: Progress, date: string): number => streakOf(Object.keys(dailies), date);

/** For a friend who has not played yet, so it names no circle, colour or score. Null until the first try is over. */
export function shareLine(progress: Progress, date: string, unicode: boolean): string | null {
  const result = progress.dailies[date];
  if (!result) return null;
  const [full, empty] = unicode ? ["★", "☆"] : ["*", "-"];
  const stars = full.repeat(starsFor(result)).padEnd(MOST_STARS, empty);
  const verdict = result.points === result.best ? "perfect" : `${result.best - result.points} short`;
  return `Carnival darts ${date} ${stars} ${verdict}, streak ${streakOn(progress, date)}`;
}

/** What `carnival profile` prints of darts. */
export function progressReport(profile: Profile): ProgressReport {
  const progress = profile.read(PROGRESS);
  const { next, stars, dailies } = progress;
  const results = Object.values(dailies);
  const daily = {
    played: results.length,
    perfect: results.filter(({ points, best }) => points === best).length,
    streak: streakOn(progress, utcToday(profile.clock)),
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
