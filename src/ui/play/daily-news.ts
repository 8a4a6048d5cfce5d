import type { Dailies, Standing } from "../../table/dailies";
import { accent, dim } from "../render/text";

/** How a date's daily stands, in a few words. `result` is for one that is finished. */
export function dailyNews(dailies: Dailies, date: string, result: string, streak = dailies.streak): string {
  const news: Record<Standing, string> = {
    // Only a streak calls out, or a newcomer would be called four ways at once.
    waiting: streak > 0 ? accent("Waiting") : "Waiting for you",
    unfinished: accent("Unfinished"),
    finished: result,
    lost: dim("Save gone"),
    closed: dim("Practice"),
  };
  return news[dailies.standingOn(date)] + (streak > 0 ? dim(`, streak ${streak}`) : "");
}

/** What playing it now would mean, in a sentence. */
export function dailyStakes(dailies: Dailies, date: string): string {
  if (!dailies.counts(date)) return `This is practice, with the ${dailies.nextIn}.`;
  const time = date === dailies.today ? "" : `, for ${dailies.timeLeftFor(date)} more`;
  return `Your first try counts${time}.`;
}
