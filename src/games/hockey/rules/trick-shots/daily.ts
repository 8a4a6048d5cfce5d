// A date's five trick shots, each of which has been played through by taps before it is offered.
import { dayNumberOf } from "../../../../engine/calendar";
import { makeDice } from "../../../../engine/dice";
import { Memo } from "../../../../engine/memo";
import { slow } from "../../../../engine/slow-work";
import type { Match } from "../match";
import { obey } from "../physics/slider";
import { surfaceOf } from "../physics/surface";
import { rollTrick } from "./design";
import { solutionOf, type Solution } from "./judge";
import { ROUTES, type Trick, type TrickShots } from "./trick";
import { beginTry, stepTry } from "./tries";

const DAILY_STREAM = 4;
/** Between two taps that aim. */
const TAP_TICKS = 15;
/** From a tap forward until the puck leaves. */
const STRIKE_TICKS = 1;

const atFirstOf = (tricks: Trick[]): TrickShots => ({
  tricks,
  index: 0,
  misses: 0,
  stars: [],
  verdict: null,
});

function setUp(blank: Match, trick: Trick): Match {
  const match = structuredClone(blank);
  beginTry(match, atFirstOf([trick]));
  return match;
}

/** The tick of a try at which to strike, for each end of the opening and its middle. The aiming is done by then. */
export function strikeTicksOf({ keeper }: Trick, { firstTick, ticks }: Solution): number[] {
  return [0, Math.floor(ticks / 2), ticks - 1].map(
    (late) => keeper.periodTicks + firstTick + late - STRIKE_TICKS,
  );
}

function goesIn(blank: Match, trick: Trick, taps: number, strikeTick: number): boolean {
  const match = setUp(blank, trick);
  while (match.trickShots && !match.trickShots.verdict) {
    const tick = ++match.age;
    const isAiming = tick % TAP_TICKS === 0 && tick / TAP_TICKS <= Math.abs(taps);
    const direction = isAiming ? (taps > 0 ? "left" : "right") : tick === strikeTick ? "up" : null;
    if (direction) obey(match.sliders.bottom, { type: "tap", side: "bottom", direction });
    stepTry(match, match.trickShots);
  }
  return match.trickShots?.verdict === "goal";
}

/** Null unless the judge accepts it, and its solution goes in under the real rules. */
export function proofOf(blank: Match, trick: Trick): Solution | null {
  const match = { ...blank };
  beginTry(match, atFirstOf([trick]));
  const solution = solutionOf(trick, match.puck, surfaceOf(match));
  return solution && strikeTicksOf(trick, solution).every((tick) => goesIn(blank, trick, solution.taps, tick))
    ? solution
    : null;
}

/** No aim solves two in a row, or more than two in all. */
function composeTricks(match: Match, date: string): Trick[] {
  const dice = makeDice(dayNumberOf(date), DAILY_STREAM);
  const aims: number[] = [];
  const isFresh = (taps: number): boolean =>
    taps !== aims.at(-1) && aims.filter((aim) => aim === taps).length < 2;
  return ROUTES.map((route) => {
    for (;;) {
      const trick = rollTrick(dice, route);
      const solution = proofOf(match, trick);
      if (!solution || !isFresh(solution.taps)) continue;
      aims.push(solution.taps);
      return trick;
    }
  });
}

/** So that playing them again begins at once. */
const latest = new Memo<Trick[]>();

const tricksOn = slow(
  "trick shots",
  (match: Match, date: string) => latest.get([date], () => composeTricks(match, date)),
  (_, date) => date,
);

export function beginTrickShots(match: Match, date: string): void {
  beginTry(match, atFirstOf(tricksOn(match, date)));
}
