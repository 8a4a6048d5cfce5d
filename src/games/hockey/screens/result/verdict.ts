import { FAIR } from "../../../../engine/rule-sets";
import type { Figure, Shape } from "../../../../graphics/drawing";
import { lettering, letteringWidth } from "../../../../graphics/lettering";
import { timeText } from "../../../../storage/scores/leaderboard";
import type { AnyTable } from "../../../../table/any-table";
import { standInOf } from "../../../../table/seats";
import type { Size } from "../../../../terminal/events";
import { PRIZE_SIZE, prizeSprite } from "../../../../ui/widgets/prize-art";
import { namesOf } from "../../players";
import { PROGRESS } from "../../progress/chapter";
import { opponentLeft, winnerByForfeit } from "../../progress/remember";
import { hasMatches, tallyOf, winsOf, type Tally } from "../../progress/tallies";
import { standingOf, type Hockey } from "../../rules/game";
import { PAUSES_TO_PRACTICE, type Unranked } from "../../rules/ranking";
import { asSkill, opponentOf } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { PAINTS, SIDE_PAINTS, SIDE_TONE } from "../art/paints";
import { inColor, scoreText, shownNames, wins } from "../names";
import { namesAt, type SeatContext } from "../seat-context";

/** The result in one line, without colour. */
export function verdictOf(table: AnyTable<Hockey>): string {
  const { setup, gaveUp, seating } = table;
  const names = namesAt(table);
  const { winner, goals, levels, seconds } = standingOf(table.state);
  const score = `${names.top} ${goals.top} - ${goals.bottom} ${names.bottom}`;
  if (table.phase !== "finished") {
    const cause =
      seating.hasGuestSeat && gaveUp ? `${names[nearSideOf(gaveUp.role)]} gave up` : "Match abandoned";
    return `${cause}${keepsTally(table) && forfeitLine(table) ? "" : ", with no winner"}: ${score}`;
  }
  if (!winner) return `The match is drawn: ${score}`;
  const loser = opponentOf(winner);
  const against = asSkill(setup.computer[loser]) ? ` against the ${setup.computer[loser]}` : "";
  const margin = `levels ${levels[winner]}-${levels[loser]}, goals ${goals[winner]}-${goals[loser]}`;
  return `${wins(names[winner])}${against} in ${timeText(seconds)}: ${margin}`;
}

const PRIZE_PITCH = PRIZE_SIZE.width + 2;

/**
 * Who won, in big letters from `row` down, between any prizes. Many prizes take the letters' place.
 * A name that the font lacks gives way to its colour.
 */
export function winnerHeading(
  { table, host }: SeatContext,
  { columns }: Size,
  row: number,
): { backdrop: Shape[]; figures: Figure[] } {
  const winner = table.outcome?.winner;
  const candidates = winner
    ? [namesAt(table)[winner], SIDE_TONE[winner]].map((name) => wins(name).toUpperCase())
    : [table.phase === "finished" ? "A DRAW" : "GAME OVER"];
  const text = candidates.find((each) => letteringWidth(each, 2) <= columns) ?? "WINNER";
  const paint = winner ? SIDE_PAINTS[winner].lettering : PAINTS.lettering;
  const prizes = host?.table.prizesWon ?? [];
  const prizesWidth = prizes.length * PRIZE_PITCH;
  const textWidth =
    letteringWidth(text, 2) + 2 + prizesWidth <= columns || prizes.length === 0
      ? letteringWidth(text, 2) + 2
      : 0;
  const left = Math.floor((columns - textWidth - prizesWidth) / 2);
  const onLeft = Math.floor(prizes.length / 2);
  const centre = left + onLeft * PRIZE_PITCH + textWidth / 2;
  return {
    backdrop: textWidth > 0 ? [lettering(text, { centre, top: 2 * row, scale: 2, paint: () => paint })] : [],
    figures: prizes.map(({ art }, place) => ({
      x: left + 1 + place * PRIZE_PITCH + (place < onLeft ? 0 : textWidth),
      y: 2 * row,
      sprite: prizeSprite(art, true, 1),
    })),
  };
}

const UNRANKED_WORDS: Record<Unranked, string> = {
  practice: `${PAUSES_TO_PRACTICE} pauses made it practice`,
  idle: "the winner never moved",
};

/** Why a win is not kept, or nothing if it is. */
export function unrankedLine({ table, host }: SeatContext): string {
  const { winner, unranked } = table.outcome ?? {};
  const cause = host?.table.isRepeat ? "it was finished once before" : unranked && UNRANKED_WORDS[unranked];
  return cause && winner && !table.setup.computer[winner] ? `Not ranked: ${cause}` : "";
}

const NAME_WIDTH = 9;

const keepsTally = ({ setup }: AnyTable<Hockey>): boolean =>
  FAIR[setup.rules].keepsProfile && !setup.computer.top && !setup.computer.bottom;

/** Two people's matches with each other, the top player first. Null where none are counted. */
export function tallyAt(table: AnyTable<Hockey>): Tally | null {
  const { hasGuestSeat, guest, waitingForGuest } = table.seating;
  if (!keepsTally(table) || (waitingForGuest && table.phase === "setup")) return null;
  const pair = { names: namesOf(table.setup), isRemote: hasGuestSeat, guestStandIn: standInOf(guest) };
  return tallyOf(table.profile.read(PROGRESS).tallies, pair);
}

/** Or nothing, if there are none. */
export function tallyLine(table: AnyTable<Hockey>): string {
  const tally = tallyAt(table);
  if (!tally || !hasMatches(tally)) return "";
  const [top, bottom] = tally.friends;
  return `Matches: ${scoreText(shownNames(namesOf(table.setup), NAME_WIDTH), { top: winsOf(top), bottom: winsOf(bottom) })}`;
}

/** What leaving a match that was given up would cost, if anything. */
export function forfeitLine(table: AnyTable<Hockey>): string {
  const { state, gaveUp, seating } = table;
  if (gaveUp && opponentLeft(state)) return "Unless it is finished, it counts as lost";
  if (!gaveUp || !keepsTally(table)) return "";
  const winner = winnerByForfeit({ state, gaveUp: gaveUp.role, hasGuestSeat: seating.hasGuestSeat });
  return winner ? `Unless play continues, it counts for ${inColor(winner, namesAt(table)[winner])}` : "";
}
