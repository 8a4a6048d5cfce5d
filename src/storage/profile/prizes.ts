import * as v from "valibot";
import { localToday } from "../../engine/calendar";
import { dateSchema as date, word } from "../disk/schema";
import type { Chapter, Profile } from "./profile";

/** One thing on the shelf, and the feat that wins it. */
export interface Keepsake {
  /** Profiles hold it, so it never changes. */
  id: string;
  name: string;
  feat: string;
  /** Nine dots by ten, in the letters of `ui/widgets/prize-art.ts`. */
  art: string;
  /** It came after release 2, whose rules cannot win it. */
  isLater?: true;
}

/** One that a game gives. */
export interface Prize<State> extends Keepsake {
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

/** The one prize that is no game's. */
export const CUP_PRIZE: Keepsake = {
  id: "silver cup",
  name: "a silver cup",
  feat: "Win a cup at a private table, by playing its final to the end.",
  art: `
    .WWWWWWW.
    aWWWWWaWa
    a.WWWaW.a
    a.WWWaW.a
    .aWWWaWa.
    ...WaW...
    ....W....
    ...WWa...
    ..hhhhh..
    ..hyyyh..`,
};

/** False if it had been won already. */
export function award(profile: Profile, { id }: Keepsake): boolean {
  if (profile.read(PRIZES)[id]) return false;
  profile.add(PRIZES, { id, date: localToday(profile.clock) });
  return true;
}

/** Returns those that are new. */
export function awardPrizes<State>(
  profile: Profile,
  prizes: readonly Prize<State>[],
  state: State,
): Prize<State>[] {
  return prizes.filter((prize) => prize.isWon(state, profile)).filter((prize) => award(profile, prize));
}
