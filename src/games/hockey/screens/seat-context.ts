import type { SavedGame } from "../../../storage/saves/saves";
import type { AnyTable, LiveTable } from "../../../table/any-table";
import type { Table } from "../../../table/table";
import type { BoutContext } from "../../../ui/bouts/bout-context";
import type { Hosting } from "../../../ui/play/hosting";
import type { Casts } from "../../../ui/replay/replay-tools";
import type { Action } from "../../../ui/stage/actions";
import type { Notice } from "../../../ui/stage/notice";
import type { FileList } from "../../../ui/widgets/file-list";
import { namesOf, STAND_IN_NAMES, type Names } from "../players";
import type { Hockey } from "../rules/game";
import type { Match } from "../rules/match";
import { conductAfter } from "../rules/ranking";
import type { Side } from "../rules/setup";
import { nearSideOf, sidesOf } from "../seats";
import { shownNames } from "./names";

/** All that it takes to be at the rink, as in a bout. */
export interface RinkContext extends BoutContext<Hockey> {
  /** For the host alone. */
  host?: HostControls | null;
}

/** Where one person is: what each of hockey's pages is built from. */
export interface SeatContext extends RinkContext {
  table: AnyTable<Hockey>;
  notice: Notice;
  host: HostControls | null;
  leave(): void;
}

/** For the pages that only the host ever sees. */
export interface HostContext extends SeatContext {
  table: Table<Hockey>;
}

export interface HostControls {
  table: Table<Hockey>;
  /** These three are null where the player may not write a file, or use the network. */
  casts: Casts | null;
  hosting: Hosting<Hockey> | null;
  joinFriend: (() => void) | null;
  saves(): FileList;
  continueSaved(path: string): void;
  readSave(path: string): SavedGame<Hockey>;
}

export function namesAt({ seating, setup }: LiveTable<Hockey>): Names {
  const isUnnamedGuest = seating.hasGuestSeat && !setup.names.top;
  return shownNames(isUnnamedGuest ? STAND_IN_NAMES.remote : namesOf(setup));
}

export const sidesAt = ({ seat, table }: RinkContext): Side[] =>
  sidesOf(seat.role, table.setup, table.seating.hasGuestSeat);

/** With the pause that it is in, which the rules hear of only at their next tick. */
export function matchAt({ table, host }: SeatContext): Match {
  return { ...table.state, ...conductAfter(table.state, host?.table.waitingCommands ?? []) };
}

/** Who is looking at a match. */
export interface Viewpoint {
  near: Side;
  names: Names;
  keys: readonly Action[];
  /** What a rival is teaching them. */
  lesson?: string;
}

export const viewpointAt = ({ seat, table }: RinkContext, keys: readonly Action[]): Viewpoint => ({
  near: nearSideOf(seat.role),
  names: namesAt(table),
  keys,
});
