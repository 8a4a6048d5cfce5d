import type { Cancel, Clock } from "../../engine/clock";
import type { GameTypes } from "../../engine/game";
import { Refusal } from "../../engine/refusal";
import { Unreachable, type Dial, type Wire } from "../../engine/wire";
import type { Schema } from "../../storage/disk/schema";
import { Link, type Limits } from "./link";
import type { Farewell, ToHost, ToPeer } from "./messages";

const LIMITS: Limits = { bytesALine: 16_000, linesASecond: 200, burst: 2000 };
/** A link that has been silent for this much longer is dropped for a new one. */
const PATIENCE_MS = 2500;
const REDIAL_MS = 1000;
export const GIVE_UP_MS = 60_000;

/** The peer's own words, so that none of the host's is left in the terminal. */
const FAREWELLS: Record<Farewell, string> = {
  closed: "The host has closed the table.",
  taken: "The guest's seat is taken. The host's ssh line lets you watch.",
  version: "The host has another version of Carnival. Use the same one, or the host's ssh line.",
  fault: "The host could not follow this program, and has sent it away.",
};

export interface LineListener<T extends GameTypes> {
  /** Nothing has been said on this link yet. */
  connected(): void;
  heard(message: Exclude<ToPeer<T>, { type: "bye" }>): void;
  changed(): void;
  ended(why: string): void;
}

/** A peer's line to the host, which dials again by itself when a link dies. */
export class HostLine<T extends GameTypes> {
  private link: Link<ToPeer<T>, ToHost> | null = null;
  private isOver = false;
  private cancelRedial: Cancel | null = null;
  private cancelGivingUp: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly schema: Schema<ToPeer<T>>,
    private readonly dial: Dial,
    private readonly listener: LineListener<T>,
  ) {}

  get ping(): number | null {
    return this.link?.ping ?? null;
  }

  get isOutOfTouch(): boolean {
    return this.link?.isSilent ?? true;
  }

  /** The first try is the only one, and rejects with its refusal. */
  async open(): Promise<void> {
    this.connect(await this.dial());
    this.startGivingUp();
  }

  send(message: ToHost): void {
    this.link?.send(message);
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
    this.link = new Link(wire, this.clock, this.schema, LIMITS, {
      heard: (message) => this.hear(message),
      changed: () => this.watchSilence(),
      faulted: () => this.end("The host sent something that does not fit the game, so you have left."),
      closed: () => this.drop(),
    });
    this.listener.connected();
  }

  private hear(message: ToPeer<T>): void {
    if (message.type === "bye") return this.end(FAREWELLS[message.reason]);
    if (message.type === "table") {
      this.cancelGivingUp?.();
      this.cancelGivingUp = null;
    }
    this.listener.heard(message);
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
      this.dial().then((wire) => this.connect(wire), failed);
    });
  }

  private startGivingUp(): void {
    this.cancelGivingUp ??= this.clock.after(GIVE_UP_MS, () =>
      this.end("The host has been out of touch for a minute."),
    );
  }
}
