// The merchant's part of the profile.
import * as v from "valibot";
import { dateSchema as date, gameId, word } from "../../../storage/disk/schema";
import type { Chapter } from "../../../storage/profile/profile";
import { SCENARIO_NAMES, type ScenarioName } from "../rules/scenarios";
import { ENDINGS, type Ending } from "../rules/voyage";
import { amount, count } from "../schemas/fields";

export interface Career {
  voyages: number;
  /** Those that ended in retirement, with the aim met if there was one. */
  successes: number;
  /** The best fortune of those. */
  best: number | null;
  /** The greatest fortune that was ever aboard, even of a ship that was then lost. */
  reached: number;
}

export interface DailyTry {
  /** The game that is the first try. */
  id: string;
  /** Null while it is unfinished. */
  result: { ending: Ending; fortune: number } | null;
}

interface Progress {
  scenarios: Partial<Record<ScenarioName, Career>>;
  /** By date. */
  dailies: Record<string, DailyTry>;
}

export type Deed =
  | { type: "voyage"; scenario: ScenarioName; fortune: number | null; reached: number }
  | ({ type: "daily"; date: string } & DailyTry);

const UNKNOWN = "is not known";
const scenario = v.picklist(SCENARIO_NAMES);
const career = v.strictObject(
  { voyages: count, successes: count, best: v.nullable(amount), reached: amount },
  UNKNOWN,
);
const dailyTry = {
  id: gameId,
  result: v.nullable(v.strictObject({ ending: v.pipe(word, v.picklist(ENDINGS)), fortune: amount }, UNKNOWN)),
};

export const PROGRESS: Chapter<Progress, Deed> = {
  name: "merchant",
  schema: v.strictObject(
    {
      scenarios: v.optional(v.record(scenario, career), {}),
      dailies: v.optional(v.record(date, v.strictObject(dailyTry, UNKNOWN)), {}),
    },
    UNKNOWN,
  ),
  deed: v.variant("type", [
    v.object({ type: v.literal("voyage"), scenario, fortune: v.nullable(amount), reached: amount }),
    v.object({ type: v.literal("daily"), date, ...dailyTry }),
  ]),
  add(progress, deed) {
    if (deed.type === "voyage") {
      const next = withVoyage(progress.scenarios[deed.scenario], deed);
      return { ...progress, scenarios: { ...progress.scenarios, [deed.scenario]: next } };
    }
    const { date, id, result } = deed;
    const first = progress.dailies[date];
    if (first && (first.id !== id || first.result)) return progress;
    return { ...progress, dailies: { ...progress.dailies, [date]: { id, result } } };
  },
};

function withVoyage(
  before: Career | undefined,
  { fortune, reached }: Extract<Deed, { type: "voyage" }>,
): Career {
  const best = before?.best ?? null;
  return {
    voyages: (before?.voyages ?? 0) + 1,
    successes: (before?.successes ?? 0) + Number(fortune !== null),
    best: fortune === null ? best : Math.max(fortune, best ?? fortune),
    reached: Math.max(reached, before?.reached ?? reached),
  };
}
