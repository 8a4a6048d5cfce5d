import { utcToday } from "../../../engine/calendar";
import { itemAt } from "../../../engine/numbers";
import type { Profile } from "../../../storage/profile/profile";
import { solutionOf } from "../results";
import { outOfDarts, type Contest } from "../rules/contest";
import { pointsOf } from "../rules/game";
import { slipsOf } from "../rules/goals/in-play";
import { RULES } from "../rules/rule-sets";
import { puzzlesUnder } from "../rules/setup";
import { MOST_STARS, PROGRESS, shortfallOf, starsFor, type Result } from "./chapter";

/** Of the first player, who in a puzzle is the solver. */
export function resultOf(contest: Contest): Result {
  const { setup } = contest;
  const hasSlips = setup.goal ?? (setup.puzzle?.type === "daily" && RULES[setup.rules].hasGoals);
  return {
    points: itemAt(pointsOf(contest), 0),
    best: solutionOf(setup).best,
    ...(hasSlips && { slips: slipsOf(contest).map((slip) => (Number.isFinite(slip) ? slip : null)) }),
  };
}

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
  const top = puzzlesUnder(contest.setup.rules);
  profile.add(PROGRESS, { type: "ladder", number, stars, isSolved: shortfallOf(result) === 0, top });
}

/** Each dart of a first try is noted as it lands, so that no way of leaving takes it back. */
export function rememberDaily(profile: Profile, contest: Contest): void {
  const { puzzle } = contest.setup;
  if (puzzle?.type !== "daily" || !puzzle.isFirstTry) return;
  const throws = contest.throws.map(({ x, y }) => ({ x, y }));
  const result = outOfDarts(contest) ? resultOf(contest) : null;
  profile.add(PROGRESS, {
    type: "daily",
    date: puzzle.date,
    throws,
    result,
    isInBook: contest.setup.goal !== undefined,
  });
}
