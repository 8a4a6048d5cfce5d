import { keyEvent, type Key, type Pointer } from "./events";

/** What bytes can mean. A `keyboard` is the terminal's answer to the kitty keyboard query. */
export type Decoded = Key | Pointer | { type: "blur" } | { type: "keyboard"; flags: number };

type Names = Readonly<Record<string | number, string | undefined>>;

const BY_FINAL_LETTER: Names = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  Z: "shift+tab",
};
const BY_TILDE_NUMBER: Names = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};
const BY_CODE: Names = { 8: "backspace", 9: "tab", 10: "enter", 13: "enter", 27: "esc", 127: "backspace" };

/** kitty numbers keys that have no character from here on, and the keypad among them. */
const KITTY_FUNCTION_KEYS = { first: 57344, last: 63743 };
const KITTY_KEYPAD_START = 57399;
const KITTY_KEYPAD = [..."0123456789./*-+", "enter", "=", ",", "left", "right", "up", "down"];

const SHIFT = 1;
const CTRL = 4;
const CAPS_LOCK = 64;
const ACTIONS: readonly Key["action"][] = ["press", "press", "repeat", "release"];

const MOUSE_MODIFIERS = 4 | 8 | 16;
const MOUSE_MOVED = 32;
const MOUSE_BUTTONS: Readonly<Record<number, Pointer["action"] | undefined>> = {
  0: "click",
  64: "wheel-up",
  65: "wheel-down",
};

export function decodeCharacter(character: string): Key | null {
  const code = character.codePointAt(0) ?? 0;
  const name = BY_CODE[code] ?? (code >= 1 && code <= 26 ? `ctrl+${String.fromCharCode(code + 96)}` : null);
  if (name) return keyEvent(name);
  return characterOf(code) ? keyEvent(character) : null;
}

/** `ESC O final`, which some terminals send for arrows. */
export function decodeSs3(final: string): Key | null {
  const name = BY_FINAL_LETTER[final];
  return name ? keyEvent(name) : null;
}

/** `ESC [ parameters final`. */
export function decodeCsi(parameters: string, final: string): Decoded | null {
  if (parameters.startsWith("<")) return final === "M" ? decodeMouse(parameters) : null;
  if (/^\?\d+$/.test(parameters) && final === "u")
    return { type: "keyboard", flags: Number(parameters.slice(1)) };
  if (!/^[\d:;]*$/.test(parameters)) return null;
  if (final === "O") return { type: "blur" };

  const [codes = [], [modifierField = 1, actionField = 1] = [], typed = []] = parameters
    .split(";")
    .map((field) => field.split(":").map(Number));
  const action = ACTIONS[actionField];
  if (!action) return null;
  if (final === "u") return decodeKittyKey(codes, Math.max(0, modifierField - 1), typed, action);
  const name = final === "~" ? BY_TILDE_NUMBER[codes[0] ?? 0] : BY_FINAL_LETTER[final];
  return name ? keyEvent(name, action) : null;
}

function decodeKittyKey(
  codes: number[],
  modifiers: number,
  typed: number[],
  action: Key["action"],
): Key | null {
  const [code = 0, shiftedCode = 0, placeCode = 0] = codes;
  const named = BY_CODE[code] ?? KITTY_KEYPAD[code - KITTY_KEYPAD_START];
  if (named) return keyEvent(named === "tab" && modifiers & SHIFT ? "shift+tab" : named, action);

  const character = characterOf(code);
  const sent = typed.map(characterOf).join("");
  if (!character) return code === 0 && sent ? { ...keyEvent(sent), text: sent } : null;

  // A Cyrillic letter goes by the Latin one at its place on the keyboard, so that WASD works there too.
  const latin = /[\p{Script=Latin} -~]/u.test(character) ? character : characterOf(placeCode) || character;
  if (modifiers & CTRL) return keyEvent(`ctrl+${latin}`, action);
  const shifted = modifiers & SHIFT ? characterOf(shiftedCode) : "";
  const text = sent || shifted || (modifiers & (SHIFT | CAPS_LOCK) ? character.toUpperCase() : character);
  return { ...keyEvent(latin, action), text };
}

function decodeMouse(parameters: string): Pointer | null {
  const [, buttons, column, row] = (/^<(\d+);(\d{1,4});(\d{1,4})$/.exec(parameters) ?? []).map(Number);
  if (buttons === undefined || !column || !row) return null;
  const action = buttons & MOUSE_MOVED ? "move" : MOUSE_BUTTONS[buttons & ~MOUSE_MODIFIERS];
  return action ? { type: "pointer", action, column: column - 1, row: row - 1 } : null;
}

/** Empty for a number that is not a printable character. */
function characterOf(code: number): string {
  if (code > 0x10ffff || (code >= KITTY_FUNCTION_KEYS.first && code <= KITTY_FUNCTION_KEYS.last)) return "";
  return String.fromCodePoint(code).replace(/[\p{Cc}\p{Cs}\ufffd]/u, "");
}
