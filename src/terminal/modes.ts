// The escape codes that set a terminal up, ask it things, and put it back. One that lacks a mode ignores it.
import type { KeyProtocol } from "./platform";

const MODES = {
  alternateScreen: 1049,
  focusReports: 1004,
  bracketedPaste: 2004,
  windowsKeys: 9001,
  cursor: 25,
  pixelMouse: 1016,
};
/** Clicks, movement, and the SGR form of both. */
const MOUSE_MODES = [1000, 1003, 1006];

const set = (modes: number[], isOn: boolean): string =>
  modes.map((mode) => `\x1b[?${mode}${isOn ? "h" : "l"}`).join("");

export const mouseReports = (isOn: boolean): string => set(MOUSE_MODES, isOn);

export function enterCodes(protocols: readonly KeyProtocol[]): string {
  return [
    set([MODES.alternateScreen, MODES.focusReports, MODES.bracketedPaste], true),
    set([MODES.cursor], false),
    mouseReports(true),
    // Every key, with its release, its place and its text; and then whether that was understood.
    protocols.includes("kitty") ? "\x1b[>31u\x1b[?u" : "",
    protocols.includes("win32") ? set([MODES.windowsKeys], true) : "",
  ].join("");
}

/** `lastly` is sent once the terminal has been told to report nothing more, and before the picture goes. */
export function leaveCodes(protocols: readonly KeyProtocol[], lastly: string): string {
  return [
    protocols.includes("win32") ? set([MODES.windowsKeys], false) : "",
    protocols.includes("kitty") ? "\x1b[<u" : "",
    mouseReports(false),
    set([MODES.bracketedPaste, MODES.focusReports], false),
    lastly,
    // Stock GNU screen has no alternate screen, so the picture would stay under the prompt.
    "\x1b[m\x1b[H\x1b[J",
    set([MODES.cursor], true),
    set([MODES.alternateScreen], false),
  ].join("");
}

/** A terminal that has this shows a frame only once it has all of it. */
export const asOneFrame = (frame: string): string => `\x1b[?2026h${frame}\x1b[?2026l`;

export const pixelMouseReports = (isOn: boolean): string => set([MODES.pixelMouse], isOn);

export const DELETE_KITTY_IMAGES = "\x1b_Ga=d,d=A,q=2\x1b\\";

export const copyCodes = (text: string): string => `\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`;
