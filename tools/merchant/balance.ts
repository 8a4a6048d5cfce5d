// Sails seeded deluxe voyages with simulated captains, and prints how they fare. Arguments: seeds, then sections.
import { itemAt, lowest, sum } from "../../src/engine/numbers";
import { TICKS_PER_SECOND } from "../../src/games/merchant/rules/calendar";
import { FITTINGS, type Fitting } from "../../src/games/merchant/rules/cards/tales";
import { merchant } from "../../src/games/merchant/rules/game";
import { leagueOf } from "../../src/games/merchant/rules/rivals";
import { SCENARIOS } from "../../src/games/merchant/rules/scenarios";
import { seaDistance } from "../../src/games/merchant/rules/sea/survey";
import { TWO_YEARS, type Setup } from "../../src/games/merchant/rules/setup";
import { PRICES, UPGRADE } from "../../src/games/merchant/rules/ship";
import { fortuneOf, type Voyage } from "../../src/games/merchant/rules/voyage";
import { loadWorld } from "../../src/games/merchant/world-files";
import { percentile } from "../statistics";
import { Captain } from "./captain";
import { CAPTAINS, type Habits } from "./habits";

const [seeds = "200", ...wanted] = process.argv.slice(2);
const SEEDS = Number(seeds);
/** Each pair of ports that might be the best is tried on this many seeds. */
const TRIAL_SEEDS = 2;
const LONGEST_SHUTTLE = 45;
const world = loadWorld();

interface Start {
  setup?: Partial<Setup>;
  change?(voyage: Voyage): Partial<Voyage>;
}

function sail(habits: Habits, { setup, change }: Start = {}, count = SEEDS): Captain[] {
  return Array.from({ length: count }, (_, index) => {
    const voyage = merchant.start({ ...TWO_YEARS, rules: "deluxe", world, ...setup }, index + 1);
    const captain = new Captain({ ...voyage, ...change?.(voyage) }, habits);
    captain.sailToTheEnd();
    return captain;
  });
}

const portsNamed = (...names: string[]): number[] =>
  names.map((name) => world.ports.findIndex((port) => port.name === name));
/** A voyage that is not finished is worth nothing. */
const worth = ({ voyage }: Captain): number => (voyage.ending === "retired" ? fortuneOf(voyage) : 0);
const mean = (captains: Captain[]): number => Math.round(sum(captains.map(worth)) / captains.length);
const share = (captains: Captain[], isCounted: (voyage: Voyage) => boolean): string =>
  `${((100 * captains.filter(({ voyage }) => isCounted(voyage)).length) / captains.length).toFixed(1)}%`;

function report(name: string, captains: Captain[]): Captain[] {
  const retired = captains.filter(({ voyage }) => voyage.ending === "retired");
  const seconds = [0, 1].map((year) => {
    const stretches = captains.flatMap((captain) =>
      captain.stretches.filter(({ day }) => Math.floor(day / 365) === year),
    );
    return percentile(
      stretches.map(({ ticks }) => ticks / TICKS_PER_SECOND),
      50,
    );
  });
  const figures = [
    `finishes ${share(captains, ({ ending }) => ending === "retired")}`,
    `ruined ${share(captains, ({ ending }) => ending === "ruined")}`,
    `aim met ${share(captains, ({ isAimMet }) => isAimMet)}`,
    `median ${percentile(retired.map(worth), 50)}`,
    `tops the league ${share(captains, (voyage) => voyage.ending === "retired" && leagueOf(voyage)[0]?.name === null)}`,
    `calls ${percentile(
      retired.map(({ voyage }) => voyage.portCalls),
      50,
    )}`,
    `seconds at sea ${seconds.join(" / ")}`,
  ];
  console.log(`${name}: ${figures.join(", ")}`);
  return captains;
}

/** Among the pairs in which one port exports what the other wants. */
function bestShuttle(habits: Habits): number[] {
  const { ports, chart } = world;
  const supplies = (from: number, to: number): boolean =>
    itemAt(ports, from).exports.some((good) => itemAt(ports, to).wants.includes(good));
  const pairs = ports.flatMap((_, a) => ports.slice(0, a).map((_, b) => [a, b] as [number, number]));
  const likely = pairs.filter(
    ([a, b]) =>
      (supplies(a, b) || supplies(b, a)) &&
      seaDistance(chart, itemAt(ports, a), itemAt(ports, b)) < LONGEST_SHUTTLE,
  );
  return lowest(likely, (route) => -mean(sail({ ...habits, route }, {}, TRIAL_SEEDS))) ?? [];
}

const STEADY = { avoidsStorms: true, upgrades: 0, piratesWorth: -600 };
/** Each is a ship in mid-voyage, with 25 units of hold, some fittings already, and 300 days to go. */
const CASES: Record<string, { habits: Habits; has?: Fitting[]; capacity?: number }> = {
  "hunting pirates": { habits: { ...STEADY, piratesWorth: 3000 } },
  "trading freely": { habits: STEADY, has: ["guards"] },
  "trading freely, with an agent": { habits: STEADY, has: ["guards", "agent"] },
  "between Kilwa and Cambay": {
    habits: { ...STEADY, route: portsNamed("Kilwa", "Cambay") },
    has: ["guards", "agent"],
  },
  "on contracts, with 15 units": {
    habits: { ...STEADY, takesContracts: true },
    has: ["guards", "navigator"],
    capacity: 15,
  },
  "new to storms": { habits: { ...STEADY, isGreen: true }, has: ["guards"] },
};

const SECTIONS: Record<string, () => void> = {
  captains() {
    for (const name of ["trader", "allRound", "careless", "stormBlind"] as const)
      report(name, sail(CAPTAINS[name]));
  },
  styles() {
    const names = ["freight", "contracts", "armed"] as const;
    const fleets = names.map((name) => report(name, sail(CAPTAINS[name])));
    const winners = Array.from({ length: SEEDS }, (_, seed) =>
      lowest(fleets, (fleet) => -worth(itemAt(fleet, seed))),
    );
    console.log(
      `seeds won: ${fleets.map((fleet) => winners.filter((winner) => winner === fleet).length).join(", ")}`,
    );
  },
  shuttle() {
    const habits = { ...CAPTAINS.freight, upgrades: 2 };
    const route = bestShuttle(habits);
    report(
      `shuttles ${route.map((port) => itemAt(world.ports, port).name).join(" and ")}`,
      sail({ ...habits, route }),
    );
  },
  hold() {
    const holds = [15, 20, 25, 30];
    const fleets = holds.map((capacity) =>
      sail(STEADY, { setup: { days: 150, money: 8000 }, change: () => ({ capacity }) }),
    );
    // A wreck is luck, and would drown the difference.
    const afloat = [...Array(SEEDS).keys()].filter((seed) =>
      fleets.every((fleet) => worth(itemAt(fleet, seed)) > 0),
    );
    const means = fleets.map((fleet) => mean(afloat.map((seed) => itemAt(fleet, seed))));
    const gains = means.slice(1).map((more, index) => `${more - itemAt(means, index)} over ${holds[index]}`);
    console.log(`${UPGRADE.units} more units earn in 150 days: ${gains.join(", ")}`);
  },
  scenarios() {
    for (const scenario of ["short", "debt", "embassy"] as const)
      report(scenario, sail(CAPTAINS.contracts, { setup: { scenario, days: SCENARIOS[scenario].days } }));
  },
  fittings() {
    for (const [name, { habits, has = [], capacity = 25 }] of Object.entries(CASES)) {
      const meanWith = (...added: Fitting[]): number =>
        mean(
          sail(habits, {
            setup: { days: 300, money: 10_000 },
            change: () => ({ capacity, fittings: [...has, ...added] }),
          }),
        );
      const plain = meanWith();
      const gains = FITTINGS.filter((fitting) => !has.includes(fitting))
        .map((fitting) => ({ fitting, gain: meanWith(fitting) - plain - PRICES[fitting] }))
        .sort((a, b) => b.gain - a.gain);
      console.log(`${name}: ${gains.map(({ fitting, gain }) => `${fitting} ${gain}`).join(", ")}`);
    }
  },
};

for (const [name, run] of Object.entries(SECTIONS)) if (wanted.length === 0 || wanted.includes(name)) run();
