// Stryker's plugin for Jest loads every test file for every mutant, and goes on after a failure.
const { default: JestRunner } = require("jest-runner");

/** By path: the names of a file's tests, how long it last took, and when it last caught a mutant. */
const known = new Map();
let runs = 0;

const costOf = ({ path }) => {
  const { milliseconds = 0, caughtAt = -Infinity } = known.get(path) ?? {};
  // Mutants come in the order of the source, so the file that caught the last is likely to catch the next.
  return milliseconds * Math.min(runs - caughtAt, 30);
};

/** Runs only the files that hold a wanted test, the most promising first, until one fails. */
module.exports = class UntilCaught extends JestRunner {
  async runTests(files, watcher) {
    const wanted = new RegExp(this._globalConfig.testNamePattern ?? "", "i");
    let isCaught = false;
    runs++;
    this.on("test-file-failure", () => void (isCaught = true));
    this.on("test-file-success", ([{ path }, { testResults, numFailingTests, perfStats, testExecError }]) => {
      isCaught = numFailingTests > 0 || Boolean(testExecError);
      if (testExecError) return;
      const before = known.get(path);
      known.set(path, {
        // A mutant may change a name, if the name holds a value.
        names: [...new Set([...(before?.names ?? []), ...testResults.map(({ fullName }) => fullName)])],
        milliseconds: perfStats.runtime,
        caughtAt: isCaught ? runs : before?.caughtAt,
      });
    });

    for (const file of files.toSorted((one, other) => costOf(one) - costOf(other))) {
      if (known.get(file.path)?.names.some((name) => wanted.test(name)) === false) continue;
      await super.runTests([file], watcher, { serial: true });
      if (isCaught) return;
    }
  }
};
