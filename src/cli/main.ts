import { CommanderError } from "commander";
import { Refusal } from "../engine/refusal";
import { end, guardAgainstLostTerminal, outliveFileSizeLimit, warn } from "../terminal/process";
import { FailedCheck } from "../terminal/script/checks";
import { createProgram } from "./program";

const EXIT = { refused: 1, usage: 2, failedCheck: 3 } as const;

async function main(): Promise<number> {
  let exitCode = 0;
  try {
    await createProgram((code) => (exitCode = code)).parseAsync();
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT.usage;
    if (!(error instanceof Refusal || error instanceof FailedCheck)) throw error;
    warn(error.message);
    return error instanceof Refusal ? EXIT.refused : EXIT.failedCheck;
  }
}

guardAgainstLostTerminal();
outliveFileSizeLimit();
void main().then(end);
