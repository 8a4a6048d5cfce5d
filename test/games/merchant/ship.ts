import { firstSnapshot } from "../../../src/engine/playthrough";
import type { RuleSet } from "../../../src/engine/rule-sets";
import { cardOf } from "../../../src/games/merchant/rules/cards/encounters";
import type { Contract } from "../../../src/games/merchant/rules/extras";
import { merchant } from "../../../src/games/merchant/rules/game";
import type { Command } from "../../../src/games/merchant/rules/orders";
import type { Cloud } from "../../../src/games/merchant/rules/sea/clouds";
import { TWO_YEARS } from "../../../src/games/merchant/rules/setup";
import type { Voyage } from "../../../src/games/merchant/rules/voyage";
import { MerchantPage } from "../../../src/games/merchant/screens/merchant-page";
import { Player, portNamed, WORLD, type PlayerOptions } from "../../support/player";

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

/** With no encounters either. Begun in a port it is a practice, and so every office is open. */
export function deluxe(changes: Partial<Voyage> = {}, port?: string, seed = 1): Voyage {
  return voyage({ talesTold: WORLD.tales.map(({ id }) => id), ...changes }, port, seed, "deluxe");
}

export const underRelease2 = (state: Voyage): Voyage => ({
  ...state,
  setup: { ...state.setup, rules: "deluxe-2" },
});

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

export const contract = (to: string, dueDay: number): Contract => ({
  kind: "freight",
  name: "teak",
  from: portNamed("Calicut"),
  to: portNamed(to),
  units: 4,
  fee: 1000,
  days: dueDay,
  dueDay,
});

/** In port, taking the first choice on any card. */
export function afterDays(days: number, state: Voyage): Voyage {
  for (let day = 0; day < days; day++) state = order(answered(state), { type: "wait" });
  return state;
}

export function answered(state: Voyage): Voyage {
  while (state.cards.length > 0) state = order(state, { type: "choose", choice: 0 });
  return state;
}

/** At the screens, in a voyage that has come to this. */
export function aboard(state: Voyage, options?: PlayerOptions): Player {
  const saved = {
    id: "merchant-20261225-000000-tests",
    snapshot: { ...firstSnapshot(merchant, state.setup, 1), state },
  };
  return new Player((context) => new MerchantPage(context, state.setup, saved), {
    rules: "deluxe",
    ...options,
  });
}

export const told = (id: string, state: Voyage): Voyage => ({
  ...state,
  cards: [
    cardOf(
      state,
      WORLD.tales.find((tale) => tale.id === id)!,
    ),
  ],
});
