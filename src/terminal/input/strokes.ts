// What the ways of sending a key have in common: which keys count, and what they are called.
import { keyEvent, type Key } from "../events";

/** As xterm and kitty number them. */
export const MODIFIERS = { shift: 1, alt: 2, ctrl: 4, capsLock: 64, numLock: 128 } as const;

/** A key as the terminal reported it. */
export interface Stroke extends Key {
  /** The same from press to release, whatever the modifiers do in between. */
  id: string;
  /** True for a key that types, as against an arrow or Esc. Some terminals report releases only of the others. */
  isCharacter: boolean;
}

const CONTROL_KEYS: Readonly<Record<number, string | undefined>> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "esc",
  127: "backspace",
};

export const controlKeyNamed = (code: number): string | undefined => CONTROL_KEYS[code];

/** Every modifier but Shift and the locks makes a key into another, which no screen wants but Ctrl and a letter. */
const chordOf = (modifiers: number): number =>
  modifiers & ~(MODIFIERS.shift | MODIFIERS.capsLock | MODIFIERS.numLock);

/** An arrow, Enter, and their like. A release always counts, since Alt may have gone down after the key did. */
export function namedStroke(name: string, modifiers: number, action: Key["action"]): Stroke | null {
  if (chordOf(modifiers) !== 0 && action !== "release") return null;
  const shifted = name === "tab" && modifiers & MODIFIERS.shift ? "shift+tab" : name;
  // Even kitty sends these three as plain bytes unless it is told to report every key.
  const isCharacter = ["enter", "tab", "backspace"].includes(name);
  return { ...keyEvent(shifted, action), id: name, isCharacter };
}

/** `key` is the character that names the key, and `text` what it typed. */
export function characterStroke(
  key: string,
  text: string,
  modifiers: number,
  action: Key["action"],
): Stroke | null {
  // An input method's full-width letters are the same keys.
  const narrow = (characters: string): string =>
    characters.replace(/[\uff01-\uff5e\u3000]/g, (wide) => wide.normalize("NFKC"));
  const { name } = keyEvent(narrow(key));
  const stroke: Stroke = { type: "key", name, text: narrow(text), action, id: name, isCharacter: true };
  const chord = chordOf(modifiers);
  if (chord === 0 || action === "release") return stroke;
  return chord === MODIFIERS.ctrl && /^[a-z]$/.test(name)
    ? { ...stroke, name: `ctrl+${name}`, text: "" }
    : null;
}

/** Empty for a number that is not a printable character. */
export function printable(code: number): string {
  return code <= 0x10ffff ? String.fromCodePoint(code).replace(/[\p{Cc}\p{Cs}\p{Co}\ufffd]/u, "") : "";
}
