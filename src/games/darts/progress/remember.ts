import { utcToday } from "../../../engine/calendar";
import type { Profile } from "../../../storage/profile/profile";
import { solutionOf } from "../results";
import { outOfDarts, type Contest } from "../rules/contest";
import { pointsOf } from "../rules/game";
import { MOST_STARS, PROGRESS, starsFor, type Result } from "./chapter";

export const resultOf = (contest: Contest): Result => ({
  points: Math.max(...pointsOf(contest)),
  best: solutionOf(contest.setup).best,
});

/** A puzzle whose answer was shown keeps its last star until another day. */
export const mostStarsToday = (profile: Profile, number: number): number =>
  MOST_STARS - Number(profile.read(PROGRESS).shown[number] === utcToday(profile.clock));

export function rememberGame(profile: Profile, contest: Contest): void {
  const { puzzle } = contest.setup;
  if (puzzle?.type === "daily") rememberDaily(profile, contest);
  if (puzzle?.type !== "ladder") return;
  const { number } = puzzle;
  const result = resultOf(contest);
  const stars = Math.min(starsFor(result), mostStarsToday(profile, number));
  profile.add(PROGRESS, { type: "ladder", number, stars, isSolved: result.points === result.best });
}

/** Each dart of a first try is noted as it lands, so that no way of leaving takes it back. */
export function rememberDaily(profile: Profile, contest: Contest): void {
  const { puzzle } = contest.setup;
  if (puzzle?.type !== "daily" || !puzzle.isFirstTry) return;
  const throws = contest.throws.map(({ x, y }) => ({ x, y }));
  const result = outOfDarts(contest) ? resultOf(contest) : null;
  profile.add(PROGRESS, { type: "daily", date: puzzle.date, throws, result });
}
