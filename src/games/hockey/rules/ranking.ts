// Which wins count. With pauses enough, anyone can beat the computer without reflexes.
import { isSteering, winnerOf, type Match, type MatchCommand } from "./match";
import { RULES } from "./rule-sets";
import { SIDES, type Setup } from "./setup";

/** So many pauses with the puck in flight make a match practice. */
export const PAUSES_TO_PRACTICE = 3;

/** Why a match is not ranked. An idle one has a winner who never moved. */
export type Unranked = "practice" | "idle";

export const countsPauses = ({ rules, computer }: Setup): boolean =>
  RULES[rules].ranksEarnedWins && SIDES.filter((side) => computer[side]).length === 1;

const isInFlight = ({ phase, possession }: Match): boolean => phase.type === "play" && !possession;

/** What a tick's commands say of their senders. However often the clock stopped between two ticks, it is one pause. */
export function conductAfter(
  match: Match,
  commands: readonly MatchCommand[],
): Pick<Match, "pauses" | "hasMoved"> {
  const isPaused =
    commands.some(({ type }) => type === "pause") && countsPauses(match.setup) && isInFlight(match);
  let { hasMoved } = match;
  for (const command of commands)
    if (isSteering(command) && command.type !== "release") hasMoved = { ...hasMoved, [command.side]: true };
  return { pauses: match.pauses + Number(isPaused), hasMoved };
}

export function whyUnranked(match: Match): Unranked | null {
  if (!RULES[match.setup.rules].ranksEarnedWins) return null;
  if (match.pauses >= PAUSES_TO_PRACTICE) return "practice";
  const winner = winnerOf(match);
  return winner && !match.hasMoved[winner] ? "idle" : null;
}
