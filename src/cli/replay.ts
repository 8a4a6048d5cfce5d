import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import { Refusal } from "../engine/refusal";
import { plain } from "../engine/words";
import { chooseGraphics } from "../graphics/look";
import { readText, writeText } from "../storage/files";
import { listReplays, ONE_PLACE_ADVICE, replayPath, replaysFolder } from "../storage/folders";
import { abilitiesOf } from "../terminal/platform";
import { print, warn } from "../terminal/process";
import { makeCast, MAX_CAST_BYTES } from "../ui/menu/cast";
import { openReplay, type OpenedReplay } from "../ui/menu/open-replay";
import { ReplayPage } from "../ui/menu/replay-page";
import { savesFolderOf, type CommonFlags } from "./flags";
import { GAMES } from "./games";
import { runPages, settingsFor } from "./pages";

interface ReplayFlags extends CommonFlags {
  verify?: true;
  cast?: string;
}

export async function runReplay(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<ReplayFlags>();
  const opened = openReplay(findReplay(savesFolderOf(flags), command.args[0]), GAMES);
  if (!flags.verify && flags.cast === undefined)
    return runPages(flags, [], ({ stage }) => new ReplayPage(stage, opened));

  if (flags.verify) await printVerified(opened, flags);
  if (flags.cast !== undefined) writeCast(opened, flags.cast, flags);
  return 0;
}

/** Takes a path, or the name that a top ten gives. */
function findReplay(folder: string, file: string | undefined): string {
  if (file === undefined) {
    const [latest] = listReplays(folder);
    if (!latest)
      throw new Refusal(
        `${replaysFolder(folder)}: no replays yet; every finished game leaves one. ${ONE_PLACE_ADVICE}`,
      );
    return latest;
  }
  return [file, replayPath(folder, file.replace(/\.json$/, ""))].find((path) => existsSync(path)) ?? file;
}

function printVerified({ gameModule, replay }: OpenedReplay, { json }: ReplayFlags): Promise<void> {
  const state = replay.verify();
  if (json) return print(JSON.stringify(gameModule.report(state)));
  const result = JSON.stringify(gameModule.game.outcome(state));
  return print(
    plain(`Verified: ${gameModule.title} (${gameModule.settings(replay.record.setup)}) ends in ${result}`),
  );
}

function writeCast(opened: OpenedReplay, path: string, flags: ReplayFlags): void {
  if (existsSync(path) && !isCast(path))
    throw new Refusal(`${path}: exists and is not a cast, so it is left alone`);
  const { theme, ascii, calm } = settingsFor(flags).current;
  // The cast is for other people's terminals, so this one's abilities do not count.
  const { colors } = abilitiesOf({ NO_COLOR: process.env.NO_COLOR });
  const abilities = { colors, unicode: !ascii };
  const graphics = chooseGraphics(flags.graphics ?? "blocks", abilities);
  if (graphics !== (flags.graphics ?? graphics) && flags.graphics !== "auto")
    warn(`this cast cannot have ${flags.graphics} graphics, so it has ${graphics}`);
  writeText(path, makeCast(opened, { ...abilities, theme, graphics }, calm));
}

/** An empty file counts, as one from mktemp would. */
function isCast(path: string): boolean {
  return statSync(path).isFile() && /^(\{"version": ?2,|$)/.test(readText(path, 2 * MAX_CAST_BYTES));
}
