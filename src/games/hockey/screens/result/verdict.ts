import { FAIR } from "../../../../engine/rule-sets";
import type { Shape } from "../../../../graphics/drawing";
import { lettering, letteringWidth } from "../../../../graphics/lettering";
import { timeText } from "../../../../storage/scores/leaderboard";
import type { AnyTable } from "../../../../table/any-table";
import { standInOf } from "../../../../table/seats";
import type { Size } from "../../../../terminal/events";
import { namesOf } from "../../players";
import { PROGRESS } from "../../progress/chapter";
import { winnerByForfeit } from "../../progress/remember";
import { hasMatches, tallyOf, winsOf } from "../../progress/tallies";
import { standingOf, type Hockey } from "../../rules/game";
import { asSkill, opponentOf } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { PAINTS, SIDE_PAINTS, SIDE_TONE } from "../art/paints";
import { inColor, scoreText, shownNames, wins } from "../names";
import { namesAt } from "../seat-context";

/** The result in one line, without colour. */
export function verdictOf(table: AnyTable<Hockey>): string {
  const { setup, gaveUp, seating } = table;
  const names = namesAt(table);
  const { winner, goals, levels, seconds } = standingOf(table.state);
  const score = `${names.top} ${goals.top} - ${goals.bottom} ${names.bottom}`;
  if (table.phase !== "finished") {
    const cause =
      seating.hasGuestSeat && gaveUp ? `${names[nearSideOf(gaveUp.role)]} gave up` : "Match abandoned";
    return `${cause}${forfeitLine(table) ? "" : ", with no winner"}: ${score}`;
  }
  if (!winner) return `The match is drawn: ${score}`;
  const loser = opponentOf(winner);
  const against = asSkill(setup.computer[loser]) ? ` against the ${setup.computer[loser]}` : "";
  const margin = `levels ${levels[winner]}-${levels[loser]}, goals ${goals[winner]}-${goals[loser]}`;
  return `${wins(names[winner])}${against} in ${timeText(seconds)}: ${margin}`;
}

/** Who won, in big letters from `row` down. A name that the font lacks gives way to its colour. */
export function winnerHeading(table: AnyTable<Hockey>, { columns }: Size, row: number): Shape {
  const winner = table.outcome?.winner;
  const candidates = winner
    ? [namesAt(table)[winner], SIDE_TONE[winner]].map((name) => wins(name).toUpperCase())
    : [table.phase === "finished" ? "A DRAW" : "GAME OVER"];
  const text = candidates.find((each) => letteringWidth(each, 2) <= columns) ?? "WINNER";
  const paint = winner ? SIDE_PAINTS[winner].lettering : PAINTS.lettering;
  return lettering(text, { centre: columns / 2, top: 2 * row, scale: 2, paint: () => paint });
}

const NAME_WIDTH = 9;

const keepsTally = ({ setup }: AnyTable<Hockey>): boolean =>
  FAIR[setup.rules].keepsProfile && !setup.computer.top && !setup.computer.bottom;

/** The matches that two friends have won from each other, or nothing if there are none. */
export function tallyLine(table: AnyTable<Hockey>): string {
  if (!keepsTally(table)) return "";
  const { hasGuestSeat, guest, waitingForGuest } = table.seating;
  if (waitingForGuest && table.phase === "setup") return "";
  const pair = { names: namesOf(table.setup), isRemote: hasGuestSeat, guestStandIn: standInOf(guest) };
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
