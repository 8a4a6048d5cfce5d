import type { Seat } from "../../../table/seats";
import type { Table } from "../../../table/table";
import type { Hosting } from "../../../ui/hosting";
import type { Stage } from "../../../ui/stage";
import type { Hockey } from "../rules/game";
import type { Side } from "../rules/setup";
import { sidesOf } from "../seats";
import { namesOf, REMOTE_NAMES, type Names } from "./names";

/** Where one person is: what each of hockey's pages is built from. */
export interface Place {
  stage: Stage;
  table: Table<Hockey>;
  seat: Seat;
  /** Null for anyone but the host. */
  host: HostControls | null;
  leave(): void;
}

export interface HostControls {
  folder: string;
  hosting: Hosting<Hockey>;
  continueSaved(path: string): void;
}

export const namesAt = ({ seating, setup }: Table<Hockey>): Names =>
  seating.hasGuestSeat ? REMOTE_NAMES : namesOf(setup);

export const sidesAt = ({ seat, table }: Place): Side[] =>
  sidesOf(seat.role, table.setup, table.seating.hasGuestSeat);
