import { itemAt } from "../../../../engine/numbers";
import { capitalized, counted, grouped } from "../../../../engine/words";
import { dim, spread, starsText } from "../../../../ui/render/text";
import { dayAt } from "../../rules/calendar";
import type { Offer } from "../../rules/extras";
import { fineFor, MOST_STANDING, mostContracts, offersAt, standingIn } from "../../rules/port/contracts";
import { rigOf } from "../../rules/port/shipyard";
import { optionsOf } from "../../rules/rule-sets";
import { daysBetween } from "../../rules/sea/ways";
import type { Voyage } from "../../rules/voyage";
import type { Business, Office } from "./office";

function rowOf(voyage: Voyage, port: number, offer: Offer, daysLeft: number): Business {
  const { world } = voyage.setup;
  const days = Math.round(daysBetween(world, port, offer.to, dayAt(voyage.ticks), rigOf(voyage)));
  return {
    name: itemAt(world.ports, offer.to).name,
    figure: `${counted(daysLeft, "day")} ${grouped(offer.fee).padStart(7)}`,
    about:
      `${capitalized(offer.name)}: ${counted(offer.units, "unit")} of hold, for about ${counted(days, "day")} at sea. ` +
      `If late, you are fined ${grouped(fineFor(offer, "late"))}.`,
    port: offer.to,
  };
}

export const CONTRACTS: Office = {
  title: "Contracts",
  tab: "Jobs",
  feature: "contracts",
  news: { of: "contracts", text: "Freight and passengers pay a fee, if they arrive in time." },
  notices(voyage, port, width) {
    const standing = `${dim("Standing here")} ${starsText(standingIn(voyage, port), MOST_STANDING)}`;
    const rival = voyage.noticeboards[port]?.takenBy;
    const isBare = offersAt(voyage, port).length === 0;
    const note = rival
      ? `${rival} took one`
      : isBare
        ? "No offers"
        : `${voyage.contracts.length} of ${mostContracts(voyage)} aboard`;
    return [spread(standing, dim(note), width)];
  },
  business: (voyage, port) => [
    ...offersAt(voyage, port).map((offer, index): Business => {
      const row = rowOf(voyage, port, offer, offer.days);
      return {
        ...row,
        name: `To ${row.name}`,
        action: { verb: "accept", command: { type: "accept", offer: index } },
      };
    }),
    ...voyage.contracts.map((contract, index): Business => {
      const row = rowOf(voyage, port, contract, contract.dueDay - dayAt(voyage.ticks));
      const question = `Give it up, for ${grouped(fineFor(contract, "given up"))} and a star?`;
      const action = { verb: "give up", command: { type: "give up", contract: index }, question } as const;
      return { ...row, name: `Due: ${row.name}`, ...(optionsOf(voyage.setup).fairContracts && { action }) };
    }),
  ],
};
