import { InvalidArgumentError } from "commander";
import { isDate, utcToday } from "../engine/calendar";
import { LADDER } from "../games/darts/rules/setup";
import { systemClock } from "../terminal/system-clock";

/** A number on the ladder, or the date of a daily. */
export type PuzzleChoice = number | string;

export function puzzleChoice(typed: string): PuzzleChoice {
  const today = utcToday(systemClock);
  const text = typed.trim().toLowerCase();
  if (text === "daily") return today;
  if (/^\d+$/.test(text) && Number(text) >= LADDER.min && Number(text) <= LADDER.max) return Number(text);
  if (!isDate(text))
    throw new InvalidArgumentError(
      `It must be ${LADDER.min}-${LADDER.max}, daily, or a date such as 2026-12-25.`,
    );
  if (text > today) throw new InvalidArgumentError(`That day has not come: in UTC it is ${today}.`);
  return text;
}
