export const TICKS_PER_SECOND = 20;
export const TICKS_PER_DAY = 18;
const FIRST_YEAR = 1325;

const DAYS_IN_YEAR = 365;
const MONTH_NAMES = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const MONTH_STARTS = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];

/** Day 0 is the first of January. */
export const dayAt = (ticks: number): number => Math.floor(ticks / TICKS_PER_DAY);

const MONTH_OF_DAY = Array.from(
  { length: DAYS_IN_YEAR },
  (_, day) => MONTH_STARTS.findLastIndex((start) => start <= day) + 1,
);

/** From 1 for January. */
export const monthOf = (day: number): number => MONTH_OF_DAY[day % DAYS_IN_YEAR] ?? 0;

export function dateText(day: number): string {
  const month = monthOf(day) - 1;
  const date = (day % DAYS_IN_YEAR) - (MONTH_STARTS[month] ?? 0) + 1;
  return `${date} ${MONTH_NAMES[month]} ${FIRST_YEAR + Math.floor(day / DAYS_IN_YEAR)}`;
}
