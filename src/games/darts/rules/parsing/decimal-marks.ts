import type { Field } from "./board-fields";

/** Watches for a number such as 1,234 in a file that gives reason to think it means more than a thousand. */
export class DecimalMarks {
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
