import { statSync } from "node:fs";
import type { GameTypes } from "../../engine/game";
import type { Range } from "../../engine/numbers";
import { Refusal } from "../../engine/refusal";
import { minutesAndSeconds } from "../../engine/words";
import type { Look } from "../../graphics/look";
import type { Disk } from "../../storage/disk/disk";
import { MEGABYTE, readText } from "../../storage/disk/files";
import type { Replay } from "../../storage/saves/replay";
import { STANDARD_SIZE } from "../../terminal/events";
import { Display } from "../render/display";
import { banner } from "../render/picture";
import { dim } from "../render/text";
import type { GameModule } from "../stage/game-module";

const MAX_CAST_BYTES = 200 * MEGABYTE;
const LAST_FRAME_SECONDS = 2;
const CLIP_SECONDS = { before: 4, after: 1 };

export interface Watchable {
  gameModule: Pick<GameModule, "game" | "title" | "sceneView" | "ear" | "landmarkNoun">;
  replay: Replay<GameTypes>;
}

export interface CastStyle {
  look: Look;
  calm: boolean;
}

/** The frames round each landmark, in order. */
export function clipsOf({ record: { landmarks, film } }: Replay<GameTypes>): Range[] {
  return landmarks.map(({ frame }) => ({
    min: Math.max(0, Math.floor(frame - CLIP_SECONDS.before * film.framesPerSecond)),
    max: Math.min(film.frames - 1, Math.floor(frame + CLIP_SECONDS.after * film.framesPerSecond)),
  }));
}

/** Clips of a replay, or all of it, as asciicast v2: a header, then one line of JSON for each change on the screen. */
export function makeCast(
  { gameModule, replay }: Watchable,
  { look, calm }: CastStyle,
  clips?: readonly Range[],
): string {
  const { columns, rows } = STANDARD_SIZE;
  const { film, setup } = replay.record;
  const title = `Carnival: ${gameModule.title}`;
  const display = new Display(STANDARD_SIZE, look);
  const sceneView = gameModule.sceneView(setup);
  const lines = [
    JSON.stringify({ version: 2, width: columns, height: rows, title, env: { TERM: "xterm-256color" } }),
  ];
  let bytes = 0;
  const emit = (seconds: number, output: string): void => {
    bytes += output.length;
    if (bytes > MAX_CAST_BYTES)
      throw new Refusal(`${replay.path}: its cast would pass the limit of ${MAX_CAST_BYTES / MEGABYTE} MB`);
    if (output) lines.push(JSON.stringify([Number(seconds.toFixed(3)), "o", output]));
  };

  emit(0, "\x1b[?25l");
  let [last, shown] = [-1, 0];
  for (const { min, max } of clips ?? [{ min: 0, max: film.frames - 1 }]) {
    for (let frame = Math.max(min, last + 1); frame <= max; last = frame++) {
      const scene = replay.scene(frame);
      sceneView.advance?.(scene, (frame - last) * gameModule.game.camera.ticksPerFrame);
      const picture = sceneView.picture(scene, STANDARD_SIZE, calm);
      const time = minutesAndSeconds(frame / film.framesPerSecond);
      const footer = banner(STANDARD_SIZE, rows - 1, [dim(`${title} · ${time}`)]);
      emit(
        shown++ / film.framesPerSecond,
        display.frame({ ...picture, panels: [...picture.panels, footer] }),
      );
    }
  }
  emit(shown / film.framesPerSecond + LAST_FRAME_SECONDS, `\x1b[m\x1b[${rows};1H\x1b[?25h\r\n`);
  return `${lines.join("\n")}\n`;
}

/** It replaces only an earlier cast. */
export function writeCast(files: Disk, path: string, make: () => string): void {
  if (files.exists(path) && !isCast(path))
    throw new Refusal(`${path}: exists and is not a cast, so it is left alone`);
  files.write(path, make());
}

/** An empty file counts, as one from mktemp would. */
function isCast(path: string): boolean {
  return statSync(path).isFile() && /^(\{"version": ?2,|$)/.test(readText(path, 2 * MAX_CAST_BYTES));
}
