import type { Clock } from "../../engine/clock";
import type { BoutNews } from "../../table/bouts/bout";
import { Member, type Place } from "./member";

const SHOWN_MS = 4000;
/** Between two phrases of one person's. */
const GAP_MS = 2000;

/** What has just been said at one table. */
export class Talk {
  private last: { place: Place; phrase: number; at: number } | null = null;
  private readonly spoke = new WeakMap<Place, number>();

  constructor(private readonly clock: Clock) {}

  say(place: Place, phrase: number): void {
    const at = this.clock.now();
    if (at - (this.spoke.get(place) ?? -Infinity) < GAP_MS) return;
    this.spoke.set(place, at);
    this.last = { place, phrase, at };
  }

  /** Nobody hears someone whom they refuse. */
  heardBy(member: Member): BoutNews["said"] {
    const { last } = this;
    if (!last || this.clock.now() - last.at >= SHOWN_MS) return null;
    const { place, phrase } = last;
    return place.member !== member && member.refuses(place) ? null : { name: place.name, phrase };
  }
}
