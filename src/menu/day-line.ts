// One line for all of a day's dailies.
import { daysAfter, utcToday } from "../engine/calendar";
import { FAIR, type RuleSet } from "../engine/rule-sets";
import type { Profile } from "../storage/profile/profile";
import type { GameModule } from "../ui/stage/game-module";

export interface DayLine {
  date: string;
  text: string;
  isComplete: boolean;
}

/** Of today, or else yesterday. Null unless two were finished, since one daily has a fuller line of its own. */
export function dayLine(
  games: readonly GameModule[],
  profile: Profile,
  rules: RuleSet,
  unicode: boolean,
): DayLine | null {
  if (!FAIR[rules].sharesDay) return null;
  const doors = games.flatMap(({ dailyDoor }) => dailyDoor ?? []);
  for (const date of [0, -1].map((days) => daysAfter(utcToday(profile.clock), days))) {
    const results = doors.flatMap((door) => door.sharedOn(profile, date, unicode) ?? []);
    if (results.length > 1)
      return {
        date,
        text: `Carnival ${date}: ${results.join(unicode ? " · " : " | ")}`,
        isComplete: results.length === doors.length,
      };
  }
  return null;
}
