import { join } from "node:path";
import { MAX_SEED } from "../engine/dice";
import type { GameTypes } from "../engine/game";
import { Refusal } from "../engine/refusal";
import { nameOfRules } from "../engine/rule-sets";
import { plain } from "../engine/words";
import { localAddresses } from "../net/address";
import { parseInvitation } from "../net/invitation";
import { ChildSpeaker } from "../sound/child-speaker";
import { Backlog } from "../storage/disk/backlog";
import { BIN_FOLDER } from "../storage/disk/files";
import { listSaves, ONE_PLACE_ADVICE, saveFoldersOf, unfinishedFolder } from "../storage/disk/folders";
import { LOCAL_DISK } from "../storage/disk/local-disk";
import { readSave, type SavedGame } from "../storage/saves/saves";
import type { StoredGame } from "../storage/saves/stored-game";
import type { App } from "../terminal/app";
import { hasOnlyKeys } from "../terminal/platform";
import { inputIsTerminal, onExit, platform, runApp, warn } from "../terminal/process";
import type { Network } from "../terminal/table-server";
import type { Context, GameModule } from "../ui/stage/game-module";
import type { Page } from "../ui/stage/page";
import { SettingsFile, settingsFolder } from "../ui/stage/settings";
import { Stage } from "../ui/stage/stage";
import { tellOnce } from "../ui/widgets/dialogs";
import { tell } from "../ui/widgets/questions";
import { randomSeed, savesFolderOf, type CommonFlags, type LookFlags } from "./flags";
import { schemaOf } from "./state-schemas";
import { finishStoring, profileFolderOf, profileFor } from "./storing";

export const network: Network = {
  addresses: localAddresses,
  openServer: (options) =>
    (require("../net/ssh-server") as typeof import("../net/ssh-server")).openSshServer(options),
  dialFor(text) {
    const invitation = parseInvitation(text);
    return () => (require("../net/ssh-client") as typeof import("../net/ssh-client")).dialSsh(invitation);
  },
};

export function settingsFor({ ascii, unicode, theme, graphics, calm, sound }: LookFlags): SettingsFile {
  return new SettingsFile(LOCAL_DISK, settingsFolder(), {
    ...(ascii && { ascii }),
    ...(unicode && { unicode, ascii: false }),
    ...(graphics && { graphics }),
    ...(theme && { theme }),
    ...(calm && { calm }),
    ...(sound !== undefined && { sound }),
  });
}

const NO_MOUSE = "No mouse on Windows before Node 22.17: use the arrows, Tab, Enter and Space.";

/** Runs full-screen pages, from the first that `open` gives. Resolves to the exit code. */
export async function runPages(
  flags: CommonFlags,
  games: readonly GameModule[],
  open: (context: Context) => Page | Promise<Page>,
  appOf = (stage: Stage): App => stage,
): Promise<number> {
  const settings = settingsFor(flags);
  let seeds = 0;
  const nextSeed = (): number =>
    flags.seed === undefined ? randomSeed() : (flags.seed + seeds++) % (MAX_SEED + 1);
  // Scripts that were written before there was a choice must keep their answers.
  const rules = flags.rules ?? (inputIsTerminal() ? "deluxe" : "classic");
  const speaker = new ChildSpeaker(join(BIN_FOLDER, "speaker.js"));
  const options = { json: flags.json === true, date: flags.date, schemaOf, speaker };
  onExit(() => speaker.close());
  let context: Context | undefined;

  try {
    return await runApp(async (frontend) => {
      const { clock } = frontend;
      const backlog = new Backlog(clock);
      const folder = savesFolderOf(flags);
      const profile = profileFor(flags, backlog);
      const stage = new Stage(frontend, settings, profile);
      context = {
        stage,
        clock,
        disk: LOCAL_DISK,
        files: LOCAL_DISK,
        folder,
        backlog,
        profile,
        rules,
        nextSeed,
        network,
        hasPerson: inputIsTerminal(),
      };
      stage.push(await open(context));
      reportSettings(stage, games);
      if (inputIsTerminal() && hasOnlyKeys(platform)) tellOnce(stage, "no mouse", NO_MOUSE);
      return appOf(stage);
    }, options);
  } finally {
    speaker.close();
    if (context) await finishStoring(context);
  }
}

function reportSettings(stage: Stage, games: readonly GameModule[]): void {
  const { problem, path, current } = stage.settings;
  const ofKeys = games.flatMap((game) => game.keyProblems?.(current.keys) ?? []);
  const problems = problem ? [problem] : ofKeys.map((cause) => plain(`${path}: ${cause}`));
  // A dialog would swallow a script's first keys.
  if (!inputIsTerminal()) problems.forEach(warn);
  else if (problems.length > 0)
    tell(stage, problem ? "Your settings are not in use" : "Some of your keys are not in use", problems);
}

/** The game for `--resume`, with or without its file. */
export function savedGameFor<T extends GameTypes>(
  flags: CommonFlags,
  stored: StoredGame<T>,
  file: string | true,
): SavedGame<T> {
  const { name } = stored.game;
  const folder = savesFolderOf(flags);
  const folders = saveFoldersOf({ disk: LOCAL_DISK, folder, profile: { folder: profileFolderOf(flags) } });
  const path = file === true ? listSaves(LOCAL_DISK, folders, name)[0] : file;
  if (path === undefined)
    throw new Refusal(`${unfinishedFolder(folder)}: no saved game of ${name} to resume. ${ONE_PLACE_ADVICE}`);
  const saved = readSave(LOCAL_DISK, path, stored);
  const { setup } = saved.snapshot.record;
  // Plain deluxe takes up a game of any deluxe.
  if (![undefined, setup.rules, nameOfRules(setup.rules)].includes(flags.rules))
    throw new Refusal(
      `${path}: is a ${nameOfRules(setup.rules)} game, and keeps its rules; leave out --rules`,
    );
  return saved;
}
