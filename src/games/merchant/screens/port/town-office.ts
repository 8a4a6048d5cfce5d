import { itemAt } from "../../../../engine/numbers";
import { counted, grouped } from "../../../../engine/words";
import { dim, shown, wrap } from "../../../../ui/render/text";
import { dayAt } from "../../rules/calendar";
import {
  type Contest,
  isForSale,
  nextPrice,
  RENT,
  STOCK,
  stockOf,
  warehouseIn,
} from "../../rules/guild/contest";
import { guildPortOf, isVoteOpen } from "../../rules/guild/vote";
import { LONGEST_WAIT } from "../../rules/port/waiting";
import { fortuneOf, isOpen, type Voyage } from "../../rules/voyage";
import { namesOf } from "../../rules/world";
import { leagueLines } from "../result/story";
import type { Business, Office } from "./office";

function warehouseRow({ setup: { world }, ticks }: Voyage, contest: Contest, port: number): Business {
  const day = dayAt(ticks);
  const held = warehouseIn(contest, port);
  const wanted = namesOf(world, itemAt(world.ports, port).wants).join(" or ");
  const terms = `It earns ${RENT} a day while it has stock. Each unit of ${wanted} that you sell here lasts ${STOCK.aUnit} days.`;
  if (held && !isForSale(contest, port, "you", day)) {
    const figure = stockOf(held, day) > 0 ? counted(stockOf(held, day), "day") : "empty";
    return held.owner === "you"
      ? { name: "Your warehouse", figure, about: terms }
      : {
          name: `${contest.adversary}'s warehouse`,
          figure,
          about: "You can buy it, once its stock runs out.",
        };
  }
  return {
    name: held ? `Buy ${contest.adversary} out` : "Buy the warehouse",
    figure: grouped(nextPrice(contest, "you")),
    about: `${terms} Half of its price stays in your fortune.`,
    action: { verb: "buy", command: { type: "buy warehouse" } },
  };
}

const VOTE_ROW: Business = {
  name: "The guild's vote",
  figure: "",
  about: "You need a warehouse with stock, and are shown the odds first.",
  action: { verb: "go in", command: { type: "call vote" } },
};

export const TOWN: Office = {
  title: "The town",
  tab: "Town",
  feature: null,
  news: { of: "league", text: "The town knows how you stand against your rivals." },
  notices: (voyage, port, width) => [
    // The warehouse needs the room.
    ...(voyage.contest ? [] : wrap(shown(itemAt(voyage.setup.world.ports, port).about), width).map(dim)),
    ...(isOpen(voyage, "league") ? leagueLines(voyage, width) : []),
    "",
  ],
  business(voyage, port) {
    const left = counted(voyage.setup.days - dayAt(voyage.ticks), "day");
    const fines = voyage.contracts.length > 0 ? ", less the fines for your contracts" : "";
    return [
      {
        name: "Wait out a storm",
        figure: "",
        about: `Up to ${LONGEST_WAIT} days.${voyage.contracts.length > 0 ? " You stop in time for your contracts." : ""}`,
        action: { verb: "wait", command: { type: "wait out" } },
      },
      {
        name: "Retire",
        figure: grouped(fortuneOf(voyage)),
        about: `End the voyage here${fines}.`,
        action: {
          verb: "retire",
          command: { type: "retire" },
          question: `Retire for good, with ${left} left?`,
        },
      },
      ...(voyage.contest ? [warehouseRow(voyage, voyage.contest, port)] : []),
      ...(isVoteOpen(voyage) && port === guildPortOf(voyage.setup) ? [VOTE_ROW] : []),
    ];
  },
};
