import { daysAfter, utcToday } from "../engine/calendar";
import type { GameTypes } from "../engine/game";
import type { Profile } from "../storage/profile/profile";
import { DAYS_OPEN, type DailyGame } from "./dailies";

/** A game at a table that was begun as the first try at a daily. */
export class FirstTry<T extends GameTypes> {
  private settled: { lapse: string | null } | null = null;

  private constructor(
    private readonly daily: DailyGame<T>,
    private readonly profile: Profile,
    private readonly date: string,
    private readonly id: string,
    private readonly isOvertaken: () => boolean,
  ) {}

  static of<T extends GameTypes>(
    daily: DailyGame<T> | undefined,
    profile: Profile,
    { id, setup }: { id: string; setup: T["setup"] },
    isOvertaken: () => boolean,
  ): FirstTry<T> | null {
    const begun = daily?.tryIn(setup);
    return daily && begun?.isFirstTry ? new FirstTry(daily, profile, begun.date, id, isOvertaken) : null;
  }

  /** Why it no longer counts, if it does not. */
  lapseAt(state: T["state"]): string | null {
    const { daily, profile, date, id, settled } = this;
    if (settled) return settled.lapse;
    profile.refresh();
    if (utcToday(profile.clock) >= daysAfter(date, DAYS_OPEN))
      return `The daily of ${date} has closed, so this is practice.`;
    if (!daily.isSameTry(profile, date, { id, state }))
      return "Another window had the first try at this daily, so this is practice.";
    // Or a second window, left at an earlier moment, would take back whatever went wrong in the first.
    return this.isOvertaken() ? "Another window has taken over the first try, so this is practice." : null;
  }

  /** Once the game is over, since noting its result changes the profile. */
  settle(state: T["state"]): void {
    this.settled = { lapse: this.lapseAt(state) };
  }

  noteSaved(): void {
    const { daily, profile, date, id } = this;
    if (!daily.firstTry(profile, date)) daily.noteSaved?.(profile, date, id);
  }
}
