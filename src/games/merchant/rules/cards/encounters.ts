// Which tale is told, and when.
import { chance, pick } from "../../../../engine/dice";
import { itemAt } from "../../../../engine/numbers";
import { dayAt } from "../calendar";
import type { Card } from "../extras";
import { coverOf, nearestStorm, STORM_WARNING } from "../sea/clouds";
import { has } from "../ship";
import { isOpen, type Voyage } from "../voyage";
import { CHART, nearestPort } from "../world";
import { stakeOf } from "./cards";
import type { Choice, Tale } from "./tales";

/** Of each day at sea, and of each port call. */
const CHANCES = { sea: 1 / 45, port: 1 / 5 };
/** The percentage that the right fitting moves from the last outcome to the first. */
const HELP = 25;

/** Called at dawn at sea, and on entering a port. Nobody has time for a tale with a storm near. */
export function meetTale(voyage: Voyage): void {
  const { setup, ship, talesToCome, talesTold } = voyage;
  const { tales } = setup.world;
  const where = voyage.port === null ? "sea" : "port";
  if (!isOpen(voyage, "encounters") || voyage.cards.length > 0) return;
  if (where === "sea" && nearestStorm(voyage.clouds.map(coverOf), ship, STORM_WARNING)) return;

  const here = tales.filter(
    (tale) => tale.where === where && ship.x >= (tale.west ?? 0) && ship.x <= (tale.east ?? CHART.width),
  );
  const due = here.find((tale) =>
    talesToCome.some(({ id, day }) => id === tale.id && day <= dayAt(voyage.ticks)),
  );
  const fresh = here.filter(({ id }) => !talesTold.includes(id) && !isSequel(id, tales));
  const tale =
    due ??
    (fresh.length > 0 && chance(voyage.luck.encounters, CHANCES[where])
      ? pick(voyage.luck.encounters, fresh)
      : null);
  if (!tale) return;
  voyage.talesToCome = talesToCome.filter(({ id }) => id !== tale.id);
  voyage.talesTold = [...talesTold, tale.id];
  voyage.cards = [cardOf(voyage, tale)];
}

export const isSequel = (id: string, tales: readonly Tale[]): boolean =>
  tales.some(({ choices }) => choices.some(({ outcomes }) => outcomes.some(({ later }) => later === id)));

export function cardOf(voyage: Voyage, { title, text, choices }: Tale): Card {
  const { world } = voyage.setup;
  const named = (words: string): string =>
    words.replaceAll("{port}", itemAt(world.ports, nearestPort(world, voyage.ship)).name);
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
