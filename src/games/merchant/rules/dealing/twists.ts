// What sets one daily apart, as data/twists.json tells it.
import { chance, type Dice, pick } from "../../../../engine/dice";
import type { Fitting } from "../cards/tales";

/** Each is absent unless a twist gives it. */
export interface Effects {
  /** One of those nearest to home. */
  closesPort?: boolean;
  /** A good, by name, that every port wants unless it exports it. */
  craze?: string;
  /** The days by which the winds run ahead of the calendar. */
  monsoonLead?: number;
  pirateCoasts?: number;
  clouds?: number;
  closesLender?: boolean;
  closesShipyard?: boolean;
  /** These multiply the fees of passengers, and of freight. */
  fares?: number;
  freight?: number;
  /** What the player, and each rival, begins with. */
  fitting?: Fitting;
  hold?: number;
  money?: number;
  debt?: number;
}

export interface Twist {
  name: string;
  /** {port} stands for the one that is closed. */
  text: string;
  effects: Effects;
}

const CHANCE_OF_TWO = 0.5;

export const effectsOf = (twists: readonly Twist[]): Effects =>
  Object.assign({}, ...twists.map(({ effects }) => effects));

/** One, or two that have no effect in common. */
export function dealTwists(twists: readonly Twist[], dice: Dice): Twist[] {
  if (twists.length === 0) return [];
  const first = pick(dice, twists);
  const others = twists.filter(({ effects }) =>
    Object.keys(effects).every((effect) => !(effect in first.effects)),
  );
  return others.length > 0 && chance(dice, CHANCE_OF_TWO) ? [first, pick(dice, others)] : [first];
}
