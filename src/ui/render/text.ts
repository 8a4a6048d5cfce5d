import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { plain } from "../../engine/words";
import { TONES, type Tone } from "../../graphics/palette";

const STYLE = /\x1b\[[\d;]*m/g;

/** A character with its accents, unless it is plainly one code unit and one column. */
export const UNUSUAL_CHARACTER = /[^\p{M}]\p{M}+|[^\0-\u02ff\u2190-\u21ff\u2500-\u25fc]/gu;

const NARROW_SIGNS = /[\u2190-\u21ff\u2500-\u25fc•…★☆]/;
/** Terminals disagree about the width of these, so they are not shown. */
const JOINERS = /[\p{Cf}\p{Emoji_Modifier}\p{Variation_Selector}]|^\p{M}+/gu;

/** Colours text. The number in the code is a tone's, until the display turns it into a colour. */
export function tint(tone: Tone, text: string): string {
  return `\x1b[38;5;${TONES.indexOf(tone)}m${text}\x1b[39m`;
}

export function bold(text: string): string {
  return `\x1b[1m${text}\x1b[22m`;
}

export const dim = (text: string): string => tint("dim", text);
/** Grayed out. Where there are no colours, the display leaves it blank. */
export const unavailable = (text: string): string => `\x1b[8m${text}\x1b[28m`;
export const accent = (text: string): string => tint("accent", text);

export const starsText = (stars: number, most = 3): string =>
  bold(accent("★".repeat(stars))) + tint("faint", "☆".repeat(most - stars));

/** Any text from outside the program, such as a name or a path, made fit for the screen. */
export function shown(text: string): string {
  return plain(text).replace(JOINERS, "");
}

export const unstyled = (text: string): string => text.replace(STYLE, "");

export function characterWidth(character: string): number {
  // Nearly all that the screens draw, which is far quicker to know than to look up.
  if (character < "\u1100" || (character.length === 1 && NARROW_SIGNS.test(character))) return 1;
  if (/^(?!\p{Regional_Indicator})\p{Emoji_Presentation}/u.test(character)) return 2;
  return stringWidth([...character][0] ?? "");
}

export function widthOf(text: string): number {
  return unstyled(text).replace(UNUSUAL_CHARACTER, (found) => " ".repeat(characterWidth(found))).length;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Text from outside, cut or padded to exactly `width` columns. */
export function fit(text: string, width: number): string {
  const whole = shown(text);
  if (widthOf(whole) <= width) return padEnd(whole, width);
  const characters = [...whole].slice(0, 4 * width);
  while (characters.length > 0 && widthOf(characters.join("")) >= width) characters.pop();
  return padEnd(`${characters.join("")}…`, width);
}

/** Text from outside, cut to at most `width` columns. */
export const shortened = (text: string, width: number): string => fit(text, width).trimEnd();

/** A message about a file, without its folder or a name that was made up for it, so that the cause fits a line. */
export function withoutFolder(message: string): string {
  return message
    .replace(/(^|: )(?:[A-Za-z]:)?[^:]*[/\\](?=[^/\\:]*:)/, "$1")
    .replace(/[\w-]+-\d{8}-\d{6}-[\w-]+\.json:/, "the file");
}

/** A problem with a file, in at most `width` columns, or nothing if there is none. */
export const problemLine = (problem: string | undefined, width: number): string =>
  problem ? tint("bad", shortened(withoutFolder(problem), width)) : "";

/** One text at each end of a line. */
export function spread(left: string, right: string, width: number): string {
  return padEnd(left, width - widthOf(right)) + right;
}

export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  return wrapAnsi(text, width, { hard: true }).split("\n");
}

const ARROWS: Readonly<Record<string, string | undefined>> = { up: "↑", down: "↓", left: "←", right: "→" };

export function keyLabel(name: string): string {
  return ARROWS[name] ?? shown(name);
}

/** The first part, and then each later one that still fits whole. */
export function asManyAsFit([first = "", ...rest]: readonly string[], gap: string, width: number): string {
  return rest.reduce((line, part) => (widthOf(line + gap + part) <= width ? line + gap + part : line), first);
}
