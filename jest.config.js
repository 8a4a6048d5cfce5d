module.exports = {
  preset: "ts-jest",
  roots: ["<rootDir>/test"],
  // Looking Math up through the sandbox makes simulations many times slower.
  sandboxInjectedGlobals: ["Math"],
  // Generous, so that a slow machine is only slow: no test measures speed.
  testTimeout: 120_000,
};
