// What a token means. One that is not known here means nothing, and is never typed.
import type { Key, Paste, Pointer } from "../events";
import { kittyStroke } from "./kitty-keys";
import { characterStroke, controlKeyNamed, MODIFIERS, namedStroke, printable, type Stroke } from "./strokes";
import type { Token } from "./tokenizer";

/** What a terminal says when it is asked. */
export type Answer =
  | { type: "answer"; to: "keyboard"; flags: number }
  | { type: "answer"; to: "cursor"; column: number }
  | { type: "answer"; to: "attributes"; hasSixel: boolean }
  | { type: "answer"; to: "name"; name: string }
  | { type: "answer"; to: "cell size" | "window size"; width: number; height: number }
  | { type: "answer"; to: "kitty graphics" | "pixel mouse"; isOn: boolean };

export type Decoded = Stroke | Pointer | Paste | Answer | { type: "blur" };

type Names = Readonly<Record<string | number, string | undefined>>;

const BY_FINAL: Names = {
  ...{ A: "up", B: "down", C: "right", D: "left", H: "home", F: "end" },
  ...{ P: "f1", Q: "f2", R: "f3", S: "f4" },
};
const BY_NUMBER: Names = {
  ...{ 1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end" },
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((number, index) => [number, `f${index + 1}`]),
  ),
};
/** A keypad that an earlier program left in application mode sends `ESC O j` to `ESC O y`. */
const KEYPAD = "*+,-./0123456789";
/** xterm's modifyOtherKeys: CSI 27 ; modifiers ; character ~ */
const OTHER_KEY = 27;
const ACTIONS: readonly Key["action"][] = ["press", "press", "repeat", "release"];

const MOUSE = { shift: 4, moved: 32, others: 128, oldOffset: 32 };
const MOUSE_BUTTONS: Readonly<Record<number, Pointer["action"] | undefined>> = {
  0: "click",
  64: "wheel-up",
  65: "wheel-down",
};

export function meaningOf(token: Token): Decoded | null {
  switch (token.type) {
    case "character":
      return plainStroke(token.character, token.alt ? MODIFIERS.alt : 0);
    case "csi":
    case "ss3":
      return token.parameters.startsWith("<") ? sgrMouse(token) : (answerIn(token) ?? sequenceStroke(token));
    case "console key":
      return /[A-E]/.test(token.final) ? namedStroke(`f${"ABCDE".indexOf(token.final) + 1}`, 0, "tap") : null;
    case "old mouse":
      return pointerAt(...token.bytes.map((byte) => byte - MOUSE.oldOffset));
    case "paste":
      return token;
    case "string":
      if (token.opener === "P" && token.text.startsWith(">|"))
        return { type: "answer", to: "name", name: token.text.slice(2) };
      if (token.opener === "]") return itermCellIn(token.text);
      if (token.opener !== "_" || !token.text.startsWith("G")) return null;
      return { type: "answer", to: "kitty graphics", isOn: token.text.endsWith(";OK") };
  }
}

type Sequence = Extract<Token, { parameters: string }>;

function plainStroke(character: string, modifiers: number): Stroke | null {
  const code = character.codePointAt(0) ?? 0;
  const name = controlKeyNamed(code);
  if (name) return namedStroke(name, modifiers, "tap");
  if (code < 1 || code > 26)
    return printable(code) ? characterStroke(character, character, modifiers, "tap") : null;
  const letter = String.fromCharCode(code + 96);
  // Ctrl+C counts even straight after Esc, which is how people get out of things.
  return characterStroke(letter, "", letter === "c" ? MODIFIERS.ctrl : modifiers | MODIFIERS.ctrl, "tap");
}

function answerIn({ type, parameters, final }: Sequence): Decoded | null {
  if (type !== "csi") return null;
  if (final === "O" && parameters === "") return { type: "blur" };
  if (final === "c" && parameters.startsWith("?"))
    return { type: "answer", to: "attributes", hasSixel: parameters.split(";").includes("4", 1) };
  if (final === "y" && parameters.startsWith("?1016;"))
    return { type: "answer", to: "pixel mouse", isOn: parameters === "?1016;1$" };
  const [kind, height = 0, width = 0] = parameters.split(";").map(Number);
  if (final === "t" && (kind === 4 || kind === 6))
    return { type: "answer", to: kind === 6 ? "cell size" : "window size", width, height };
  if (final === "u" && /^\?\d+$/.test(parameters))
    return { type: "answer", to: "keyboard", flags: Number(parameters.slice(1)) };
  if (final === "R" && /^\d+;\d+$/.test(parameters))
    return { type: "answer", to: "cursor", column: Number(parameters.split(";")[1]) - 1 };
  return null;
}

/** In points, and then how many pixels one is. A cell that is not whole pixels cannot be drawn in. */
function itermCellIn(text: string): Answer | null {
  const [, down, across, scale = 1] =
    /^1337;ReportCellSize=([\d.]+);([\d.]+)(?:;([\d.]+))?$/.exec(text) ?? [];
  const [width, height] = [Number(across) * Number(scale), Number(down) * Number(scale)];
  return [width, height].every(Number.isInteger) ? { type: "answer", to: "cell size", width, height } : null;
}

function sequenceStroke({ type, parameters, final, alt }: Sequence): Stroke | null {
  if (!/^[\d:;]*$/.test(parameters)) return null;
  const fields = parameters.split(";").map((field) => field.split(":").map(Number));
  // Older terminals give the modifiers alone, as in ESC O 5 C.
  const isModifiersOnly = fields.length === 1 && final !== "~" && final !== "u";
  const [codes = [], [modifierField = 1, actionField = 1] = [], typed = []] = isModifiersOnly
    ? [[], ...fields]
    : fields;
  const modifiers = Math.max(0, modifierField - 1) | (alt ? MODIFIERS.alt : 0);
  const action = type === "ss3" ? "tap" : ACTIONS[actionField];
  if (!action) return null;

  if (type === "ss3" && final === "M") return namedStroke("enter", modifiers, action);
  const keypad = type === "ss3" ? KEYPAD[final.charCodeAt(0) - "j".charCodeAt(0)] : undefined;
  if (keypad) return characterStroke(keypad, keypad, modifiers, action);
  if (final === "u") return kittyStroke(codes, modifiers, typed, action);
  if (final === "~" && codes[0] === OTHER_KEY) return kittyStroke(typed, modifiers, [], "tap");
  if (final === "Z") return namedStroke("tab", modifiers | MODIFIERS.shift, action);
  // Answers end in these letters too, but a key's first number is 1.
  const name = final === "~" ? BY_NUMBER[codes[0] ?? 0] : (codes[0] ?? 0) <= 1 && BY_FINAL[final];
  return name ? namedStroke(name, modifiers, action) : null;
}

function sgrMouse({ parameters, final }: Sequence): Pointer | null {
  const [, ...numbers] = /^<(\d{1,3});(\d{1,5});(\d{1,5})$/.exec(parameters) ?? [];
  return final === "M" ? pointerAt(...numbers.map(Number)) : null;
}

function pointerAt(...[buttons = -1, column = 0, row = 0]: number[]): Pointer | null {
  const action = buttons & MOUSE.moved ? "move" : MOUSE_BUTTONS[buttons & ~MOUSE.shift];
  return action && buttons >= 0 && buttons < MOUSE.others && column > 0 && row > 0
    ? { type: "pointer", action, column: column - 1, row: row - 1 }
    : null;
}
