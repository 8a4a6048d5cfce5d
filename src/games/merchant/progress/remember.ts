import type { Profile } from "../../../storage/profile/profile";
import type { EndedGame } from "../../../table/table-game";
import { isSuccess } from "../rules/aims";
import type { Merchant } from "../rules/game";
import { isPractice, scenarioOf, type Setup } from "../rules/setup";
import { fortuneOf } from "../rules/voyage";
import { PROGRESS } from "./chapter";

export const isOnRecord = (setup: Setup): boolean =>
  !isPractice(setup) && setup.days === scenarioOf(setup).days;

export function rememberVoyage(profile: Profile, { id, state: voyage }: EndedGame<Merchant>): void {
  const { setup, ending } = voyage;
  if (!ending || !isOnRecord(setup)) return;
  const fortune = fortuneOf(voyage);
  profile.add(
    PROGRESS,
    setup.daily
      ? { type: "daily", date: setup.daily.date, id, result: { ending, fortune } }
      : {
          type: "voyage",
          scenario: setup.scenario,
          fortune: isSuccess(voyage) ? fortune : null,
          reached: voyage.peakFortune,
        },
    { id, isFinal: true },
  );
}
