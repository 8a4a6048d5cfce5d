import { FAIR } from "../../../../engine/rule-sets";
import type { AnyTable } from "../../../../table/any-table";
import { namesOf } from "../../players";
import { PROGRESS } from "../../progress/chapter";
import { winnerByForfeit } from "../../progress/remember";
import { hasMatches, tallyOf, winsOf } from "../../progress/tallies";
import type { Hockey } from "../../rules/game";
import { inColor, scoreText, shownNames } from "../names";
import { namesAt } from "../seat-context";

const NAME_WIDTH = 9;

const keepsTally = ({ setup }: AnyTable<Hockey>): boolean =>
  FAIR[setup.rules].keepsProfile && !setup.computer.top && !setup.computer.bottom;

/** The matches that two friends have won from each other, or nothing if there are none. */
export function tallyLine(table: AnyTable<Hockey>): string {
  if (!keepsTally(table)) return "";
  const pair = { names: namesOf(table.setup), isRemote: table.seating.hasGuestSeat };
  const tally = tallyOf(table.profile.read(PROGRESS).tallies, pair);
  if (!hasMatches(tally)) return "";
  const [top, bottom] = tally.friends;
  return `Matches: ${scoreText(shownNames(pair.names, NAME_WIDTH), { top: winsOf(top), bottom: winsOf(bottom) })}`;
}

/** What leaving a match that was given up would cost, if anything. */
export function forfeitLine(table: AnyTable<Hockey>): string {
  const { state, gaveUp, seating } = table;
  if (!gaveUp || !keepsTally(table)) return "";
  const winner = winnerByForfeit({ state, gaveUp: gaveUp.role, hasGuestSeat: seating.hasGuestSeat });
  return winner ? `Unless play continues, it counts for ${inColor(winner, namesAt(table)[winner])}` : "";
}
