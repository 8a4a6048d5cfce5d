import { accent, dim } from "../render/text";

/** How a daily game stands, in a few words. `result` is null until the first try is over. */
export function dailyNews(result: string | null, isBegun: boolean, streak: number): string {
  const waiting = isBegun ? "Unfinished" : streak > 0 ? "Waiting" : "Waiting for you";
  return (result ?? accent(waiting)) + (streak > 0 ? dim(`, streak ${streak}`) : "");
}
