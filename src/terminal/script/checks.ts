import { MINUTE_MS } from "../../engine/calendar";
import type { InstantClock } from "../../engine/clock";
import { clamp } from "../../engine/numbers";
import { plain } from "../../engine/words";
import type { App } from "../app";
import { compares, shows, type Condition } from "./condition";
import { schemaAt, singleValueAt, valueAt, type StateSchema } from "./fields";

const LONGEST_UNTIL_MS = 3_600_000;
/** Drawing the screen at every tick would make an hour take minutes. */
const SCREEN_GAP_MS = 100;

/** What a check wanted and found, and then the screen. */
export class FailedCheck extends Error {}

export type SchemaOf = (state: object) => StateSchema;

/** Each method returns what is wrong, or null if nothing is. */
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

  /** For a check that cannot fail, which is likely a slip. */
  doubtAbout(condition: Condition): string | null {
    if ("text" in condition || condition.operator !== "!=") return null;
    const { field, value } = condition;
    const state = this.app.report();
    const { enum: values, type } = schemaAt(field, state, this.schemaOf(state));
    const types = [type ?? []].flat().map((each) => each.replace("integer", "number"));
    const isPossible = values
      ? values.some((each) => !compares(each, condition))
      : types.length === 0 || types.includes(typeof value);
    return isPossible || value === null
      ? null
      : plain(`${field} is never ${JSON.stringify(value)}, so this check cannot fail`);
  }

  /** It stops at the first tick at which the condition holds. */
  until(condition: Condition, clock: InstantClock): string | null {
    const deadline = clock.now() + LONGEST_UNTIL_MS;
    for (;;) {
      const failure = this.expect(condition);
      if (failure === null) return null;
      // A screen at rest can still change with the time of day.
      const gap =
        "text" in condition ? clamp(clock.msToNextTimer, SCREEN_GAP_MS, MINUTE_MS) : clock.msToNextTimer;
      if (gap === Infinity) return `${failure}, and nothing more will happen without a key`;
      if (clock.now() + gap > deadline) return `${failure} after an hour`;
      clock.advance(gap);
    }
  }
}
