// The words that private tables go by.
import { Refusal } from "../../engine/refusal";

export const LONGEST_WORD = 32;

/** Letter case, quotes, a full stop, and spaces in place of dashes do not matter. Refuses what is no word. */
export function tableWord(typed: string): string {
  const word = typed
    .slice(0, 4 * LONGEST_WORD)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[\s"'`]+|[\s"'`.]+$/g, "")
    .replace(/[\s_-]+/g, "-");
  // The line that is passed on holds it, so nothing in it may mean anything to a shell.
  if (
    typed.length > 4 * LONGEST_WORD ||
    word.length > LONGEST_WORD ||
    !/^[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}-]*$/u.test(word)
  )
    throw new Refusal(
      `A table's word is 1 to ${LONGEST_WORD} letters, digits and dashes, as in: table mango`,
    );
  return word;
}
