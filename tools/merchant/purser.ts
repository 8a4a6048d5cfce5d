// A simulated captain's money: the moneylender, the shipyard, and the answers to encounters.
import { lowest, sum } from "../../src/engine/numbers";
import { dayAt } from "../../src/games/merchant/rules/calendar";
import { canAfford, stakeOf } from "../../src/games/merchant/rules/cards/cards";
import type { Command } from "../../src/games/merchant/rules/orders";
import { creditOf, daysToPay, WARNING_DAYS } from "../../src/games/merchant/rules/port/lender";
import { scenarioOf } from "../../src/games/merchant/rules/setup";
import { PRICES, UPGRADE } from "../../src/games/merchant/rules/ship";
import { cargoCost, debtOf, fortuneOf, isOpen, type Voyage } from "../../src/games/merchant/rules/voyage";
import type { Habits } from "./habits";

/** What it takes to fill a unit of hold with something worth carrying. */
const STOCK_A_UNIT = 200;
/** Nothing is bought for the ship with fewer days left to earn it back. */
const PAYBACK_DAYS = 220;

const workingCapital = ({ capacity }: Voyage): number => STOCK_A_UNIT * capacity;

/** The next thing to do with the money, once the cargo is sold; or null. */
export function nextBusiness(voyage: Voyage, habits: Habits, upgradesBought: number): Command | null {
  const { money, setup, ticks } = voyage;
  const credit = isOpen(voyage, "lender") && habits.borrows ? creditOf(voyage) : 0;
  const isCareless = habits.borrows === "carelessly";
  if (isCareless && credit > 0) return { type: "borrow", amount: "most" };

  const fitting = isOpen(voyage, "shipyard")
    ? habits.fittings?.find((each) => !voyage.fittings.includes(each))
    : undefined;
  const price = fitting ? PRICES[fitting] : upgradesBought < habits.upgrades ? UPGRADE.price : Infinity;
  const hasTime = setup.days - dayAt(ticks) > PAYBACK_DAYS;
  // A careful captain keeps enough to be rid of the debt by selling up.
  const isSafe =
    isCareless ||
    (scenarioOf(setup).aim?.type === "debt" ? money : fortuneOf(voyage)) - price >
      (credit > 0 ? 0 : workingCapital(voyage));
  const buys = hasTime && isSafe && money + credit >= price + workingCapital(voyage);
  const needed = workingCapital(voyage) + (buys ? price : 0);
  if (money < needed && credit > 0) return { type: "borrow", amount: "some" };
  return buys ? (fitting ? { type: "fit", fitting } : { type: "upgrade" }) : null;
}

/** One who will not borrow again waits until the money can be spared, or the debt is nearly due. */
export function repays(voyage: Voyage, { borrows }: Habits): boolean {
  if (debtOf(voyage) === 0 || !isOpen(voyage, "lender")) return false;
  if (scenarioOf(voyage.setup).aim?.type === "debt") return voyage.money >= debtOf(voyage);
  if (borrows === "carelessly") return daysToPay(voyage) <= WARNING_DAYS && voyage.money >= debtOf(voyage);
  return borrows === "carefully" || fortuneOf(voyage) > workingCapital(voyage) || daysToPay(voyage) < 60;
}

/** The choice with the best average of what the card shows. */
export function bestAnswer(voyage: Voyage): number {
  const choices = voyage.cards[0]?.choices ?? [];
  const day = stakeOf(voyage) / 4;
  const worth = (index: number): number =>
    sum(
      (choices[index]?.outcomes ?? []).map((outcome) => {
        const { chance, money = 0, debt = 0, cargoLost = 0, cargoGained = 0, standing = 0 } = outcome;
        const days = 0.3 * (outcome.fastDays ?? 0) - 0.25 * (outcome.slowDays ?? 0) - (outcome.daysLost ?? 0);
        return (
          chance *
          (money -
            debt -
            (2 * cargoLost * cargoCost(voyage)) / 100 +
            STOCK_A_UNIT * (cargoGained + standing) +
            day * days)
        );
      }),
    );
  const open = choices.flatMap((choice, index) => (canAfford(voyage, choice) ? [index] : []));
  return lowest(open, (index) => -worth(index)) ?? 0;
}
