// Dates as 2026-12-25, in UTC, so that a daily game is the same for everyone at once.
import type { Cancel, Clock } from "./clock";
import { itemAt } from "./numbers";

export const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

export const utcDate = (time: Date): string => time.toISOString().slice(0, "YYYY-MM-DD".length);

export const utcToday = (clock: Clock): string => utcDate(clock.date());

/** Such as 2026-12-25T13:21:09, where the player is. */
export function localTime(clock: Clock): string {
  const now = clock.date();
  return new Date(now.getTime() - now.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 19);
}

/** For the date of a score or a prize. */
export const localToday = (clock: Clock): string => localTime(clock).slice(0, "YYYY-MM-DD".length);

/** From 1 January 1970. */
export const dayNumberOf = (date: string): number => Date.parse(date) / DAY_MS;

export const dateOfDay = (day: number): string => utcDate(new Date(day * DAY_MS));

/** False for such as 2026-02-30. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && dayNumberOf(text) >= 0 && dateOfDay(dayNumberOf(text)) === text;

export const weekdayOf = (date: string): string => itemAt(WEEKDAYS, new Date(date).getUTCDay());

export const daysAfter = (date: string, days: number): string => dateOfDay(dayNumberOf(date) + days);

export const minuteOf = (clock: Clock): number => Math.floor(clock.date().getTime() / MINUTE_MS);

/** Until a date begins, such as "3 h" or "20 min". */
export function timeUntil(date: string, clock: Clock): string {
  const minutes = Math.ceil((Date.parse(date) - clock.date().getTime()) / MINUTE_MS);
  return minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

/** As the minute changes. A screen at rest may show the date, or the time to the next daily. */
export function eachMinute(clock: Clock, action: () => void): Cancel {
  let cancel: Cancel;
  const wait = (): void => {
    cancel = clock.after(MINUTE_MS - (clock.date().getTime() % MINUTE_MS), () => {
      wait();
      action();
    });
  };
  wait();
  return () => cancel();
}
