import * as v from "valibot";
import { localToday } from "../../engine/calendar";
import { dateSchema as date, word } from "../disk/schema";
import type { Chapter, Profile } from "./profile";

/** One thing on the shelf, and the feat that wins it. */
export interface Prize<State> {
  /** Profiles hold it, so it never changes. */
  id: string;
  name: string;
  feat: string;
  /** Nine dots by ten, in the letters of `ui/widgets/prize-art.ts`. */
  art: string;
  /** The profile has this game in it already. */
  isWon(state: State, profile: Profile): boolean;
}

/** The date on which each was first won. One that this release does not know is kept. */
export const PRIZES: Chapter<Record<string, string>, { id: string; date: string }> = {
  name: "prizes",
  schema: v.record(word, date),
  deed: v.object({ id: word, date }),
  add: (won, { id, date }) => ({ ...won, [id]: won[id] ?? date }),
};

/** Returns those that are new. */
export function awardPrizes<State>(
  profile: Profile,
  prizes: readonly Prize<State>[],
  state: State,
): Prize<State>[] {
  const won = prizes.filter((prize) => prize.isWon(state, profile) && !profile.read(PRIZES)[prize.id]);
  for (const { id } of won) profile.add(PRIZES, { id, date: localToday(profile.clock) });
  return won;
}
