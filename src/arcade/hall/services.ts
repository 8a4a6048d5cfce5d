import type { GameModule } from "../../ui/stage/game-module";
import type { Ask } from "../database/queries";
import type { GuardServices } from "../guard";
import { Lockers } from "../lockers";
import type { Log } from "../log";

/** What the hall needs of its arcade. */
export interface HallServices extends GuardServices {
  games: readonly GameModule[];
  ask: Ask;
  lockers: Lockers;
  log: Log;
  /** A whole number from 0, which nobody can foresee. */
  randomBelow(limit: number): number;
}

/** For what is stored with nobody waiting. The next try may do better. */
export function storeQuietly({ log }: HallServices, storing: Promise<unknown>): void {
  storing.catch((error: Error) => log.error({ event: "cannot store", problem: error.message }));
}
