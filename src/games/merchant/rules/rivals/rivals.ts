// Other merchants. They sail at your speed, trade at your prices, and fear the same storms and pirates.
import { pick } from "../../../../engine/dice";
import { distance, itemAt } from "../../../../engine/numbers";
import { dayAt, TICKS_PER_DAY } from "../calendar";
import type { Rival } from "../extras";
import { INTEREST_A_DAY } from "../port/lender";
import { rigFor } from "../port/shipyard";
import { optionsOf } from "../rule-sets";
import { coverOf, covers, nearestStorm } from "../sea/clouds";
import { dangerFrom, refugeFrom } from "../sea/dodging";
import { speedToward } from "../sea/monsoon";
import { pilot, toward } from "../sea/pilot";
import { PLUNDER_SHARE } from "../sea/pirates";
import { wayBetween } from "../sea/ways";
import { has } from "../ship";
import { say, type Voyage } from "../voyage";
import { middleOf, seasonDay } from "../world";
import { type Business, load, unload } from "./business";
import { worthOf } from "./league";
import { SHREWD } from "./shrewd";
import { SIMPLE } from "./simple";

const NAMES = ["Mithqal", "Wang", "Chetti"];
/** They move in so many ticks at a time, and look at the sky every so many. */
const STRIDE_TICKS = 3;
const GLANCE_TICKS = 9;
const DAYS_LOADING = 2;
const PIRATE_REACH = 2;
const SPARED_DAYS = 60;

/** Each begins in a port of their own, away from the player. */
export function firstRivals(player: Voyage, money: number): Rival[] {
  const { setup, luck, capacity, fittings } = player;
  const { ports } = setup.world;
  let free = [...ports.keys()].filter(
    (port) => distance(player.ship, itemAt(ports, port)) > 8 && !itemAt(ports, port).isClosed,
  );
  return NAMES.slice(0, free.length).map((name) => {
    const port = pick(luck.rivals, free);
    free = free.filter((other) => other !== port);
    const place = middleOf(itemAt(ports, port));
    const ship = { port, turns: [], isDodging: false, leavesOn: DAYS_LOADING, capacity, fittings };
    const trade = { money, lot: null, fee: 0, contracts: [], wealth: [] };
    const rival = { name, ...place, ...ship, ...trade, sparedUntil: 0, isLost: false };
    return { ...rival, wealth: [worthOf(player, rival)] };
  });
}

/** One tick, in place. */
export function moveRivals(voyage: Voyage): void {
  if (voyage.rivals.length === 0) return;
  studyChart(voyage);
  if (voyage.ticks % STRIDE_TICKS !== 0) return;
  // Shrewd ones plan in turn, since three plans in one tick would hold up the picture.
  const turn = (voyage.ticks / STRIDE_TICKS) % voyage.rivals.length;
  const { shrewdRivals } = optionsOf(voyage.setup);
  voyage.rivals = voyage.rivals.map((before, index) => {
    if (before.isLost) return before;
    const rival = { ...before };
    if (rival.turns.length > 0) sail(voyage, rival);
    else if (dayAt(voyage.ticks) >= rival.leavesOn && (index === turn || !shrewdRivals))
      setOut(voyage, rival);
    return rival;
  });
}

/**
 * The first plans need the way to every port, which would stop the picture for a quarter of a second.
 * The pilot remembers, so it is asked about one port a tick while the rivals are still loading.
 */
function studyChart({ setup: { world }, ticks, rivals }: Voyage): void {
  const to = ticks - 1;
  if (to < world.ports.length) for (const rival of rivals) wayBetween(world, rival.port, to);
}

function sail(voyage: Voyage, rival: Rival): void {
  const { clouds, pirates, ticks, setup } = voyage;
  const day = dayAt(ticks);
  if (ticks % GLANCE_TICKS === 0) steer(voyage, rival);
  const turn = itemAt(rival.turns, 0);
  const { x, y } = toward(
    rival,
    turn,
    (STRIDE_TICKS * speedToward(rival, turn, seasonDay(setup.world, day), rigFor(rival))) / TICKS_PER_DAY,
  );
  Object.assign(rival, { x, y });
  if (x === turn.x && y === turn.y && !rival.isDodging) rival.turns = rival.turns.slice(1);
  if (rival.turns.length === 0) return arrive(voyage, rival);

  if (clouds.some((cloud) => cloud.storm && covers(coverOf(cloud), rival))) {
    Object.assign(rival, { isLost: true, lot: null });
    say(voyage, `${rival.name} is lost in a storm, bound for ${itemAt(setup.world.ports, rival.port).name}.`);
  } else if (
    rival.lot &&
    !has(rival, "guards") &&
    day >= rival.sparedUntil &&
    pirates.some((pirate) => distance(pirate, rival) < PIRATE_REACH)
  ) {
    const { good, units, cost } = rival.lot;
    const kept = 1 - PLUNDER_SHARE;
    rival.lot = { good, units: Math.floor(kept * units), cost: Math.floor(kept * cost) };
    rival.sparedUntil = day + SPARED_DAYS;
  }
}

function steer({ clouds, setup }: Voyage, rival: Rival): void {
  const { chart, ports } = setup.world;
  const harbour = itemAt(ports, rival.port);
  const isNear = nearestStorm(clouds.map(coverOf), rival, 12) !== null;
  if (!isNear && !rival.isDodging) return;
  const way = rival.isDodging ? (pilot(chart, rival, harbour, ports) ?? rival.turns) : rival.turns;
  const danger = dangerFrom(clouds);
  rival.isDodging = danger(toward(rival, itemAt(way, 0), 2)) > 0 && distance(rival, middleOf(harbour)) > 2;
  rival.turns = rival.isDodging ? [refugeFrom(danger, chart, rival, harbour)] : way;
}

const businessOf = ({ setup }: Voyage): Business => (optionsOf(setup).shrewdRivals ? SHREWD : SIMPLE);

function arrive(voyage: Voyage, rival: Rival): void {
  const business = businessOf(voyage);
  unload(voyage, rival);
  rival.leavesOn = dayAt(voyage.ticks) + business.daysInPort;
  business.spend(voyage, rival);
}

function setOut(voyage: Voyage, rival: Rival): void {
  const venture = dangerFrom(voyage.clouds)(rival) > 0 ? undefined : businessOf(voyage).plan(voyage, rival);
  if (!venture) return void (rival.leavesOn = dayAt(voyage.ticks) + 1);
  load(voyage, rival, venture);
  rival.turns = wayBetween(voyage.setup.world, rival.port, venture.to);
  rival.port = venture.to;
}

/** Each dawn. */
export function chargeRivals(voyage: Voyage): void {
  voyage.rivals = voyage.rivals.map((rival) =>
    rival.money < 0 && !rival.isLost
      ? { ...rival, money: Math.round(rival.money * (1 + INTEREST_A_DAY)) }
      : rival,
  );
}
