/** Names one game, from its first save to its replay and its line in a top ten. */
export const GAME_ID = /^([a-z]{1,20})-(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)\d\d-[a-z0-9]{5}$/;

export const GAME_FILE = new RegExp(GAME_ID.source.replace(/\$$/, "\\.json$"));

export function newGameId(game: string): string {
  const [date, time] = localTime().replace(/[-:]/g, "").split("T");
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

export function today(): string {
  return localTime().slice(0, 10);
}

function localTime(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
