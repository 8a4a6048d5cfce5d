import type { End } from "../joining/prediction";
import { AWAY_MS, type Hold, type Scorecard, TIME_OUTS, type Ruling } from "./bout";
import { byEnd, ENDS, otherEnd } from "./versus";

/** To find the puck, before play goes on. */
const READY_MS = 3000;

type Stoppage = Omit<Hold, "seconds"> & { until: number };

/** The rules of absences and time-outs. It holds no timer: each method is told the time. */
export class Stoppages {
  private readonly awaySince = byEnd((): number | null => null);
  private timeOut: { end: End; until: number } | null = null;
  private readyAt = 0;

  constructor(private readonly card: Scorecard) {}

  isAway(end: End): boolean {
    return this.awaySince[end] !== null;
  }

  setAway(end: End, isAway: boolean, now: number): void {
    const since = this.awaySince[end];
    this.awaySince[end] = isAway ? (since ?? now) : null;
    if (isAway || since === null) return;
    this.card.awayMs[end] = Math.max(0, this.card.awayMs[end] - Math.max(AWAY_MS.leastCost, now - since));
    this.getReady(now);
  }

  /** Only whoever took a time-out can cut it short. */
  toggleTimeOut(end: End, now: number): void {
    const current = this.at(now);
    if (current?.why === "time-out" && current.end === end) {
      this.timeOut = null;
      this.readyAt = now + READY_MS;
    } else if ((!current || current.why === "ready") && this.card.timeOuts[end] > 0) {
      this.card.timeOuts[end]--;
      this.timeOut = { end, until: now + TIME_OUTS.ms };
      this.getReady(this.timeOut.until);
    }
  }

  getReady(from: number): void {
    this.readyAt = Math.max(this.readyAt, from + READY_MS);
  }

  /** What stops the clock, if anything does. */
  at(now: number): Stoppage | null {
    const [absence] = this.absences;
    if (absence) return absence;
    if (this.timeOut && this.timeOut.until > now) return { why: "time-out", ...this.timeOut };
    return this.readyAt > now ? { why: "ready", end: null, until: this.readyAt } : null;
  }

  /** The first to run out of time loses. Only a restart sends both away at one moment, and then neither does. */
  forfeitAt(now: number): Ruling | null {
    const [first] = this.absences;
    if (!first || first.until > now) return null;
    return this.awaySince.host === this.awaySince.guest
      ? { winner: null, how: "abandoned" }
      : { winner: otherEnd(first.end), how: "absent" };
  }

  /** The sooner to run out is first. */
  private get absences(): (Stoppage & { end: End })[] {
    return ENDS.flatMap((end) => {
      const since = this.awaySince[end];
      const allowed = Math.min(AWAY_MS.once, this.card.awayMs[end]);
      return since === null ? [] : { why: "away" as const, end, until: since + allowed };
    }).sort((a, b) => a.until - b.until);
  }
}
