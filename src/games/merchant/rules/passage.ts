import { distance, itemAt } from "../../../engine/numbers";
import { counted } from "../../../engine/words";
import { dayAt, TICKS_PER_DAY } from "./calendar";
import { coverOf, covers, drift } from "./clouds";
import { nextDay } from "./market";
import { speedToward, windAt } from "./monsoon";
import { toward } from "./pilot";
import { boards, PLUNDER_SHARE, prowl, sated } from "./pirates";
import { takeStock, unload } from "./trade";
import {
  fortuneOf,
  noDealings,
  say,
  unitsAboard,
  type Ending,
  type Voyage,
  type VoyageEvent,
} from "./voyage";
import { HARBOUR_REACH, landfall, middleOf } from "./world";

/** A ship has to get this far from the port that it left before it can enter again by chance. */
const CLEAR_OF_PORT = 2.5;
const WEALTH_SAMPLES = 70;

const LAST_WORDS: Record<Ending, string> = {
  aground: "Your ship has run aground and broken up.",
  storm: "Your ship is lost in a storm, with all hands.",
  retired: "Your voyage is over, and you retire from the sea.",
};

/** One tick of the world, in place, with the ship at sea or in port. */
export function passTime(voyage: Voyage, events: VoyageEvent[]): void {
  const { setup, dice } = voyage;
  const day = dayAt(++voyage.ticks);
  voyage.clouds = drift(voyage.clouds, voyage.ship, dice);
  if (voyage.ticks % TICKS_PER_DAY === 0) dawn(voyage, day);

  if (voyage.port === null) sail(voyage, day, events);
  const prey = voyage.port === null && unitsAboard(voyage) > 0 ? voyage.ship : null;
  voyage.pirates = voyage.pirates.map((pirate) => prowl(pirate, prey, setup.world.chart, day, dice));
  if (voyage.pirates.some((pirate) => boards(pirate, voyage.ship))) plunder(voyage);
  weatherTheSky(voyage);
  if (day >= setup.days) end(voyage, "retired");
}

export function weatherTheSky(voyage: Voyage): void {
  const isUnderStorm = voyage.clouds.some((cloud) => cloud.storm && covers(coverOf(cloud), voyage.ship));
  if (voyage.port === null && isUnderStorm) end(voyage, "storm");
}

export function putIn(voyage: Voyage, port: number): void {
  const { world } = voyage.setup;
  const goal = voyage.course?.goal ?? null;
  voyage.interrupted = goal && "port" in goal && goal.port === port ? null : goal;
  voyage.course = null;
  voyage.port = port;
  voyage.ship = middleOf(itemAt(world.ports, port));
  if (voyage.lastPort !== port) voyage.dealings = noDealings(world);
  voyage.lastPort = port;
  voyage.portCalls++;
  takeStock(voyage, port);
  say(
    voyage,
    `Welcome to ${itemAt(world.ports, port).name}.${voyage.interrupted ? " Enter takes up your course again." : ""}`,
  );
}

function dawn(voyage: Voyage, day: number): void {
  const { setup, ship } = voyage;
  voyage.market = nextDay(voyage.market, setup.world, day, voyage.dice);
  if (day % Math.ceil(setup.days / WEALTH_SAMPLES) === 0)
    voyage.wealth = [...voyage.wealth, fortuneOf(voyage)];
  const wind = windAt(ship, day);
  if (wind === windAt(ship, day - 1)) return;
  say(
    voyage,
    wind === "calm" ? "The monsoon has died away." : `The monsoon has turned: it now blows from the ${wind}.`,
  );
}

function sail(voyage: Voyage, day: number, events: VoyageEvent[]): void {
  const { course, ship, setup } = voyage;
  const [turn, ...later] = course?.turns ?? [];
  if (!course || !turn) return;
  voyage.ship = toward(ship, turn, speedToward(ship, turn, day) / TICKS_PER_DAY);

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
  const before = unitsAboard(voyage);
  voyage.cargo.forEach(({ units }, good) => {
    if (units > 0) unload(voyage, good, Math.ceil(units * PLUNDER_SHARE));
  });
  voyage.pirates = voyage.pirates.map((pirate) => (pirate.chasing ? sated(pirate) : pirate));
  say(
    voyage,
    `Pirates board you, and make off with ${counted(before - unitsAboard(voyage), "unit")} of cargo.`,
    true,
  );
}

export function end(voyage: Voyage, ending: Ending): void {
  if (voyage.ending) return;
  voyage.ending = ending;
  if (ending !== "retired") voyage.cargo = voyage.cargo.map((lot) => ({ ...lot, cost: 0 }));
  voyage.course = null;
  say(voyage, LAST_WORDS[ending], ending !== "retired");
}
