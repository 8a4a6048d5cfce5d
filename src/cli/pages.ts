import { MAX_SEED } from "../engine/dice";
import type { GameTypes } from "../engine/game";
import { Refusal } from "../engine/refusal";
import { listSaves, savesFolder } from "../storage/folders";
import { SettingsFile, settingsFolder } from "../storage/settings";
import { inputIsTerminal, runApp, warn } from "../terminal/process";
import { tell } from "../ui/dialogs";
import type { Context, GameModule } from "../ui/game-module";
import type { Page } from "../ui/page";
import { Stage } from "../ui/stage";
import { randomSeed, savesFolderOf, type CommonFlags, type LookFlags } from "./flags";

export function settingsFor({ ascii, theme, calm }: LookFlags): SettingsFile {
  return new SettingsFile(settingsFolder(), {
    ...(ascii && { ascii }),
    ...(theme && { theme }),
    ...(calm && { calm }),
  });
}

/** Runs full-screen pages, from the first that `open` gives. Resolves to the exit code. */
export function runPages(
  flags: CommonFlags,
  open: (context: Context) => Page | Promise<Page>,
): Promise<number> {
  const settings = settingsFor(flags);
  let games = 0;
  const nextSeed = (): number =>
    flags.seed === undefined ? randomSeed() : (flags.seed + games++) % (MAX_SEED + 1);

  // Scripts that were written before there was a choice must keep their answers.
  const rules = flags.rules ?? (inputIsTerminal() ? "deluxe" : "classic");

  return runApp(async (frontend) => {
    const stage = new Stage(frontend, settings);
    stage.push(await open({ stage, folder: savesFolderOf(flags), rules, nextSeed }));
    // A dialog would swallow a script's first keys.
    if (settings.problem && inputIsTerminal())
      tell(stage, "Your settings are not in use", [settings.problem]);
    else if (settings.problem) warn(settings.problem);
    return stage;
  }, flags.json === true);
}

/** The page for `--resume`, with or without its file. */
export function resumed<T extends GameTypes>(
  context: Context,
  gameModule: GameModule<T>,
  file: string | true,
): Page {
  const { name } = gameModule.game;
  const path = file === true ? listSaves(context.folder, name)[0] : file;
  if (path === undefined || !gameModule.resume)
    throw new Refusal(`${savesFolder(context.folder)}: no saved game of ${name} to resume`);
  const { readSave } = require("../storage/saves") as typeof import("../storage/saves");
  return gameModule.resume(context, readSave(path, gameModule));
}
