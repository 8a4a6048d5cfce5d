// Hockey's part of the profile.
import * as v from "valibot";
import {
  dateSchema as date,
  gameId,
  label,
  whole,
  wholeIn,
  within,
  word,
} from "../../../storage/disk/schema";
import type { Chapter } from "../../../storage/profile/profile";
import { LEVELS, OPPONENTS, RANGES, SIDES, SKILLS, type Skill } from "../rules/setup";
import { TRICKS_A_DAY, TRIES } from "../rules/trick-shots/trick";
import { STANDARD_SETTINGS, withMatch, type Records, type Meeting } from "./records";
import { withResult, type FriendlyResult, type Tally } from "./tallies";

/** What the welcome screen was last set to. */
export type Choices = typeof STANDARD_SETTINGS & { computer: Skill | null };

interface Progress {
  choices: Choices;
  records: Records;
  tallies: Tally[];
  /** By date. */
  dailies: Record<string, FirstTry>;
}

interface FirstTry {
  /** The game that it is. */
  id: string;
  /** For each trick shot. Null while it is unfinished. */
  stars: number[] | null;
}

export type Deed =
  | { type: "choices"; choices: Choices }
  | ({ type: "computer" } & Meeting)
  | ({ type: "daily"; date: string } & FirstTry)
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

const firstTry = {
  id: gameId,
  stars: v.nullable(
    v.pipe(v.array(whole(0, TRIES)), v.length(TRICKS_A_DAY, `must have ${TRICKS_A_DAY} numbers`)),
  ),
};

export const PROGRESS: Chapter<Progress, Deed> = {
  name: "hockey",
  schema: v.strictObject(
    {
      choices: v.optional(choices, {}),
      records: v.optional(v.record(opponent, record), {}),
      tallies: v.optional(v.array(tally), []),
      dailies: v.optional(v.record(date, v.strictObject(firstTry, UNKNOWN)), {}),
    },
    UNKNOWN,
  ),
  deed: v.variant("type", [
    v.object({ type: v.literal("choices"), choices }),
    v.object({ type: v.literal("daily"), date, ...firstTry }),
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
    if (deed.type === "computer") return { ...progress, records: withMatch(progress.records, deed) };
    const { date, id, stars } = deed;
    const first = progress.dailies[date];
    if (first && (first.id !== id || first.stars)) return progress;
    return { ...progress, dailies: { ...progress.dailies, [date]: { id, stars } } };
  },
};
