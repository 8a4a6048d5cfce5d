// Pure functions that take too long for a thread that other people's games tick on. Called plainly, they just run.
// An arcade steps in between, to run them on another thread and to remember what they gave.

export interface Job {
  name: string;
  /** These, and the result, must survive being copied to another thread. */
  args: unknown[];
}

/** Gives a job's result, by `compute` or otherwise. Jobs with one key have one result. */
export type Intercept = (job: Job, key: string, compute: () => unknown) => unknown;

export interface Workshop {
  /**
   * `probe` must change nothing. True if all its slow work has been done, so that doing the same again will be quick.
   * If not, `ready` is called once it has.
   */
  isReady(probe: () => unknown, ready: () => void): boolean;
}

const functions = new Map<string, (args: unknown[]) => unknown>();
let intercept: Intercept | null = null;

/** `inputsOf` gives what the result depends on, if that is less than the arguments. */
export function slow<Args extends unknown[], Result>(
  name: string,
  compute: (...args: Args) => Result,
  inputsOf: (...args: Args) => unknown = (...args) => args,
): (...args: Args) => Result {
  functions.set(name, (args) => compute(...(args as Args)));
  return (...args) =>
    intercept
      ? (intercept({ name, args }, JSON.stringify([name, inputsOf(...args)]), () =>
          compute(...args),
        ) as Result)
      : compute(...args);
}

export function runJob({ name, args }: Job): unknown {
  const run = functions.get(name);
  if (!run) throw new RangeError(`no slow work is called ${name}`);
  return run(args);
}

/** For as long as `action` takes. */
export function intercepting<Result>(by: Intercept, action: () => Result): Result {
  const outer = intercept;
  intercept = by;
  try {
    return action();
  } finally {
    intercept = outer;
  }
}
