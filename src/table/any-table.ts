import type { GameTypes } from "../engine/game";
import type { Table } from "./table";

/** What every seat may see and ask, whether the table is on this machine or a peer's copy of the host's. */
export type AnyTable<T extends GameTypes> = Pick<
  Table<T>,
  | "game"
  | "phase"
  | "setup"
  | "profile"
  | "gameNumber"
  | "gameId"
  | "state"
  | "record"
  | "outcome"
  | "paused"
  | "gettingReady"
  | "gaveUp"
  | "storage"
  | "seating"
  | "setAway"
  | "stand"
  | "send"
  | "hurry"
  | "pause"
  | "togglePause"
  | "giveUp"
  | "carryOn"
  | "sayReady"
  | "nameOf"
  | "giveName"
> &
  Partial<Pick<Table<T>, "namer">>;
