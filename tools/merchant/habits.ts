// The kinds of captain that the balance tool sails with.
import { ALL_ROUND, type Habits } from "../../src/games/merchant/rules/captain/captain";
import { holds } from "../../src/games/merchant/rules/captain/wishes";

export interface Character extends Habits {
  avoidsStorms: boolean;
  /** True for one who is slow to look up, and cannot tell which way a storm is drifting. */
  isGreen?: boolean;
  /** True for one who borrows the most, spends it on the ship, and thinks of repaying only when the letter comes. */
  isCareless?: boolean;
}

const TRADER = { avoidsStorms: true, wishes: holds(4), piratesWorth: -600 };
const BORROWER = { ...TRADER, borrows: true };

export const CAPTAINS = {
  trader: TRADER,
  allRound: { ...ALL_ROUND, avoidsStorms: true },
  noWarehouses: { ...ALL_ROUND, avoidsStorms: true, contestsWarehouses: false },
  freight: { ...BORROWER, wishes: ["sails", "navigator", "agent", ...holds(9)] },
  contracts: { ...BORROWER, takesContracts: true, wishes: ["cabin", "navigator", "sails", ...holds(4)] },
  armed: { ...BORROWER, wishes: ["guards", "sails", "navigator", ...holds(7)], piratesWorth: 3000 },
  careless: { ...TRADER, isCareless: true, wishes: ["sails", "navigator", "guards", ...holds(99)] },
  stormBlind: { ...TRADER, avoidsStorms: false },
} satisfies Record<string, Character>;
