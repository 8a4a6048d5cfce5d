// For `npm run mutate`, which adds the files to mutate and their tests: see tools/mutation/main.ts.
module.exports = {
  testRunner: "jest",
  jest: {
    enableFindRelatedTests: false,
    config: {
      globalSetup: null,
      runner: "<rootDir>/tools/mutation/runner.js",
      // Stryker loads this one itself, and does not know <rootDir>.
      testEnvironment: require.resolve("./tools/mutation/environment.js"),
      moduleNameMapper: { "/support/command$": "<rootDir>/tools/mutation/no-command.js" },
    },
  },
  // A timeout counts as caught, so a busy machine must not cause one.
  timeoutFactor: 2,
  timeoutMS: 15_000,
  // Jest keeps some memory from every run.
  maxTestRunnerReuse: 150,
  // ts-jest checks no types here, since tsconfig.json has isolatedModules.
  disableTypeChecks: false,
  ignorePatterns: ["/docs", "/release", "/reports"],
  reporters: ["clear-text", "progress", "html", "json"],
  clearTextReporter: { reportTests: false, logTests: false },
};
