// Stands in for test/support/command.ts. A mutant is active only in Jest's process, so the command cannot show it.
const NO_COMMAND = "The command is not run for a mutant.";

function refuse() {
  throw new Error(NO_COMMAND);
}

module.exports = {
  NO_COMMAND,
  carnival: refuse,
  shell: refuse,
  inTerminal: refuse,
  carnivalInTerminal: refuse,
};
