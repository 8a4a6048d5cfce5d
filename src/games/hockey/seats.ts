import { FAIR } from "../../engine/rule-sets";
import type { Role } from "../../table/seats";
import type { TableGame } from "../../table/table-game";
import { namesForSetup } from "./players";
import { PROGRESS } from "./progress/chapter";
import { DAILY } from "./progress/daily";
import { HOCKEY_PRIZES } from "./progress/prizes";
import { rememberLeaving, rememberMatch } from "./progress/remember";
import { unusedGuestName } from "./progress/tallies";
import type { Hockey } from "./rules/game";
import { type Command, DIRECTIONS } from "./rules/physics/slider";
import { countsPauses } from "./rules/ranking";
import { atRivalsTable } from "./rules/rivals";
import { RULES } from "./rules/rule-sets";
import { DEFAULT_SETUP, SIDES, type Setup, type Side } from "./rules/setup";
import { storedHockey } from "./stored";

const GUEST_SIDE: Side = "top";

const peopleIn = ({ computer, daily }: Setup): Side[] =>
  daily ? ["bottom"] : SIDES.filter((side) => !computer[side]);

/** The sliders that someone steers. Without a guest, the host's keyboard has all that no computer has. */
export function sidesOf(role: Role, setup: Setup, hasGuestSeat: boolean): Side[] {
  if (role === "watcher") return [];
  return peopleIn(setup).filter((side) => (hasGuestSeat && side === GUEST_SIDE) === (role === "guest"));
}

/** The side at the bottom of someone's screen. */
export const nearSideOf = (role: Role): Side => (role === "guest" ? GUEST_SIDE : "bottom");

export const releasesOf = (side: Side): Command[] =>
  DIRECTIONS.map((direction) => ({ type: "release", side, direction }));

export const tableHockey: TableGame<Hockey> = {
  ...storedHockey,
  permits: (role, { side }, { setup, hasGuestSeat }) => sidesOf(role, setup, hasGuestSeat).includes(side),
  complete: (setup, given, hasGuestSeat) => ({
    ...atRivalsTable(setup),
    names:
      FAIR[setup.rules].keepsProfile && !setup.daily
        ? namesForSetup(setup, given, hasGuestSeat)
        : DEFAULT_SETUP.names,
  }),
  standInForGuest: (profile, { rules }) =>
    FAIR[rules].keepsProfile ? unusedGuestName(profile.read(PROGRESS).tallies) : undefined,
  remember: rememberMatch,
  rememberLeaving,
  daily: DAILY,
  prizes: HOCKEY_PRIZES,
  letGo: (setup) => peopleIn(setup).flatMap(releasesOf),
  notePause: (setup) => (countsPauses(setup) ? peopleIn(setup).map((side) => ({ type: "pause", side })) : []),
  readyMs: ({ rules }, after) => RULES[rules].readyMs[after],
};
