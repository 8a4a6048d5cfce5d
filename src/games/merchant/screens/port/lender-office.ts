import { counted, grouped } from "../../../../engine/words";
import { accent, bold, dim } from "../../../../ui/render/text";
import { dayAt } from "../../rules/calendar";
import {
  creditOf,
  daysToPay,
  INSTALMENT,
  INTEREST_A_MONTH,
  PENALTY,
  TERM_DAYS,
} from "../../rules/port/lender";
import { debtOf, type Voyage } from "../../rules/voyage";
import type { Business, Office } from "./office";

const DEFAULT = `If you are late it grows by ${100 * PENALTY}%, and bailiffs take money, cargo, fittings, or the ship.`;

function borrowingTerms(voyage: Voyage): string {
  const wait = voyage.loan.trustedFrom - dayAt(voyage.ticks);
  if (wait > 0) return `Since your default, nobody will lend to you for ${counted(wait, "more day")}.`;
  if (creditOf(voyage) === 0) return `He will lend you no more. ${DEFAULT}`;
  const days = debtOf(voyage) > 0 ? daysToPay(voyage) : TERM_DAYS;
  return `At ${100 * INTEREST_A_MONTH}% a month, all due in ${counted(days, "day")}. ${DEFAULT}`;
}

export const LENDER: Office = {
  title: "The moneylender",
  tab: "Loan",
  feature: "lender",
  news: { of: "lender", text: "You owe the moneylender, who will also lend you more." },
  notices(voyage) {
    const due = `due in ${counted(daysToPay(voyage), "day")}`;
    return [
      debtOf(voyage) > 0
        ? `You owe ${bold(accent(grouped(debtOf(voyage))))}, ${due}.`
        : dim("You owe nothing."),
      "",
    ];
  },
  business(voyage) {
    const most = { borrow: creditOf(voyage), repay: Math.min(voyage.money, debtOf(voyage)) };
    const about = {
      borrow: borrowingTerms(voyage),
      repay: `Debt counts against your fortune. Pay it all, in any port, and your next loan has a fresh ${TERM_DAYS} days.`,
    };
    const row = (name: string, type: "borrow" | "repay", amount: "some" | "most"): Business => ({
      name,
      figure: grouped(Math.min(most[type], amount === "some" ? INSTALMENT : Infinity)),
      about: about[type],
      action: { verb: type, command: { type, amount } },
    });
    return [
      row("Borrow some", "borrow", "some"),
      row("Borrow all you can", "borrow", "most"),
      row("Repay some", "repay", "some"),
      row("Repay all you can", "repay", "most"),
    ];
  },
};
