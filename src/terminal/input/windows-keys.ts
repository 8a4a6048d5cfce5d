// Windows Terminal's win32-input-mode: CSI virtual key ; scan code ; character ; down ; modifiers ; repeats _
import { characterStroke, MODIFIERS, namedStroke, printable, type Stroke } from "./strokes";

const NAMED_KEYS: Readonly<Record<number, string | undefined>> = {
  ...{
    8: "backspace",
    9: "tab",
    13: "enter",
    27: "esc",
    33: "pageup",
    34: "pagedown",
    35: "end",
    36: "home",
  },
  ...{ 37: "left", 38: "up", 39: "right", 40: "down", 45: "insert", 46: "delete" },
};
const F1 = 112;
const LETTERS = { first: 65, last: 90 };
/** No key at all, and the one that stands for text from a program. */
const NO_KEYS = [0, 231];
const STATE = { alt: 1 | 2, ctrl: 4 | 8, shift: 16 };

interface WindowsKey {
  virtualKey: number;
  /** One UTF-16 code unit, or 0. */
  unit: number;
  isDown: boolean;
  state: number;
}

export function parseWindowsKey(parameters: string): WindowsKey {
  const [virtualKey = 0, , unit = 0, down = 0, state = 0] = parameters.split(";").map(Number);
  return { virtualKey, unit, isDown: down === 1, state };
}

/** The console passes on whatever else it is sent, a mouse report or a paste, one character to a key. */
export const isRelayed = ({ virtualKey }: WindowsKey): boolean => NO_KEYS.includes(virtualKey);

export function windowsStroke({ virtualKey, unit, isDown, state }: WindowsKey): Stroke | null {
  const action = isDown ? "press" : "release";
  const modifiers = (["alt", "ctrl", "shift"] as const).reduce(
    (all, name) => (state & STATE[name] ? all | MODIFIERS[name] : all),
    0,
  );
  const named =
    NAMED_KEYS[virtualKey] ?? (virtualKey >= F1 && virtualKey < F1 + 12 ? `f${virtualKey - F1 + 1}` : null);
  if (named) return namedStroke(named, modifiers, action);

  const text = printable(unit);
  const isAltGr = text !== "" && Boolean(modifiers & MODIFIERS.alt && modifiers & MODIFIERS.ctrl);
  // Whatever the alphabet, Windows gives a letter's key the number of the Latin letter in its place.
  const isLetter = virtualKey >= LETTERS.first && virtualKey <= LETTERS.last && !isAltGr;
  const key = isLetter ? String.fromCharCode(virtualKey) : text;
  const stroke = key || !isDown ? characterStroke(key, text, isAltGr ? 0 : modifiers, action) : null;
  return stroke && { ...stroke, id: `key ${virtualKey}` };
}
