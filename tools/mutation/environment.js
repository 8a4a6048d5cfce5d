const { TestEnvironment } = require("jest-environment-node");
const { NO_COMMAND } = require("./no-command");

/** Skips the rest of a file once a test has failed. A test that starts the command ends there, and passes. */
module.exports = class UntilCaught extends TestEnvironment {
  hasFailed = false;

  handleTestEvent({ name, test }) {
    if (name === "test_start" && this.hasFailed) test.mode = "skip";
    if (name !== "test_done") return;
    test.errors = test.errors.filter((errors) => [errors].flat()[0]?.message !== NO_COMMAND);
    this.hasFailed ||= test.errors.length > 0;
  }
};
