const { basename, relative } = require("node:path");
const { batched, batches, TESTS } = require("./files");

// Their hooks are for every test, and would otherwise belong to the first file that imports them.
require("../support/folders");
require("../support/command");
require("../support/guest");

module.exports = function declareTestsOf(batch) {
  const own = batched.filter((_, index) => batches[index % batches.length] === basename(batch));
  for (const path of own) describe(relative(TESTS, path), () => void require(path));
};
