// One short voyage a day, the same for everyone. Its first try counts, however it is left.
import { basename } from "node:path";
import { dayNumberOf, utcToday } from "../../engine/calendar";
import type { Profile } from "../../storage/profile/profile";
import { PROGRESS } from "./progress/chapter";
import { termsOf, type Terms } from "./rules/setup";

export function dailyTerms(profile: Profile): Terms & { daily: NonNullable<Terms["daily"]> } {
  const date = utcToday(profile.clock);
  return { ...termsOf("short"), daily: { date, isFirstTry: !profile.read(PROGRESS).dailies[date] } };
}

/** The daily has its own. */
export const seedFor = ({ daily }: Terms, otherwise: () => number): number =>
  daily ? dayNumberOf(daily.date) : otherwise();

export function noteFirstTry(profile: Profile, date: string, id: string): void {
  profile.add(PROGRESS, { type: "daily", date, id, result: null });
}

/** Among these saves, that of the date's first try. */
export function unfinishedDaily(
  profile: Profile,
  date: string,
  saves: readonly string[],
): string | undefined {
  const first = profile.read(PROGRESS).dailies[date];
  return first && !first.result ? saves.find((path) => basename(path) === `${first.id}.json`) : undefined;
}
