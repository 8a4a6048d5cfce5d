import { capitalized, grouped } from "../../../../engine/words";
import { dim } from "../../../../ui/render/text";
import { ESCAPE, VICTORY } from "../../rules/cards/boarding";
import { FITTINGS, type Fitting } from "../../rules/cards/tales";
import { CABIN_FARES } from "../../rules/port/contracts";
import { COMMISSION } from "../../rules/port/market";
import {
  AGENT_RANGE,
  isCabinInUse,
  LOOKOUT_RANGE,
  NAVIGATOR_HEADWIND,
  SAILS_SPEED,
} from "../../rules/port/shipyard";
import { optionsOf } from "../../rules/rule-sets";
import { BERTHS, has, PRICES, resaleOf, UPGRADE } from "../../rules/ship";
import type { Voyage } from "../../rules/voyage";
import type { Business, Office } from "./office";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const USES: Record<Fitting, string> = {
  sails: `You sail ${percent(SAILS_SPEED - 1)} faster, and outrun pirates ${ESCAPE.sails}% more often.`,
  guards: `Archers win ${VICTORY.guarded}% of fights with pirates, not ${VICTORY.plain}%. A beaten pirate is a rich prize.`,
  lookout: `Calls storms at ${LOOKOUT_RANGE} squares and charts their tracks. You outrun pirates ${ESCAPE.lookout}% more often.`,
  navigator: `A headwind slows you ${percent(1 - NAVIGATOR_HEADWIND)} less, so that the season matters little.`,
  agent: `Sends prices from ports within ${AGENT_RANGE} squares, and takes ${percent(COMMISSION.agent)} on a trade, not ${percent(COMMISSION.broker)}.`,
  cabin: `Passengers pay ${percent(CABIN_FARES - 1)} more, and you can take one more contract.`,
};

function fittingRow(voyage: Voyage, fitting: Fitting): Business {
  const row = { name: capitalized(fitting), about: USES[fitting] };
  if (!has(voyage, fitting))
    return {
      ...row,
      figure: grouped(PRICES[fitting]),
      action: { verb: "buy", command: { type: "fit", fitting } },
    };
  if (fitting === "cabin" && isCabinInUse(voyage)) return { ...row, figure: "in use" };
  const question = `Part with your ${fitting}, for ${grouped(resaleOf(fitting))}?`;
  return {
    ...row,
    figure: "aboard",
    action: { verb: "sell", command: { type: "unfit", fitting }, question },
  };
}

export const SHIPYARD: Office = {
  title: "The shipyard",
  tab: "Yard",
  feature: "shipyard",
  news: { of: "shipyard", text: "The shipyard has sails, guards and more for your ship." },
  notices: ({ fittings }) => [dim(`Fittings: ${fittings.length} aboard, room for ${BERTHS}`)],
  business: (voyage) => [
    {
      name: "More hold",
      figure: grouped(UPGRADE.price),
      about: `From ${voyage.capacity} units to ${voyage.capacity + UPGRADE.units}. ${optionsOf(voyage.setup).countsShip ? "Half" : "None"} of what you spend on the ship counts in your fortune.`,
      action: { verb: "buy", command: { type: "upgrade" } },
    },
    ...FITTINGS.map((fitting) => fittingRow(voyage, fitting)),
  ],
};
