import type { GameModule } from "../ui/stage/game-module";
import type { Account } from "./database/accounts";
import type { Ask } from "./database/queries";
import { Gate } from "./gate";
import type { GuardServices } from "./guard";
import type { Limits } from "./limits";
import { LinkCodes } from "./link-codes";
import { Lockers } from "./lockers";
import type { Log } from "./log";

/** Someone who is here, as the rest of the arcade sees them. */
export interface Present {
  readonly source: string;
  readonly account: Account | null;
  readonly isInPlay: boolean;
  /** The database has other news of their account: another name, or none if it is gone. */
  update(account: Account | undefined): void;
  sendAway(message: string): void;
}

/** What every connection and visit of one arcade shares. */
export interface Venue extends GuardServices {
  games: readonly GameModule[];
  limits: Limits;
  /** Null for a public arcade. */
  invite: string | null;
  allowsPixels: boolean;
  hostKey: string;
  log: Log;
  ask: Ask;
  gate: Gate;
  lockers: Lockers;
  linkCodes: LinkCodes;
  present: Set<Present>;
  /** Brings everyone, or one account's visits, into line with the database: names, bans and deletions. */
  refresh(account?: number): Promise<void>;
}
