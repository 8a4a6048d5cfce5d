import { itemAt, lowest } from "../../../../engine/numbers";
import { grouped } from "../../../../engine/words";
import { dateText } from "../calendar";
import { worthOf } from "../rivals/league";
import { optionsOf } from "../rule-sets";
import { type Setup, VOYAGE_DAYS } from "../setup";
import { announce, say, type Voyage } from "../voyage";
import { middleOf } from "../world";
import { type Contest, FIRST_DAY, RENT, WAREHOUSE_PRICE } from "./contest";
import { firstVotingDay, guildPortOf, offerVote, SEAT_WORTH, VOTE_DAYS, VOTE_ODDS } from "./vote";
import { payRents } from "./warehouses";

// What each dawn brings to the contest.

/** An adversary who is sunk is back at sea after so many days. */
const DAYS_TO_REFIT = 20;

const hasContest = (setup: Omit<Setup, "world">): boolean =>
  optionsOf(setup).hasContest && setup.days >= VOYAGE_DAYS;

export function keepContest(voyage: Voyage, day: number): void {
  const { setup } = voyage;
  if (day === FIRST_DAY && hasContest(setup)) open(voyage);
  if (!voyage.contest) return;
  payRents(voyage);
  rescueAdversary(voyage, day);
  if (day === setup.days - VOTE_DAYS.announced) announceVote(voyage, voyage.contest);
  if (day === firstVotingDay(setup)) offerVote(voyage);
}

const guildPortName = ({ setup }: Voyage): string => itemAt(setup.world.ports, guildPortOf(setup)).name;

function open(voyage: Voyage): void {
  const richest = lowest(voyage.rivals, (rival) => -worthOf(voyage, rival));
  if (!richest) return;
  voyage.contest = { adversary: richest.name, warehouses: [], seat: null };
  announce(
    voyage,
    "The guild sells its warehouses",
    `Each port has one, in the town, from ${grouped(WAREHOUSE_PRICE.first)}. It earns ${RENT} a day while you keep it stocked, by ` +
      `selling there what the port wants. At the voyage's end the guild will choose its head at ${guildPortName(voyage)}, by ` +
      `who keeps the most. The seat is worth ${grouped(SEAT_WORTH)}, and ${richest.name} has sworn to have it.`,
  );
}

function announceVote(voyage: Voyage, { adversary }: Contest): void {
  announce(
    voyage,
    "A letter from the guild",
    `Come to ${guildPortName(voyage)} on or after ${dateText(firstVotingDay(voyage.setup))}, and you may call the vote. With as many ` +
      `stocked warehouses as ${adversary} your chance is even, and each one more or fewer moves it by ${VOTE_ODDS.aWarehouse} in 100.`,
  );
}

function rescueAdversary(voyage: Voyage, day: number): void {
  voyage.rivals = voyage.rivals.map((rival) => {
    if (!rival.isLost || rival.name !== voyage.contest?.adversary) return rival;
    const harbour = itemAt(voyage.setup.world.ports, rival.port);
    say(voyage, `${rival.name} has come ashore alive, and is fitting out again at ${harbour.name}.`);
    return {
      ...rival,
      ...middleOf(harbour),
      isLost: false,
      turns: [],
      isDodging: false,
      leavesOn: day + DAYS_TO_REFIT,
    };
  });
}
