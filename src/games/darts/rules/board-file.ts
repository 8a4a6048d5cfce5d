import { itemAt } from "../../../engine/numbers";
import { Refusal } from "../../../engine/refusal";
import { grouped, quote } from "../../../engine/words";
import { MAX_CIRCLES, MAX_COORDINATE, type Circle, type Color } from "./board";
import { colorNamed, isHeading, namesOtherColumns, scanFields, type Field } from "./board-fields";

const NUMBERS = ["centerX", "centerY", "radius"];
const FORMAT = "a circle is centerX centerY radius color";
/** Longer than any number or colour, and than any title that is looked through. */
const MAX_FIELD_LENGTH = 400;
const MAX_HEADING_FIELDS = 100;

export function makeBoard(circles: readonly Circle[]): string {
  return circles.map(({ x, y, radius, color }) => `${x} ${y} ${radius} ${color}\n`).join("");
}

/** Reads every circle, or refuses the board with the line and the cause. */
export function parseBoard(text: string, file: string): Circle[] {
  const reader = new BoardReader(file);
  text.split(/\r\n?|\n/).forEach((content, index) => content === "" || reader.takeLine(content, index + 1));
  return reader.finish();
}

class BoardReader {
  private readonly circles: Circle[] = [];
  /** The numbers of the circle that is being read. */
  private pending: Field[] = [];
  private readonly marks = new DecimalMarks();
  private lastLine = 1;

  constructor(private readonly file: string) {}

  takeLine(content: string, line: number): void {
    this.lastLine = line;
    if (this.circles.length + this.pending.length === 0) {
      const start: Field[] = [];
      scanFields(content, line, (field) => start.push(field) < MAX_HEADING_FIELDS);
      if (namesOtherColumns(start)) throw this.refusal(line, `the header names other columns, but ${FORMAT}`);
      if (isHeading(start)) return;
    }
    scanFields(content, line, (field) => this.take(field));
  }

  finish(): Circle[] {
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
    const expected = NUMBERS[pending.length];
    const hint = this.circles.length === 0 ? " (if the line is a title, put # before it)" : "";
    if (expected && isNumber) {
      pending.push(field);
    } else if (expected) {
      if (!color) throw this.refusal(line, `${expected} ${quote(text)} is not a finite number${hint}`);
      throw this.refusal(line, `a field is missing before ${quote(text)} (${FORMAT})`);
    } else if (color) {
      this.addCircle(color, line);
    } else {
      throw isNumber
        ? this.incomplete()
        : this.refusal(line, `unknown color ${quote(text)} (use Red, Yellow, Green or Gray)`);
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
    const missing = NUMBERS[pending.filter((field) => field.line === line).length];
    return this.refusal(
      line,
      `${missing ? `${missing} is missing` : "the color is missing, or there is a number too many"} (${FORMAT})`,
    );
  }

  private refusal(line: number, cause: string): Refusal {
    return new Refusal(`${this.file}:${line}: ${cause}`);
  }
}

/** Watches for a number such as 1,234 in a file that gives reason to think it means more than a thousand. */
class DecimalMarks {
  private readonly clear = new Set<string>();
  private readonly likeThousands = new Map<string, Field>();
  private commasSeparate = false;

  note(field: Field, commasSeparate: boolean): void {
    const mark = /[.,]/.exec(field.text)?.[0];
    if (!mark) return;
    this.commasSeparate ||= commasSeparate;
    if (!/^\D?[1-9]\d{0,2}[.,]\d{3}$/.test(field.text)) this.clear.add(mark);
    else if (!this.likeThousands.has(mark)) this.likeThousands.set(mark, field);
  }

  doubtful(): Field | undefined {
    const uses = (mark: string): boolean => this.clear.has(mark) || this.likeThousands.has(mark);
    if (uses(",") && !this.clear.has(",") && (uses(".") || this.commasSeparate))
      return this.likeThousands.get(",");
    return uses(",") && !this.clear.has(".") ? this.likeThousands.get(".") : undefined;
  }
}
