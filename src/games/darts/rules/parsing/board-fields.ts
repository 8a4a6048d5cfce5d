import { COLORS, type Color } from "../board";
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

export const NUMBER_COLUMNS = ["centerX", "centerY", "radius"];
export const COLUMNS = [...NUMBER_COLUMNS, "color"];

/** A colour as a web page writes it, which would otherwise pass for a comment. */
export const HEX_COLOR = /#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3})\b/i;

const COLOR_NAMES = new Map<string, Color>([
  ...COLORS.map((color) => [color.toLowerCase(), color] as const),
  ["grey", "Gray"],
]);

export const colorNamed = (text: string): Color | undefined => COLOR_NAMES.get(text.toLowerCase());

export const fieldOf = (text: string, line: number, afterComma: boolean): Field => ({
  text,
  value: parseNumber(text.replace(",", ".")),
  line,
  afterComma,
});

/** A quoted value, or a bare one. A comma between two digits stays inside it, since it may be a decimal comma. */
const FIELD = /["“”]([^"“”]*)["“”]|'([^']*)'|[^\s,;|"“”]+(?:(?<=\d),(?=\d)[^\s,;|"“”]+){0,99}|["“”]/g;

/** A spreadsheet's errors begin with # too, and to skip one as a comment would drop its circle. */
export const COMMENT = /#(?!N\/A|[A-Z]+(\/0)?[!?]$)/;

/** A spreadsheet that took a whole line for one cell puts quotes round it. */
const WHOLE_LINE = /\s|[,;][a-z]{3}/i;

/** Calls `take` with each field of a line, up to any comment, or until it returns false. */
export function scanFields(text: string, line: number, take: (field: Field) => unknown): boolean {
  const emit = (value: string, afterComma: boolean): boolean =>
    take(fieldOf(value, line, afterComma)) !== false;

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

/** The fields of a line, or as many as `limit`. */
export function fieldsOf(text: string, line: number, limit: number): Field[] {
  const fields: Field[] = [];
  scanFields(text, line, (field) => fields.push(field) < limit);
  return fields;
}
