import type { Clock } from "../engine/clock";
import type { InputEvent, Size } from "./events";

export const STANDARD_SIZE: Size = { columns: 80, rows: 24 };

export interface Abilities {
  colors: 0 | 16 | 256;
  unicode: boolean;
}

/** Where an app runs: this terminal, a guest's, or a script. */
export interface Frontend {
  clock: Clock;
  size: Size;
  abilities: Abilities;
  /** The picture may be out of date. */
  changed(): void;
  /** For a frontend whose screen nobody may be reading. */
  warn?(message: string): void;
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
  text(): string[];
  report(): object;
  /** The app is being cut short: stop, keep what would be lost, and say what was kept. */
  rescue(): string[];
}

export type OpenApp = (frontend: Frontend) => App;

type Environment = Readonly<Record<string, string | undefined>>;

/** Nearly every terminal has 256 colours whatever its name, so the exceptions are listed instead. */
export function abilitiesOf(env: Environment): Abilities {
  const term = env.TERM ?? "";
  const unicode = /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
  if (env.NO_COLOR || /^vt\d|-m(ono)?$/.test(term)) return { colors: 0, unicode };
  return { colors: /^(linux|ansi|cons25)$|-(8|16)?color$/.test(term) ? 16 : 256, unicode };
}
