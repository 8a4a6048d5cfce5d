import { Refusal } from "../../engine/refusal";
import { minutesAndSeconds } from "../../engine/words";
import type { Look } from "../../graphics/look";
import { MEGABYTE } from "../../storage/files";
import { STANDARD_SIZE } from "../../terminal/app";
import { Display } from "../display";
import { banner } from "../picture";
import { dim } from "../text";
import type { OpenedReplay } from "./open-replay";

export const MAX_CAST_BYTES = 200 * MEGABYTE;
const LAST_FRAME_SECONDS = 2;

/** A replay as an asciicast v2 file: a header, then one line of JSON for each change on the screen. */
export function makeCast({ gameModule, replay }: OpenedReplay, look: Look, calm: boolean): string {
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
  for (let frame = 0; frame < film.frames; frame++) {
    const seconds = frame / film.framesPerSecond;
    const scene = replay.scene(frame);
    sceneView.advance?.(scene, gameModule.game.camera.ticksPerFrame);
    const picture = sceneView.picture(scene, STANDARD_SIZE, calm);
    const footer = banner(STANDARD_SIZE, rows - 1, [dim(`${title} · ${minutesAndSeconds(seconds)}`)]);
    emit(seconds, display.frame({ ...picture, panels: [...picture.panels, footer] }));
  }
  emit(film.frames / film.framesPerSecond + LAST_FRAME_SECONDS, `\x1b[m\x1b[${rows};1H\x1b[?25h\r\n`);
  return `${lines.join("\n")}\n`;
}
