import { makeDice, pick } from "../../../../engine/dice";
import { itemAt } from "../../../../engine/numbers";
import { DICE_STREAMS, noExtras } from "../extras";
import { firstRivals } from "../rivals";
import { optionsOf } from "../rule-sets";
import { firstSky } from "../sea/clouds";
import { firstPirates, offing } from "../sea/pirates";
import { scenarioOf, STARTING_HOLD, type Setup } from "../setup";
import { fortuneOf, noDealings, type Voyage } from "../voyage";
import { middleOf, type Port } from "../world";
import { TERM_DAYS } from "./lender";
import { appetitesOf, LIVELY_DEPTH, openMarket } from "./market";

/** Squares from the home port at which a voyage begins. */
const OFFING = 3;

/** A ship at sea, just off the home port. */
export function fitOut(setup: Setup, seed: number): Voyage {
  const { world, startPort } = setup;
  const { hasExtras, livelyMarkets } = optionsOf(setup);
  const scenario = scenarioOf(setup);
  const dice = makeDice(seed);
  const home = homeOf(setup, seed);
  const ship =
    startPort === null ? offing(world.chart, home, OFFING) : middleOf(itemAt(world.ports, startPort));
  const appetites = livelyMarkets ? appetitesOf(world, makeDice(seed, DICE_STREAMS.markets)) : [];
  const voyage: Voyage = {
    ...noExtras(seed),
    setup,
    ticks: 0,
    ending: null,
    ship,
    course: null,
    interrupted: null,
    haste: null,
    port: null,
    clearing: null,
    lastPort: null,
    dealings: noDealings(world),
    money: setup.money ?? scenario.money,
    capacity: STARTING_HOLD,
    cargo: world.goods.map(() => ({ units: 0, cost: 0 })),
    market: { ...openMarket(world, dice), appetites, depth: livelyMarkets ? LIVELY_DEPTH : 1 },
    ledger: world.ports.map(() => null),
    clouds: firstSky(ship, dice),
    pirates: firstPirates(world),
    dice,
    wealth: [],
    portCalls: 0,
    message: {
      text: `Your hold is empty. Put in to ${home.name} and buy something to sell abroad.`,
      bad: false,
      tick: 0,
    },
  };
  if (hasExtras) {
    voyage.loan = {
      ...voyage.loan,
      owed: scenario.debt,
      dueDay: scenario.aim?.type === "debt" ? setup.days : TERM_DAYS,
    };
    voyage.rivals = firstRivals(world, ship, scenario.money, voyage.luck.rivals);
    voyage.track = [ship];
    voyage.peakFortune = fortuneOf(voyage);
  }
  return { ...voyage, wealth: [fortuneOf(voyage)] };
}

export function homeOf(setup: Setup, seed: number): Port {
  const { ports } = setup.world;
  const { home } = scenarioOf(setup);
  if (setup.daily) return pick(makeDice(seed, DICE_STREAMS.home), ports);
  return ports.find((port) => (home ? port.name === home : port.home)) ?? itemAt(ports, 0);
}
