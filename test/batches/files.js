const { readdirSync, readFileSync } = require("node:fs");
const { join } = require("node:path");

const TESTS = join(__dirname, "..");
const all = readdirSync(TESTS, { recursive: true })
  .filter((path) => path.endsWith(".test.ts"))
  .map((path) => join(TESTS, path))
  .sort();

/** Jest finds snapshots by the file that it ran. */
const runsAlone = (path) => readFileSync(path, "utf8").includes("toMatchSnapshot");

module.exports = { TESTS, alone: all.filter(runsAlone), batched: all.filter((path) => !runsAlone(path)) };
