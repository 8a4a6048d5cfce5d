import type { Clock } from "../engine/clock";
import type { Speaker } from "../sound/cue";
import type { InputEvent, Size } from "./events";

export interface Abilities {
  colors: 0 | 16 | 256;
  unicode: boolean;
  /** True if it draws quadrants and eighth blocks with no seams. */
  joinsBlocks?: boolean;
  /** The ways in which it shows real pixels. */
  images?: ("kitty" | "sixel")[];
  cellPixels?: { width: number; height: number };
}

/** Where an app runs: this terminal, a guest's, or a script. */
export interface Frontend {
  clock: Clock;
  size: Size;
  /** These two may change once the terminal has answered, and `changed` is then called. */
  abilities: Abilities;
  reportsReleases: boolean;
  /** Offers text to the clipboard. A terminal does not say whether it took it. */
  copy?(text: string): void;
  /** Absent where there can be no sound. */
  speaker?: Speaker | undefined;
  /** The picture may be out of date. */
  changed(): void;
  /** These two are for a frontend whose screen nobody may be reading. */
  warn?(message: string): void;
  cameTooSoon?(input: string, waitMs: number): void;
  /** The player has left. The lines stay in the terminal. */
  finish(farewell: readonly string[]): void;
}

/** What a frontend runs: all the screens, seen from outside. */
export interface App {
  handle(event: InputEvent): void;
  /** The escape codes that turn the last frame into the current picture. */
  frame(): string;
  /** The terminal has lost the picture, so the next frame must be a whole one. */
  forgetFrame(): void;
  /** False while the last frame has text that the player should be able to select. */
  readonly wantsMouse: boolean;
  text(): string[];
  report(): object;
  /** The app is being cut short: stop, keep what would be lost, and say what was kept. */
  rescue(): string[];
}

export type OpenApp = (frontend: Frontend) => App;
