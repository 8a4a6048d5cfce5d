import type { Point } from "../../../../engine/numbers";
import type { Size } from "../../../../terminal/events";
import { banner, type Panel } from "../../../../ui/render/picture";
import { bold, dim, keyLabel, shown } from "../../../../ui/render/text";
import { nearSideOf } from "../../seats";
import type { Place } from "../seat-context";
import { callPanel } from "./calls";
import { RinkViewport } from "./rink-viewport";

/** Says that the match is paused, and what it waits for. */
export function pausePanel({ table, seat, host }: Place, size: Size, puck: Point, pauseKey: string): Panel {
  const { waitingForGuest, players } = table.seating;
  const invitation = waitingForGuest && host?.hosting.invitation(size.columns);
  if (invitation) {
    const lines = ["", bold("PAUSED: Waiting for the guest"), "", ...invitation, ""];
    return {
      ...banner(size, Math.floor((size.rows - lines.length) / 2), lines),
      ground: "bar",
      selectable: true,
    };
  }

  const absent = waitingForGuest ? { role: "guest", away: [] } : players.find(({ away }) => away.length > 0);
  const resume =
    seat.role === "watcher" || table.gettingReady ? "" : `${shown(keyLabel(pauseKey))} to resume`;
  const notes = absent
    ? [`Waiting for the ${absent.role}`, ...absent.away.map((reason) => `(${reason})`)]
    : [resume];
  const lines = [bold(table.gettingReady ? "GET READY" : "PAUSED"), ...notes.map(dim)];
  return callPanel(new RinkViewport(size, nearSideOf(seat.role)), puck, lines);
}
