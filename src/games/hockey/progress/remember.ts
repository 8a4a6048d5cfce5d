import { isDeepStrictEqual } from "node:util";
import { localToday } from "../../../engine/calendar";
import { FAIR, type RuleSet } from "../../../engine/rule-sets";
import type { Profile } from "../../../storage/profile/profile";
import type { EndedGame } from "../../../table/table-game";
import { namesOf } from "../players";
import { standingOf, type Hockey } from "../rules/game";
import { leaderOf } from "../rules/match";
import { setupAgainst } from "../rules/rivals";
import { asSkill, DEFAULT_SETUP, type Setup, type Side } from "../rules/setup";
import { PROGRESS, type Deed } from "./chapter";
import { suggestedRival } from "./circuit";
import { recordedOpponent } from "./records";

export function rememberMatch(profile: Profile, ending: EndedGame<Hockey>): void {
  const { top, bottom } = ending.state.setup.computer;
  const deed = (top ?? bottom) ? againstComputer(ending, localToday(profile.clock)) : betweenFriends(ending);
  if (deed) profile.add(PROGRESS, deed, { id: ending.id, isFinal: ending.gaveUp === null });
}

function againstComputer({ id, state, gaveUp }: EndedGame<Hockey>, date: string): Deed | null {
  const opponent = recordedOpponent(state.setup);
  if (!opponent || gaveUp) return null;
  const { winner, goals, seconds } = standingOf(state);
  const win = { goals: goals.bottom, against: goals.top, seconds, date, game: id };
  return { type: "computer", opponent, win: winner === "bottom" ? win : null };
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
