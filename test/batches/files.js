const { readdirSync, readFileSync } = require("node:fs");
const { availableParallelism } = require("node:os");
const { join } = require("node:path");

const TESTS = join(__dirname, "..");
const all = readdirSync(TESTS, { recursive: true })
  .filter((path) => path.endsWith(".test.ts"))
  .map((path) => join(TESTS, path))
  .sort();

/** Jest finds snapshots by the file that it ran. */
const runsAlone = (path) => readFileSync(path, "utf8").includes("toMatchSnapshot");

/** One for each core, of the four that there are files for. Each has the whole program to load and compile. */
const batches = ["1.js", "2.js", "3.js", "4.js"].slice(0, availableParallelism());

module.exports = {
  TESTS,
  batches,
  alone: all.filter(runsAlone),
  batched: all.filter((path) => !runsAlone(path)),
};
