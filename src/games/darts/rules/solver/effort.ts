/** Work is counted and not timed, so that every machine stops at the same place and gives the same answer. */
export class Effort {
  constructor(private steps: number) {}

  get isSpent(): boolean {
    return this.steps < 0;
  }

  /** A step is about one look at a pair of circles. */
  spend(steps: number): void {
    this.steps -= steps;
  }
}
