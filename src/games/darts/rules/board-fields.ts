import { COLORS, type Color } from "./board";
import { parseNumber } from "./number-text";

/** One value in a board file, not yet understood. */
export interface Field {
  text: string;
  line: number;
  /** True if a comma parts it from the field before. */
  afterComma: boolean;
}

const COLOR_NAMES = new Map<string, Color>([
  ...COLORS.map((color) => [color.toLowerCase(), color] as const),
  ["grey", "Gray"],
]);

export const colorNamed = (text: string): Color | undefined => COLOR_NAMES.get(text.toLowerCase());

/** A quoted value, or a bare one. A comma between two digits stays inside it, since it may be a decimal comma. */
const FIELD = /["“”]([^"“”]*)["“”]|'([^']*)'|((?:[^\s,;|"“”]|(?<=\d),(?=\d))+|["“”])/g;

export function* fieldsOn(text: string, line: number): Generator<Field> {
  let end = 0;
  for (const match of text.matchAll(FIELD)) {
    const [whole, doubleQuoted, singleQuoted, bare] = match;
    const afterComma = text.slice(end, match.index).includes(",");
    end = match.index + whole.length;
    const quoted = (doubleQuoted ?? singleQuoted)?.trim();
    if (quoted?.startsWith("#")) return;
    if (quoted !== undefined && /\s|[a-z].*[,;]|[,;].*[a-z]{2}/i.test(quoted)) {
      // A spreadsheet that took a whole line for one cell puts quotes round it.
      yield* fieldsOn(quoted.replace(/['"“”]/g, " "), line);
    } else if (quoted) {
      yield { text: quoted, line, afterComma };
    } else if (bare !== undefined) {
      const [value = "", ...comment] = bare.split("#");
      if (value !== "") yield* splitAtCommas({ text: value, line, afterComma }, text.charAt(end) === ",");
      if (comment.length > 0) return;
    }
  }
}

/** Commas separate values if there are several in a row, or one before or after. A lone one is a decimal comma. */
function splitAtCommas(field: Field, beforeComma: boolean): Field[] {
  const parts = field.text.split(",");
  const separates = parts.length > 2 || field.afterComma || beforeComma;
  return separates
    ? parts.map((text, index) => ({ ...field, text, afterComma: index > 0 || field.afterComma }))
    : [field];
}

export const valueOf = ({ text }: Field): number | null => parseNumber(text.replace(",", "."));

/** Tells a title or a header from a first circle with a mistake in it, which must not be passed over. */
export function isHeading(fields: readonly Field[]): boolean {
  const numeric = fields.map((field) => valueOf(field) !== null);
  const numbers = numeric.filter(Boolean).length;
  const endsInColor = colorNamed(fields.at(-1)?.text ?? "") !== undefined;
  if (numbers >= 3 || numbers === fields.length || (numeric[0] && numbers === 2)) return false;
  if (fields.length === 4) return !endsInColor && !(numeric[1] && numeric[2]);
  return !(endsInColor && fields.some(({ text }) => /^[+-]?\d/.test(text)));
}

const COLUMN_NAMES = [/^(c|cent(er|re))?_?x$/i, /^(c|cent(er|re))?_?y$/i, /^(r|rad|radius)$/i, /^colou?r$/i];

/** True for a header that names the columns in another order, or gives diameters. */
export function namesOtherColumns(fields: readonly Field[]): boolean {
  const order = fields
    .map(({ text }) => COLUMN_NAMES.findIndex((name) => name.test(text)))
    .filter((column) => column >= 0);
  if (order.length < 3) return false;
  const isShuffled = order.some(
    (column, index) => index > 0 && index < 4 && column < (order[index - 1] ?? 0),
  );
  return isShuffled || fields.some(({ text }) => /^(d|diam|diameter)$/i.test(text));
}
