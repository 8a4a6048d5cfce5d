import { makeDice, pick, type Dice } from "../../src/engine/dice";
import { itemAt } from "../../src/engine/numbers";

interface Species<Candidate> {
  random(dice: Dice): Candidate;
  varied(dice: Dice, parent: Candidate): Candidate;
  /** Higher is better. */
  fitness(candidate: Candidate, seeds: readonly number[]): number;
}

export interface Effort {
  generations: number;
  /** For each candidate, in each generation. */
  matches: number;
}

const SIZES = { founders: 80, parents: 6, children: 18, strangers: 4 };
/** The last parents are told apart by so many times the usual matches. */
const FINAL_TRIAL = 6;
/** Above any that a figure is measured on. */
const FIRST_SEED = 1_000_000;

export const seedsFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

/** The fittest that is found. Each generation plays new seeds, so that no luck is inherited. */
export function evolve<Candidate>(
  { random, varied, fitness }: Species<Candidate>,
  effort: Effort,
): Candidate {
  const dice = makeDice(1);
  let nextSeed = FIRST_SEED;
  const fittest = (candidates: Candidate[], matches: number): Candidate[] => {
    const seeds = seedsFrom((nextSeed += matches * FINAL_TRIAL), matches);
    const rated = candidates.map((candidate) => ({ candidate, rating: fitness(candidate, seeds) }));
    return rated
      .toSorted((a, b) => b.rating - a.rating)
      .slice(0, SIZES.parents)
      .map(({ candidate }) => candidate);
  };
  const strangers = (length: number): Candidate[] => Array.from({ length }, () => random(dice));

  let parents = fittest(strangers(SIZES.founders), effort.matches);
  for (let generation = 0; generation < effort.generations; generation++) {
    const children = Array.from({ length: SIZES.children }, () => varied(dice, pick(dice, parents)));
    parents = fittest([...parents, ...children, ...strangers(SIZES.strangers)], effort.matches);
  }
  return itemAt(fittest(parents, FINAL_TRIAL * effort.matches), 0);
}
