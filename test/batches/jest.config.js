// For `npm test`. Jest loads the program afresh for each file, and V8 then compiles it afresh, which takes a quarter
// of the time. So the test files are dealt into a few batches, and Jest is given those. `npx jest FILE` still runs one.
const { alone, batches } = require("./files");

module.exports = {
  ...require("../../jest.config"),
  rootDir: "../..",
  testMatch: [...batches.map((name) => `<rootDir>/test/batches/${name}`), ...alone],
};
