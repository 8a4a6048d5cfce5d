import { Refusal } from "./refusal";

export interface WireListener {
  data(bytes: Buffer): void;
  closed(): void;
}

/** Carries bytes to another program and back, in order. */
export interface Wire {
  listen(listener: WireListener): void;
  write(text: string): void;
  /** What has been written is still delivered, if it can be. */
  close(): void;
}

/** Rejects with a refusal. */
export type Dial = () => Promise<Wire>;

/** Nobody answered, so another try may do better. */
export class Unreachable extends Refusal {}
