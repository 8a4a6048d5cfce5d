// Sails seeded voyages with simulated captains, and prints how they fare.
import { itemAt, lowest } from "../src/engine/numbers";
import { merchant } from "../src/games/merchant/rules/game";
import { seaDistance } from "../src/games/merchant/rules/pilot";
import { VOYAGE_DAYS } from "../src/games/merchant/rules/setup";
import { fortuneOf } from "../src/games/merchant/rules/voyage";
import { loadWorld } from "../src/games/merchant/world-files";
import { Captain, type Habits } from "./captain";
import { percentile } from "./statistics";

const SEEDS = Number(process.argv[2] ?? 200);
/** Each pair of ports that might be the best is tried on this many seeds. */
const TRIAL_SEEDS = 3;
const LONGEST_SHUTTLE = 45;
const world = loadWorld();

function sail(habits: Habits, seeds: number): Captain[] {
  return Array.from({ length: seeds }, (_, index) => {
    const captain = new Captain(
      merchant.start({ rules: "deluxe", world, days: VOYAGE_DAYS, money: null, startPort: null }, index + 1),
      habits,
    );
    captain.sailToTheEnd();
    return captain;
  });
}

const retired = (captains: Captain[]): Captain[] =>
  captains.filter(({ voyage }) => voyage.ending === "retired");
const fortunes = (captains: Captain[]): number[] => retired(captains).map(({ voyage }) => fortuneOf(voyage));

/** Among the pairs in which one port exports what the other wants. */
function bestShuttle(): number[] {
  const { ports, chart } = world;
  const supplies = (from: number, to: number): boolean =>
    itemAt(ports, from).exports.some((good) => itemAt(ports, to).wants.includes(good));
  const pairs = ports.flatMap((_, a) => ports.slice(0, a).map((_, b) => [a, b] as [number, number]));
  const likely = pairs.filter(
    ([a, b]) =>
      (supplies(a, b) || supplies(b, a)) &&
      seaDistance(chart, itemAt(ports, a), itemAt(ports, b)) < LONGEST_SHUTTLE,
  );
  const earnings = (route: number[]): number =>
    percentile([0, ...fortunes(sail({ avoidsStorms: true, upgrades: 1, route }, TRIAL_SEEDS))], 50);
  return lowest(likely, (route) => -earnings(route)) ?? [];
}

function row(name: string, captains: Captain[]): object {
  const calls = captains.flatMap(({ affordedAt }) => affordedAt ?? []);
  return {
    captain: name,
    "finishes %": Math.round((1000 * retired(captains).length) / captains.length) / 10,
    "median fortune": percentile(fortunes(captains), 50),
    "port calls": percentile(
      retired(captains).map(({ voyage }) => voyage.portCalls),
      50,
    ),
    "5,000 at call (10/50/90%)": [10, 50, 90].map((share) => percentile(calls, share)).join(" / "),
  };
}

const route = bestShuttle();
const routeName = route.map((port) => itemAt(world.ports, port).name).join(" and ");
const [plain, upgraded] = [0, 1].map((upgrades) => sail({ avoidsStorms: true, upgrades }, SEEDS)) as [
  Captain[],
  Captain[],
];
console.table([
  row("ignores storms", sail({ avoidsStorms: false, upgrades: 4 }, SEEDS)),
  row("no upgrade", plain),
  row("one upgrade", upgraded),
  row("four upgrades", sail({ avoidsStorms: true, upgrades: 4 }, SEEDS)),
  ...[0, 1, 4].map((upgrades) =>
    row(`shuttles ${routeName}, ${upgrades} upgrades`, sail({ avoidsStorms: true, upgrades, route }, SEEDS)),
  ),
]);
