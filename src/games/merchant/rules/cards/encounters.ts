// Which tale is told, and when.
import { chance, pick, wholeBetween } from "../../../../engine/dice";
import { itemAt } from "../../../../engine/numbers";
import { folded } from "../../../../engine/words";
import { dayAt, monthOf } from "../calendar";
import type { Card } from "../extras";
import { SIDES, warehousesOf } from "../guild/contest";
import { optionsOf } from "../rule-sets";
import { coverOf, nearestStorm, STORM_WARNING } from "../sea/clouds";
import { has } from "../ship";
import { fortuneOf, isOpen, type Voyage } from "../voyage";
import { CHART, nearestPort, seasonDay } from "../world";
import { stakeOf } from "./cards";
import type { Choice, Tale } from "./tales";

/** Of each day at sea, and of each port call. */
const CHANCES = { sea: 1 / 45, port: 1 / 5 };
/** Where tales are paced: the days of quiet after each, and then the same chances. Days at sea far outnumber calls. */
const QUIET_DAYS = [15, 27] as const;
const PACED_CHANCES = { sea: 1 / 8, port: 1 };
/** How much likelier a tale is for each thing that it belongs to, since it can be told so seldom. */
const WEIGHTS = { port: 6, contest: 5, cargo: 3, months: 2 };
/** The percentage that the right fitting moves from the last outcome to the first. */
const HELP = 25;

/** Called at dawn at sea, and on entering a port. Nobody has time for a tale with a storm near. */
export function meetTale(voyage: Voyage): void {
  const { setup, ship, talesToCome, talesTold } = voyage;
  const { pacesTales } = optionsOf(setup);
  const day = dayAt(voyage.ticks);
  if (!isOpen(voyage, "encounters") || voyage.cards.length > 0 || (pacesTales && day < voyage.nextTaleDay))
    return;
  if (voyage.port === null && nearestStorm(voyage.clouds.map(coverOf), ship, STORM_WARNING)) return;

  const here = setup.world.tales.filter((tale) => (pacesTales || !tale.since) && canHappen(voyage, tale));
  const due = here.find((tale) => talesToCome.some((sequel) => sequel.id === tale.id && sequel.day <= day));
  const tale = due ?? freshTale(voyage, here);
  if (!tale) return;
  voyage.talesToCome = talesToCome.filter(({ id }) => id !== tale.id);
  voyage.talesTold = [...talesTold, tale.id];
  voyage.cards = [cardOf(voyage, tale)];
  if (pacesTales) voyage.nextTaleDay = day + wholeBetween(voyage.luck.encounters, ...QUIET_DAYS);
}

export function canHappen(voyage: Voyage, tale: Tale): boolean {
  const {
    setup: { world },
    ship,
    cargo,
    contest,
  } = voyage;
  const { west = 0, east = CHART.width, leastFortune = -Infinity, mostFortune = Infinity } = tale;
  const isWithin = (value: number, least: number, most: number): boolean => value >= least && value <= most;
  return (
    tale.where === (voyage.port === null ? "sea" : "port") &&
    isWithin(ship.x, west, east) &&
    isWithin(fortuneOf(voyage), leastFortune, mostFortune) &&
    (!tale.port || folded(tale.port) === folded(itemAt(world.ports, nearestPort(world, ship)).name)) &&
    (!tale.cargo ||
      world.goods.some(({ name }, good) => name === tale.cargo && itemAt(cargo, good).units > 0)) &&
    (!tale.months || tale.months.includes(monthOf(seasonDay(world, dayAt(voyage.ticks))))) &&
    (!tale.contest || SIDES.every((side) => warehousesOf(contest, side).length > 0))
  );
}

function freshTale(voyage: Voyage, here: readonly Tale[]): Tale | null {
  const { setup, talesTold, luck } = voyage;
  const sequels = sequelsIn(setup.world.tales);
  const fresh = here.filter(({ id }) => !talesTold.includes(id) && !sequels.has(id));
  const odds = (optionsOf(setup).pacesTales ? PACED_CHANCES : CHANCES)[voyage.port === null ? "sea" : "port"];
  if (fresh.length === 0 || !chance(luck.encounters, odds)) return null;
  return pick(
    luck.encounters,
    fresh.flatMap((tale) => Array<Tale>(weightOf(tale)).fill(tale)),
  );
}

const weightOf = (tale: Tale): number =>
  Object.entries(WEIGHTS).reduce((weight, [field, factor]) => (field in tale ? weight * factor : weight), 1);

export const sequelsOf = ({ choices }: Tale): string[] =>
  choices.flatMap(({ outcomes }) => outcomes.flatMap(({ later }) => later ?? []));

/** The ids of those that are told only after another. */
export const sequelsIn = (tales: readonly Tale[]): Set<string> => new Set(tales.flatMap(sequelsOf));

export function cardOf(voyage: Voyage, { title, text, choices }: Tale): Card {
  const { world } = voyage.setup;
  const named = (words: string): string =>
    words
      .replaceAll("{port}", itemAt(world.ports, nearestPort(world, voyage.ship)).name)
      .replaceAll("{rival}", voyage.contest?.adversary ?? "A rival");
  const inDinars = (stakes: number): number => 10 * Math.round((stakes * stakeOf(voyage)) / 10) || 0;
  return {
    title,
    text: named(text),
    choices: choices.map((choice) => ({
      label: choice.label,
      outcomes: helped(voyage, choice).map((outcome) => ({
        ...outcome,
        text: named(outcome.text),
        ...(outcome.money !== undefined && { money: inDinars(outcome.money) }),
        ...(outcome.debt !== undefined && { debt: inDinars(outcome.debt) }),
      })),
    })),
  };
}

function helped(voyage: Voyage, { helpedBy, outcomes }: Choice): Choice["outcomes"] {
  const last = outcomes.length - 1;
  if (!helpedBy || !has(voyage, helpedBy) || last === 0) return outcomes;
  const moved = Math.min(HELP, itemAt(outcomes, last).chance);
  const shifted = outcomes.map((outcome, index) => ({
    ...outcome,
    chance: outcome.chance + (index === 0 ? moved : index === last ? -moved : 0),
  }));
  return shifted.filter(({ chance }) => chance > 0);
}
