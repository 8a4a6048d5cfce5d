// Hockey's part of the profile.
import * as v from "valibot";
import { label, whole, wholeIn, within, word } from "../../../storage/disk/schema";
import type { Chapter } from "../../../storage/profile/profile";
import { LEVELS, OPPONENTS, RANGES, SIDES, SKILLS, type Skill } from "../rules/setup";
import { STANDARD_SETTINGS, withMatch, type Records, type Meeting } from "./records";
import { withResult, type FriendlyResult, type Tally } from "./tallies";

/** What the welcome screen was last set to. */
export type Choices = typeof STANDARD_SETTINGS & { computer: Skill | null };

export interface Progress {
  choices: Choices;
  records: Records;
  tallies: Tally[];
}

export type Deed =
  | { type: "choices"; choices: Choices }
  | ({ type: "computer" } & Meeting)
  | ({ type: "friends" } & FriendlyResult);

const UNKNOWN = "is not known";
const count = whole(0, 1_000_000_000);
const text = label(64);
const opponent = v.pipe(word, v.picklist(OPPONENTS));

const choices = v.strictObject(
  {
    rounds: v.optional(wholeIn(RANGES.rounds), STANDARD_SETTINGS.rounds),
    goals: v.optional(wholeIn(RANGES.goals), STANDARD_SETTINGS.goals),
    slider: v.optional(wholeIn(RANGES.slider), STANDARD_SETTINGS.slider),
    goalWidth: v.optional(wholeIn(RANGES.goalWidth), STANDARD_SETTINGS.goalWidth),
    level: v.optional(v.nullable(v.pipe(word, v.picklist(LEVELS))), null),
    computer: v.optional(v.nullable(v.pipe(word, v.picklist(SKILLS))), null),
  },
  UNKNOWN,
);

const win = v.strictObject(
  { goals: count, against: count, seconds: within(0, 100_000), date: text, game: text },
  UNKNOWN,
);
const record = v.strictObject(
  { played: count, won: count, best: v.array(win), left: v.optional(v.array(text), []) },
  UNKNOWN,
);
const friend = v.strictObject({ name: text, wins: count, forfeits: v.optional(v.array(text), []) }, UNKNOWN);
const tally = v.strictObject(
  { friends: v.strictTuple([friend, friend]), draws: v.optional(count, 0) },
  UNKNOWN,
);

export const PROGRESS: Chapter<Progress, Deed> = {
  name: "hockey",
  schema: v.strictObject(
    {
      choices: v.optional(choices, {}),
      records: v.optional(v.record(opponent, record), {}),
      tallies: v.optional(v.array(tally), []),
    },
    UNKNOWN,
  ),
  deed: v.variant("type", [
    v.object({ type: v.literal("choices"), choices }),
    v.object({
      type: v.literal("computer"),
      opponent,
      win: v.nullable(win),
      game: v.optional(text),
      uncounted: v.optional(v.picklist(["left", "unranked"])),
    }),
    v.object({
      type: v.literal("friends"),
      game: text,
      names: v.object({ top: text, bottom: text }),
      isRemote: v.boolean(),
      guestStandIn: v.optional(text),
      winner: v.nullable(v.picklist(SIDES)),
      isForfeit: v.boolean(),
    }),
  ]),
  add(progress, deed) {
    if (deed.type === "choices") return { ...progress, choices: deed.choices };
    if (deed.type === "friends") return { ...progress, tallies: withResult(progress.tallies, deed) };
    return { ...progress, records: withMatch(progress.records, deed) };
  },
};
