import { isDeepStrictEqual } from "node:util";
import type { Clock } from "../engine/clock";
import type { Address } from "../net/arcade-address";
import { MEGABYTE } from "../storage/disk/files";
import { DEFAULT_PORT, THIS_MACHINE } from "../terminal/table-server";
import type { GameModule } from "../ui/stage/game-module";
import type { Account } from "./database/accounts";
import { FrameQueue } from "./frame-queue";
import { BANNED, Gate } from "./gate";
import type { GuardServices } from "./guard";
import { Hall } from "./hall/hall";
import type { HallServices } from "./hall/services";
import { Lateness } from "./lateness";
import type { Limits } from "./limits";
import { LinkCodes } from "./link-codes";
import { Lockers } from "./lockers";
import type { Log } from "./log";
import type { Threads } from "./threads";
import { Workbench } from "./workshop";

/** Someone who is here, as the rest of the arcade sees them. */
export interface Present {
  readonly source: string;
  readonly account: Account | null;
  /** True in a game that is not a bout. */
  readonly playsAlone: boolean;
  /** The database has other news of their account: another name, or none if it is gone. */
  update(account: Account | undefined): void;
  sendAway(message: string): void;
}

export interface VenueOptions extends Pick<Threads, "ask" | "work">, Pick<HallServices, "randomBelow"> {
  clock: Clock;
  games: readonly GameModule[];
  limits: Limits;
  /** Null for a public arcade. */
  invite: string | null;
  allowsPixels: boolean;
  hostKey: string;
  log: Log;
}

/** What every connection and visit of one arcade shares. */
export interface Venue extends VenueOptions, GuardServices {
  gate: Gate;
  lockers: Lockers;
  linkCodes: LinkCodes;
  present: Set<Present>;
  hall: Hall;
  /** Where players find it. */
  publicAddress: Address;
}

export function openVenue(options: VenueOptions): Venue {
  const { clock, limits, log, ask, work } = options;
  const services = {
    ...options,
    gate: new Gate(limits),
    frames: new FrameQueue(clock),
    lateness: new Lateness(clock),
    bench: new Workbench(work, log),
    lockers: new Lockers({ clock, ask, mostBytes: limits["account-megabytes"] * MEGABYTE }, log),
    linkCodes: new LinkCodes(clock),
    present: new Set<Present>(),
  };
  return {
    ...services,
    hall: new Hall(services),
    publicAddress: { address: THIS_MACHINE, port: DEFAULT_PORT },
  };
}

/** Brings everyone, or one account's visits, into line with the database: names, bans and deletions. */
export async function refresh({ ask, gate, present }: Venue, only?: number): Promise<void> {
  gate.bannedSources = new Set(await ask("bannedAddresses"));
  const visits = [...present];
  const ids = visits.flatMap(({ account }) =>
    account && account.id === (only ?? account.id) ? account.id : [],
  );
  const accounts = new Map((await ask("accountsWithIds", ids)).map((account) => [account.id, account]));
  for (const visit of visits) {
    const { source, account } = visit;
    if (gate.bannedSources.has(source)) visit.sendAway(BANNED);
    else if (account && ids.includes(account.id) && !isDeepStrictEqual(account, accounts.get(account.id)))
      visit.update(accounts.get(account.id));
  }
}
