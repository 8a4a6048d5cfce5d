// kitty's keyboard protocol: CSI code:shifted:place ; modifiers:action ; text u
import type { Key } from "../events";
import { characterStroke, controlKeyNamed, MODIFIERS, namedStroke, printable, type Stroke } from "./strokes";

const KEYPAD_START = 57399;
const KEYPAD = [
  ..."0123456789./*-+",
  ..."enter = , left right up down pageup pagedown home end insert delete".split(" "),
];

const SUPER_HYPER_META = 8 | 16 | 32;

const OTHER_ALPHABET = /(?![\p{Script=Latin}\p{Script=Common}])[\p{L}\p{M}]/u;
/** Hebrew's Q and W and Greek's Q type punctuation. Any other at a letter's place, as on Dvorak, is itself. */
const PUNCTUATION_FOR_LETTERS = ["/q", "'w", ";q"];

export function kittyStroke(
  codes: number[],
  modifiers: number,
  typed: number[],
  action: Key["action"],
): Stroke | null {
  const [code = 0, shiftedCode = 0, placeCode = 0] = codes;
  const named = controlKeyNamed(code) ?? KEYPAD[code - KEYPAD_START];
  if (named && named.length > 1) return namedStroke(named, modifiers, action);

  const character = named ?? printable(code);
  const sent = typed.map(printable).join("");
  // Text from an input method comes with no key, and so gets no release.
  if (!character) return code === 0 && sent ? characterStroke(sent, sent, 0, "tap") : null;

  // AltGr may come as Ctrl and Alt, and a Mac's Option as Alt. Either is typing if it typed something else.
  const isComposed = sent !== "" && sent.toLowerCase() !== character && sent !== printable(shiftedCode);
  if (isComposed && modifiers & MODIFIERS.alt && !(modifiers & SUPER_HYPER_META))
    return characterStroke(sent, sent, 0, "tap");

  const place = printable(placeCode);
  const goesByPlace = OTHER_ALPHABET.test(character) || PUNCTUATION_FOR_LETTERS.includes(character + place);
  const shifted = modifiers & MODIFIERS.shift ? printable(shiftedCode) : "";
  const isCapital = Boolean(modifiers & MODIFIERS.shift) !== Boolean(modifiers & MODIFIERS.capsLock);
  const text = sent || shifted || (isCapital ? character.toUpperCase() : character);
  // With no Shift to explain it, other text than the key's own came by way of AltGr or a dead key.
  const key = isComposed && !isCapital && !goesByPlace ? sent : (goesByPlace && place) || character;
  const stroke = characterStroke(key, text, modifiers, action);
  return stroke && { ...stroke, id: place || character };
}
