import type { Match } from "../../../src/games/hockey/rules/match";
import type { Command } from "../../../src/games/hockey/rules/physics/slider";
import { startMatch } from "../../../src/games/hockey/rules/opening";
import { stepMatch } from "../../../src/games/hockey/rules/referee";
import { DEFAULT_SETUP, type Setup } from "../../../src/games/hockey/rules/setup";

/** A match in play, with the puck and any sliders put where the test wants them. */
export function inPlay(
  puck: object,
  { top, bottom, ...setup }: Partial<Setup> & { top?: object; bottom?: object } = {},
): Match {
  const match = startMatch({ ...DEFAULT_SETUP, ...setup }, 1);
  Object.assign(match.puck, puck);
  Object.assign(match.sliders.top, top);
  Object.assign(match.sliders.bottom, bottom);
  return { ...match, phase: { type: "play" } };
}

export function after(ticks: number, match: Match, ...commands: Command[]): Match {
  for (let tick = 0; tick < ticks; tick++) match = stepMatch(match, tick === 0 ? commands : []).state;
  return match;
}

export function until(isMet: (match: Match) => boolean, match: Match, ...commands: Command[]): Match {
  for (let tick = 0; !isMet(match); tick++) {
    if (tick > 30_000) throw new Error("It never happened.");
    match = after(1, match, ...(tick === 0 ? commands : []));
  }
  return match;
}

export const deluxe = (puck: object, setup: Parameters<typeof inPlay>[1] = {}): Match =>
  inPlay(puck, { ...setup, rules: "deluxe" });

export const steer = (type: any, direction: any, side: any = "bottom"): Command => ({
  type,
  side,
  direction,
});
