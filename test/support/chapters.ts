import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { InstantClock } from "../../src/engine/clock";
import type { Chapter } from "../../src/storage/profile/profile";
import { tempFolder } from "./folders";
import { servicesFor } from "./services";

const profileIn = (folder: string) => servicesFor(new InstantClock(), folder).profile;

/** What the next run reads of a chapter, and complains of, when the file has this in it. */
export function stored<Data, Deed>(chapter: Chapter<Data, Deed>, data: object) {
  const file = { format: "carnival profile", version: 1, [chapter.name]: data };
  const profile = profileIn(tempFolder({ "profile.json": JSON.stringify(file) }));
  return { data: profile.read(chapter), problems: profile.problems };
}

/** What the next run reads of a chapter after these deeds, which waited on disk while the profile was damaged. */
export function afterWaiting<Data, Deed>(chapter: Chapter<Data, Deed>, ...deeds: Deed[]): Data {
  const folder = tempFolder({ "profile.json": "{" });
  const before = profileIn(folder);
  for (const deed of deeds) before.add(chapter, deed);
  writeFileSync(join(folder, "profile.json"), JSON.stringify({ format: "carnival profile", version: 1 }));
  const profile = profileIn(folder);
  const data = profile.read(chapter);
  expect(profile.problems).toEqual([]);
  return data;
}
