import { MINUTE_MS } from "../engine/calendar";
import type { Clock } from "../engine/clock";
import { Refusal } from "../engine/refusal";
import { isCode, newCode } from "../net/code";

export const LINK_MINUTES = 10;

interface Issued {
  code: string;
  until: number;
}

/** The one-time codes that link another key to an account. Each account has at most one. */
export class LinkCodes {
  private readonly codes = new Map<number, Issued>();

  constructor(private readonly clock: Clock) {}

  issue(account: number): string {
    const now = this.clock.now();
    for (const [each, { until }] of this.codes) if (until <= now) this.codes.delete(each);
    const code = newCode();
    this.codes.set(account, { code, until: now + LINK_MINUTES * MINUTE_MS });
    return code;
  }

  /** The words may be parted by anything. Refuses a wrong code. */
  accountOf(typed: string): number {
    return this.find(typed)[0];
  }

  /** Nobody else can use it meanwhile, and it is still good if `use` rejects. */
  async spend<Result>(typed: string, use: (account: number) => Promise<Result>): Promise<Result> {
    const [account, issued] = this.find(typed);
    this.codes.delete(account);
    return use(account).catch((error: unknown) => {
      if (!this.codes.has(account)) this.codes.set(account, issued);
      throw error;
    });
  }

  private find(typed: string): [number, Issued] {
    const guess = typed.match(/[a-z]+/gi)?.join("-") ?? "";
    const found = [...this.codes].find(
      ([, { code, until }]) => until > this.clock.now() && isCode(guess, code),
    );
    if (found) return found;
    throw new Refusal(`That code is missing, wrong, used, or more than ${LINK_MINUTES} minutes old.`);
  }
}
