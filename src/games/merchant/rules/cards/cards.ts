// Putting a card to the player, and carrying out what they choose.
import { fraction, wholeBetween } from "../../../../engine/dice";
import { clamp, distance, itemAt } from "../../../../engine/numbers";
import { counted, grouped, signed } from "../../../../engine/words";
import { dayAt, TICKS_PER_DAY } from "../calendar";
import type { Card } from "../extras";
import { giveSeat } from "../guild/vote";
import { changeStock } from "../guild/warehouses";
import { changeStanding } from "../port/contracts";
import { owe } from "../port/lender";
import { AGENT_RANGE } from "../port/shipyard";
import { learnPrices, loseCargo } from "../port/trade";
import { SIGHT } from "../sea/pirates";
import { announce, fortuneOf, ownUnits, unitsAboard, type Voyage } from "../voyage";
import { nearestPort } from "../world";

type Choice = Card["choices"][number];
type Outcome = Choice["outcomes"][number];

/** A slowed ship still outsails the fastest storm. */
export const PACES = { fast: 1.3, slow: 0.75 };
const LATER_DAYS = [20, 45] as const;
const STAKE = { share: 0.04, least: 150, most: 2500 };

/** The size of the sums in an encounter, so that they matter as much in the second year as in the first. */
export const stakeOf = (voyage: Voyage): number =>
  50 * Math.round(clamp(STAKE.share * fortuneOf(voyage), STAKE.least, STAKE.most) / 50);

/** False for a choice whose sure cost the player cannot meet. */
export function canAfford(voyage: Voyage, { outcomes }: Choice): boolean {
  const [only] = outcomes.length === 1 ? outcomes : [];
  return voyage.money >= -(only?.money ?? 0) && (!only?.cargoLost || ownUnits(voyage) > 0);
}

const localGood = ({ setup: { world }, ship }: Voyage): number =>
  itemAt(world.ports, nearestPort(world, ship)).exports[0] ?? 0;

const roomFor = (voyage: Voyage, units: number): number =>
  Math.min(units, voyage.capacity - unitsAboard(voyage));

function gainText(voyage: Voyage, offered: number): string {
  const { name } = itemAt(voyage.setup.world.goods, localGood(voyage));
  const units = roomFor(voyage, offered);
  return units > 0 ? `${counted(units, "unit")} of ${name}` : `no room for the ${name}`;
}

/** In a few words, or none. What comes later is not told. */
export function effectsText(voyage: Voyage, outcome: Outcome): string {
  const { money, debt, cargoLost, cargoGained, standing, daysLost, fastDays, slowDays, prices } = outcome;
  const { stockDays, rivalStockDays, seat } = outcome;
  const adversary = voyage.contest?.adversary ?? "a rival";
  const parts = [
    money && `${signed(money)} dinars`,
    debt && `${grouped(Math.abs(debt))} ${debt > 0 ? "more" : "less"} debt`,
    cargoLost && `lose ${cargoLost}% of your cargo`,
    cargoGained && gainText(voyage, cargoGained),
    standing && `${signed(standing)} standing`,
    daysLost && `lose ${counted(daysLost, "day")}`,
    fastDays && `fast for ${counted(fastDays, "day")}`,
    slowDays && `slow for ${counted(slowDays, "day")}`,
    prices && "news of prices",
    stockDays && `${signed(stockDays)} days of your stock`,
    rivalStockDays && `${signed(rivalStockDays)} days of ${adversary}'s stock`,
    seat && { you: "the seat", adversary: `the seat to ${adversary}`, both: "half of the seat" }[seat],
  ];
  return parts.filter(Boolean).join(", ");
}

/** Returns the days to be spent in port. */
export function choose(voyage: Voyage, index: number): number {
  const [card, ...rest] = voyage.cards;
  const choice = card?.choices[index];
  if (!card || !choice || !canAfford(voyage, choice)) return 0;
  voyage.cards = rest;
  if (choice.outcomes.length === 0) return 0;
  let roll = 100 * fraction(voyage.luck.encounters);
  const outcome = choice.outcomes.find(({ chance }) => (roll -= chance) < 0) ?? itemAt(choice.outcomes, 0);
  const effects = effectsText(voyage, outcome);
  announce(voyage, card.title, effects ? `${outcome.text} (${effects})` : outcome.text);
  befall(voyage, outcome);
  return voyage.port === null ? 0 : (outcome.daysLost ?? 0);
}

function befall(voyage: Voyage, outcome: Outcome): void {
  const {
    money = 0,
    debt,
    cargoLost,
    cargoGained,
    standing,
    fastDays,
    slowDays,
    later,
    piratesGoneDays,
  } = outcome;
  const day = dayAt(voyage.ticks);
  voyage.money = Math.max(0, voyage.money + money);
  if (debt) owe(voyage, debt);
  if (cargoLost) loseCargo(voyage, cargoLost / 100);
  if (cargoGained) {
    const good = localGood(voyage);
    const { units, cost } = itemAt(voyage.cargo, good);
    voyage.cargo = voyage.cargo.with(good, { units: units + roomFor(voyage, cargoGained), cost });
  }
  if (standing) changeStanding(voyage, nearestPort(voyage.setup.world, voyage.ship), standing);
  if (fastDays) voyage.pace = { factor: PACES.fast, lastDay: day + fastDays };
  if (slowDays) voyage.pace = { factor: PACES.slow, lastDay: day + slowDays };
  if (outcome.prices) learnPrices(voyage, AGENT_RANGE);
  if (outcome.stockDays) changeStock(voyage, "you", outcome.stockDays);
  if (outcome.rivalStockDays) changeStock(voyage, "adversary", outcome.rivalStockDays);
  if (outcome.seat) giveSeat(voyage, outcome.seat);
  if (later)
    voyage.talesToCome = [
      ...voyage.talesToCome,
      { id: later, day: day + wholeBetween(voyage.luck.encounters, ...LATER_DAYS) },
    ];
  if (piratesGoneDays) {
    voyage.pirates = voyage.pirates.map((pirate) =>
      distance(pirate, voyage.ship) < SIGHT
        ? { ...pirate, chasing: false, satedTicks: piratesGoneDays * TICKS_PER_DAY }
        : pirate,
    );
  }
}
