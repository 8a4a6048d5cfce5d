module.exports = {
  preset: "ts-jest",
  globalSetup: "<rootDir>/test/support/release.ts",
  roots: ["<rootDir>/test"],
  // Many tests wait on a child process, so the usual one worker fewer than the cores leaves one idle.
  maxWorkers: "100%",
  // Looking a global up through the sandbox makes simulations and painting many times slower.
  sandboxInjectedGlobals: [
    ...["Math", "Object", "Array", "Number", "String", "Boolean", "Symbol", "JSON", "Map", "Set", "Infinity"],
    ...[
      "Buffer",
      "Uint8Array",
      "Uint8ClampedArray",
      "Uint16Array",
      "Uint32Array",
      "Int32Array",
      "Float64Array",
    ],
  ],
  // Generous, so that a slow machine is only slow: no test measures speed.
  testTimeout: 120_000,
};
