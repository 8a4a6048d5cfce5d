import { itemAt } from "../../../../engine/numbers";
import { capitalized, grouped } from "../../../../engine/words";
import { dim, spread, starsText } from "../../../../ui/render/text";
import { dayAt } from "../../rules/calendar";
import type { Offer } from "../../rules/extras";
import { fineFor, MOST_STANDING, mostContracts, offersAt, standingIn } from "../../rules/port/contracts";
import { optionsOf } from "../../rules/rule-sets";
import type { Voyage } from "../../rules/voyage";
import { daysTo } from "../prospects";
import type { Business, Office } from "./office";

const WIDTHS = [5, 5, 5, 7];
const inColumns = (cells: readonly string[]): string =>
  cells.map((cell, index) => cell.padStart(itemAt(WIDTHS, index))).join("");

function rowOf(voyage: Voyage, offer: Offer, daysLeft: number): Business {
  return {
    name: itemAt(voyage.setup.world.ports, offer.to).name,
    figure: inColumns([
      String(offer.units),
      `${daysTo(voyage, offer.to)}d`,
      `${daysLeft}d`,
      grouped(offer.fee),
    ]),
    about: `${capitalized(offer.name)}. If late, you are fined ${grouped(fineFor(offer, "late"))}.`,
    port: offer.to,
  };
}

export const CONTRACTS: Office = {
  title: "Contracts",
  tab: "Jobs",
  feature: "contracts",
  news: { of: "contracts", text: "Freight and passengers pay a fee, if they arrive in time." },
  notices: (_, __, width) => [dim(spread("To", inColumns(["Hold", "Sail", "Due", "Fee"]), width))],
  foot(voyage, port, width) {
    const standing = `${dim("Standing")} ${starsText(standingIn(voyage, port), MOST_STANDING)}`;
    const rival = voyage.noticeboards[port]?.takenBy;
    const isBare = offersAt(voyage, port).length === 0;
    const note = rival
      ? `${rival} took one`
      : isBare
        ? "No offers"
        : `${voyage.contracts.length} of ${mostContracts(voyage)} aboard`;
    return spread(standing, dim(note), width);
  },
  business: (voyage, port) => [
    ...offersAt(voyage, port).map((offer, index): Business => ({
      ...rowOf(voyage, offer, offer.days),
      action: { verb: "accept", command: { type: "accept", offer: index } },
    })),
    ...voyage.contracts.map((contract, index): Business => {
      const row = rowOf(voyage, contract, contract.dueDay - dayAt(voyage.ticks));
      const question = `Pay ${grouped(fineFor(contract, "given up"))} and lose a star, to give it up?`;
      const action = { verb: "give up", command: { type: "give up", contract: index }, question } as const;
      return {
        ...row,
        name: `• ${row.name}`,
        about: `Aboard: ${row.about}`,
        ...(optionsOf(voyage.setup).fairContracts && { action }),
      };
    }),
  ],
};
