import unhomoglyph from "unhomoglyph";
import { Refusal, tolerate } from "../engine/refusal";
import { MAX_NAME_LENGTH } from "../storage/scores/leaderboard";

const SHORTEST = 2;
/** Each letter may have two accents, which is as many as any language stacks. */
const NAME = /^(?:[\p{L}\p{Nd}]\p{M}{0,2}[ _.-]?)*[\p{L}\p{Nd}]\p{M}{0,2}$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
export const USUAL_NAME = "player";

/** What a name looks like, by Unicode's table of confusable characters. */
function skeletonOf(name: string): string {
  const bare = (text: string): string =>
    unhomoglyph(text.normalize("NFKD"))
      .replace(/[\p{M} _.-]/gu, "")
      .toLowerCase();
  // A capital I passes for l, and letter case must not matter, so i has to count as l too.
  return bare(bare(name)).replaceAll("i", "l");
}

/**
 * As it is written, and in capitals. No two accounts share either. One would not do for both: Greek ν passes for v,
 * and its capital for N.
 */
export const skeletonsOf = (name: string): [string, string] => [
  skeletonOf(name),
  skeletonOf(name.toUpperCase()),
];

const RESERVED = ["you", "visitor", "guest", "admin", "operator", "carnival"].map(skeletonOf);

/** The name as it is kept. Refuses one that nobody may have. */
export function acceptedName(typed: string): string {
  const name = typed.normalize("NFKC").trim();
  const { length } = [...name];
  if (length < SHORTEST || length > MAX_NAME_LENGTH)
    throw new Refusal(`A name has ${SHORTEST} to ${MAX_NAME_LENGTH} characters.`);
  if (!NAME.test(name) || INVISIBLE.test(name))
    throw new Refusal("A name is letters and digits, with a space, a dot, - or _ between them.");
  // An operator bans a name or an address, and must be able to say which.
  if (/^\d+(\.\d+){3}$/.test(name)) throw new Refusal("A name cannot be an address.");
  if (RESERVED.includes(skeletonOf(name))) throw new Refusal("That name is kept for the arcade itself.");
  return name;
}

/** From an ssh user name. */
export function suggestedName(user: string): string {
  const start = [...user].slice(0, MAX_NAME_LENGTH).join("");
  return tolerate(() => acceptedName(start)) ?? USUAL_NAME;
}

export function numbered(name: string, number: number): string {
  return [...name].slice(0, MAX_NAME_LENGTH - String(number).length).join("") + number;
}
