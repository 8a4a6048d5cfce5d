import { itemAt } from "../../../../engine/numbers";
import { counted, grouped } from "../../../../engine/words";
import { dim, shown, wrap } from "../../../../ui/render/text";
import { dayAt } from "../../rules/calendar";
import { LONGEST_WAIT } from "../../rules/port/waiting";
import { fortuneOf, isOpen } from "../../rules/voyage";
import { leagueLines } from "../result/story";
import type { Office } from "./office";

export const TOWN: Office = {
  title: "The town",
  tab: "Town",
  feature: null,
  news: { of: "league", text: "The town knows how you stand against your rivals." },
  notices: (voyage, port, width) => [
    ...wrap(shown(itemAt(voyage.setup.world.ports, port).about), width).map(dim),
    ...(isOpen(voyage, "league") ? leagueLines(voyage, width) : []),
    "",
  ],
  business(voyage) {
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
    ];
  },
};
