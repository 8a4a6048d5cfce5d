// A replay's sound, as it would be heard at its own speed.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { Refusal } from "../../engine/refusal";
import { Throttle } from "../../sound/cue";
import { makeWav, type TimedCue } from "../../sound/wav";
import type { Disk } from "../../storage/disk/disk";
import { onFile } from "../../storage/disk/files";
import type { Watchable } from "./cast";

/** That is 400 MB. */
const LONGEST_MINUTES = 40;

function cuesOf({ gameModule, replay }: Watchable): TimedCue[] {
  const { film, setup } = replay.record;
  const [ear, throttle] = [gameModule.ear(setup), new Throttle()];
  return Array.from({ length: film.frames }).flatMap((_, frame) => {
    const seconds = frame / film.framesPerSecond;
    return ear
      .hear(replay.scene(frame), gameModule.game.camera.ticksPerFrame)
      .filter((cue) => throttle.allows(cue, 1000 * seconds))
      .map((cue) => ({ ...cue, seconds }));
  });
}

/** It replaces only an earlier WAV file, or an empty one. */
export function writeWav(files: Disk, path: string, watchable: Watchable): void {
  const { path: source, record } = watchable.replay;
  const seconds = record.film.frames / record.film.framesPerSecond;
  if (seconds > 60 * LONGEST_MINUTES)
    throw new Refusal(
      `${source}: is longer than ${LONGEST_MINUTES} minutes, which is the limit for a WAV file`,
    );
  if (files.exists(path) && !onFile(path, "cannot be read", () => isWav(path)))
    throw new Refusal(`${path}: exists and is not a WAV file, so it is left alone`);
  files.write(path, makeWav(cuesOf(watchable), seconds));
}

function isWav(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  const [file, start] = [openSync(path, "r"), Buffer.alloc("RIFF....WAVE".length)];
  const length = readSync(file, start);
  closeSync(file);
  return length === 0 || /^RIFF....WAVE$/s.test(start.toString("latin1"));
}
