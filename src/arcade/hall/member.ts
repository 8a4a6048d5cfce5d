import type { Clock } from "../../engine/clock";
import type { Pulse } from "../../net/pulse";
import type { Reach } from "../../table/bouts/lag";
import type { VersusModule } from "../../ui/stage/game-module";
import type { Account } from "../database/accounts";
import type { Reputation } from "../database/matches";
import { NEW_RATING, type Rating } from "../ratings";

/** In a list of those who are refused. */
export const VISITORS = 0;
export const EVERYONE = -1;

/** A link that has been silent for this long counts as dropped. Until then play goes on without it. */
export const QUIET_MS = 3000;

/** How the hall reaches one visit. Each of these goes through its guard. */
interface Bell {
  run(action: () => void): void;
  /** Something that concerns them has. */
  changed(): void;
  tell(news: string): void;
}

interface MemberTerms {
  account(): Account | null;
  pulse: Pulse;
  /** True if their program runs that game's rules too. */
  predicts(game: VersusModule): boolean;
  visitorNumber: number;
  arrivedAt: number;
  bell: Bell;
}

/** One visit, as the hall knows it. */
export class Member {
  reputation: Reputation = { ratings: {}, refused: [] };

  constructor(readonly terms: MemberTerms) {}

  /** A visitor's fits the narrowest column, and no account's has a # in it. */
  get name(): string {
    return this.terms.account()?.name ?? `Anon #${this.terms.visitorNumber}`;
  }

  /** Null for a visitor. */
  get account(): number | null {
    return this.terms.account()?.id ?? null;
  }

  get bell(): Bell {
    return this.terms.bell;
  }

  get isQuiet(): boolean {
    return this.terms.pulse.quietMs >= QUIET_MS;
  }

  get refusesEveryone(): boolean {
    return this.reputation.refused.includes(EVERYONE);
  }

  /** By name. Nothing tells one visitor from another, so they are refused together. */
  refuses(other: Pick<Member, "account">): boolean {
    return this.reputation.refused.includes(other.account ?? VISITORS);
  }

  ratingIn({ game }: VersusModule): Rating {
    return this.reputation.ratings[game.name] ?? NEW_RATING;
  }

  reachIn(game: VersusModule): Reach {
    return { ping: this.terms.pulse.ping, predicts: this.terms.predicts(game) };
  }
}

/** Someone's place at a table. In a bout or a cup it is kept for them while they are away. */
export interface Place {
  readonly name: string;
  readonly account: number | null;
  /** False for someone who only watches, at a table in the hall. */
  readonly mayPlay: boolean;
  member: Member | null;
  /** When that member took it. */
  since: number;
  /** Who was last in it, and when they were last heard. A restart leaves nobody. */
  left?: { member: Member; heardAt: number };
}

export const lastHeardAt = ({ member, left }: Place, clock: Clock): number =>
  member ? clock.now() - member.terms.pulse.quietMs : (left?.heardAt ?? -Infinity);
