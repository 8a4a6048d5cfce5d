import type { Clock } from "../../engine/clock";
import { Refusal } from "../../engine/refusal";
import type { VersusModule } from "../../ui/stage/game-module";
import { Member } from "./member";

const CHALLENGE_MS = 30_000;
/** Before one account, or any visitor, may challenge the same person again. */
const AGAIN_MS = 60_000;

export interface Challenge {
  from: Member;
  to: Member;
  game: VersusModule;
  at: number;
}

/** The challenges that wait for an answer. Each person has one at most, given or received. */
export class Challenges {
  private open: Challenge[] = [];
  private readonly unanswered = new WeakMap<Member, Map<number | null, number>>();

  constructor(private readonly clock: Clock) {}

  get areOpen(): boolean {
    return this.open.length > 0;
  }

  of(member: Member): Challenge | undefined {
    return this.open.find(({ from, to }) => from === member || to === member);
  }

  /** Refuses one that would be a nuisance. */
  issue(from: Member, to: Member, game: VersusModule): void {
    const at = this.clock.now();
    // The same words for both, so that nobody learns that they are singled out.
    if (to.refusesEveryone || to.refuses(from)) throw new Refusal(`${to.name} is not taking challenges.`);
    if (this.of(from)) throw new Refusal("You have a challenge open already.");
    if (this.of(to)) throw new Refusal(`${to.name} has a challenge open already.`);
    if (at - (this.unanswered.get(to)?.get(from.account) ?? -Infinity) < AGAIN_MS)
      throw new Refusal(`Give ${to.name} a minute before you ask again.`);
    this.open.push({ from, to, game, at });
    for (const member of [from, to]) member.bell.changed();
  }

  accept(challenge: Challenge): void {
    this.open = this.open.filter((other) => other !== challenge);
  }

  /** Whatever challenge they have, given or received, comes to nothing. */
  drop(member: Member): void {
    const challenge = this.of(member);
    if (!challenge) return;
    const { from, to } = challenge;
    this.open = this.open.filter((other) => other !== challenge);
    this.unanswered.set(to, new Map(this.unanswered.get(to)).set(from.account, this.clock.now()));
    if (member === to) from.bell.tell(`${to.name} did not take up your challenge.`);
    for (const each of [from, to]) each.bell.changed();
  }

  dropLapsed(): void {
    for (const { to, at } of this.open) if (this.clock.now() - at >= CHALLENGE_MS) this.drop(to);
  }
}
