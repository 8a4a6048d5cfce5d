import type { GameTypes } from "../../engine/game";
import type { Area } from "../../graphics/viewport";
import type { LiveTable } from "../../table/any-table";
import type { BoutView } from "../../table/bouts/bout";
import { byEnd } from "../../table/bouts/versus";
import { Seats, type Role, type Seat } from "../../table/seats";
import type { Size } from "../../terminal/events";
import type { PhasePage } from "../play/table-page";
import type { Panel } from "../render/picture";
import type { Action } from "../stage/actions";
import { Stage } from "../stage/stage";

/** What a game's screens for a bout are built from. */
export interface BoutContext<T extends GameTypes> {
  stage: Stage;
  table: LiveTable<T>;
  seat: Seat;
}

/** The keys that every bout has, given those that the game uses to pause and to leave. */
export type BoutActions = (keys: { pause: string; quit: string }) => Action[];

export interface VersusScreens<T extends GameTypes> {
  page(context: BoutContext<T>, boutActions: BoutActions): PhasePage<T>;
  /** Where that page leaves a row of 20 columns free. */
  pingsAt(size: Size): { left: number; top: number };
  /** How a finished game went, in boxes that fill the area. */
  summary(context: BoutContext<T>, area: Area, size: Size): Panel[];
}

/** A bout in the terms of a table, so that a game's usual screens can show it. */
export function contextOf<T extends GameTypes>(stage: Stage, bout: BoutView<T>): BoutContext<T> {
  const seating = new Seats<T>();
  const sit = (role: Role): Seat => seating.add(role, { changed: () => undefined });
  const players = byEnd(sit);
  seating.hasGuestSeat = true;
  const table: LiveTable<T> = {
    seating,
    gameNumber: 1,
    setup: bout.state.setup,
    get state() {
      return bout.state;
    },
    get phase() {
      return bout.news.ruling ? "finished" : "playing";
    },
    get paused() {
      return bout.news.hold !== null;
    },
    send: (_, command) => bout.send(command),
    hurry: () => bout.hurry(),
  };
  return { stage, table, seat: bout.own ? players[bout.own] : sit("watcher") };
}
