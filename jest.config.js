module.exports = {
  preset: "ts-jest",
  globalSetup: "<rootDir>/test/support/release.ts",
  roots: ["<rootDir>/test"],
  // Many tests wait on a child process, so the usual one worker fewer than the cores leaves one idle.
  maxWorkers: "100%",
  // Looking Math up through the sandbox makes simulations many times slower.
  sandboxInjectedGlobals: ["Math"],
  // Generous, so that a slow machine is only slow: no test measures speed.
  testTimeout: 120_000,
};
