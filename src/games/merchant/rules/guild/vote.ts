import { clamp } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import { dayAt } from "../calendar";
import type { Card } from "../extras";
import type { Setup } from "../setup";
import { say, type Voyage } from "../voyage";
import { countStocked, type Holder, SIDES } from "./contest";
import { payAdversary } from "./warehouses";

// The finale: the guild chooses its head, by who keeps more warehouses stocked.

export const SEAT_WORTH = 50_000;
/** The days before a voyage's end at which the vote is announced, and from which it can be called. */
export const VOTE_DAYS = { announced: 100, open: 40 };
/** In percent: with as many as your adversary, for each one more, and for a feast. */
export const VOTE_ODDS = { level: 50, aWarehouse: 20, feast: 20 };
const FEAST = 8000;
/** What each gets of a seat that is shared. An adversary who is further ahead than this will not share. */
const SHARING = { worth: 20_000, lead: 1 };

export const firstVotingDay = ({ days }: Pick<Setup, "days">): number => days - VOTE_DAYS.open;

export const guildPortOf = ({ world }: Pick<Setup, "world">): number =>
  Math.max(
    0,
    world.ports.findIndex(({ home }) => home),
  );

export const isVoteOpen = ({ contest, setup, ticks }: Voyage): boolean =>
  contest?.seat === null && dayAt(ticks) >= firstVotingDay(setup);

const leadOf = ({ contest, ticks }: Voyage): number =>
  countStocked(contest, "you", dayAt(ticks)) - countStocked(contest, "adversary", dayAt(ticks));

/** In percent. */
export const oddsOfVote = (voyage: Voyage, help = 0): number =>
  clamp(VOTE_ODDS.level + VOTE_ODDS.aWarehouse * leadOf(voyage) + help, 5, 95);

/** On arriving at the guild's port, on being there when the vote opens, and on asking. */
export function offerVote(voyage: Voyage): void {
  const { contest, setup, port, ticks, money } = voyage;
  if (!contest || !isVoteOpen(voyage) || port !== guildPortOf(setup) || voyage.ending) return;
  const { adversary } = contest;
  const [yours, theirs] = SIDES.map((side) => countStocked(contest, side, dayAt(ticks)));
  if (yours === 0)
    return say(voyage, "The guild is meeting, but hears only those who keep a warehouse stocked.", true);
  const vote = (label: string, help: number, cost: number): Card["choices"][number] => ({
    label,
    outcomes: [
      {
        chance: oddsOfVote(voyage, help),
        text: `The beans are counted, and the white have it. ${adversary} bows, and hands you the guild's seal.`,
        money: SEAT_WORTH - cost,
        seat: "you",
      },
      {
        chance: 100 - oddsOfVote(voyage, help),
        text: `The beans are counted, and the black have it. ${adversary} is gracious, which is the worst of it.`,
        ...(cost > 0 && { money: -cost }),
        seat: "adversary",
      },
    ],
  });
  const text = `You will sit in alternate months, and each undo the other's rulings. ${adversary} is looking forward to it.`;
  const choices: Card["choices"] = [
    { label: "Not yet", outcomes: [] },
    vote("Call the vote", 0, 0),
    ...(money >= FEAST && oddsOfVote(voyage, VOTE_ODDS.feast) > oddsOfVote(voyage)
      ? [vote("Feast them first", VOTE_ODDS.feast, FEAST)]
      : []),
  ];
  if (leadOf(voyage) >= -SHARING.lead)
    choices.push({
      label: "Offer to share",
      outcomes: [{ chance: 100, text, money: SHARING.worth, seat: "both" }],
    });
  const standing = `You keep ${counted(yours ?? 0, "warehouse")} stocked, and ${adversary} ${theirs}.`;
  voyage.cards = [
    ...voyage.cards,
    {
      title: "The guild chooses its head",
      text: `The merchants of every nation have met under one roof, each with a black bean and a white. ${standing} If you never call the vote, the seat goes to ${adversary}.`,
      choices,
    },
  ];
}

/** The player's own reward is on the card. */
export function giveSeat(voyage: Voyage, seat: Holder): void {
  if (!voyage.contest) return;
  payAdversary(voyage, { you: 0, adversary: SEAT_WORTH, both: SHARING.worth }[seat]);
  voyage.contest = { ...voyage.contest, seat };
}
