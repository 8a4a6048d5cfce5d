import { itemAt } from "../../../../engine/numbers";
import { Refusal, tolerate } from "../../../../engine/refusal";
import { grouped, quote } from "../../../../engine/words";
import { MAX_CIRCLES, MAX_COORDINATE, type Circle, type Color } from "../board";
import {
  colorNamed,
  COLUMNS,
  fieldsOf,
  HEX_COLOR,
  NUMBER_COLUMNS,
  scanFields,
  type Field,
} from "./board-fields";
import { headerOf, isHeading, MAX_COLUMNS, type Header } from "./board-headings";
import { rowsOf, unknownColor } from "./board-table";
import { DecimalMarks } from "./decimal-marks";

const FORMAT = `a circle is ${COLUMNS.join(" ")}`;
/** Longer than any number or colour, and than any title that is looked through. */
const MAX_FIELD_LENGTH = 400;

export function makeBoard(circles: readonly Circle[]): string {
  return circles.map(({ x, y, radius, color }) => `${x} ${y} ${radius} ${color}\n`).join("");
}

/** Reads every circle, or refuses the board with the line and the cause. */
export function parseBoard(text: string, file: string): Circle[] {
  if (text.startsWith("{\\rtf"))
    throw new Refusal(`${file}:1: a rich-text (RTF) file; save it as plain text`);
  const lines = text.split(/\r\n?|\n/);
  let table: { header: Header; first: number } | null = null;
  let first = 0;
  for (; first < lines.length; first++) {
    const content = itemAt(lines, first);
    if (content === "") continue;
    const header = headerOf(content);
    if (header && !header.isInOrder) {
      if (header.fault) throw new Refusal(`${file}:${first + 1}: the header ${header.fault}, but ${FORMAT}`);
      return new BoardReader(file).readTable(lines, first + 1, header);
    }
    if (!isHeading(fieldsOf(content, first + 1, MAX_COLUMNS))) break;
    if (header && !header.fault && header.width > COLUMNS.length) table = { header, first: first + 1 };
  }
  const readList = (): Circle[] => new BoardReader(file).readList(lines, first);
  if (!table) return readList();
  // A line such as "Columns: x y radius color" is a title, unless the rows have its further columns too.
  const { delimiter, width } = table.header;
  const hasAllColumns =
    delimiter !== null && lines.slice(first).some((row) => row.split(delimiter, width + 1).length === width);
  return (
    (hasAllColumns ? null : tolerate(readList)) ??
    new BoardReader(file).readTable(lines, table.first, table.header)
  );
}

class BoardReader {
  private readonly circles: Circle[] = [];
  /** The numbers of the circle that is being read. */
  private pending: Field[] = [];
  private readonly marks = new DecimalMarks();
  private lastLine = 1;
  private mayBeTitle = true;
  /** A comment that stands where the colour of that circle should. */
  private hexColor: string | undefined;

  constructor(private readonly file: string) {}

  /** Circles that follow each other, however they are spread over the lines. */
  readList(lines: readonly string[], first: number): Circle[] {
    lines.forEach((content, index) => {
      if (content === "") return;
      this.lastLine = index + 1;
      if (index < first) return;
      scanFields(content, index + 1, (field) => this.take(field));
      if (this.pending.length === NUMBER_COLUMNS.length) this.hexColor ??= HEX_COLOR.exec(content)?.[0];
    });
    return this.finish();
  }

  readTable(lines: readonly string[], first: number, header: Header): Circle[] {
    this.lastLine = first;
    this.mayBeTitle = false;
    for (const row of rowsOf(lines, first, header)) {
      if ("fault" in row) throw this.refusal(row.line, row.fault);
      row.fields.forEach((field) => this.take(field));
    }
    return this.finish();
  }

  private finish(): Circle[] {
    if (this.pending.length > 0) throw this.incomplete();
    if (this.circles.length === 0) throw this.refusal(this.lastLine, `no circles (${FORMAT})`);
    const doubtful = this.marks.doubtful();
    if (doubtful) {
      const cause = `${quote(doubtful.text)} could be a decimal or thousands; write decimals one way, without thousands marks`;
      throw this.refusal(doubtful.line, cause);
    }
    return this.circles;
  }

  private take(field: Field): void {
    const { text, line } = field;
    const { pending } = this;
    if (text.length > MAX_FIELD_LENGTH) throw this.refusal(line, `${quote(text)} is too long for a value`);
    const isNumber = field.value !== null;
    const color = isNumber ? undefined : colorNamed(text);
    const expected = NUMBER_COLUMNS[pending.length];
    const hint = this.mayBeTitle ? " (if the line is a title, put # before it)" : "";
    if (expected && isNumber) {
      pending.push(field);
    } else if (expected) {
      if (!color) throw this.refusal(line, `${expected} ${quote(text)} is not a finite number${hint}`);
      throw this.refusal(line, `a field is missing before ${quote(text)} (${FORMAT})`);
    } else if (color) {
      this.addCircle(color, line);
    } else {
      throw isNumber ? this.incomplete() : this.refusal(line, unknownColor(text));
    }
  }

  private addCircle(color: Color, line: number): void {
    const fields = this.pending;
    const first = itemAt(fields, 0);
    const second = itemAt(fields, 1);
    const third = itemAt(fields, 2);
    const circle = { x: Number(first.value), y: Number(second.value), radius: Number(third.value), color };
    const { x, y, radius } = circle;
    this.pending = [];
    this.hexColor = undefined;
    this.mayBeTitle = false;
    if (first.line === third.line && second.afterComma !== third.afterComma) {
      throw this.refusal(line, "a field is missing, or commas are used both between values and inside them");
    }
    if (radius <= 0) throw this.refusal(third.line, `the radius must be positive, not ${quote(third.text)}`);
    if (Math.max(Math.abs(x), Math.abs(y), radius) > MAX_COORDINATE) {
      throw this.refusal(line, `a number is past the limit of ${MAX_COORDINATE}`);
    }
    if (this.circles.length === MAX_CIRCLES)
      throw this.refusal(line, `more than the limit of ${grouped(MAX_CIRCLES)} circles`);
    for (const field of fields) this.marks.note(field, second.afterComma);
    this.circles.push(circle);
  }

  private incomplete(): Refusal {
    const { pending } = this;
    // A short line has borrowed numbers from the next, so the fault is where the circle began.
    const line = pending[0]?.line ?? this.lastLine;
    if (this.hexColor) return this.refusal(line, unknownColor(this.hexColor));
    const missing = NUMBER_COLUMNS[pending.filter((field) => field.line === line).length];
    return this.refusal(
      line,
      `${missing ? `${missing} is missing` : "the color is missing, or there is a number too many"} (${FORMAT})`,
    );
  }

  private refusal(line: number, cause: string): Refusal {
    return new Refusal(`${this.file}:${line}: ${cause}`);
  }
}
