import { COLORS, type Color } from "./board";
import { parseNumber } from "./number-text";

/** One value in a board file, not yet understood. */
export interface Field {
  text: string;
  /** Null if it is not a number. */
  value: number | null;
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
const FIELD = /["“”]([^"“”]*)["“”]|'([^']*)'|[^\s,;|"“”]+(?:(?<=\d),(?=\d)[^\s,;|"“”]+){0,99}|["“”]/g;

/** A spreadsheet's errors begin with # too, and to skip one as a comment would drop its circle. */
const COMMENT = /#(?!N\/A|[A-Z]+(\/0)?[!?]$)/;

/** A spreadsheet that took a whole line for one cell puts quotes round it. */
const WHOLE_LINE = /\s|[,;][a-z]{3}/i;

/** Calls `take` with each field of a line, up to any comment, or until it returns false. */
export function scanFields(text: string, line: number, take: (field: Field) => unknown): boolean {
  const emit = (value: string, afterComma: boolean): boolean =>
    take({ text: value, value: parseNumber(value.replace(",", ".")), line, afterComma }) !== false;

  const pattern = new RegExp(FIELD);
  for (let end = 0, match = pattern.exec(text); match; match = pattern.exec(text)) {
    const afterComma = text.slice(end, match.index).includes(",");
    const quoted = (match[1] ?? match[2])?.trim();
    end = pattern.lastIndex;
    if (quoted === undefined) {
      const comment = match[0].search(COMMENT);
      const bare = comment < 0 ? match[0] : match[0].slice(0, comment);
      // A lone comma inside a value is a decimal comma, unless commas part the values around it.
      const separates = afterComma || text[end] === "," || bare.indexOf(",") !== bare.lastIndexOf(",");
      const values = separates ? bare.split(",") : [bare];
      if (bare !== "" && !values.every((value, index) => emit(value, afterComma || index > 0))) return false;
      if (comment >= 0) return false;
    } else if (quoted.search(COMMENT) === 0) {
      return false;
    } else if (WHOLE_LINE.test(quoted)) {
      if (!scanFields(quoted.replace(/['"“”]/g, " "), line, take)) return false;
    } else if (quoted !== "" && !emit(quoted, afterComma)) {
      return false;
    }
  }
  return true;
}

const DATE_OR_TIME = /\b\d{4}-\d\d-\d\d\b|\b\d\d?[./]\d\d?[./]\d{4}\b|\b\d\d?:\d\d(:\d\d)?(?![:\d])/g;

/** Tells a title or a header from a first circle with mistakes in it, which must not be passed over. */
export function isHeading(fields: readonly Field[]): boolean {
  const words = fields
    .map(({ text }) => text)
    .join(" ")
    .replace(DATE_OR_TIME, " ")
    .trim();
  const numbers = words.match(/\d[\d.,]*/g)?.length ?? 0;
  const endsInColor = colorNamed(/(\p{L}*)\P{L}*$/u.exec(words.slice(-40))?.[1] ?? "") !== undefined;
  if (endsInColor) return numbers === 0 && fields.length !== 4;
  if (/^[^\p{L}\d]*\d/u.test(words)) return numbers === 1 && /\p{L}/u.test(words);
  // A title may end in a date, but a circle ends in its colour.
  return (
    numbers < 2 || /^\p{L}{2}.*(\p{L}{2} \d+| \d{4})$/u.test(words) || (numbers === 2 && fields.length > 4)
  );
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
