// One short voyage a day.
import { dayNumberOf } from "../../../engine/calendar";
import { savedTries, type DailyGame, type DailyTry } from "../../../table/dailies";
import { dayAt } from "../rules/calendar";
import type { Merchant } from "../rules/game";
import { termsOf, type Terms } from "../rules/setup";
import { fortuneOf, type Voyage } from "../rules/voyage";
import { PROGRESS } from "./chapter";

/** At sea, a kill takes back at most so many days. */
const DAYS_BETWEEN_SAVES = 5;

export const DAILY: DailyGame<Merchant> = {
  noun: "voyage",
  tryIn: ({ daily }) => daily,
  ...savedTries<Merchant, Pick<Voyage, "ending"> & { fortune: number }>(
    (profile, date) => profile.read(PROGRESS).dailies[date],
    ({ ending, fortune }, voyage) => ending === voyage.ending && fortune === fortuneOf(voyage),
  ),
  noteSaved: (profile, date, id) => profile.add(PROGRESS, { type: "daily", date, id, result: null }),
};

export const dailyTerms = (daily: DailyTry): Terms => ({ ...termsOf("short"), daily });

/** The daily has its own. */
export const seedFor = ({ daily }: Terms, otherwise: () => number): number =>
  daily ? dayNumberOf(daily.date) : otherwise();

/** True when a first try has shown its player something that a kill must not take back. */
export function hasLuckShown(before: Voyage, after: Voyage): boolean {
  if (!after.setup.daily?.isFirstTry) return false;
  const daysAtATime = after.port === null ? DAYS_BETWEEN_SAVES : 1;
  const periodOf = ({ ticks }: Voyage): number => Math.floor(dayAt(ticks) / daysAtATime);
  return after.cards[0] !== before.cards[0] || periodOf(after) !== periodOf(before);
}
