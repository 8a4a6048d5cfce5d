import type { GameTypes } from "../../engine/game";
import type { Table } from "../../table/table";

/** What the host's terminal is left with: how the game stands, and how to go on with it if it was saved. */
export function partingLines<T extends GameTypes>(
  result: string,
  table: Table<T>,
  flags = "--resume",
): string[] {
  const { isSaved, problem } = table.storage;
  // A line of its own, which no window wraps, so that it can be copied whole.
  if (isSaved) return [result, `Saved. To go on: carnival ${table.game.game.name} ${flags}`];
  // The cause follows on standard error, after a last try.
  return [problem && table.outcome === null ? `${result} Not saved.` : result];
}
