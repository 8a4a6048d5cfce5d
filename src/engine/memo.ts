/** Keeps one value, and makes it again only when one of the things that it depends on is different. */
export class Memo<Value> {
  private kept: { inputs: readonly unknown[]; value: Value } | null = null;

  get(inputs: readonly unknown[], make: () => Value): Value {
    if (!this.kept || this.kept.inputs.some((input, index) => input !== inputs[index])) {
      this.kept = { inputs, value: make() };
    }
    return this.kept.value;
  }
}
