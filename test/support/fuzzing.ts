// FUZZ_RUNS and FUZZ_SEED lengthen and vary the search: see `npm run fuzz`.
import fc from "fast-check";

export const RUNS = Number(process.env.FUZZ_RUNS ?? 500);
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: RUNS });
