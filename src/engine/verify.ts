import { FRAMES_PER_REEL, unpackReel, type Film } from "./film";
import type { Game, GameTypes } from "./game";
import { firstDifference, type Difference } from "./patch";
import { firstSnapshot, Playthrough } from "./playthrough";
import { commandsByTick, type GameRecord } from "./record";
import { minutesAndSeconds } from "./words";

const MAX_SHOWN_VALUE = 60;

interface Verdict<T extends GameTypes> {
  state: T["state"];
  /** Where the record and the rules disagree, or null if they never do. */
  parting: string | null;
}

/** Plays the commands again from the setup and seed. A starting state would be too easy to forge. */
export function verify<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  outcome: unknown,
  migrateScene: (scene: unknown) => unknown,
): Verdict<T> {
  const rerun = new Playthrough(game, firstSnapshot(game, record.setup, record.seed));
  for (const commands of commandsByTick(record)) {
    if (rerun.outcome !== null) break;
    // The computer thinks again, so that nobody can claim a win against one that was held still.
    for (const command of commands) if (!game.computer?.controls(record.setup, command)) rerun.send(command);
    rerun.tick();
  }

  const again = rerun.snapshot().record;
  const atEnd = firstDifference(summaryOf(record, outcome), summaryOf(again, rerun.outcome));
  const parting =
    partingOnFilm(record.film, again.film, migrateScene) ??
    partingInCommands(record, again, game.ticksPerSecond) ??
    (atEnd && `at the end, ${describe(atEnd)}`);
  return { state: rerun.state, parting };
}

function summaryOf({ ticks, landmarks, film }: GameRecord<GameTypes>, result: unknown): object {
  return { result, ticks, landmarks, frames: film.frames, framesPerSecond: film.framesPerSecond };
}

function partingInCommands(
  recorded: GameRecord<GameTypes>,
  rerun: GameRecord<GameTypes>,
  ticksPerSecond: number,
): string | null {
  const replayed = commandsByTick(rerun);
  let tick = 0;
  for (const commands of commandsByTick(recorded)) {
    const difference = firstDifference({ commands }, { commands: replayed.next().value });
    if (difference)
      return `at ${minutesAndSeconds(tick / ticksPerSecond)} (tick ${tick}), ${describe(difference)}`;
    tick++;
  }
  return null;
}

function partingOnFilm(recorded: Film, rerun: Film, migrate: (scene: unknown) => unknown): string | null {
  for (let reel = 0; reel < Math.max(recorded.reels.length, rerun.reels.length); reel++) {
    if (recorded.reels[reel] === rerun.reels[reel]) continue;
    // Another zlib may pack the same scenes into other bytes.
    const [shown, replayed] = [scenesOn(recorded, reel), scenesOn(rerun, reel)];
    for (let index = 0; index < Math.max(shown.length, replayed.length); index++) {
      // A scene that lingers is one object, and may be large.
      if (index > 0 && shown[index] === shown[index - 1] && replayed[index] === replayed[index - 1]) continue;
      const difference = firstDifference({ scene: migrate(shown[index]) }, { scene: replayed[index] });
      if (!difference) continue;
      const frame = reel * FRAMES_PER_REEL + index;
      return `at ${minutesAndSeconds(frame / rerun.framesPerSecond)} (frame ${frame}), ${describe(difference)}`;
    }
  }
  return null;
}

function scenesOn(film: Film, reel: number): unknown[] {
  const packed = film.reels[reel];
  return packed === undefined ? [] : unpackReel(packed);
}

function describe({ path, left, right }: Difference): string {
  const show = (value: unknown): string => (JSON.stringify(value) ?? "nothing").slice(0, MAX_SHOWN_VALUE);
  return `${path.join(".")} is recorded as ${show(left)} but playing it again gives ${show(right)}`;
}
