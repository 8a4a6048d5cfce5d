import * as v from "valibot";
import { FAIR, type RuleSet } from "../../engine/rule-sets";
import { plain } from "../../engine/words";
import { MAX_NAME_LENGTH } from "../scores/leaderboard";
import type { Chapter, Profile } from "./profile";

/** The player, a friend at the same keyboard, and a guest over SSH, whose name only release 2 kept. */
export const PEOPLE = ["you", "friend", "guest"] as const;
export type Person = (typeof PEOPLE)[number];

/** Empty for someone who has given none. */
export type GivenNames = Record<Person, string>;

const NO_NAMES: GivenNames = { you: "", friend: "", guest: "" };

export const personName = v.pipe(
  v.string(),
  v.transform((text) => plain(text).trim()),
  v.check((text) => [...text].length <= MAX_NAME_LENGTH, `is longer than ${MAX_NAME_LENGTH} characters`),
);

export const NAMES: Chapter<GivenNames, { person: Person; name: string }> = {
  name: "names",
  schema: v.strictObject(
    v.entriesFromList(PEOPLE, v.optional(personName, "")),
    `is not one of ${PEOPLE.join(", ")}`,
  ),
  deed: v.object({ person: v.picklist(PEOPLE), name: personName }),
  add: (names, { person, name }) => ({ ...names, [person]: name }),
};

export const namesFor = (setup: { rules: RuleSet }, profile: Profile): GivenNames =>
  FAIR[setup.rules].keepsProfile ? profile.read(NAMES) : NO_NAMES;
