import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { InstantClock } from "../../src/engine/clock";
import { Backlog } from "../../src/storage/disk/backlog";
import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { NAMES } from "../../src/storage/profile/names";
import { Profile, type Chapter } from "../../src/storage/profile/profile";
import { tempFolder } from "../support/folders";

const POINTS: Chapter<{ total: number }, number> = {
  name: "points",
  schema: v.strictObject({ total: v.optional(v.number(), 0) }),
  deed: v.number(),
  add: ({ total }, points) => ({ total: total + points }),
};
const GAME = "hockey-20261226-101500-abcde";
const HEAD = '"format": "carnival profile", "version": 1';
const open = (folder: string | null, backlog = new Backlog(new InstantClock())) =>
  new Profile(LOCAL_DISK, folder, backlog);
const textIn = (folder: string) => readFileSync(join(folder, "profile.json"), "utf8");

test("two games at once each add to what the other wrote", () => {
  const folder = tempFolder();
  const [first, second] = [open(folder), open(folder)];
  expect([first.read(POINTS), second.read(POINTS)]).toEqual([{ total: 0 }, { total: 0 }]);
  first.add(POINTS, 1);
  second.add(POINTS, 2);
  expect(open(folder).read(POINTS)).toEqual({ total: 3 });
});

test("reading writes nothing, and a profile with no folder lasts for the run", () => {
  const [folder, passing] = [tempFolder(), open(null)];
  open(folder).read(POINTS);
  passing.add(POINTS, 4);
  expect([readdirSync(folder), passing.read(POINTS)]).toEqual([[], { total: 4 }]);
});

test("a game adds nothing after its final deed", () => {
  const folder = tempFolder();
  for (const [points, isFinal] of [
    [1, false],
    [10, true],
    [100, true],
    [1000, false],
  ] as const)
    open(folder).add(POINTS, points, { id: GAME, isFinal });
  expect(open(folder).read(POINTS)).toEqual({ total: 11 });
});

test("a chapter that this release does not know is kept", () => {
  const folder = tempFolder({ "profile.json": `{${HEAD}, "skittles": {"best": 9}}` });
  open(folder).add(NAMES, { person: "you", name: "Zoë" });
  expect(JSON.parse(textIn(folder))).toMatchObject({ skittles: { best: 9 }, names: { you: "Zoë" } });
});

test("deeds wait for a locked profile, in order, and show meanwhile", () => {
  const folder = tempFolder();
  mkdirSync(join(folder, "profile.json.lock"));
  const profile = open(folder);
  for (const name of ["Ann", "Bo", "Cy"]) profile.add(NAMES, { person: "you", name });
  expect([existsSync(profile.path!), open(folder).read(NAMES).you]).toEqual([false, "Cy"]);
  rmSync(join(folder, "profile.json.lock"), { recursive: true });
  open(folder).read(NAMES);
  expect([JSON.parse(textIn(folder)).names.you, readdirSync(join(folder, "waiting"))]).toEqual(["Cy", []]);
});

test.each([
  [`{${HEAD}, "points": {"total": 5`, "not valid JSON"],
  [`{${HEAD}, "points": {"total": "five"}}`, "points.total"],
  [`{${HEAD}, "points": {"totl": 5}}`, "points.totl"],
  ['{"format": "carnival profile", "version": 3}', "newer Carnival"],
])("%s is reported and never overwritten, and progress waits for it", (text, cause) => {
  const folder = tempFolder({ "profile.json": text });
  const profile = open(folder);
  profile.add(POINTS, 2);
  expect([profile.read(POINTS), profile.problems, textIn(folder)]).toEqual([
    { total: 2 },
    [expect.stringContaining(cause)],
    text,
  ]);
  writeFileSync(profile.path!, `{${HEAD}, "points": {"total": 5}}`);
  expect(open(folder).read(POINTS)).toEqual({ total: 7 });
});

test("a deed that cannot be written holds for the run, is reported, and is written once when it can be", () => {
  const blocked = join(tempFolder({ file: "" }), "file");
  const backlog = new Backlog(new InstantClock());
  const profile = open(blocked, backlog);
  profile.add(POINTS, 2);
  expect([profile.read(POINTS), backlog.problems.length]).toEqual([{ total: 2 }, 1]);
  rmSync(blocked);
  backlog.retry();
  expect([profile.read(POINTS), open(blocked).read(POINTS), backlog.problems]).toEqual([
    { total: 2 },
    { total: 2 },
    [],
  ]);
});
