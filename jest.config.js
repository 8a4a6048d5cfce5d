module.exports = {
  preset: "ts-jest",
  roots: ["<rootDir>/test"],
  // Generous, so that a slow machine is only slow: no test measures speed.
  testTimeout: 120_000,
};
