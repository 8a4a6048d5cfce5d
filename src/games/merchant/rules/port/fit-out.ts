import { makeDice, pick } from "../../../../engine/dice";
import { itemAt } from "../../../../engine/numbers";
import { dealWorld } from "../dealing/trade-map";
import { dealTwists, effectsOf, type Twist } from "../dealing/twists";
import { DICE_STREAMS, noExtras } from "../extras";
import { firstRivals } from "../rivals/rivals";
import { optionsOf } from "../rule-sets";
import { firstSky } from "../sea/clouds";
import { firstPirates, offing } from "../sea/pirates";
import { isDealt, scenarioOf, type Setup, STARTING_HOLD } from "../setup";
import { fortuneOf, noDealings, type Voyage } from "../voyage";
import { middleOf, type Port } from "../world";
import { TERM_DAYS } from "./lender";
import { appetitesOf, LIVELY_DEPTH, openMarket } from "./market";

/** Squares from the home port at which a voyage begins. */
const OFFING = 3;

/** The setup with its trade dealt, if that is to be. */
function deal(given: Setup, seed: number): { setup: Setup; twists: Twist[] } {
  if (!isDealt(given)) return { setup: given, twists: [] };
  const twists = given.daily ? dealTwists(given.world.twists, makeDice(seed, DICE_STREAMS.twists)) : [];
  const home = given.startPort ?? given.world.ports.indexOf(homeOf(given, seed));
  const world = dealWorld(given.world, home, effectsOf(twists), makeDice(seed, DICE_STREAMS.trade));
  const closed = world.ports.find(({ isClosed }) => isClosed)?.name ?? "";
  return {
    setup: { ...given, world },
    twists: twists.map((twist) => ({ ...twist, text: twist.text.replaceAll("{port}", closed) })),
  };
}

/** A ship at sea, just off the home port. Its setup has the world as it was dealt. */
export function fitOut(given: Setup, seed: number): Voyage {
  const { setup, twists } = deal(given, seed);
  const { world, startPort } = setup;
  const { hasExtras, livelyMarkets, shrewdRivals } = optionsOf(setup);
  const scenario = scenarioOf(setup);
  const {
    money = scenario.money,
    debt = scenario.debt,
    hold = STARTING_HOLD,
    fitting,
    clouds,
  } = effectsOf(twists);
  const dice = makeDice(seed);
  const home = homeOf(setup, seed);
  const ship =
    startPort === null ? offing(world.chart, home, OFFING) : middleOf(itemAt(world.ports, startPort));
  const appetites = livelyMarkets ? appetitesOf(world, makeDice(seed, DICE_STREAMS.markets)) : [];
  const voyage: Voyage = {
    ...noExtras(seed),
    setup,
    twists,
    fittings: fitting ? [fitting] : [],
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
    money: setup.money ?? money,
    capacity: hold,
    cargo: world.goods.map(() => ({ units: 0, cost: 0 })),
    market: { ...openMarket(world, dice), appetites, depth: livelyMarkets ? LIVELY_DEPTH : 1 },
    ledger: world.ports.map(() => null),
    clouds: firstSky(ship, dice, clouds),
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
      owed: debt,
      dueDay: scenario.aim?.type === "debt" ? setup.days : TERM_DAYS,
    };
    voyage.rivals = firstRivals(voyage, shrewdRivals && !scenario.aim ? money - debt : money);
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
