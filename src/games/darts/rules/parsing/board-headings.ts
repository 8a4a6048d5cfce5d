// The lines that come before a board's first circle: titles, and a header that names the columns.
import Papa from "papaparse";
import { colorNamed, COMMENT, fieldsOf, type Field } from "./board-fields";

/** Of a title or a row, only so many are looked through. */
export const MAX_COLUMNS = 200;
const MAX_HEADER_LENGTH = 10_000;
const DELIMITERS = ["\t", ";", "|", ","];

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

export interface Header {
  /** Where x, y, the radius and the colour are, or -1 for one that it does not name. */
  places: number[];
  width: number;
  /** Null where spaces part the columns. */
  delimiter: string | null;
  /** True if the four come in the order of a file with no header. */
  isInOrder: boolean;
  /** Why it cannot be followed, if it cannot. */
  fault: string | null;
}

const COLUMN_NAMES = [
  /^(c|cent(er|re)|pos(ition)?)?x(cent(er|re)|pos(ition)?|coord(inate)?)?$/,
  /^(c|cent(er|re)|pos(ition)?)?y(cent(er|re)|pos(ition)?|coord(inate)?)?$/,
  /^(r|rad|radius)$/,
  /^colou?r$/,
];
const DIAMETER = /^(d|diam|diameter)$/;

/** Null for a line that names fewer than three of the columns. */
export function headerOf(text: string): Header | null {
  if (text.length > MAX_HEADER_LENGTH || text.trimStart().search(COMMENT) === 0) return null;
  const delimiter = DELIMITERS.find((each) => text.includes(each)) ?? null;
  const cells = delimiter && Papa.parse<string[]>(text, { delimiter }).data[0]?.slice(0, MAX_COLUMNS);
  const words = fieldsOf(withoutUnits(text), 0, MAX_COLUMNS).map((field) => field.text);
  const [byCells, byWords] = [cells ? headerIn(cells, delimiter) : null, headerIn(words, null)];
  return byCells?.fault === null ? byCells : (byWords ?? byCells);
}

const withoutUnits = (text: string): string => text.replace(/\s?[([][^()[\]]{0,20}[)\]]/g, "");

function headerIn(cells: readonly string[], delimiter: string | null): Header | null {
  const names = cells.map((cell) =>
    withoutUnits(cell)
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, ""),
  );
  const named = names.map((name) => COLUMN_NAMES.findIndex((pattern) => pattern.test(name)));
  const order = named.filter((column) => column >= 0);
  if (order.length < 3) return null;
  const places = COLUMN_NAMES.map((_, column) => named.indexOf(column));
  const givesDiameters = !order.includes(2) && names.some((name) => DIAMETER.test(name));
  const isInOrder =
    !givesDiameters && order.slice(1, 4).every((column, index) => column >= (order[index] ?? 0));
  const fault = givesDiameters
    ? "gives diameters"
    : places.includes(-1)
      ? "does not name all four columns"
      : order.length > places.length
        ? "names a column twice"
        : null;
  return { places, width: cells.length, delimiter, isInOrder, fault };
}
