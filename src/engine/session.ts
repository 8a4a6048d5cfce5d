import type { Clock } from "./clock";
import type { Game, GameTypes } from "./game";
import { Loop } from "./loop";
import { Playthrough, type Snapshot } from "./playthrough";

export interface SessionListener<T extends GameTypes> {
  /** After every tick. */
  ticked(events: readonly T["event"][]): void;
  /** Once after each batch of ticks. */
  draw(): void;
}

/** A playthrough on the loop. It starts paused. */
export class Session<T extends GameTypes> {
  readonly playthrough: Playthrough<T>;
  private readonly loop: Loop;
  private stopped = true;

  constructor(
    game: Game<T>,
    snapshot: Snapshot<T>,
    clock: Clock,
    private readonly listener: SessionListener<T>,
  ) {
    this.playthrough = new Playthrough(game, snapshot);
    this.loop = new Loop(clock, game.ticksPerSecond, {
      waits: () => this.playthrough.waits,
      tick: () => listener.ticked(this.playthrough.tick()),
      draw: () => listener.draw(),
    });
  }

  get state(): T["state"] {
    return this.playthrough.state;
  }

  get paused(): boolean {
    return this.stopped;
  }

  pause(): void {
    this.stopped = true;
    this.loop.stop();
  }

  resume(): void {
    this.stopped = false;
    this.loop.run();
  }

  /** Queues a command for the next tick. */
  send(command: T["command"]): void {
    this.playthrough.send(command);
    if (!this.stopped) this.loop.run();
  }

  /** Lets a new press show at once. */
  hurry(): void {
    this.loop.hurry();
  }

  /** Gives a command a tick of its own, now, even in a pause. For commands that take no game time. */
  act(command: T["command"]): void {
    if (this.playthrough.outcome !== null) return;
    this.playthrough.send(command);
    this.listener.ticked(this.playthrough.tick());
    if (this.playthrough.waits) this.loop.stop();
    else if (!this.stopped) this.loop.run();
    this.listener.draw();
  }
}
