import { distance, itemAt, pointInTenths } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import { retire } from "../aims";
import { dayAt, TICKS_PER_DAY } from "../calendar";
import { boardingCard } from "../cards/boarding";
import { meetTale } from "../cards/encounters";
import { keepContest } from "../guild/second-year";
import { forfeit } from "../port/contracts";
import { chargeInterest, sendBailiffs } from "../port/lender";
import { nextDay } from "../port/market";
import { putIn } from "../port/port-call";
import { rigOf } from "../port/shipyard";
import { loseCargo } from "../port/trade";
import { worthOf } from "../rivals/league";
import { chargeRivals, moveRivals } from "../rivals/rivals";
import { optionsOf } from "../rule-sets";
import { daysBetweenSamples } from "../setup";
import {
  diceFor,
  end,
  fortuneOf,
  isOpen,
  notePeak,
  say,
  unitsAboard,
  type Voyage,
  type VoyageEvent,
} from "../voyage";
import { HARBOUR_REACH, landfall, middleOf, seasonDay } from "../world";
import { coverOf, covers, drift } from "./clouds";
import { speedToward, windAt } from "./monsoon";
import { toward } from "./pilot";
import { boards, CHASING_SPEEDS, PLUNDER_SHARE, prowl, sated } from "./pirates";

/** A ship has to get this far from the port that it left before it can enter again by chance. */
const CLEAR_OF_PORT = 2.5;

/** One tick of the world, in place, with the ship at sea or in port. */
export function passTime(voyage: Voyage, events: VoyageEvent[]): void {
  const { setup, dice } = voyage;
  const day = dayAt(++voyage.ticks);
  voyage.clouds = drift(voyage.clouds, voyage.ship, diceFor(voyage, "clouds", voyage.ticks, dice));
  if (voyage.ticks % TICKS_PER_DAY === 0) dawn(voyage, day);

  const season = seasonDay(setup.world, day);
  if (voyage.port === null) sail(voyage, season, events);
  moveRivals(voyage);
  const prey = voyage.port === null && unitsAboard(voyage) > 0 ? voyage.ship : null;
  const speed = CHASING_SPEEDS[isOpen(voyage, "encounters") ? "swift" : "slow"];
  const whims = diceFor(voyage, "pirates", voyage.ticks, dice);
  voyage.pirates = voyage.pirates.map((pirate) =>
    prowl(pirate, prey, setup.world.chart, season, whims, speed),
  );
  if (voyage.pirates.some((pirate) => boards(pirate, voyage.ship))) {
    if (optionsOf(setup).hasExtras) voyage.cards = [...voyage.cards, boardingCard(voyage)];
    else plunder(voyage);
  }
  weatherTheSky(voyage);
  if (day >= setup.days && !voyage.ending) retire(voyage);
}

export function weatherTheSky(voyage: Voyage): void {
  const isUnderStorm = voyage.clouds.some((cloud) => cloud.storm && covers(coverOf(cloud), voyage.ship));
  if (voyage.port === null && isUnderStorm) end(voyage, "storm");
}

function dawn(voyage: Voyage, day: number): void {
  const { setup, ship } = voyage;
  voyage.market = nextDay(voyage.market, setup, day, diceFor(voyage, "markets", day, voyage.dice));
  if (optionsOf(setup).hasExtras) keepExtras(voyage, day);
  if (day % daysBetweenSamples(setup).wealth === 0) noteWealth(voyage);
  const season = seasonDay(setup.world, day);
  const wind = windAt(ship, season);
  if (wind === windAt(ship, season - 1) || voyage.ending) return;
  say(
    voyage,
    wind === "calm" ? "The monsoon has died away." : `The monsoon has turned: it now blows from the ${wind}.`,
  );
}

function noteWealth(voyage: Voyage): void {
  voyage.wealth = [...voyage.wealth, fortuneOf(voyage)];
  voyage.rivals = voyage.rivals.map((rival) => ({
    ...rival,
    wealth: [...rival.wealth, worthOf(voyage, rival)],
  }));
}

function sail(voyage: Voyage, season: number, events: VoyageEvent[]): void {
  const { course, ship, setup } = voyage;
  const [turn, ...later] = course?.turns ?? [];
  if (!course || !turn) return;
  voyage.ship = toward(ship, turn, speedToward(ship, turn, season, rigOf(voyage)) / TICKS_PER_DAY);

  const { ports, chart } = setup.world;
  const gapTo = (port: number): number => distance(voyage.ship, middleOf(itemAt(ports, port)));
  if (voyage.clearing !== null && gapTo(voyage.clearing) > CLEAR_OF_PORT) voyage.clearing = null;
  const port = ports.findIndex(
    (harbour, index) =>
      index !== voyage.clearing && gapTo(index) <= HARBOUR_REACH && !landfall(chart, ship, middleOf(harbour)),
  );
  if (port >= 0) {
    putIn(voyage, port);
    events.push({ type: "port call", name: itemAt(ports, port).name });
  } else if (voyage.ship === turn) {
    voyage.course = later.length > 0 ? { ...course, turns: later } : null;
    if (later.length === 0 && course.aground) end(voyage, "aground");
  }
}

function plunder(voyage: Voyage): void {
  const units = loseCargo(voyage, PLUNDER_SHARE);
  voyage.pirates = voyage.pirates.map((pirate) => (pirate.chasing ? sated(pirate) : pirate));
  say(voyage, `Pirates board you, and make off with ${counted(units, "unit")} of cargo.`, true);
}

function keepExtras(voyage: Voyage, day: number): void {
  notePeak(voyage);
  if (day % daysBetweenSamples(voyage.setup).track === 0)
    voyage.track = [...voyage.track, pointInTenths(voyage.ship)];
  forfeit(
    voyage,
    voyage.contracts.filter(({ dueDay }) => day > dueDay),
    "late",
  );
  chargeInterest(voyage);
  chargeRivals(voyage);
  keepContest(voyage, day);
  if (voyage.port === null) meetTale(voyage);
  else sendBailiffs(voyage);
}
