import type { InstantClock } from "../../engine/clock";
import { plain } from "../../engine/words";
import type { App } from "../app";
import { compares, shows, type Condition } from "./condition";
import { singleValueAt, valueAt, type StateSchema } from "./fields";

const LONGEST_UNTIL_MS = 3_600_000;
/** Drawing the screen at every tick would make an hour take minutes. */
const SCREEN_GAP_MS = 100;

/** What a check wanted and found, and then the screen. */
export class FailedCheck extends Error {}

export type SchemaOf = (state: object) => StateSchema;

/** Each method returns what is wrong, or null if the condition holds. */
export class Checks {
  constructor(
    private readonly app: App,
    private readonly schemaOf: SchemaOf,
  ) {}

  expect(condition: Condition): string | null {
    if ("text" in condition)
      return shows(this.app.text(), condition.text)
        ? null
        : `expected the text "${plain(condition.text)}", but the screen does not show it`;
    const { field, operator, value } = condition;
    const state = this.app.report();
    const found = (value === null ? valueAt : singleValueAt)(field, state, this.schemaOf(state));
    if (compares(found, condition)) return null;
    return plain(
      `expected ${field} ${operator} ${JSON.stringify(value)}, but it is ${JSON.stringify(found)}`,
    );
  }

  /** It stops at the first tick at which the condition holds. */
  until(condition: Condition, clock: InstantClock): string | null {
    const deadline = clock.now() + LONGEST_UNTIL_MS;
    for (;;) {
      const failure = this.expect(condition);
      if (failure === null) return null;
      const gap = Math.max(clock.msToNextTimer, "text" in condition ? SCREEN_GAP_MS : 0);
      if (gap === Infinity) return `${failure}, and nothing more will happen without a key`;
      if (clock.now() + gap > deadline) return `${failure} after an hour`;
      clock.advance(gap);
    }
  }
}
