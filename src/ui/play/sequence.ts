import type { Key, Pointer, Size } from "../../terminal/events";
import type { Picture } from "../render/picture";
import type { Help, Page } from "../stage/page";

/** Takes one place on the stage, and shows there whichever of a game's pages is current. */
export abstract class Sequence implements Page {
  protected abstract page: Page;

  picture(size: Size): Picture {
    return this.page.picture(size);
  }

  help(): Help {
    return this.page.help();
  }

  key(key: Key): void {
    this.page.key(key);
  }

  release(key: Key): void {
    this.page.release?.(key);
  }

  pointer(pointer: Pointer): void {
    this.page.pointer?.(pointer);
  }

  interrupt(): void {
    this.page.interrupt?.();
  }

  uncover(): void {
    this.page.uncover?.();
  }
}
