import { FRAMES_PER_REEL, unpackReel, type Film } from "./film";
import type { Game, GameTypes } from "./game";
import { firstDifference, type Difference } from "./patch";
import { firstSnapshot, Playthrough } from "./playthrough";
import { commandsByTick, type GameRecord } from "./record";
import { minutesAndSeconds } from "./words";

const MAX_SHOWN_VALUE = 60;

export interface Verdict<T extends GameTypes> {
  state: T["state"];
  /** Where the record and the rules disagree, or null if they never do. */
  parting: string | null;
}

/** Plays the commands again from the setup and seed. A starting state would be too easy to forge. */
export function verify<T extends GameTypes>(
  game: Game<T>,
  record: GameRecord<T>,
  outcome: unknown,
): Verdict<T> {
  // The computer's commands are in the record like anyone's, so it gets no mind here.
  const rerun = new Playthrough(game, { ...firstSnapshot(game, record.setup, record.seed), minds: null });
  for (const commands of commandsByTick(record)) {
    if (rerun.outcome !== null) break;
    for (const command of commands) rerun.send(command);
    rerun.tick();
  }

  const difference = firstDifference(outcome, rerun.outcome);
  const parting =
    partingOnFilm(record.film, rerun.snapshot().record.film) ??
    (difference && `at the end, ${describe(difference, "result")}`);
  return { state: rerun.state, parting };
}

function partingOnFilm(recorded: Film, rerun: Film): string | null {
  for (let reel = 0; reel < Math.max(recorded.reels.length, rerun.reels.length); reel++) {
    if (recorded.reels[reel] === rerun.reels[reel]) continue;
    // Another zlib may pack the same scenes into other bytes.
    const [shown, replayed] = [scenesOn(recorded, reel), scenesOn(rerun, reel)];
    for (let index = 0; index < Math.max(shown.length, replayed.length); index++) {
      const difference = firstDifference(shown[index], replayed[index]);
      if (!difference) continue;
      const frame = reel * FRAMES_PER_REEL + index;
      return `at ${minutesAndSeconds(frame / rerun.framesPerSecond)} (frame ${frame}), ${describe(difference, "scene")}`;
    }
  }
  return null;
}

function scenesOn(film: Film, reel: number): unknown[] {
  const packed = film.reels[reel];
  return packed === undefined ? [] : unpackReel(packed);
}

function describe({ path, left, right }: Difference, whole: string): string {
  const show = (value: unknown): string => (JSON.stringify(value) ?? "nothing").slice(0, MAX_SHOWN_VALUE);
  return `${[whole, ...path].join(".")} is recorded as ${show(left)} but the commands give ${show(right)}`;
}
