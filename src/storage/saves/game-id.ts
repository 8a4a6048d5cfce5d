import { localTime } from "../../engine/calendar";
import type { Clock } from "../../engine/clock";

/** Names one game, from its first save to its replay and its line in a top ten. */
export const GAME_ID = /^([a-z]{1,20})-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)\d\d-[a-z0-9]{5}$/;

export const GAME_FILE = new RegExp(GAME_ID.source.replace(/\$$/, "\\.json$"));

/** Stands for the game's name in the id of a puzzle. */
export const PUZZLE = "puzzle";

export function newGameId(game: string, clock: Clock): string {
  const [date, time] = localTime(clock).replace(/[-:]/g, "").split("T");
  return `${game}-${date}-${time}-${uniquePart()}`;
}

/** A name for another file of the same game, which tells the same starting time. */
export const siblingOf = (id: string): string => id.replace(/[^-]+$/, uniquePart());

const uniquePart = (): string => Math.random().toString(36).slice(2, 7).padEnd(5, "0");

/** The game and starting time that an id tells, or null for any other name. */
export function parseGameId(id: string): { game: string; started: string } | null {
  const [, game, year, month, day, hour, minute] = GAME_ID.exec(id) ?? [];
  return game ? { game, started: `${year}-${month}-${day} ${hour}:${minute}` } : null;
}
