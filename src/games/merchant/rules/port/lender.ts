// The moneylender, who has a man in every port. The whole debt falls due at once, and can then be borrowed again.
import { counted, grouped } from "../../../../engine/words";
import { dayAt } from "../calendar";
import { effectsOf } from "../dealing/twists";
import { scenarioOf } from "../setup";
import { type Ship, spentOn } from "../ship";
import { announce, cargoCost, debtOf, end, meansOf, say, type Voyage } from "../voyage";
import { sellBack } from "./shipyard";
import { loseCargo } from "./trade";

export const INTEREST_A_MONTH = 0.03;
export const INTEREST_A_DAY = INTEREST_A_MONTH / 30;
export const TERM_DAYS = 150;
export const WARNING_DAYS = 40;
export const PENALTY = 0.25;
const DISTRUST_DAYS = 180;
export const INSTALMENT = 1000;
/** The most that may be owed is this, your means, and all that has been spent on the ship. */
const BASE_CREDIT = 5000;
const MOST_CREDIT = 60_000;

export const creditLimit = (means: number, ship: Ship): number =>
  Math.min(MOST_CREDIT, BASE_CREDIT + means + spentOn(ship));

/** How much more can be borrowed. */
export function creditOf(voyage: Voyage): number {
  const { closesLender } = effectsOf(voyage.twists);
  if (
    closesLender ||
    dayAt(voyage.ticks) < voyage.loan.trustedFrom ||
    scenarioOf(voyage.setup).aim?.type === "debt"
  )
    return 0;
  const limit = creditLimit(meansOf(voyage), voyage);
  return Math.max(0, 100 * Math.floor((limit - debtOf(voyage)) / 100));
}

/** A new debt begins a new term. */
export function owe(voyage: Voyage, amount: number): void {
  const { loan } = voyage;
  const dueDay = loan.owed > 0 ? loan.dueDay : dayAt(voyage.ticks) + TERM_DAYS;
  const owed = Math.max(0, loan.owed + amount);
  voyage.loan = { ...loan, owed, dueDay, isOverdue: loan.isOverdue && owed > 0 };
}

export function borrow(voyage: Voyage, most: number): void {
  const amount = Math.min(most, creditOf(voyage));
  if (amount === 0) return say(voyage, "The moneylender will lend you no more.", true);
  voyage.money += amount;
  owe(voyage, amount);
  say(
    voyage,
    `Borrowed ${grouped(amount)}. All ${grouped(debtOf(voyage))} is due in ${counted(daysToPay(voyage), "day")}.`,
  );
}

export function repay(voyage: Voyage, most: number): void {
  const amount = Math.min(most, voyage.money, debtOf(voyage));
  if (amount === 0) return say(voyage, voyage.money > 0 ? "You owe nothing." : "You have no money.", true);
  voyage.money -= amount;
  owe(voyage, -amount);
  say(
    voyage,
    `Repaid ${grouped(amount)}. You owe ${debtOf(voyage) > 0 ? grouped(debtOf(voyage)) : "nothing"}.`,
  );
}

export const daysToPay = ({ loan, ticks }: Voyage): number => loan.dueDay - dayAt(ticks);

/** Each dawn. */
export function chargeInterest(voyage: Voyage): void {
  if (voyage.loan.owed === 0) return;
  owe(voyage, voyage.loan.owed * INTEREST_A_DAY);
  const days = daysToPay(voyage);
  if (days === WARNING_DAYS && voyage.loan.dueDay < voyage.setup.days) {
    const warning =
      `You owe ${grouped(debtOf(voyage))}, due in ${days} days, and can pay in any port. If you are late, the debt grows ` +
      "by a quarter, and the bailiffs take it in money, cargo and fittings, or else take your ship.";
    announce(voyage, "A letter from the moneylender", warning);
  }
  if (days >= 0 || voyage.loan.isOverdue) return;
  owe(voyage, voyage.loan.owed * PENALTY);
  voyage.loan = { ...voyage.loan, isOverdue: true, trustedFrom: dayAt(voyage.ticks) + DISTRUST_DAYS };
  say(voyage, "Your debt is overdue. The bailiffs wait in the next port.", true);
}

/** In port. What they seize counts for half of what it cost. */
export function sendBailiffs(voyage: Voyage): void {
  if (!voyage.loan.isOverdue) return;
  const debt = debtOf(voyage);
  const seized: string[] = [];
  if (voyage.money < debt && cargoCost(voyage) > 0) {
    const before = cargoCost(voyage);
    seized.push(
      `${counted(loseCargo(voyage, Math.min(1, (2 * (debt - voyage.money)) / before)), "unit")} of cargo`,
    );
    voyage.money += Math.ceil((before - cargoCost(voyage)) / 2);
  }
  for (const fitting of voyage.fittings) {
    if (voyage.money >= debt) break;
    sellBack(voyage, fitting);
    seized.push(`your ${fitting}`);
  }
  repay(voyage, debt);
  if (debtOf(voyage) > 0) return end(voyage, "ruined");
  const forced = seized.length > 0 ? ` To raise it they sell ${seized.join(" and ")}.` : "";
  announce(
    voyage,
    "The bailiffs",
    `They collect ${grouped(debt)}, with the penalty.${forced} Nobody will lend to you for half a year.`,
  );
}
