import type { Command } from "commander";
import { Refusal, tolerate } from "../engine/refusal";
import { hockeyModule } from "../games/hockey/module";
import { joinTable } from "../games/hockey/screens/remote/join-page";
import { parseInvitation } from "../net/invitation";
import { inputIsTerminal } from "../terminal/process";
import type { CommonFlags } from "./flags";
import { network, runPages } from "./pages";

export function runJoin(command: Command): Promise<number> {
  const [invitation = ""] = command.args;
  tolerate(
    () => parseInvitation(invitation),
    (problem) => command.error(`error: ${problem}`),
  );
  // A script's clock does not keep time with anyone.
  if (!inputIsTerminal()) throw new Refusal("join needs a keyboard, and standard input is not a terminal");
  return runPages(command.optsWithGlobals<CommonFlags>(), [hockeyModule], (context) =>
    joinTable(context, network, invitation),
  );
}
