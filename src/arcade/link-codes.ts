import { MINUTE_MS } from "../engine/calendar";
import type { Clock } from "../engine/clock";
import { isCode, newCode } from "../net/code";

export const LINK_MINUTES = 10;

/** The one-time codes that link another key to an account. Each account has at most one. */
export class LinkCodes {
  private readonly codes = new Map<number, { code: string; until: number }>();

  constructor(private readonly clock: Clock) {}

  issue(account: number): string {
    const now = this.clock.now();
    for (const [each, { until }] of this.codes) if (until <= now) this.codes.delete(each);
    const code = newCode();
    this.codes.set(account, { code, until: now + LINK_MINUTES * MINUTE_MS });
    return code;
  }

  /** The words may be parted by anything. */
  accountOf(typed: string): number | undefined {
    const guess = typed.match(/[a-z]+/gi)?.join("-") ?? "";
    return [...this.codes].find(
      ([, { code, until }]) => until > this.clock.now() && isCode(guess, code),
    )?.[0];
  }

  spend(account: number): void {
    this.codes.delete(account);
  }
}
