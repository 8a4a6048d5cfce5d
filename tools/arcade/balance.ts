// Simulates matches at an arcade, and prints how fair and how sound they are. Name parts, and a count, to run less.
import { sum } from "../../src/engine/numbers";
import { PRACTISED, withMouse, withTaps } from "../hockey/players";
import { percent } from "../hockey/series";
import { TYPICAL } from "../network/path";
import { percentile } from "../statistics";
import { rankCorrelation } from "./simulated-ladder";
import { type Entrant, type MatchTerms, playAtArcade, type SimulatedResult } from "./simulated-match";

const words = process.argv.slice(2);
const MATCHES = Number(words.find((word) => /^\d+$/.test(word)) ?? 1000);

const at = (by: Entrant["by"], roundTrip: number, holdsBackMs?: number): Entrant => ({
  by,
  conditions: { roundTrip, jitter: Math.min(TYPICAL.jitter, roundTrip) },
  holdsBackMs,
});

async function playAll(
  count: number,
  termsOf: (seed: number) => Omit<MatchTerms, "seed">,
): Promise<SimulatedResult[]> {
  const results = [];
  for (let seed = 1; seed <= count; seed++) results.push(await playAtArcade({ ...termsOf(seed), seed }));
  return results;
}

const countOf = (results: SimulatedResult[], isCounted: (result: SimulatedResult) => boolean): number =>
  results.filter(isCounted).length;

async function printShares(count: number, pairs: [Entrant, Entrant][]): Promise<void> {
  const nameOf = ({ by, conditions, holdsBackMs }: Entrant): string =>
    `${by} at ${conditions.roundTrip} ms${holdsBackMs ? `, holding moves ${holdsBackMs} ms` : ""}`;
  for (const entrants of pairs) {
    const results = await playAll(count, () => ({ entrants, player: withMouse(PRACTISED) }));
    const decided = countOf(results, ({ winner }) => winner !== null);
    const share = percent(
      countOf(results, ({ winner }) => winner === 0),
      decided,
    );
    const rated = countOf(results, ({ isRated }) => isRated);
    console.log(
      `${entrants.map(nameOf).join(" v ")}: the first wins ${share}% of ${decided}; ${rated} rated`,
    );
  }
}

const PARTS: Record<string, () => Promise<void> | void> = {
  joiners: () => printShares(MATCHES, [[at("join", 30), at("join", 150)]]),
  edges: () =>
    printShares(MATCHES / 2, [
      [at("join", 30), at("join", 205)],
      [at("ssh", 20), at("ssh", 45)],
      [at("join", 30), at("ssh", 40)],
      [at("join", 75), at("ssh", 20)],
      [at("join", 100), at("ssh", 100)],
    ]),
  holding: () =>
    printShares(
      MATCHES / 2,
      [25, 100].map((ms) => [at("join", 60, ms), at("join", 60)]),
    ),
  async mishaps() {
    const results = await playAll(MATCHES, (seed) => ({
      entrants: [at("join", seed % 151), at("join", (7 * seed) % 151)],
      player: seed % 5 === 0 ? withTaps(PRACTISED) : withMouse(PRACTISED),
      hasMishaps: true,
    }));
    const total = (field: (result: SimulatedResult) => number): number => sum(results.map(field));
    console.log(
      `${total(({ mishaps }) => mishaps)} stalls, drops and restarts: ` +
        `${total(({ states }) => states.disagreed)} of ${total(({ states }) => states.compared)} states disagreed; ` +
        `${countOf(results, ({ isStoredOnce }) => isStoredOnce)} of ${MATCHES} stored once, ` +
        `${countOf(results, ({ isRated }) => isRated)} rated, ${countOf(results, ({ how }) => how !== "played")} forfeited`,
    );
  },
  ratings() {
    const correlations = Array.from({ length: 20 }, (_, seed) => rankCorrelation(100, 30, seed + 1));
    const [least, median] = [0, 50].map((share) => percentile(correlations, share).toFixed(3));
    console.log(
      `Rank correlation of 100 players after 30 matches each, in 20 runs: median ${median}, least ${least}`,
    );
  },
};

async function main(): Promise<void> {
  const wanted = words.filter((word) => word in PARTS);
  for (const [name, run] of Object.entries(PARTS))
    if (wanted.length === 0 || wanted.includes(name)) await run();
}

void main();
