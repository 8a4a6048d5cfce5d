import type { Clock } from "../engine/clock";

export const systemClock: Clock = {
  now: () => Number(process.hrtime.bigint()) / 1e6,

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
