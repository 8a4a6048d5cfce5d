import ipaddr from "ipaddr.js";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Limits } from "./limits";

/** So many more than the limits allow get far enough to be told why they cannot come in. */
export const TOLD_WHY = { all: 32, address: 2 };

/** Whom an address stands for: itself, or in IPv6 its /64, since one home has all of that. Null if it is no address. */
export function sourceOf(text: string): string | null {
  const address = text.replace(/\/64$/, "");
  if (!ipaddr.IPv4.isValidFourPartDecimal(address) && !ipaddr.IPv6.isValid(address)) return null;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6
    ? `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toRFC5952String()}/64`
    : parsed.toString();
}

/** A number a minute, in all and from each source. */
class Rate {
  private readonly inAll: RateLimiterMemory;
  private readonly bySource: RateLimiterMemory;

  constructor(inAll: number, bySource: number) {
    this.inAll = new RateLimiterMemory({ points: inAll, duration: 60 });
    this.bySource = new RateLimiterMemory({ points: bySource, duration: 60 });
  }

  /** A source that is over its own limit takes nothing from the others. */
  allows(source: string): Promise<boolean> {
    return this.bySource
      .consume(source)
      .then(() => this.inAll.consume("all"))
      .then(
        () => true,
        () => false,
      );
  }
}

/** A place at the arcade, or only at its door. */
export interface Pass {
  source: string;
  /** Why it gets no further, if it does not. */
  refusal: string | null;
  giveBack(): void;
}

/** Counts who is connected, and from where. */
export class Gate {
  readonly newAccounts: Rate;
  bannedSources = new Set<string>();
  /** The connections that were closed without a word. */
  dropped = 0;
  private readonly newConnections: Rate;
  private readonly passes = new Set<Pass>();

  constructor(private readonly limits: Limits) {
    this.newConnections = new Rate(limits["connections-a-minute"], limits["address-connections-a-minute"]);
    this.newAccounts = new Rate(limits["accounts-a-minute"], limits["address-accounts-a-minute"]);
  }

  /** Null for one that is not worth a handshake. */
  async admit(address: string): Promise<Pass | null> {
    const source = sourceOf(address);
    const pass = source && (await this.newConnections.allows(source)) ? this.passFor(source) : null;
    if (pass) this.passes.add(pass);
    else this.dropped++;
    return pass;
  }

  private passFor(source: string): Pass | null {
    const inside = [...this.passes].filter(({ refusal }) => !refusal);
    const atDoor = [...this.passes].filter(({ refusal }) => refusal);
    const countFrom = (passes: Pass[]): number => passes.filter((pass) => pass.source === source).length;
    let refusal: string | null = null;
    if (inside.length >= this.limits.connections)
      refusal = "Sorry, the arcade is full. Please try again in a few minutes.";
    if (countFrom(inside) >= this.limits["address-connections"])
      refusal = "Sorry, too many people are here from your address. Please try again in a few minutes.";
    if (this.bannedSources.has(source)) refusal = BANNED;
    if (refusal && (atDoor.length >= TOLD_WHY.all || countFrom(atDoor) >= TOLD_WHY.address)) return null;
    const pass: Pass = { source, refusal, giveBack: () => void this.passes.delete(pass) };
    return pass;
  }
}

export const BANNED = "You are banned from this arcade.";
