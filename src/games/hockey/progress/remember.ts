import { isDeepStrictEqual } from "node:util";
import { localToday } from "../../../engine/calendar";
import { FAIR, type RuleSet } from "../../../engine/rule-sets";
import type { Profile } from "../../../storage/profile/profile";
import type { EndedGame } from "../../../table/table-game";
import { namesOf } from "../players";
import { standingOf, type Hockey } from "../rules/game";
import { leaderOf, type Match } from "../rules/match";
import { setupAgainst } from "../rules/rivals";
import { RULES } from "../rules/rule-sets";
import { asSkill, DEFAULT_SETUP, type Opponent, type Setup, type Side } from "../rules/setup";
import { PROGRESS, type Deed } from "./chapter";
import { suggestedRival } from "./circuit";
import { recordedOpponent } from "./records";

const hasComputer = ({ computer }: Setup): boolean => computer.top !== null || computer.bottom !== null;

export function rememberMatch(profile: Profile, ending: EndedGame<Hockey>): void {
  const deed = deedOf(ending, localToday(profile.clock));
  if (deed) profile.add(PROGRESS, deed, { id: ending.id, isFinal: true });
}

function deedOf(ending: EndedGame<Hockey>, today: string): Deed | null {
  const { setup, trickShots } = ending.state;
  if (!setup.daily) return hasComputer(setup) ? againstComputer(ending, today) : betweenFriends(ending);
  const { date, isFirstTry } = setup.daily;
  return isFirstTry && trickShots ? { type: "daily", date, id: ending.id, stars: trickShots.stars } : null;
}

export function rememberLeaving(profile: Profile, ending: EndedGame<Hockey>): void {
  const { id, state, gaveUp } = ending;
  const opponent = opponentLeft(state);
  const source = { id, isFinal: false };
  if (opponent)
    profile.add(PROGRESS, { type: "computer", opponent, win: null, game: id, uncounted: "left" }, source);
  else if (gaveUp && !hasComputer(state.setup)) profile.add(PROGRESS, betweenFriends(ending), source);
}

/** In whose record it would be a loss, to leave this match now. Before the first goal it is in nobody's. */
export function opponentLeft(match: Match): Opponent | null {
  const { top, bottom } = standingOf(match).goals;
  return RULES[match.setup.rules].countsLeaving && top + bottom > 0 ? recordedOpponent(match.setup) : null;
}

/** Practice that is lost is still a loss, or pausing would erase one. */
function againstComputer({ id: game, state }: EndedGame<Hockey>, date: string): Deed | null {
  const opponent = recordedOpponent(state.setup);
  if (!opponent) return null;
  const { winner, goals, seconds, unranked } = standingOf(state);
  const deed = { type: "computer", opponent, game, win: null } as const;
  if (winner !== "bottom") return deed;
  if (unranked) return { ...deed, uncounted: "unranked" };
  return { ...deed, win: { goals: goals.bottom, against: goals.top, seconds, date, game } };
}

function betweenFriends(ending: EndedGame<Hockey>): Deed {
  const { id, state, gaveUp, hasGuestSeat, guestStandIn } = ending;
  const winner = gaveUp ? winnerByForfeit(ending) : standingOf(state).winner;
  const names = namesOf(state.setup);
  return {
    type: "friends",
    game: id,
    names,
    isRemote: hasGuestSeat,
    ...(guestStandIn && { guestStandIn }),
    winner,
    isForfeit: gaveUp !== null,
  };
}

/** One keyboard cannot tell whose finger gave up, so there it is whoever is behind, on levels and then on goals. */
export function winnerByForfeit({ state, gaveUp, hasGuestSeat }: Omit<EndedGame<Hockey>, "id">): Side | null {
  if (hasGuestSeat) return gaveUp === "guest" ? "bottom" : "top";
  const { levels, goals } = standingOf(state);
  return [levels, goals].map(leaderOf).find((leader) => leader !== "draw") ?? null;
}

const keepsChoices = (profile: Profile, rules: RuleSet): boolean =>
  profile.keepsChoices && FAIR[rules].keepsProfile;

/** What the welcome screen opens with. */
export function lastSetup(profile: Profile, rules: RuleSet): Setup {
  if (!keepsChoices(profile, rules)) return { ...DEFAULT_SETUP, rules };
  const { computer, ...settings } = profile.read(PROGRESS).choices;
  return { ...DEFAULT_SETUP, ...settings, rules, computer: { top: computer, bottom: null } };
}

export const circuitSetup = (profile: Profile): Setup =>
  setupAgainst(suggestedRival(profile.read(PROGRESS).records));

export function rememberChoices(profile: Profile, setup: Setup, hasGuestSeat: boolean): void {
  if (!keepsChoices(profile, setup.rules) || setup.computer.bottom) return;
  const { rounds, goals, slider, goalWidth, level } = setup;
  const old = profile.read(PROGRESS).choices;
  const choices = {
    rounds,
    goals,
    slider,
    goalWidth,
    level,
    computer: hasGuestSeat ? old.computer : asSkill(setup.computer.top),
  };
  if (!isDeepStrictEqual(choices, old)) profile.add(PROGRESS, { type: "choices", choices });
}
