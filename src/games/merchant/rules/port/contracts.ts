// Freight and passengers, to be carried by a date. Keeping your word earns standing at both ends.
import { between, chance, pick, wholeBetween, type Dice } from "../../../../engine/dice";
import { clamp, itemAt, lowest, sum } from "../../../../engine/numbers";
import { counted, grouped } from "../../../../engine/words";
import { dayAt } from "../calendar";
import { effectsOf } from "../dealing/twists";
import type { Contract, Noticeboard, Offer } from "../extras";
import { optionsOf } from "../rule-sets";
import { daysBetween, squaresBetween } from "../sea/ways";
import { has, MOST_CONTRACTS } from "../ship";
import { diceFor, say, unitsAboard, type Voyage } from "../voyage";
import { owe } from "./lender";

export const MOST_STANDING = 5;
/** Where markets tire, fees are lower too, or contracts would be the only way to a fortune. */
const FEE_PER_STANDING = { steady: 0.45, tiring: 0.15 };
export const CABIN_FARES = 2.5;
/** What it costs to be late with a contract, or to give it up in time: a share of the fee, and standing. */
export const BREACHES = { late: { fine: 0.5, standing: 2 }, "given up": { fine: 0.25, standing: 1 } };
type Breach = keyof typeof BREACHES;
const OFFERS = 3;
/** A port in which you stand this well shows you one more. */
const TRUSTED = 2;
const NOTICE_DAYS = 25;
/** In squares. */
const WAY = { shortest: 9, longest: 48 };
const DINARS_A_DAY = 55;
/** The days allowed, for each that a plain ship needs, and to spare. */
const SLACK = { factor: 1.2, days: 6 };

const FREIGHT = [
  "teak",
  "coir",
  "copper",
  "indigo",
  "dates",
  "coral",
  "sugar",
  "areca",
  "silk",
  "iron",
  "tin",
  "camphor",
];
const PASSENGERS = [
  "a qadi",
  "pilgrims",
  "a monk",
  "a bride",
  "an envoy",
  "a scribe",
  "a doctor",
  "weavers",
  "a friar",
];

export const standingIn = ({ standing }: Voyage, port: number): number => standing[port] ?? 0;

export function changeStanding(voyage: Voyage, port: number, change: number): void {
  voyage.standing = {
    ...voyage.standing,
    [port]: clamp(standingIn(voyage, port) + change, 0, MOST_STANDING),
  };
}

export const mostContracts = (voyage: Voyage): number => MOST_CONTRACTS + Number(has(voyage, "cabin"));

/** Puts up new offers, if the old ones have been there long enough. */
export function noticeboardAt(voyage: Voyage, port: number): Noticeboard {
  const { setup, ticks, luck } = voyage;
  const today = dayAt(ticks);
  const known = voyage.noticeboards[port];
  if (known && today - known.day < NOTICE_DAYS) return known;
  const day = optionsOf(setup).sharesLuck ? today - (today % NOTICE_DAYS) : today;
  const dice = diceFor(voyage, "contracts", day * setup.world.ports.length + port, luck.contracts);
  const offers = Array.from({ length: OFFERS + 1 }, () => newOffer(voyage, port, day, dice));
  return pinUp(voyage, port, { day, offers: offers.flatMap((offer) => offer ?? []), takenBy: null });
}

export function pinUp(voyage: Voyage, port: number, board: Noticeboard): Noticeboard {
  voyage.noticeboards = { ...voyage.noticeboards, [port]: board };
  return board;
}

/** Of two ports, it is for the one that the wind makes harder, since others will sail to the easier. */
function newOffer({ setup: { world }, twists }: Voyage, from: number, day: number, dice: Dice): Offer | null {
  const { ports } = world;
  const squaresTo = (port: number): number => squaresBetween(world, from, port);
  const near = [...ports.keys()].filter(
    (port) =>
      !itemAt(ports, port).isClosed && squaresTo(port) >= WAY.shortest && squaresTo(port) <= WAY.longest,
  );
  if (near.length === 0 || itemAt(ports, from).isClosed) return null;
  const daysTo = (port: number): number => daysBetween(world, from, port, day);
  const to = lowest([pick(dice, near), pick(dice, near)], (port) => squaresTo(port) / daysTo(port)) ?? from;
  const kind = chance(dice, 0.45) ? "passenger" : "freight";
  const units = kind === "passenger" ? wholeBetween(dice, 1, 2) : wholeBetween(dice, 4, 9);
  const risk = itemAt(ports, to).pirates ? 1.25 : 1;
  const demand = effectsOf(twists)[kind === "passenger" ? "fares" : "freight"] ?? 1;
  const fee = demand * DINARS_A_DAY * daysTo(to) * (0.55 + 0.1 * units) * risk * between(dice, 0.8, 1.25);
  return {
    kind,
    name: pick(dice, kind === "passenger" ? PASSENGERS : FREIGHT),
    from,
    to,
    units,
    fee: 10 * Math.round(fee / 10),
    days: Math.ceil(SLACK.factor * daysTo(to) + SLACK.days),
  };
}

/** What the player is offered in a port, at the fees that their standing and their ship command. */
export function offersAt(voyage: Voyage, port: number): Offer[] {
  const standing = standingIn(voyage, port);
  const perStar = FEE_PER_STANDING[optionsOf(voyage.setup).marketsTire ? "tiring" : "steady"];
  const offers = voyage.noticeboards[port]?.offers ?? [];
  return offers.slice(standing >= TRUSTED ? 0 : 1).map((offer) => {
    const fares = offer.kind === "passenger" && has(voyage, "cabin") ? CABIN_FARES : 1;
    return { ...offer, fee: 10 * Math.round((offer.fee * fares * (1 + perStar * standing)) / 10) };
  });
}

/** `index` is among the offers that the player sees. */
export function accept(voyage: Voyage, port: number, index: number): void {
  const offers = offersAt(voyage, port);
  const [offer, board] = [offers[index], voyage.noticeboards[port]];
  if (!offer || !board) return;
  if (voyage.contracts.length >= mostContracts(voyage))
    return say(voyage, `You can keep only ${mostContracts(voyage)} promises at once.`, true);
  if (unitsAboard(voyage) + offer.units > voyage.capacity)
    return say(voyage, `No room: that takes ${counted(offer.units, "unit")} of hold.`, true);
  voyage.contracts = [...voyage.contracts, { ...offer, dueDay: dayAt(voyage.ticks) + offer.days }];
  pinUp(voyage, port, {
    ...board,
    offers: board.offers.toSpliced(board.offers.length - offers.length + index, 1),
  });
  say(
    voyage,
    `You have ${counted(offer.days, "day")} to bring ${offer.name} to ${portName(voyage, offer.to)}.`,
  );
}

const portName = ({ setup }: Voyage, port: number): string => itemAt(setup.world.ports, port).name;

export function deliver(voyage: Voyage, port: number): void {
  const kept = voyage.contracts.filter(({ to }) => to === port);
  if (kept.length === 0) return;
  const fees = sum(kept.map(({ fee }) => fee));
  voyage.contracts = voyage.contracts.filter(({ to }) => to !== port);
  voyage.money += fees;
  for (const { from } of kept) changeStanding(voyage, from, 1);
  changeStanding(voyage, port, kept.length);
  const what = kept.length > 1 ? `${kept.length} loads` : itemAt(kept, 0).name;
  say(
    voyage,
    `You deliver ${what} to ${portName(voyage, port)} for ${grouped(fees)}. Your standing here rises.`,
  );
}

export const fineFor = ({ fee }: Offer, breach: Breach): number => Math.round(BREACHES[breach].fine * fee);

/** The fine is owed, if it cannot be paid. */
export function forfeit(voyage: Voyage, broken: readonly Contract[], breach: Breach): void {
  for (const contract of broken) {
    const fine = fineFor(contract, breach);
    const paid = Math.min(fine, voyage.money);
    const what = breach === "late" ? "Too late for" : "You give up the contract for";
    voyage.contracts = voyage.contracts.filter((each) => each !== contract);
    voyage.money -= paid;
    if (paid < fine) owe(voyage, fine - paid);
    changeStanding(voyage, contract.from, -BREACHES[breach].standing);
    say(
      voyage,
      `${what} ${portName(voyage, contract.to)}: you lose standing, and a fine of ${grouped(fine)}.`,
      true,
    );
  }
}
