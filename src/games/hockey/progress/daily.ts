// Five trick shots a day.
import { isDeepStrictEqual } from "node:util";
import { sum } from "../../../engine/numbers";
import type { RuleSet } from "../../../engine/rule-sets";
import type { Profile } from "../../../storage/profile/profile";
import { plainStars, savedTries, streakUpTo, type DailyGame, type DailyTry } from "../../../table/dailies";
import type { Hockey } from "../rules/game";
import { DEFAULT_SETUP, type Setup } from "../rules/setup";
import { TRICK_TABLE, TRICKS_A_DAY, TRIES } from "../rules/trick-shots/trick";
import { PROGRESS } from "./chapter";

export const DAILY: DailyGame<Hockey> = {
  noun: "trick shots",
  tryIn: ({ daily }) => daily ?? null,
  ...savedTries<Hockey, number[]>(
    (profile, date) => {
      const first = profile.read(PROGRESS).dailies[date];
      return first && { id: first.id, result: first.stars };
    },
    (stars, { trickShots }) => isDeepStrictEqual(stars, trickShots?.stars),
  ),
  noteSaved: (profile, date, id) => profile.add(PROGRESS, { type: "daily", date, id, stars: null }),
};

export const dailySetup = (daily: DailyTry, rules: RuleSet): Setup => ({
  ...DEFAULT_SETUP,
  ...TRICK_TABLE,
  rules,
  daily,
});

export const totalText = (stars: readonly number[]): string => `${sum(stars)}/${TRICKS_A_DAY * TRIES}`;

/** Null until the first try is over. */
export const starsOn = (profile: Profile, date: string): number[] | null =>
  profile.read(PROGRESS).dailies[date]?.stars ?? null;

/** For a friend who has not played yet, so it gives no aim away. */
export function shareLine(profile: Profile, date: string, unicode: boolean): string | null {
  const stars = starsOn(profile, date);
  if (!stars) return null;
  const marks = stars.map((count) => plainStars(count, TRIES, unicode)).join(" ");
  return `Carnival hockey ${date} ${marks} ${totalText(stars)}, streak ${streakUpTo(DAILY, profile, date)}`;
}
