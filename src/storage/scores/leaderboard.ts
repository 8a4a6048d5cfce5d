import { nameOfRules, type RuleSet } from "../../engine/rule-sets";
import { grouped, minutesAndSeconds } from "../../engine/words";
import { MEGABYTE } from "../disk/files";

export const TOP_PLACES = 10;
export const MAX_SCORE_FILE_BYTES = 2 * MEGABYTE;
export const MAX_NAME_LENGTH = 16;

/** A figure that entries are ranked by. */
export interface Column {
  name: string;
  /** A count is never negative, and a time is in seconds. */
  unit: "count" | "points" | "time";
  best: "highest" | "lowest";
}

export interface Leaderboard {
  file: string;
  /** In order of importance. */
  columns: readonly Column[];
  /** True if entries compete only with those of the same settings, ten to each league. */
  leagues: boolean;
  /** Where all compete together: true for settings whose own best ten are kept as well. */
  keepsBestOf?(settings: string): boolean;
  /** Shortens the settings for a narrow screen. */
  brief?(settings: string): string;
}

/** What a rule set adds to an entry's settings. Classic's are written as release 1 wrote them, and rank with those. */
export const settingsOfSet = (rules: RuleSet): string[] => (rules === "classic" ? [] : [nameOfRules(rules)]);

export interface Score {
  /** One for each column, or null where another program's entry does not tell. */
  figures: (number | null)[];
  name: string;
}

export interface Entry extends Score {
  date: string;
  settings: string;
  /** The id of the game, which is the name of its replay. */
  replay: string;
}

/** Best first. A tie goes to the earlier entry, and a missing figure loses to any other. */
function ranked<Ranked extends Score>(leaderboard: Leaderboard, entries: readonly Ranked[]): Ranked[] {
  return entries.toSorted((a, b) => {
    for (const [index, { best }] of leaderboard.columns.entries()) {
      const [first, second] = [a.figures[index] ?? null, b.figures[index] ?? null];
      if (first === second) continue;
      if (first === null || second === null) return first === null ? 1 : -1;
      return best === "highest" ? second - first : first - second;
    }
    return 0;
  });
}

/** The top ten of each league, in the order in which the leagues first appear. */
export function leaguesOf<Ranked extends Entry>(
  leaderboard: Leaderboard,
  entries: readonly Ranked[],
): Ranked[][] {
  const leagues = new Map<string, Ranked[]>();
  for (const entry of entries) {
    const key = leaderboard.leagues ? entry.settings.toLowerCase() : "";
    const league = leagues.get(key) ?? [];
    league.push(entry);
    leagues.set(key, league);
  }
  return [...leagues.values()].map((league) => ranked(leaderboard, league).slice(0, TOP_PLACES));
}

/** The top ten at each of the settings, whether or not those are leagues. */
export function bySettings<Ranked extends Entry>(
  leaderboard: Leaderboard,
  entries: readonly Ranked[],
): Ranked[][] {
  return leaguesOf({ ...leaderboard, leagues: true }, entries);
}

/** Those that a score file keeps, in its order. */
export function keptOf<Ranked extends Entry>(leaderboard: Leaderboard, entries: readonly Ranked[]): Ranked[] {
  const narrowable = entries.filter(({ settings }) => leaderboard.keepsBestOf?.(settings));
  const lesser = ranked(leaderboard, bySettings(leaderboard, narrowable).flat());
  return [...new Set([...leaguesOf(leaderboard, entries).flat(), ...lesser])];
}

export function timeText(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${minutesAndSeconds(tenths / 10)}.${tenths % 10}`;
}

export function figureText({ unit }: Column, figure: number | null): string {
  if (figure === null) return "-";
  return unit === "time" ? timeText(figure) : grouped(figure);
}
