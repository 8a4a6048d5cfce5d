import { InstantClock, type Clock } from "../engine/clock";

/** The calendar getting this far ahead of the monotonic clock at one go means that the machine slept. */
const SLEEP_MS = 1000;

/** Adds any sleep to a monotonic clock. Linux leaves it out, so that waking would look like no time at all. */
export function countingSleep(monotonic: () => number, calendar: () => number): () => number {
  let lead = calendar() - monotonic();
  let slept = 0;
  return () => {
    const now = monotonic();
    const jump = calendar() - now - lead;
    lead += jump;
    if (jump > SLEEP_MS) slept += jump;
    return now + slept;
  };
}

export const systemClock: Clock = {
  now: countingSleep(() => performance.now(), Date.now),
  date: () => new Date(),

  after(milliseconds, callback) {
    // A timeout of 0 takes a whole millisecond, which is half the budget of a key press.
    if (milliseconds <= 0) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    const timeout = setTimeout(callback, Math.ceil(milliseconds));
    return () => clearTimeout(timeout);
  },
};

/** Its waits take no time. They move the date on from `start`; without one, the date is the real one. */
export function scriptClock(start?: Date): InstantClock {
  return new InstantClock((elapsed) => (start ? start.getTime() + Math.round(elapsed) : Date.now()));
}
