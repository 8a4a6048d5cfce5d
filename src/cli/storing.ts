import { setTimeout as sleep } from "node:timers/promises";
import type { Backlog } from "../storage/disk/backlog";
import { LOCAL_DISK } from "../storage/disk/local-disk";
import { dataFolder, Profile } from "../storage/profile/profile";
import type { Services } from "../table/table-game";
import { inputIsTerminal, warn } from "../terminal/process";
import { namedFolderOf, type CommonFlags } from "./flags";

/** Long enough for another game to let go of a lock, and too short to feel. */
const LAST_TRIES = { count: 6, gapMs: 40 };

/** Before the program ends, tries once more to store what could not be, and says what still cannot. */
export async function finishStoring({
  backlog,
  profile,
}: Pick<Services, "backlog" | "profile">): Promise<void> {
  for (let tries = 0; tries < LAST_TRIES.count && backlog.problems.length > 0; tries++) {
    await sleep(LAST_TRIES.gapMs);
    backlog.retry();
  }
  [...backlog.problems, ...profile.problems].forEach(warn);
}

/** A script has a lasting profile only in a saves folder that it names. */
export const profileFolderOf = (flags: CommonFlags): string | null =>
  namedFolderOf(flags) ?? (inputIsTerminal() ? dataFolder() : null);

export const profileFor = (flags: CommonFlags, backlog: Backlog): Profile =>
  new Profile(LOCAL_DISK, profileFolderOf(flags), backlog, inputIsTerminal());
