// The par of a world: what the all-round captain makes in it, with even luck.
import type { Par } from "../extras";
import { fortuneOf, type Voyage } from "../voyage";
import { ALL_ROUND, Captain, type Habits } from "./captain";

/** With no pirates to meet, guards would be wasted. */
const HABITS: Habits = {
  ...ALL_ROUND,
  wishes: ALL_ROUND.wishes.filter((wish) => wish !== "guards"),
  piratesWorth: 0,
};

/** Storms, pirates, tales and rivals would make it a matter of luck. In their place the ship sails this slowly. */
const PACE = 0.645;

export function parOf(start: Voyage): Par {
  const { world, days } = start.setup;
  const alone = { clouds: [], pirates: [], rivals: [], talesTold: world.tales.map(({ id }) => id) };
  const end = new Captain(
    { ...start, ...alone, pace: { factor: PACE, lastDay: days } },
    HABITS,
  ).sailToTheEnd();
  return { fortune: Math.max(1, fortuneOf(end)), wealth: end.wealth };
}
