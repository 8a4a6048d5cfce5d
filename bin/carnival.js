#!/usr/bin/env node
require("./check-folder");
const bundle = require("./bundle").currentBundle();
if (bundle) {
  require(bundle);
} else {
  // tsx would otherwise obey the tsconfig.json of whichever folder the player is in.
  process.env.TSX_TSCONFIG_PATH = require.resolve("../tsconfig.json");
  require("tsx/cjs");
  require("../src/cli/main.ts");
}
