// The running score in matches between two people.
import { sum } from "../../../engine/numbers";
import { isSameName, STAND_IN_NAMES, type Names } from "../players";
import { bySide, SIDES, type BySide, type Side } from "../rules/setup";

export interface Friend {
  name: string;
  wins: number;
  /** The games that the other gave up. Each counts as a win, unless it is finished after all. */
  forfeits: string[];
}

export interface Tally {
  friends: [Friend, Friend];
  draws: number;
}

interface Pair {
  names: Names;
  isRemote: boolean;
  /** What the guest was called until they gave a name, if not the usual. */
  guestStandIn?: string | undefined;
}

export interface FriendlyResult extends Pair {
  game: string;
  winner: Side | null;
  isForfeit: boolean;
}

export const winsOf = ({ wins, forfeits }: Friend): number => wins + forfeits.length;

/** Which of a tally's friends is on which side, if it is this pair's. One from before they gave names is. */
function seated(
  { friends: [first, second] }: Tally,
  { names, isRemote, guestStandIn }: Pair,
): BySide<Friend> | undefined {
  const standIns = isRemote
    ? { ...STAND_IN_NAMES.remote, top: guestStandIn ?? STAND_IN_NAMES.remote.top }
    : STAND_IN_NAMES.local;
  return [
    { top: first, bottom: second },
    { top: second, bottom: first },
  ].find((sides) =>
    SIDES.every((side) => [names[side], standIns[side]].some((name) => isSameName(sides[side].name, name))),
  );
}

/** All of a pair's tallies as one, with the top player first. */
export function tallyOf(tallies: readonly Tally[], pair: Pair): Tally {
  const theirs = tallies.flatMap((tally) => seated(tally, pair) ?? []);
  const { top, bottom } = bySide((side) => ({
    name: pair.names[side],
    wins: sum(theirs.map((sides) => sides[side].wins)),
    forfeits: theirs.flatMap((sides) => sides[side].forfeits),
  }));
  return {
    friends: [top, bottom],
    draws: sum(tallies.map((tally) => (seated(tally, pair) ? tally.draws : 0))),
  };
}

export function withResult(before: readonly Tally[], result: FriendlyResult): Tally[] {
  const { game, winner, isForfeit } = result;
  const tallies = structuredClone(before);
  for (const friend of tallies.flatMap(({ friends }) => friends))
    friend.forfeits = friend.forfeits.filter((id) => id !== game);
  const tally = tallyOf(tallies, result);
  const victor = winner && tally.friends[winner === "top" ? 0 : 1];
  if (isForfeit) victor?.forfeits.push(game);
  else if (victor) victor.wins++;
  else tally.draws++;
  return [tally, ...tallies.filter((other) => !seated(other, result))].filter(hasMatches);
}

/** "Guest", or else the first of "Guest 2", "Guest 3"... that is in no tally. */
export function unusedGuestName(tallies: readonly Tally[]): string {
  const used = new Set(tallies.flatMap(({ friends }) => friends.map(({ name }) => name.toLowerCase())));
  const { top } = STAND_IN_NAMES.remote;
  let name = top;
  for (let number = 2; used.has(name.toLowerCase()); number++) name = `${top} ${number}`;
  return name;
}

export const hasMatches = ({ friends, draws }: Tally): boolean => draws + sum(friends.map(winsOf)) > 0;

export function tallyText({ friends: [first, second], draws }: Tally): string {
  const drawn = draws > 0 ? `, ${draws} drawn` : "";
  return `${first.name} ${winsOf(first)} - ${winsOf(second)} ${second.name}${drawn}`;
}
