import { userInfo } from "node:os";
import type { Command } from "commander";
import { tableWord } from "../arcade/hall/words";
import { JoinerApp } from "../arcade/joining/joiner-app";
import { ARCADE_SUBSYSTEM } from "../arcade/joining/messages";
import { Refusal, tolerate } from "../engine/refusal";
import type { Dial } from "../engine/wire";
import { hockeyModule } from "../games/hockey/module";
import { joinTable } from "../games/hockey/screens/remote/join-page";
import { parseArcadeAddress, type ArcadeAddress } from "../net/arcade-address";
import { looksLikeInvitation, parseInvitation } from "../net/invitation";
import type { Session } from "../net/ssh-client";
import { NAMES } from "../storage/profile/names";
import { inputIsTerminal, print, warn } from "../terminal/process";
import type { Context } from "../ui/stage/game-module";
import type { Page } from "../ui/stage/page";
import { settingsFolder } from "../ui/stage/settings";
import type { CommonFlags } from "./flags";
import { GAMES } from "./games";
import { network, runPages } from "./pages";

interface JoinFlags extends CommonFlags {
  table?: string;
  link?: string;
}

export async function runJoin(command: Command): Promise<number> {
  const [target = ""] = command.args;
  const flags = command.optsWithGlobals<JoinFlags>();
  const orUsage = <Value>(parse: () => Value): Value =>
    tolerate(parse, (problem) => command.error(`error: ${problem}`)) as Value;

  if (looksLikeInvitation(target)) {
    orUsage(() => parseInvitation(target));
    if (flags.table !== undefined || flags.link !== undefined)
      command.error("error: --table and --link are for an arcade, and this is an invitation to one table");
    needKeyboard();
    return runPages(flags, [hockeyModule], (context) => joinTable(context, network, target));
  }

  const arcade = orUsage(() => parseArcadeAddress(target));
  const word = orUsage(() => (flags.table === undefined ? undefined : tableWord(flags.table)));
  if (flags.link !== undefined) return linkKey(arcade, flags.link);
  needKeyboard();
  return enterArcade(arcade, word, flags);
}

/** A script's clock does not keep time with anyone. */
function needKeyboard(): void {
  if (!inputIsTerminal()) throw new Refusal("join needs a keyboard, and standard input is not a terminal");
}

function callTo(arcade: ArcadeAddress, name: string, met: (line: string) => void): Promise<Session> {
  const { logInAtArcade } = require("../net/arcade-client") as typeof import("../net/arcade-client");
  return logInAtArcade({
    ...arcade,
    user: arcade.user ?? (name || userInfo().username),
    folder: settingsFolder(),
    met: (fingerprint) => met(`A new arcade, with host key ${fingerprint}`),
  });
}

async function linkKey(arcade: ArcadeAddress, code: string): Promise<number> {
  const { runAtArcade } = require("../net/arcade-client") as typeof import("../net/arcade-client");
  await print(await runAtArcade(await callTo(arcade, "", warn), `link ${code.replace(/^\s*link\s/i, "")}`));
  return 0;
}

function enterArcade(arcade: ArcadeAddress, word: string | undefined, flags: CommonFlags): Promise<number> {
  let app: JoinerApp;
  const open = async ({ stage, profile }: Context): Promise<Page> => {
    const dial: Dial = async () => {
      const session = await callTo(arcade, profile.read(NAMES).you, (line) => void app.parting.push(line));
      return session.openWire(
        ARCADE_SUBSYSTEM,
        "That is not an arcade which Carnival can join. Try plain ssh.",
      );
    };
    app = new JoinerApp({ stage, games: GAMES, dial, word });
    await app.open();
    return app.page;
  };
  return runPages(flags, [hockeyModule], open, () => app);
}
