import type { Command } from "commander";
import { chooseGraphics } from "../graphics/look";
import { findReplay } from "../storage/disk/folders";
import { LOCAL_DISK } from "../storage/disk/local-disk";
import { abilitiesOf } from "../terminal/platform";
import { platform, print, warn } from "../terminal/process";
import { makeCast, writeCast, type CastStyle } from "../ui/replay/cast";
import { openReplay, verifiedLines, watchFile, type OpenedReplay } from "../ui/replay/replay-tools";
import { writeWav } from "../ui/replay/soundtrack";
import { savesFolderOf, type CommonFlags } from "./flags";
import { GAMES } from "./games";
import { runPages, settingsFor } from "./pages";

interface ReplayFlags extends CommonFlags {
  verify?: true;
  cast?: string;
  wav?: string;
}

export async function runReplay(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<ReplayFlags>();
  const opened = openReplay(LOCAL_DISK, findReplay(LOCAL_DISK, savesFolderOf(flags), command.args[0]), GAMES);
  if (!flags.verify && flags.cast === undefined && flags.wav === undefined)
    return runPages(flags, [], (context) => watchFile(context, opened));

  if (flags.verify) await printVerified(opened, flags);
  if (flags.cast !== undefined)
    writeCast(LOCAL_DISK, flags.cast, () => makeCast(opened, castStyleFor(flags)));
  if (flags.wav !== undefined) writeWav(LOCAL_DISK, flags.wav, opened);
  return 0;
}

function printVerified(opened: OpenedReplay, { json }: ReplayFlags): Promise<void> {
  const state = opened.replay.verify();
  return print(json ? JSON.stringify(opened.gameModule.report(state)) : verifiedLines(opened).join("\n"));
}

function castStyleFor(flags: ReplayFlags): CastStyle {
  const { theme, ascii, calm } = settingsFor(flags).current;
  // The cast is for other people's terminals, so this one's abilities do not count.
  const { colors } = abilitiesOf({ NO_COLOR: platform.env.NO_COLOR });
  const abilities = { colors, unicode: !ascii };
  const graphics = chooseGraphics(flags.graphics ?? "blocks", abilities);
  if (graphics !== (flags.graphics ?? graphics) && flags.graphics !== "auto")
    warn(`this cast cannot have ${flags.graphics} graphics, so it has ${graphics}`);
  return { look: { ...abilities, theme, graphics }, calm };
}
