import type { Cancel, Clock } from "../../engine/clock";
import { Refusal } from "../../engine/refusal";
import { Unreachable, type Dial, type Wire } from "../../engine/wire";
import type { Schema } from "../../storage/disk/schema";
import { Link, type Limits } from "./link";

/** A link that has been silent for this much longer is dropped for a new one. */
const PATIENCE_MS = 2500;
const REDIAL_MS = 1000;
export const GIVE_UP_MS = 60_000;

interface LineTerms<Heard> {
  schema: Schema<Heard>;
  limits: Limits;
  /** Who is at the other end, as in "The host". */
  other: string;
  dial: Dial;
}

interface LineListener<Heard> {
  /** Nothing has been said on this link yet. */
  connected(): void;
  heard(message: Heard): void;
  changed(): void;
  ended(why: string): void;
}

/** A joiner's line to a host or to an arcade, which dials again by itself when a link dies. */
export class HostLine<Heard, Said extends { type: string }> {
  private link: Link<Heard, Said> | null = null;
  private isOver = false;
  private cancelRedial: Cancel | null = null;
  private cancelGivingUp: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly terms: LineTerms<Heard>,
    private readonly listener: LineListener<Heard>,
  ) {}

  get ping(): number | null {
    return this.link?.ping ?? null;
  }

  get isOutOfTouch(): boolean {
    return this.link?.isSilent ?? true;
  }

  /** False while it is dialling again. */
  get isConfirmed(): boolean {
    return this.link !== null && this.cancelGivingUp === null;
  }

  /** The first try is the only one, and rejects with its refusal. */
  async open(): Promise<void> {
    this.connect(await this.terms.dial());
    this.startGivingUp();
  }

  send(message: Said): void {
    this.link?.send(message);
  }

  /** The link has proved to be of use, so the minute for getting one is over. */
  confirm(): void {
    this.cancelGivingUp?.();
    this.cancelGivingUp = null;
  }

  close(): void {
    this.isOver = true;
    this.link?.close();
    this.cancelRedial?.();
    this.cancelGivingUp?.();
  }

  end(why: string): void {
    if (this.isOver) return;
    this.close();
    this.listener.ended(why);
  }

  private connect(wire: Wire): void {
    if (this.isOver) return wire.close();
    const { schema, limits, other } = this.terms;
    this.link = new Link(wire, this.clock, schema, limits, {
      heard: (message) => this.listener.heard(message),
      changed: () => this.watchSilence(),
      faulted: () => this.end(`${other} sent something that does not fit the game, so you have left.`),
      closed: () => this.drop(),
    });
    this.listener.connected();
  }

  private watchSilence(): void {
    this.cancelRedial?.();
    if (this.isOutOfTouch) this.cancelRedial = this.clock.after(PATIENCE_MS, () => this.drop());
    this.listener.changed();
  }

  private drop(): void {
    this.link?.close();
    this.link = null;
    this.cancelRedial?.();
    // A link that dies before it is of any use must not be dialled in a tight loop.
    this.redialIn(this.cancelGivingUp ? REDIAL_MS : 0);
    this.startGivingUp();
    this.listener.changed();
  }

  private redialIn(milliseconds: number): void {
    if (this.isOver) return;
    const failed = (error: unknown): void => {
      if (error instanceof Unreachable) this.redialIn(REDIAL_MS);
      else if (error instanceof Refusal) this.end(error.message);
      else throw error;
    };
    this.cancelRedial = this.clock.after(milliseconds, () => {
      this.terms.dial().then((wire) => this.connect(wire), failed);
    });
  }

  private startGivingUp(): void {
    this.cancelGivingUp ??= this.clock.after(GIVE_UP_MS, () =>
      this.end(`${this.terms.other} has been out of touch for a minute.`),
    );
  }
}
