import Papa from "papaparse";
import { storable, tenths } from "../../engine/numbers";
import { Refusal } from "../../engine/refusal";
import { plain, quote } from "../../engine/words";
import { timeText, type Column, type Entry, type Leaderboard } from "./leaderboard";

const TEXT_COLUMNS = ["name", "date", "settings", "replay"];

/** A spreadsheet would run a name that starts like a formula, so such a name gets an apostrophe. */
const FORMULA = /^'*[=+\-@]/;

/** Thousands, within one field. `125.000` is left out, since it may be 125. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([, '\u202f])\d{3}(\1\d{3})*(?!\d)/;

export function columnNames(leaderboard: Leaderboard): string[] {
  return [...leaderboard.columns.map(({ name }) => name), ...TEXT_COLUMNS];
}

export function makeScoreLine(leaderboard: Leaderboard, entry: Entry): string {
  const figures = leaderboard.columns.map(({ unit }, index) => {
    const figure = entry.figures[index] ?? "";
    return unit === "time" && figure !== "" ? timeText(figure) : figure;
  });
  const fields = [...figures, entry.name, entry.date, entry.settings, entry.replay];
  return Papa.unparse([fields], { escapeFormulae: FORMULA });
}

/** Takes a line from here, from a spreadsheet, or from another program that writes one bare number. */
export function parseScoreLine(leaderboard: Leaderboard, line: string): Entry {
  const fields = splitFields(line);
  refuseCommaInNumber(leaderboard, line, fields);
  const figures = leaderboard.columns.map((column, index) => parseFigure(column, fields[index] ?? ""));
  if (figures[0] === null) throw new Refusal(`no ${leaderboard.columns[0]?.name} at the start of the line`);
  const [name = "", date = "", settings = "", replay = "", ...extra] = fields.slice(
    leaderboard.columns.length,
  );
  if (extra.some(Boolean)) throw new Refusal(`more than ${columnNames(leaderboard).length} fields`);
  if (!/^(\d.*)?$/.test(date)) throw new Refusal(`${quote(date)} is not a date`);
  const unescaped = name.startsWith("'") && FORMULA.test(name) ? name.slice(1) : name;
  return { figures, name: unescaped, date, settings, replay: replay.toLowerCase() };
}

/** `12,500` is not a score of 12 by "500", unless a time or a date further on is in its own column. */
function refuseCommaInNumber({ columns }: Leaderboard, line: string, fields: string[]): void {
  // Where the second field is a figure too, as in `7,2`, only a group of three digits is in doubt.
  const pattern = columns.length > 1 ? /^[+-]?\d{1,3}(,\d{3})+(?![\d:])/ : /^[+-]?\d+(,\d+)+(?![^\s,;|.])/;
  const [doubtful] = pattern.exec(line.trim()) ?? [];
  const time = fields[columns.findIndex(({ unit }) => unit === "time")] ?? "";
  const date = fields[columns.length + TEXT_COLUMNS.indexOf("date")] ?? "";
  if (!doubtful || time.includes(":") || /^\d+[-./]\d+[-./]\d/.test(date)) return;
  const remedy =
    "write a number without commas, or in quotes, or put a space after a comma that parts fields";
  throw new Refusal(`${quote(doubtful)} could be one number or several fields; ${remedy}`);
}

function splitFields(line: string): string[] {
  // There may be a million of these, and the parser is slow to start.
  if (/^\d+$/.test(line)) return [line];
  // The first field is a number, so the first separator on the line cannot be part of a name.
  const delimiter = /[,;\t|]/.exec(line.replace(/^\s*"[^"]*"/, ""))?.[0] ?? ",";
  // People put a space after a comma, which would hide an opening quote from the parser.
  const tidied = line
    .trim()
    .replace(/"(?:[^"]|"")*"|([,;|]) +(?=")/g, (found, separator?: string) => separator ?? found);
  const { data, errors } = Papa.parse<string[]>(tidied, { delimiter });
  if (errors.length > 0) throw new Refusal("a quotation mark is not closed");
  return (data[0] ?? []).map((field) =>
    plain(field)
      .replace(/\u00a0/g, " ")
      .trim(),
  );
}

function parseFigure({ name, unit }: Column, text: string): number | null {
  if (text === "") return null;
  if (unit === "time") {
    const [, hours = 0, minutes = 0, seconds] =
      /^(?:(?:(\d{1,3}):)?(\d{1,5}):)?(\d{1,7}(?:[.,]\d+)?)$/.exec(text) ?? [];
    if (seconds === undefined) throw new Refusal(`${name} ${quote(text)} is not minutes:seconds`);
    return tenths(Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds.replace(",", ".")));
  }
  const ungrouped = text.replace(GROUPED, (number) => number.replace(/[^\d+-]/g, ""));
  const [, digits] = /^([+-]?\d{1,15})(?:[.,]0{1,2})?$/.exec(ungrouped) ?? [];
  if (digits === undefined) throw new Refusal(`${name} ${quote(text)} is not a whole number`);
  if (unit === "count" && Number(digits) < 0) throw new Refusal(`${name} ${quote(text)} is negative`);
  return storable(Number(digits));
}
