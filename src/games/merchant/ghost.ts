import { isDeepStrictEqual } from "node:util";
import type { Point } from "../../engine/numbers";
import { commandsByTick, type GameRecord } from "../../engine/record";
import { slow } from "../../engine/slow-work";
import { counted } from "../../engine/words";
import { dayAt, TICKS_PER_DAY } from "./rules/calendar";
import { type Merchant, merchant } from "./rules/game";
import { optionsOf } from "./rules/rule-sets";
import { SCENARIOS } from "./rules/scenarios";
import { daysBetweenSamples, type Setup, type Terms } from "./rules/setup";
import { fortuneOf, type Voyage } from "./rules/voyage";
import type { World } from "./rules/world";
// A finished voyage, sailed again beside the player's own.

/** The voyage as it ended, and how it began. */
export interface Ghost {
  setup: Setup;
  seed: number;
  end: Voyage;
}

export interface GhostSighting extends Point {
  /** The way that it is heading. */
  way: Point;
  fortune: number;
}

/** Of a record that can be trusted. */
export const endOf = slow(
  "voyage's end",
  (record: GameRecord<Merchant>): Voyage => {
    let voyage = merchant.start(record.setup, record.seed);
    for (const commands of commandsByTick(record)) voyage = merchant.step(voyage, commands).state;
    return voyage;
  },
  ({ seed, commands, timeline }) => [seed, commands, timeline],
);

/** What makes two voyages of one seed the same, by the words for it. */
function conditionsOf(
  { scenario, daily, days, money, startPort }: Terms,
  world: World,
): Record<string, string> {
  return {
    voyage: daily ? `the daily of ${daily.date}` : SCENARIOS[scenario].title,
    length: counted(days, "day"),
    money: money === null ? "the usual money" : counted(money, "dinar"),
    start: startPort === null ? "the usual port" : (world.ports[startPort]?.name ?? ""),
  };
}

/** How the ghost's voyage differs from one of the same seed, or null if it does not. */
export function differenceFrom({ setup }: Ghost, terms: Terms): string | null {
  const [its, ours] = [conditionsOf(setup, setup.world), conditionsOf(terms, setup.world)];
  const name = Object.keys(its).find((each) => its[each] !== ours[each]);
  return name ? `its ${name} is ${its[name]}, not ${ours[name]}` : null;
}

/** The first of the data files in which the ghost's world is not this one, if any. */
export function otherDataFile({ setup }: Ghost, world: World): string | undefined {
  const { pacesTales, dealsTrade } = optionsOf(setup);
  // Older rules never met what has been added since.
  const met = (each: World): Record<string, unknown> => ({
    "chart.txt": each.chart,
    "goods.json": each.goods,
    "ports.json": each.ports.map((port) => (dealsTrade ? port : { ...port, mayExport: [], mayWant: [] })),
    "encounters.json": each.tales.filter(({ since }) => pacesTales || !since),
    "twists.json": dealsTrade ? each.twists : [],
  });
  const [its, ours] = [met(setup.world), met(world)];
  return Object.keys(its).find((file) => !isDeepStrictEqual(its[file], ours[file]));
}

/** Once its voyage is over, it stays where that ended. */
export function ghostAt({ end }: Ghost, ticks: number): GhostSighting {
  const { track, wealth } = daysBetweenSamples(end.setup);
  const samples = ticks / TICKS_PER_DAY / track;
  const placeAt = (sample: number): Point => end.track[Math.floor(sample)] ?? end.ship;
  const [from, to] = [placeAt(samples), placeAt(samples + 1)];
  const way = { x: to.x - from.x, y: to.y - from.y };
  return {
    x: from.x + (samples % 1) * way.x,
    y: from.y + (samples % 1) * way.y,
    way,
    fortune:
      (ticks < end.ticks ? end.wealth[Math.floor(dayAt(ticks) / wealth)] : undefined) ?? fortuneOf(end),
  };
}
