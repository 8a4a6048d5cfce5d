import { hockey } from "../../../src/games/hockey/rules/game";
import { ROUND_TICKS, type Match } from "../../../src/games/hockey/rules/match";
import { after, deluxe, inPlay, until } from "./rink";

const GOING_IN = { x: 2, y: 40.9, vx: 0, vy: 24 };

/** The phases from a goal until play goes on, and what the clock counted in each. */
function phasesAfter(match: Match): string[] {
  const phases = [];
  for (match = after(1, match); match.phase.type !== "play" && match.phase.type !== "over";) {
    const { phase, matchTicks } = match;
    match = until((next) => next.phase.type !== phase.type, match);
    phases.push(`${phase.type} ${match.matchTicks - matchTicks}`);
  }
  return phases;
}

test("the goal that wins a round is celebrated, with the clock stopped", () => {
  expect(phasesAfter(deluxe(GOING_IN, { goals: 1 }))).toEqual(["goal 0", "banner 0", "countdown 0"]);
  expect(phasesAfter(inPlay(GOING_IN, { goals: 1 }))).toEqual(["banner 0", "countdown 0"]);
});

test("a goal in the last second is celebrated in full, and the round still ends at 2:00", () => {
  const late = { ...deluxe(GOING_IN), roundTicks: ROUND_TICKS - 10 };
  expect(after(55, late).phase.type).toBe("goal");
  expect(phasesAfter(late)).toEqual(["goal 9", "banner 0", "countdown 0"]);
});

test("match point is announced to a stopped clock, when it is earned and only then", () => {
  const start = deluxe(GOING_IN, { goals: 3, level: "easy" });
  const at = (top: number, bottom: number) => phasesAfter({ ...start, score: { top, bottom } });
  expect([at(0, 0), at(1, 0), at(0, 2)]).toEqual([["goal 60"], ["goal 60", "match point 0"], ["goal 60"]]);
});

test("the goal that wins the match ends it at once, with the puck in the net", () => {
  const match = after(1, deluxe(GOING_IN, { goals: 1, level: "easy" }));
  expect(hockey.outcome(match)?.winner).toBe("top");
  expect(match.puck.y).toBeGreaterThan(41);
});
