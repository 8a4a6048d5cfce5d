import type { Key, Pointer, Size } from "../../terminal/events";
import type { Panel, Picture } from "../render/picture";
import type { Action } from "./actions";
import type { Page } from "./page";

/** Takes one place on the stage, and shows there whichever page it has chosen. */
export abstract class FramePage implements Page {
  protected abstract get page(): Page;

  picture(size: Size): Picture {
    return this.page.picture(size);
  }

  get name(): string {
    return this.page.name;
  }

  get showsProgress(): boolean {
    return this.page.showsProgress ?? false;
  }

  get about(): readonly string[] {
    return this.page.about;
  }

  actions(): Action[] {
    return this.page.actions();
  }

  footer(size: Size): Panel | undefined {
    return this.page.footer?.(size);
  }

  takeKey(key: Key): boolean {
    return this.page.takeKey?.(key) ?? false;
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
