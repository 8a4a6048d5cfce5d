// A board as a table: one circle to a row, in the columns that its header names.
import Papa from "papaparse";
import { itemAt } from "../../../../engine/numbers";
import { quote } from "../../../../engine/words";
import { colorNamed, COLUMNS, COMMENT, fieldOf, fieldsOf, HEX_COLOR, type Field } from "./board-fields";
import { MAX_COLUMNS, type Header } from "./board-headings";

/** A quoted note may run over so many lines. */
const MAX_ROW_LINES = 20;
const OPEN_QUOTE = /^"[^"]*$/;
const LEADING_HEX_COLOR = new RegExp(`^\\s*"?${HEX_COLOR.source}`, "i");

/** A circle's four fields in their usual order, or why a row has none. */
type Row = { fields: Field[] } | { line: number; fault: string };

/** The rows from the line with index `first` on. Comments and rows with nothing in them are left out. */
export function* rowsOf(lines: readonly string[], first: number, header: Header): Generator<Row> {
  for (let index = first; index < lines.length; index++) {
    const line = index + 1;
    const text = itemAt(lines, index);
    if (!/[\p{L}\d]/u.test(text)) continue;
    const startsWithColor = header.places[3] === 0 && LEADING_HEX_COLOR.test(text);
    if (startsWithColor) {
      yield { line, fault: unknownColor(HEX_COLOR.exec(text)?.[0] ?? "") };
    } else if (text.trimStart().search(COMMENT) === 0) {
      if (!header.places.includes(0) && /^\s*#\d/.test(text))
        yield {
          line,
          fault: "this could be a comment or a numbered row; put a space after #, or leave it out",
        };
    } else if (header.delimiter && (text.includes(header.delimiter) || OPEN_QUOTE.test(text))) {
      const { cells, length } = delimitedCells(lines, index, header.delimiter);
      const afterComma = header.delimiter === ",";
      yield cells
        ? rowOf(
            cells.map((cell) => fieldOf(cell, line, afterComma)),
            line,
            header,
            text,
          )
        : { line, fault: "a quote is not closed" };
      index += length - 1;
    } else {
      yield rowOf(fieldsOf(text, line, MAX_COLUMNS), line, { ...header, delimiter: null }, text);
    }
  }
}

export const unknownColor = (text: string): string =>
  `unknown color ${quote(text)} (use Red, Yellow, Green or Gray)`;

/** The cells of one row, and the lines that it takes. */
function delimitedCells(
  lines: readonly string[],
  index: number,
  delimiter: string,
): { cells: string[] | null; length: number } {
  for (let length = 1; length <= MAX_ROW_LINES; length++) {
    // A space before a quote would make it part of the value.
    const text = lines
      .slice(index, index + length)
      .join(" ")
      .replaceAll(`${delimiter} "`, `${delimiter}"`);
    const { data, errors } = Papa.parse<string[]>(text, { delimiter });
    // A comment may follow the last value.
    const cells = (data[0] ?? []).map((cell) => cell.trim().replace(/\s#.*/, "").trim());
    if (!errors.some(({ code }) => code === "MissingQuotes")) return { cells, length };
  }
  return { cells: null, length: 1 };
}

function rowOf(cells: readonly Field[], line: number, header: Header, text: string): Row {
  const { places, width, delimiter } = header;
  // Where spaces part the values, a note in the last column is several.
  const endsInNote = delimiter === null && !places.includes(width - 1);
  if (!endsInNote && cells.slice(width).some((cell) => cell.text !== ""))
    return { line, fault: `this row has more values than the header's ${width} columns` };
  const fields = places.flatMap((place) => (cells[place]?.text ? [cells[place]] : []));
  const missing = places.findIndex((place) => !cells[place]?.text);
  const hexColor = fields.some((field) => colorNamed(field.text)) ? null : HEX_COLOR.exec(text)?.[0];
  if (missing >= 0)
    return { line, fault: hexColor ? unknownColor(hexColor) : `${COLUMNS[missing]} is missing` };
  const color = itemAt(fields, 3).text;
  if (!colorNamed(color)) return { line, fault: unknownColor(color) };
  const afterComma = fields.some((field) => field.afterComma);
  return { fields: fields.map((field) => ({ ...field, afterComma })) };
}
