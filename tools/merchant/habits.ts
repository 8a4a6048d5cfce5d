import type { Fitting } from "../../src/games/merchant/rules/cards/tales";

export interface Habits {
  avoidsStorms: boolean;
  /** True for one who is slow to look up, and cannot tell which way a storm is drifting. */
  isGreen?: boolean;
  /** The most upgrades that are bought. */
  upgrades: number;
  /** Keeps to these ports once in one of them. */
  route?: readonly number[];
  /** In the order of buying. */
  fittings?: readonly Fitting[];
  /** A careful borrower repays in every port, and borrows again what is needed. A careless one borrows the most, spends it on the ship, and thinks of repaying only when the letter comes. */
  borrows?: "carefully" | "carelessly";
  takesContracts?: boolean;
  /** What a port with pirates off its coast is thought to be worth, beyond its trade. */
  piratesWorth?: number;
}

const TRADER = { avoidsStorms: true, upgrades: 4, piratesWorth: -600 };
const BORROWER = { ...TRADER, borrows: "carefully" } as const;

export const CAPTAINS = {
  trader: TRADER,
  allRound: {
    ...BORROWER,
    upgrades: 11,
    takesContracts: true,
    fittings: ["guards", "sails", "navigator"],
    piratesWorth: 1500,
  },
  freight: { ...BORROWER, upgrades: 9, fittings: ["sails", "navigator", "agent"] },
  contracts: { ...BORROWER, upgrades: 4, takesContracts: true, fittings: ["cabin", "navigator", "sails"] },
  armed: { ...BORROWER, upgrades: 7, fittings: ["guards", "sails", "navigator"], piratesWorth: 3000 },
  careless: { ...TRADER, upgrades: 99, borrows: "carelessly", fittings: ["sails", "navigator", "guards"] },
  stormBlind: { ...TRADER, avoidsStorms: false },
} satisfies Record<string, Habits>;
