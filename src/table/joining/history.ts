// The ticks that a peer has missed, as the steps of a `history` message.
import type { GameTypes } from "../../engine/game";
import type { Playthrough } from "../../engine/playthrough";
import { commandsByTick, type GameRecord } from "../../engine/record";
import type { TokenBucket } from "../../engine/token-bucket";
import type { JoinableGame } from "./joinable";
import { demand } from "./messages";

export function historyOf<T extends GameTypes>(
  game: JoinableGame<T>,
  record: GameRecord<T>,
  fromTick: number,
): number[] {
  const steps: number[] = [];
  for (const commands of [...commandsByTick(record)].slice(fromTick)) {
    for (const command of commands) steps.push(game.encode(command));
    const last = steps.at(-1) ?? 0;
    if (last < 0) steps[steps.length - 1] = last - 1;
    else steps.push(-1);
  }
  return steps;
}

/** Each tick and command is paid for from `effort`, so that a host cannot keep the peer busy. */
export function catchUp<T extends GameTypes>(
  game: JoinableGame<T>,
  playthrough: Playthrough<T>,
  steps: readonly number[],
  effort: TokenBucket,
): void {
  for (const step of steps) {
    effort.spend(Math.max(1, -step));
    demand(!effort.exhausted);
    if (step >= 0) {
      const command = game.decode(step);
      demand(command !== undefined);
      playthrough.send(command);
    }
    for (let tick = 0; tick < -step; tick++) {
      demand(playthrough.outcome === null);
      playthrough.tick();
    }
  }
}
