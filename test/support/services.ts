import type { Clock } from "../../src/engine/clock";
import { Backlog } from "../../src/storage/disk/backlog";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { Profile } from "../../src/storage/profile/profile";
import type { Services } from "../../src/table/table-game";
import { tempFolder } from "./folders";

/** As for a person who names their saves folder. */
export function servicesFor(
  clock: Clock,
  folder = tempFolder(),
  nextSeed = () => 1,
  profileFolder = folder,
): Services {
  const backlog = new Backlog(clock);
  return {
    clock,
    disk: LOCAL_DISK,
    files: LOCAL_DISK,
    folder,
    backlog,
    profile: new Profile(LOCAL_DISK, profileFolder, backlog, true),
    rules: "classic",
    nextSeed,
  };
}
