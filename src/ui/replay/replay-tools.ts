// What can be done with a replay's file: opening, describing, verifying and exporting it.
import { basename } from "node:path";
import type { GameTypes } from "../../engine/game";
import type { Range } from "../../engine/numbers";
import { plain } from "../../engine/words";
import type { Disk } from "../../storage/disk/disk";
import { readEnvelope, REPLAY } from "../../storage/disk/envelope";
import { castPath } from "../../storage/disk/folders";
import { Replay } from "../../storage/saves/replay";
import { gameOf } from "../../storage/saves/stored-game";
import { outOfFooter, type Action } from "../stage/actions";
import type { Context, GameModule, Summary } from "../stage/game-module";
import type { Stage } from "../stage/stage";
import { orExplain } from "../widgets/dialogs";
import { ask, CANCEL, tell } from "../widgets/questions";
import { clipsOf, makeCast, writeCast, type Watchable } from "./cast";
import { ReplayPage } from "./replay-page";

export interface OpenedReplay {
  gameModule: GameModule;
  replay: Replay<GameTypes>;
}

export function openReplay(disk: Disk, path: string, games: readonly GameModule[]): OpenedReplay {
  const fields = readEnvelope(disk, path, REPLAY);
  const gameModule = gameOf(fields, games, path);
  return { gameModule, replay: new Replay(path, fields, gameModule) };
}

export const summaryOf = ({ gameModule, replay }: OpenedReplay): Summary =>
  gameModule.summary(replay.record.setup, replay.scene(replay.record.film.frames - 1));

/** What can be said of a replay once it has been verified. */
export function verifiedLines(opened: OpenedReplay): string[] {
  const { gameModule, replay } = opened;
  const { who, result } = summaryOf(opened);
  const settings = gameModule.settings(replay.record.setup);
  return [
    `Verified: played again, this game of ${gameModule.title} ends exactly as recorded.`,
    `The players: ${who}. The result: ${result}.`,
    `The settings were ${gameModule.leaderboard.brief?.(settings) ?? settings}.`,
  ].map(plain);
}

/** Where casts may be written. */
export interface Casts {
  files: Disk;
  folder: string;
}

export const castsOf = ({ files, folder }: Context): Casts | null => (files ? { files, folder } : null);

/** Only a file from this machine's folders could be a forgery, so one that an arcade recorded needs no verifying. */
export function watchFile(context: Context, opened: OpenedReplay): ReplayPage {
  const { stage } = context;
  const casts = castsOf(context);
  const verify = (): void => {
    if (orExplain(stage, "Not verified", () => opened.replay.verify()))
      tell(stage, "Verified", verifiedLines(opened));
  };
  return new ReplayPage(stage, opened, (frame) =>
    casts
      ? [
          exportAction(stage, opened, casts, basename(opened.replay.path, ".json"), frame),
          outOfFooter({ keys: ["v"], label: "verify it, by playing its moves again", run: verify }),
        ]
      : [],
  );
}

/** The casts go in the saves folder, under names that begin with `name`. */
export function exportAction(
  stage: Stage,
  watched: Watchable,
  { files, folder }: Casts,
  name: string,
  frame: number,
): Action {
  const noun = watched.gameModule.landmarkNoun;
  const answer = (key: string, label: string, suffix: string, chosen?: Range[]): Action => ({
    keys: [key],
    label,
    run: () =>
      orExplain(stage, "Not exported", () => {
        const { theme, ascii, calm } = stage.settings.current;
        // The cast is for other people's terminals, so this one's abilities do not count.
        const look = { colors: 256, unicode: !ascii, theme, graphics: "blocks" } as const;
        const path = castPath(folder, name + suffix);
        writeCast(files, path, () => makeCast(watched, { look, calm }, chosen));
        tell(stage, "Exported", ["asciinema play shows it. It is in", path]);
      }),
  });

  const run = (): void => {
    const clips = clipsOf(watched.replay);
    // The one that is on the screen, or else the next, or else the last.
    const index = Math.min(clips.filter(({ max }) => max < frame).length, clips.length - 1);
    const short = [
      answer("e", `this ${noun}`, `-${noun}-${index + 1}`, clips.slice(index, index + 1)),
      answer("a", `every ${noun}`, `-${noun}s`, clips),
    ];
    const where =
      index < 0 ? `This game has no ${noun}.` : `This is ${noun} ${index + 1} of ${clips.length}.`;
    ask(stage, "Export a cast", where, [
      ...(index < 0 ? [] : short),
      answer("w", "the whole game", ""),
      CANCEL,
    ]);
  };
  return { keys: ["e"], label: "export", help: `export this ${noun}, or all of them, as a short cast`, run };
}
