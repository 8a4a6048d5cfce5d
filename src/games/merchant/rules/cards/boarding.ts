// The choice that pirates put to a ship that they have caught.
import { clamp } from "../../../../engine/numbers";
import type { Card } from "../extras";
import { has } from "../ship";
import { cargoCost, unitsAboard, type Voyage } from "../voyage";
import { stakeOf } from "./cards";

/** In percent. */
export const ESCAPE = { empty: 60, lostToFullHold: 25, sails: 15, lookout: 30 };
export const VICTORY = { plain: 30, guarded: 90 };
/** A least sum of dinars, and so many stakes more. */
const PRIZE = { least: 1200, stakes: 3 };
const GONE_DAYS = { outrun: 15, fed: 40, beaten: 45 };

export function boardingCard(voyage: Voyage): Card {
  const { money, capacity } = voyage;
  const rounded = (amount: number): number => 10 * Math.ceil(amount / 10);
  const helps = (has(voyage, "sails") ? ESCAPE.sails : 0) + (has(voyage, "lookout") ? ESCAPE.lookout : 0);
  const escape = clamp(
    5 * Math.round((ESCAPE.empty - (ESCAPE.lostToFullHold * unitsAboard(voyage)) / capacity + helps) / 5),
    5,
    95,
  );
  const victory = has(voyage, "guards") ? VICTORY.guarded : VICTORY.plain;
  const robbed = (share: number): { money?: number } =>
    money > 0 ? { money: -Math.min(2 * stakeOf(voyage), Math.ceil(share * money)) } : {};
  const fed = { piratesGoneDays: GONE_DAYS.fed };
  return {
    title: "Pirates",
    text: "A long, low boat closes under oars, crowded with bowmen. Her captain hails you to strike your sail.",
    choices: [
      {
        label: "Run",
        outcomes: [
          {
            chance: escape,
            text: "The breeze holds, and their rowers tire.",
            piratesGoneDays: GONE_DAYS.outrun,
          },
          {
            chance: 100 - escape,
            text: "They overhaul you, and are in no gentle mood.",
            cargoLost: 40,
            ...robbed(0.05),
            ...fed,
          },
        ],
      },
      {
        label: "Fight",
        outcomes: [
          {
            chance: victory,
            text: "You drive them off their own deck, and find what they took from others.",
            money: PRIZE.least + PRIZE.stakes * stakeOf(voyage),
            standing: 1,
            piratesGoneDays: GONE_DAYS.beaten,
          },
          {
            chance: 100 - victory,
            text: "They are too many, and they strip the ship.",
            cargoLost: 60,
            ...robbed(0.2),
            ...fed,
          },
        ],
      },
      {
        label: "Pay",
        outcomes: [
          {
            chance: 100,
            text: "They count it twice, and wish you a fair wind.",
            money: -rounded(0.3 * cargoCost(voyage) + stakeOf(voyage) / 2),
            ...fed,
          },
        ],
      },
      {
        label: "Jettison",
        outcomes: [{ chance: 100, text: "They stop to fish for the bales.", cargoLost: 25, ...fed }],
      },
    ],
  };
}
