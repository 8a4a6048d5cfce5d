import type { DailyGame } from "../../../table/dailies";
import type { Darts } from "../rules/game";
import { goesOnFrom, PROGRESS } from "./chapter";

/** An unfinished try needs no save, since each of its darts is in the profile. */
export const DAILY: DailyGame<Darts> = {
  noun: "puzzle",
  tryIn: ({ puzzle }) => (puzzle?.type === "daily" ? puzzle : null),
  firstTry(profile, date) {
    const { dailies, begun, begunInBook } = profile.read(PROGRESS);
    return date in dailies || date in begun || date in begunInBook ? { isFinished: date in dailies } : null;
  },
  isSameTry: (profile, date, { state }) =>
    goesOnFrom(profile.read(PROGRESS), {
      date,
      throws: state.throws,
      isInBook: state.setup.goal !== undefined,
    }),
};
