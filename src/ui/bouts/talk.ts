// The fixed phrases, and their keys.
import { itemAt } from "../../engine/numbers";
import { PHRASES, type BoutNews } from "../../table/bouts/bout";
import { accent, bold, shown } from "../render/text";
import type { Action } from "../stage/actions";

const KEYS = PHRASES.map((_, index) => String(index + 1));

export const phraseList = (): string =>
  PHRASES.map((phrase, index) => `${accent(itemAt(KEYS, index))} ${phrase}`).join("  ");

export const sayAction = (say: (phrase: number) => void): Action => ({
  keys: KEYS,
  shownAs: `1-${KEYS.length}`,
  label: "say",
  help: PHRASES.join(" / "),
  run: (key) => say(KEYS.indexOf(key)),
});

/** Empty for a phrase that only a later release has. */
export function saidLine(said: BoutNews["said"]): string {
  const phrase = said && PHRASES[said.phrase];
  return phrase ? `${shown(said.name)}: ${bold(accent(phrase))}` : "";
}
