// Other merchants. They sail at your speed, trade at your prices, and fear the same storms and pirates.
import { between, pick, type Dice } from "../../../engine/dice";
import { distance, itemAt, lowest, type Point } from "../../../engine/numbers";
import { counted } from "../../../engine/words";
import { dayAt, TICKS_PER_DAY } from "./calendar";
import type { Offer, Rival } from "./extras";
import { noticeboardAt, pinUp } from "./port/contracts";
import { depthOf, pressed, quoteOf, tradeFactor } from "./port/market";
import { coverOf, covers, nearestStorm } from "./sea/clouds";
import { dangerFrom, refugeFrom } from "./sea/dodging";
import { speedToward } from "./sea/monsoon";
import { pilot, toward } from "./sea/pilot";
import { PLUNDER_SHARE } from "./sea/pirates";
import { seaDistance } from "./sea/survey";
import { daysBetween, wayBetween } from "./sea/ways";
import { STARTING_HOLD } from "./setup";
import { UPGRADE } from "./ship";
import { fortuneOf, isWrecked, say, type Voyage } from "./voyage";
import { middleOf, type World } from "./world";

const NAMES = ["Mithqal", "Wang", "Chetti"];
/** They move in so many ticks at a time, and look at the sky every so many. */
const STRIDE_TICKS = 3;
const GLANCE_TICKS = 9;
const DAYS_IN_PORT = 2;
const LONGEST_WAY = 45;
const MOST_HOLD = 35;
const PIRATE_REACH = 2;
const SPARED_DAYS = 60;
/** After this long, little is left of what a sale did to the price. */
const GOSSIP_DAYS = 30;

export const worthOf = ({ money, lot }: Rival): number => money + (lot?.cost ?? 0);

export interface Standing {
  /** Null for the player. */
  name: string | null;
  fortune: number;
  isLost: boolean;
}

/** The richest first. */
export function leagueOf(voyage: Voyage): Standing[] {
  const rivals = voyage.rivals.map((rival) => ({
    name: rival.name,
    fortune: worthOf(rival),
    isLost: rival.isLost,
  }));
  return [{ name: null, fortune: fortuneOf(voyage), isLost: isWrecked(voyage) }, ...rivals].sort(
    (a, b) => b.fortune - a.fortune,
  );
}

/** Why the player's cargo fetches less here than it should, if a rival is the reason. */
export function forestalling({ rivalSales, cargo, setup, ticks }: Voyage, port: number): string | null {
  const sale = rivalSales[port];
  if (!sale || itemAt(cargo, sale.good).units === 0) return null;
  const days = dayAt(ticks) - sale.day;
  const when = days === 0 ? "today" : `${counted(days, "day")} ago`;
  const { name } = itemAt(setup.world.goods, sale.good);
  return days > GOSSIP_DAYS ? null : `${sale.name} sold ${name} here ${when}, and spoilt your price.`;
}

/** Each begins in a port of their own, away from the player. */
export function firstRivals({ ports }: World, player: Point, money: number, dice: Dice): Rival[] {
  let free = [...ports.keys()].filter((port) => distance(player, itemAt(ports, port)) > 8);
  return NAMES.slice(0, free.length).map((name) => {
    const port = pick(dice, free);
    free = free.filter((other) => other !== port);
    const place = middleOf(itemAt(ports, port));
    const ship = { port, turns: [], isDodging: false, leavesOn: DAYS_IN_PORT, capacity: STARTING_HOLD };
    return { name, ...place, ...ship, money, lot: null, fee: 0, sparedUntil: 0, isLost: false };
  });
}

/** One tick, in place. */
export function moveRivals(voyage: Voyage): void {
  if (voyage.rivals.length === 0) return;
  studyChart(voyage);
  if (voyage.ticks % STRIDE_TICKS !== 0) return;
  voyage.rivals = voyage.rivals.map((before) => {
    if (before.isLost) return before;
    const rival = { ...before };
    if (rival.turns.length > 0) sail(voyage, rival);
    else if (dayAt(voyage.ticks) >= rival.leavesOn) setOut(voyage, rival);
    return rival;
  });
}

/**
 * The first plans need the way to every port, which would stop the picture for a quarter of a second.
 * The pilot remembers, so it is asked about one port a tick while the rivals are still loading.
 */
function studyChart({ setup: { world }, ticks, rivals }: Voyage): void {
  const to = ticks - 1;
  const harbour = world.ports[to];
  if (!harbour) return;
  for (const rival of rivals)
    if (seaDistance(world.chart, rival, harbour) <= LONGEST_WAY) wayBetween(world, rival.port, to);
}

function sail(voyage: Voyage, rival: Rival): void {
  const { clouds, pirates, ticks, setup } = voyage;
  const day = dayAt(ticks);
  if (ticks % GLANCE_TICKS === 0) steer(voyage, rival);
  const turn = itemAt(rival.turns, 0);
  const { x, y } = toward(rival, turn, (STRIDE_TICKS * speedToward(rival, turn, day)) / TICKS_PER_DAY);
  Object.assign(rival, { x, y });
  if (x === turn.x && y === turn.y && !rival.isDodging) rival.turns = rival.turns.slice(1);
  if (rival.turns.length === 0) return arrive(voyage, rival);

  if (clouds.some((cloud) => cloud.storm && covers(coverOf(cloud), rival))) {
    Object.assign(rival, { isLost: true, lot: null });
    say(voyage, `${rival.name} is lost in a storm, bound for ${itemAt(setup.world.ports, rival.port).name}.`);
  } else if (
    rival.lot &&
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

/** What so many units come to, bought or sold, and the market moves with them. */
function deal(voyage: Voyage, port: number, good: number, units: number): number {
  const { buy, sell } = quoteOf(
    voyage.setup.world,
    pressed(voyage.market, port, good, units / 2),
    port,
    good,
  );
  voyage.market = pressed(voyage.market, port, good, units);
  return Math.abs(units) * (units > 0 ? buy : sell);
}

function arrive(voyage: Voyage, rival: Rival): void {
  const { lot, port, fee } = rival;
  const day = dayAt(voyage.ticks);
  rival.money += fee + (lot ? deal(voyage, port, lot.good, -lot.units) : 0);
  if (lot?.units)
    voyage.rivalSales = { ...voyage.rivalSales, [port]: { name: rival.name, good: lot.good, day } };
  Object.assign(rival, { lot: null, fee: 0, leavesOn: day + DAYS_IN_PORT });
  if (rival.capacity < MOST_HOLD && rival.money > 3 * UPGRADE.price && voyage.setup.days - day > 200) {
    rival.money -= UPGRADE.price;
    rival.capacity += UPGRADE.units;
  }
}

interface Plan {
  to: number;
  good: number;
  units: number;
  offer: Offer | undefined;
  /** The profit that is hoped for, for each day. */
  rate: number;
}

function setOut(voyage: Voyage, rival: Rival): void {
  const { port } = rival;
  const plan = dangerFrom(voyage.clouds)(rival) > 0 ? undefined : bestPlan(voyage, rival);
  if (!plan) return void (rival.leavesOn = dayAt(voyage.ticks) + 1);
  const { to, good, units, offer } = plan;
  const cost = deal(voyage, port, good, units);
  Object.assign(rival, {
    money: rival.money - cost,
    lot: { good, units, cost },
    fee: offer?.fee ?? 0,
    port: to,
  });
  rival.turns = wayBetween(voyage.setup.world, port, to);
  const board = noticeboardAt(voyage, port);
  if (offer)
    pinUp(voyage, port, {
      ...board,
      offers: board.offers.filter((each) => each !== offer),
      takenBy: rival.name,
    });
}

/** They know this port's prices and offers, and of the others only what they usually pay. */
function bestPlan(voyage: Voyage, rival: Rival): Plan | undefined {
  const { world } = voyage.setup;
  const { chart, ports, goods } = world;
  const { port } = rival;
  const { offers } = noticeboardAt(voyage, port);
  // The average price of a full hold, which no smaller lot passes.
  const dearest = goods.map(
    (_, good) => quoteOf(world, pressed(voyage.market, port, good, rival.capacity / 2), port, good).buy,
  );
  const plans = [...ports.keys()]
    .filter((to) => to !== port && seaDistance(chart, rival, itemAt(ports, to)) <= LONGEST_WAY)
    .flatMap((to) => {
      const offer = offers.slice(1).find((each) => each.to === to);
      const days =
        (daysBetween(world, port, to, dayAt(voyage.ticks)) + 8) * between(voyage.luck.rivals, 0.8, 1.25);
      return goods.map(({ price }, good) => {
        const depth = depthOf(world, voyage.market, good);
        const units = Math.min(
          rival.capacity - (offer?.units ?? 0),
          Math.floor(rival.money / itemAt(dearest, good)),
        );
        const fetches = (0.95 * price * tradeFactor(itemAt(ports, to), good)) / (1 + units / 2 / depth);
        return {
          to,
          good,
          units,
          offer,
          rate: (units * (fetches - itemAt(dearest, good)) + (offer?.fee ?? 0)) / days,
        };
      });
    });
  return lowest(plans, ({ rate }) => -rate);
}
