import { plain } from "./words";

/** Something a person supplied cannot be used. The message is one line, written for them. */
export class Refusal extends Error {
  constructor(message: string) {
    super(plain(message));
  }
}

/** Runs an action that play can go on without, and hands any refusal to `report`. Without one, null is the whole answer. */
export function tolerate<Result>(action: () => Result, report?: (message: string) => void): Result | null {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report?.(error.message);
    return null;
  }
}
