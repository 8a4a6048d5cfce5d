// Simulates matches across a network, and prints how fair and how smooth they are. The argument is the number of matches.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sum } from "../../src/engine/numbers";
import { RULE_NAMES } from "../../src/engine/rule-sets";
import { LEVELS, type Side } from "../../src/games/hockey/rules/setup";
import { TYPICAL } from "../network/path";
import { percentile } from "../statistics";
import { PRACTISED, withMouse, withTaps } from "./players";
import { playJoined, playOverPlainSsh, type RemoteResult, type Terms } from "./remote-match";
import { DELUXE, percent } from "./series";

const MATCHES = Number(process.argv[2] ?? 1000);
const seedsUpTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const folder = mkdtempSync(join(tmpdir(), "carnival-remote-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** One short round, at each level in turn. */
const termsFor = (seed: number, roundTrip: number): Terms => ({
  setup: { ...DELUXE, level: LEVELS[seed % LEVELS.length] ?? null, rounds: 1, goals: 3 },
  player: withMouse(PRACTISED),
  conditions: { ...TYPICAL, roundTrip },
  seed,
  folder,
});

async function playAll(seeds: number[], termsOf: (seed: number) => Terms): Promise<RemoteResult[]> {
  const results = [];
  for (const seed of seeds) results.push(await playJoined(termsOf(seed)));
  return results;
}

function guestWins(winners: (Side | null)[]): string {
  const decided = winners.filter(Boolean);
  return `${percent(decided.filter((side) => side === "top").length, decided.length)}% of ${decided.length}`;
}

const faults = (results: RemoteResult[]): string =>
  `${results.filter(({ endsAgree }) => !endsAgree).length} disagree, ${sum(results.map(({ goalsTakenBack }) => goalsTakenBack))} goals taken back`;

async function main(): Promise<void> {
  const rough = await playAll(seedsUpTo(MATCHES), (seed) => {
    const terms = termsFor(seed, seed % 301);
    const setup = { ...terms.setup, rules: RULE_NAMES[seed % 2] ?? "deluxe" };
    return { ...terms, setup, player: seed % 5 === 0 ? withTaps(PRACTISED) : terms.player, hasMishaps: true };
  });
  console.log(
    `0 to 300 ms, with ${sum(rough.map(({ mishaps }) => mishaps))} stalls and drops: ${faults(rough)}`,
  );

  for (const roundTrip of [100, 200, 300]) {
    const seeds = seedsUpTo(roundTrip === TYPICAL.roundTrip ? MATCHES : MATCHES / 4);
    const results = await playAll(seeds, (seed) => termsFor(seed, roundTrip));
    const corrections = results.flatMap((result) => result.corrections);
    const figures = [
      `the joiner wins ${guestWins(results.map(({ winner }) => winner))}`,
      `a plain guest ${guestWins(seeds.map((seed) => playOverPlainSsh(termsFor(seed, roundTrip))))}`,
      `puck corrections ${[50, 99].map((share) => percentile(corrections, share).toFixed(2)).join(" / ")} units`,
      faults(results),
    ];
    console.log(`${roundTrip} ms: ${figures.join("; ")}`);
  }
}

void main();
