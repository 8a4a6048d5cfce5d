import { Loop } from "../../engine/loop";
import type { Key, Pointer, Size } from "../../terminal/events";
import type { Picture } from "../render/picture";
import type { Action } from "../stage/actions";
import type { Page } from "../stage/page";
import type { Stage } from "../stage/stage";

/** A few moments between a game and its result, which any key cuts short. The result is already stored. */
export abstract class Interlude implements Page {
  abstract readonly name: string;
  readonly about = ["The game is over. Any key goes on to the result."];
  protected frame = 0;
  private readonly loop: Loop;

  constructor(
    stage: Stage,
    length: { frames: number; perSecond: number },
    protected readonly done: () => void,
  ) {
    this.loop = new Loop(stage.clock, length.perSecond, {
      waits: () => this.frame === length.frames,
      tick: () => (++this.frame === length.frames ? done() : this.advance?.()),
      draw: () => stage.redraw(),
      interrupted: done,
    });
    this.loop.run();
  }

  abstract picture(size: Size): Picture;
  abstract actions(): Action[];
  protected advance?(): void;

  takeKey({ action, seemsHeld }: Key): boolean {
    if (action !== "repeat" && !seemsHeld) this.done();
    return true;
  }

  pointer({ action }: Pointer): void {
    if (action === "click") this.done();
  }

  close(): string[] {
    this.loop.stop();
    return [];
  }
}
