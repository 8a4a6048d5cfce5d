// What distance does to a bout, and what a referee does about it.
import type { End } from "../joining/prediction";
import { type ByEnd, byEnd, otherEnd } from "./versus";

export interface Reach {
  /** A round trip, in milliseconds. Null until it has been measured. */
  ping: number | null;
  /** True for a joiner who runs this game's rules too. */
  predicts: boolean;
}

/** The most that a near joiner gives up for a far one. It also bounds what can be gained by feigning distance. */
const MOST_NOTICE_TICKS = 4;

/** A lag of more than this decides about one match in twenty. */
const FAIR_GAP_MS = 25;

/** A joiner sees the other's moves late, but not their own. That costs this share of what a late screen does. */
const PREDICTED_SHARE = 0.6;

/** With it the nearer joiner's moves must arrive as early as the farther one's can, so each sees the other's equally late. */
export function noticeFor(reaches: ByEnd<Reach>, ticksPerSecond: number): ByEnd<number> {
  return byEnd((end) => {
    const [own, other] = [reaches[end], reaches[otherEnd(end)]];
    const gapTicks = (((other.ping ?? 0) - (own.ping ?? 0)) / 2000) * ticksPerSecond;
    return own.predicts && other.predicts
      ? Math.round(Math.max(0, Math.min(gapTicks, MOST_NOTICE_TICKS)))
      : 0;
  });
}

/** Who is better off by so much that it could decide the match. */
export function edgeOf(reaches: ByEnd<Reach>, ticksPerSecond: number): End | null {
  const notice = noticeFor(reaches, ticksPerSecond);
  const lag = byEnd((end) => {
    const { ping, predicts } = reaches[end];
    return ((ping ?? 0) + (2000 * notice[end]) / ticksPerSecond) * (predicts ? PREDICTED_SHARE : 1);
  });
  if (Math.abs(lag.host - lag.guest) <= FAIR_GAP_MS) return null;
  return lag.host < lag.guest ? "host" : "guest";
}
