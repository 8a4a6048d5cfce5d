import type { RuleSet } from "../../../src/engine/rule-sets";
import type { Cloud } from "../../../src/games/merchant/rules/clouds";
import { merchant } from "../../../src/games/merchant/rules/game";
import type { Command } from "../../../src/games/merchant/rules/orders";
import { TWO_YEARS } from "../../../src/games/merchant/rules/setup";
import type { Voyage } from "../../../src/games/merchant/rules/voyage";
import { portNamed, WORLD } from "../../support/player";

/** A voyage under a clear sky with no pirates, unless the test gives it some. */
export function voyage(
  changes: Partial<Voyage> = {},
  port?: string,
  seed = 1,
  rules: RuleSet = "classic",
): Voyage {
  const setup = {
    ...TWO_YEARS,
    rules,
    world: WORLD,
    startPort: port ? portNamed(port) : null,
  };
  return { ...merchant.start(setup, seed), clouds: [], pirates: [], ...changes };
}

export const deluxe = (changes: Partial<Voyage> = {}, port?: string, seed = 1): Voyage =>
  voyage(changes, port, seed, "deluxe");

export const order = (state: Voyage, ...commands: Command[]): Voyage => merchant.step(state, commands).state;

export const sailFor = (name: string): Command => ({ type: "sail", goal: { port: portNamed(name) } });

export function until(isMet: (state: Voyage) => boolean, state: Voyage): Voyage {
  for (let tick = 0; !isMet(state); tick++) {
    if (tick > 15_000) throw new Error("It never happened.");
    state = order(state);
  }
  return state;
}

export const arrived = (state: Voyage): Voyage => until(({ course }) => course === null, state);

export function cloudAt(x: number, y: number, storm: boolean): Cloud {
  return { id: 1, x, y, storm, shape: [" ### ", "#####", "#####", " ### "], exit: { x: 90, y }, speed: 0.5 };
}
