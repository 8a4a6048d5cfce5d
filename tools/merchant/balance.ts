// Sails deluxe voyages with simulated captains, and prints how they fare.
// Arguments: the number of seeds, then sections. FIRST_SEED in the environment says where they begin.
import { itemAt, lowest } from "../../src/engine/numbers";
import { dayAt } from "../../src/games/merchant/rules/calendar";
import type { Step } from "../../src/games/merchant/rules/captain/captain";
import { parOf } from "../../src/games/merchant/rules/captain/par";
import { holds } from "../../src/games/merchant/rules/captain/wishes";
import { type Fitting, FITTINGS } from "../../src/games/merchant/rules/cards/tales";
import { merchant } from "../../src/games/merchant/rules/game";
import { FIRST_DAY, HOLDERS, SIDES, warehousesOf } from "../../src/games/merchant/rules/guild/contest";
import { SCENARIO_NAMES } from "../../src/games/merchant/rules/scenarios";
import { PRICES } from "../../src/games/merchant/rules/ship";
import type { Voyage } from "../../src/games/merchant/rules/voyage";
import { percentile } from "../statistics";
import { SeaCaptain } from "./captain";
import {
  begin,
  isRetired,
  type Kind,
  meanWorth,
  percent,
  report,
  sail,
  shareOf,
  world,
  worth,
} from "./fleet";
import { CAPTAINS, type Character } from "./habits";
import { sailBestLoop } from "./loops";

const [count = "200", ...wanted] = process.argv.slice(2);
const SEEDS = Array.from(
  { length: Number(count) },
  (_, index) => Number(process.env.FIRST_SEED ?? 1) + index,
);

const fleetOf = (character: Character, start: (seed: number) => Voyage): Voyage[] =>
  SEEDS.map((seed) => sail(start(seed), character));
const twoYears = (seed: number): Voyage => begin("voyage", seed);

const portsNamed = (...names: string[]): number[] =>
  names.map((name) => world.ports.findIndex((port) => port.name === name));

const STEADY: Character = { ...CAPTAINS.trader, wishes: [] };
/** Each is a ship in mid-voyage, with 25 units of hold, some fittings already, and 300 days to go. */
const CASES: Record<string, { character: Character; has?: Fitting[]; capacity?: number }> = {
  "hunting pirates": { character: { ...STEADY, piratesWorth: 3000 } },
  "trading freely": { character: STEADY, has: ["guards"] },
  "trading freely, with an agent": { character: STEADY, has: ["guards", "agent"] },
  "between Kilwa and Cambay": {
    character: { ...STEADY, ports: portsNamed("Kilwa", "Cambay") },
    has: ["guards", "agent"],
  },
  "on contracts, with 15 units": {
    character: { ...STEADY, takesContracts: true },
    has: ["guards", "navigator"],
    capacity: 15,
  },
  "new to storms": { character: { ...STEADY, isGreen: true }, has: ["guards"] },
};

/** Each voyage's fortune as a share of its par. A world that has none is given one in the same way. */
function reportAgainstPar(name: string, starts: readonly Voyage[], ends: Voyage[]): void {
  const shares = starts.map(
    (start, index) => worth(itemAt(ends, index)) / (start.par ?? parOf(start)).fortune,
  );
  const spread = [5, 50, 95].map((rank) => percent(percentile(shares, rank))).join(" / ");
  report(name, ends);
  console.log(
    `  of par, 5th / 50th / 95th: ${spread}; under 70% in ${shareOf(shares, (share) => share < 0.7)}`,
  );
}

function searchLoops(kind: Kind): void {
  const starts = SEEDS.map((seed) => begin(kind, seed));
  reportAgainstPar(`${kind}, the best loop`, starts, starts.map(sailBestLoop));
}

const SECTIONS: Record<string, () => void> = {
  captains() {
    for (const name of ["trader", "allRound", "noWarehouses", "careless", "stormBlind"] as const)
      report(name, fleetOf(CAPTAINS[name], twoYears));
  },
  styles() {
    const names = ["freight", "contracts", "armed"] as const;
    const fleets = names.map((name) => report(name, fleetOf(CAPTAINS[name], twoYears)));
    const winners = SEEDS.map((_, index) => lowest(fleets, (fleet) => -worth(itemAt(fleet, index))));
    console.log(
      `seeds won: ${fleets.map((fleet) => winners.filter((winner) => winner === fleet).length).join(", ")}`,
    );
  },
  par() {
    for (const kind of ["short", "daily"] as const) {
      const starts = SEEDS.map((seed) => begin(kind, seed));
      for (const name of ["allRound", "trader", "armed"] as const)
        reportAgainstPar(
          `${kind}, ${name}`,
          starts,
          starts.map((start) => sail(start, CAPTAINS[name])),
        );
    }
  },
  ...Object.fromEntries(
    [...SCENARIO_NAMES, "daily" as const].map((kind) => [`loops-${kind}`, () => searchLoops(kind)]),
  ),
  hold() {
    const starts = SEEDS.map((seed) => begin("short", seed));
    const fleets = [0, 1, 2, 3].map((added) =>
      starts.map((start) => sail(start, { ...CAPTAINS.allRound, wishes: holds(added) })),
    );
    // A wreck is luck, and would drown the difference.
    const isAfloat = (_: Voyage, index: number): boolean =>
      fleets.every((fleet) => isRetired(itemAt(fleet, index)));
    const means = fleets.map((fleet) => meanWorth(fleet.filter(isAfloat)));
    console.log(`short, with 0 to 3 additions to the hold: ${means.join(", ")}`);
  },
  years() {
    const years = SEEDS.map((seed) => {
      let firstYear = 0;
      const watch: Step = (state, commands) => {
        if (dayAt(state.ticks) < FIRST_DAY) firstYear = state.talesTold.length;
        return merchant.step(state, commands).state;
      };
      const end = new SeaCaptain(twoYears(seed), CAPTAINS.allRound, watch).sailToTheEnd();
      return { end, tales: [firstYear, end.talesTold.length - firstYear] };
    }).filter(({ end }) => isRetired(end));
    const median = (figureOf: (year: (typeof years)[number]) => number): number =>
      percentile(years.map(figureOf), 50);
    const held = SIDES.map((side) => median(({ end }) => warehousesOf(end.contest, side).length));
    const seats = HOLDERS.map(
      (holder) => `${holder} ${shareOf(years, ({ end }) => end.contest?.seat === holder)}`,
    );
    report(
      "allRound",
      years.map(({ end }) => end),
    );
    console.log(
      `encounters by year: ${[0, 1].map((year) => median(({ tales }) => itemAt(tales, year))).join(", ")}`,
    );
    console.log(`warehouses: ${held.join(" against ")}; the seat: ${seats.join(", ")}`);
  },

  scenarios() {
    for (const kind of ["debt", "embassy"] as const)
      for (const name of ["allRound", "contracts"] as const)
        report(
          `${kind}, ${name}`,
          fleetOf(CAPTAINS[name], (seed) => begin(kind, seed)),
        );
  },
  fittings() {
    for (const [name, { character, has = [], capacity = 25 }] of Object.entries(CASES)) {
      const meanWith = (...added: Fitting[]): number =>
        meanWorth(
          fleetOf(character, (seed) => ({
            ...begin("voyage", seed, { days: 300, money: 10_000 }),
            capacity,
            fittings: [...has, ...added],
          })),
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
