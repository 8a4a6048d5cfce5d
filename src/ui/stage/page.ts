import type { Key, Pointer, Size } from "../../terminal/events";
import type { Panel, Picture } from "../render/picture";
import type { Action } from "./actions";

/** What `state` and `--json` print. */
export interface Report {
  game: string;
  over: boolean;
  [field: string]: unknown;
}

/** One screen. Pages are stacked on a stage, and the top one gets the input. */
export interface Page {
  /** For scripts, so it never changes. It is listed in the schemas of `data/schemas/`. */
  readonly name: string;
  /** True for a dialog, which leaves the page under it in view. */
  readonly overlay?: boolean;
  /** True while `?` is a character like any other. */
  readonly typing?: boolean;
  /** True for a dialog that holds what the player has typed, and so stays when the page under it moves on. */
  readonly holdsInput?: boolean;
  /** True if it shows what the profile holds, and has no line of its own to say that the profile is damaged. */
  readonly showsProgress?: boolean;
  /** True while it has a game under way. */
  readonly isInPlay?: boolean;
  /** The help's words, above its keys. */
  readonly about: readonly string[];
  picture(size: Size): Picture;
  /** In the order of the footer. */
  actions(): Action[];
  /** In place of the usual row of hints, if it gives one. */
  footer?(size: Size): Panel | undefined;
  /** Sees each key before the actions do, for steering, typing and late keys. True keeps it from them. */
  takeKey?(key: Key): boolean;
  release?(key: Key): void;
  /** Gets whatever no panel took. */
  pointer?(pointer: Pointer): void;
  /** Only a text field takes one. It is a single line. */
  paste?(text: string): void;
  /** Told to every page, on top or not, when the player cannot play for a while, and when they can again. */
  away?(reason: string, isAway: boolean): void;
  /** The stage's look now says all that the terminal can do. */
  detected?(): void;
  report?(): Report;
  /** The player cannot see the page or reach it, so its clock must stop. */
  interrupt?(): void;
  /** The page is on top again. */
  uncover?(): void;
  /** The page is gone for good, even if the program is being killed. Returns lines to leave in the terminal. */
  close?(): string[];
}
