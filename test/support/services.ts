import type { Clock } from "../../src/engine/clock";
import { Backlog } from "../../src/storage/disk/backlog";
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
    folder,
    backlog,
    profile: new Profile(profileFolder, backlog, true),
    rules: "classic",
    nextSeed,
  };
}
