// The life of a daily, in any game. It is the same for everyone on a UTC date, and its first try counts until the
// end of the next, so that whoever plays once a day misses none, in any time zone.
import { daysAfter, timeUntil, utcToday } from "../engine/calendar";
import type { GameTypes } from "../engine/game";
import { deluxeFor, FAIR, type RuleSet } from "../engine/rule-sets";
import type { Disk } from "../storage/disk/disk";
import { saveFoldersOf, savePath } from "../storage/disk/folders";
import type { Profile } from "../storage/profile/profile";

export const DAYS_OPEN = 2;

/** One go at a date's daily. */
export interface DailyTry {
  date: string;
  /** As it was when it began. */
  isFirstTry: boolean;
}

/** What a game adds to have a daily. Its `remember` notes a first try's result. */
export interface DailyGame<T extends GameTypes> {
  /** As in "Today's puzzle". */
  noun: string;
  tryIn(setup: T["setup"]): DailyTry | null;
  /** What the profile has of a date's first try. It has an id if it goes on from a saved game. */
  firstTry(profile: Profile, date: string): { isFinished: boolean; id?: string } | null;
  /** False if what the profile has is another game. */
  isSameTry(profile: Profile, date: string, game: { id: string; state: T["state"] }): boolean;
  /** For a try that goes on from a saved game. Until it has one, it can be begun again. */
  noteSaved?(profile: Profile, date: string, id: string): void;
}

/** What a chapter has of a first try that goes on from a saved game: its id, and a result once it is over. */
interface SavedTry<Result> {
  id: string;
  result: Result | null;
}

/** The part of a `DailyGame` that follows from such notes. */
export function savedTries<T extends GameTypes, Result>(
  noteOf: (profile: Profile, date: string) => SavedTry<Result> | undefined,
  isResultOf: (result: Result, state: T["state"]) => boolean,
): Pick<DailyGame<T>, "firstTry" | "isSameTry"> {
  return {
    firstTry(profile, date) {
      const first = noteOf(profile, date);
      return first ? { id: first.id, isFinished: first.result !== null } : null;
    },
    isSameTry(profile, date, { id, state }) {
      const first = noteOf(profile, date);
      // A kill can come between noting the result and ranking it.
      return !first || (first.id === id && (first.result === null || isResultOf(first.result, state)));
    },
  };
}

/** For a line to share, which has no colour. */
export const plainStars = (stars: number, most: number, unicode: boolean): string =>
  (unicode ? "★" : "*").repeat(stars).padEnd(most, unicode ? "☆" : "-");

/** A try is lost if its save has been deleted, and a date is closed if it is too late for it. */
export type Standing = "waiting" | "unfinished" | "finished" | "lost" | "closed";

interface Player {
  disk: Disk;
  profile: Profile;
  folder: string;
  rules: RuleSet;
}

const daysOffered = (rules: RuleSet): number => (FAIR[deluxeFor(rules)].offersYesterday ? DAYS_OPEN : 1);

/** The days in a row that are finished, up to a date. */
export function streakUpTo(game: DailyGame<GameTypes>, profile: Profile, date: string): number {
  let days = 0;
  while (game.firstTry(profile, daysAfter(date, -days))?.isFinished) days++;
  return days;
}

/** A streak stands for as long as the day after it can still be played. */
export function streakOf(game: DailyGame<GameTypes>, profile: Profile, rules: RuleSet): number {
  for (let daysAgo = 0; daysAgo <= daysOffered(rules); daysAgo++) {
    const streak = streakUpTo(game, profile, daysAfter(utcToday(profile.clock), -daysAgo));
    if (streak > 0) return streak;
  }
  return 0;
}

/** How one game's dailies stand at this moment, whatever another window has done. It is not for keeping. */
export class Dailies {
  readonly today: string;
  readonly yesterday: string;

  constructor(
    readonly game: DailyGame<GameTypes>,
    private readonly player: Player,
  ) {
    player.profile.refresh();
    this.today = utcToday(player.profile.clock);
    this.yesterday = daysAfter(this.today, -1);
  }

  /** The date that "the daily" means: today's, unless yesterday's was left unfinished. */
  get current(): string {
    return this.standingOn(this.yesterday) === "unfinished" ? this.yesterday : this.today;
  }

  get streak(): number {
    return streakOf(this.game, this.player.profile, this.player.rules);
  }

  /** Such as "next in 3 h". */
  get nextIn(): string {
    return `next in ${timeUntil(daysAfter(this.today, 1), this.player.profile.clock)}`;
  }

  timeLeftFor(date: string): string {
    return timeUntil(daysAfter(date, daysOffered(this.player.rules)), this.player.profile.clock);
  }

  standingOn(date: string): Standing {
    const first = this.game.firstTry(this.player.profile, date);
    if (first?.isFinished) return "finished";
    if (date > this.today || daysAfter(date, daysOffered(this.player.rules)) <= this.today) return "closed";
    if (!first) return "waiting";
    return first.id === undefined || this.saveOf(date) ? "unfinished" : "lost";
  }

  counts(date: string): boolean {
    return ["waiting", "unfinished"].includes(this.standingOn(date));
  }

  tryOn(date: string): DailyTry {
    return { date, isFirstTry: this.counts(date) };
  }

  saveOf(date: string): string | undefined {
    const id = this.game.firstTry(this.player.profile, date)?.id;
    const paths = id === undefined ? [] : saveFoldersOf(this.player).map((folder) => savePath(folder, id));
    return paths.find((path) => this.player.disk.exists(path));
  }

  /** Such as "Today's puzzle". */
  nameOf(date: string): string {
    const day = date === this.today ? "Today" : date === this.yesterday ? "Yesterday" : date;
    return `${day}'s ${this.game.noun}`;
  }
}
