import type { GameTypes } from "../../engine/game";
import type { AnyTable } from "../../table/any-table";
import type { Seat } from "../../table/seats";
import type { Key } from "../../terminal/events";

/** A held key is one pause. Without releases its first repeat looks like a tap, and the later ones undo that. */
export function pressPause<T extends GameTypes>(
  table: AnyTable<T>,
  seat: Seat,
  { action, seemsHeld }: Key,
): void {
  if (seemsHeld) table.pause(seat);
  else if (action !== "repeat") table.togglePause(seat);
}
