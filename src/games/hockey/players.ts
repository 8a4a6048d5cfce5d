// Who is on each side, and what they are called.
import { FAIR } from "../../engine/rule-sets";
import { capitalized } from "../../engine/words";
import type { GivenNames, Person } from "../../storage/profile/names";
import { bySide, opponentOf, type BySide, type Setup, type Side } from "./rules/setup";

export type Names = BySide<string>;

/** For two people who have given none. */
export const STAND_IN_NAMES = {
  local: { top: "Orange", bottom: "Blue" },
  remote: { top: "Guest", bottom: "Host" },
};

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function personAt(side: Side, { computer }: Setup, hasGuestSeat: boolean): Person | null {
  if (computer[side]) return null;
  return side === "bottom" ? "you" : hasGuestSeat ? "guest" : "friend";
}

/** The names that go into a setup, and so into its save, its replay and the tally. */
export function namesForSetup(setup: Setup, given: GivenNames, hasGuestSeat: boolean): Names {
  const standIns = STAND_IN_NAMES[hasGuestSeat ? "remote" : "local"];
  const names = bySide((side) => {
    const person = personAt(side, setup, hasGuestSeat);
    return person ? given[person] || (setup.computer[opponentOf(side)] ? "" : standIns[side]) : "";
  });
  return names.top && isSameName(names.top, names.bottom) ? { ...names, top: `${names.top} 2` } : names;
}

export function namesOf(setup: Setup): Names {
  const { computer, names, daily } = setup;
  if (daily) return { top: "Keeper", bottom: "You" };
  return bySide((side) => {
    const [own, other] = [computer[side], computer[opponentOf(side)]];
    if (own) return capitalized(own === other && side === "top" ? `${own} 2` : own);
    return other && FAIR[setup.rules].keepsProfile ? "You" : names[side] || capitalized(side);
  });
}
