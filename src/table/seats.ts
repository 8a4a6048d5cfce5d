import type { GameTypes } from "../engine/game";

/** The host is at this machine's keyboard. The guest plays from elsewhere, as an ssh guest or as a peer. */
export type Role = "host" | "guest" | "watcher";

/** Someone who runs the rules too, in a program of their own. */
export interface Peer {
  name: string;
  /** True if they had it on arriving, and so have played under no stand-in. */
  cameNamed?: boolean;
  /** A round trip, in milliseconds. */
  ping: number | null;
  /** Of the newest rules that their program has. */
  rulesVersion: number;
}

/** One person's place at a table. Only the table changes it. */
export interface Seat {
  readonly role: Role;
  /** For the next game. */
  readonly isReady: boolean;
  readonly peer: Peer | null;
  /** An ssh guest's name is given anew on each visit, since nothing tells one guest from the next. */
  readonly name: string;
  /** What a guest was called on sitting down, if the game keeps a record under that. */
  readonly standIn?: string;
  /** Why they cannot play just now, such as "typing a name". Empty if they can. */
  readonly away: readonly string[];
}

/** The name that a guest's earlier games may be under, if it is not the game's usual stand-in. */
export const standInOf = (guest: Seat | undefined): string | undefined =>
  guest?.peer?.cameNamed ? guest.peer.name : guest?.standIn;

export interface SeatListener<T extends GameTypes> {
  /** Anything at the table may be different. */
  changed(): void;
  /** After every tick, where `changed` comes once for a batch. */
  ticked?(): void;
  happened?(event: T["event"]): void;
  /** For the host alone, whose files they are. */
  notSaved?(problem: string): void;
  /** For a seat whose commands arrive late. It takes over the ticks each time that the clock starts. */
  lookAhead?(state: T["state"], settle: (ticks: readonly T["command"][][]) => void): Lookahead<T>;
}

/** Plays ahead of what is certain, and hands each tick's commands to the table once they are. */
export interface Lookahead<T extends GameTypes> {
  readonly shown: T["state"];
  send(command: T["command"]): void;
  tick(): void;
  /** What is not settled by now never happened. */
  stop(): void;
}

/** Who is at a table. */
export class Seats<T extends GameTypes> {
  /** True while a place is kept for a guest, whether or not one is in it. */
  hasGuestSeat = false;
  private readonly taken = new Map<Seat, SeatListener<T>>();

  get all(): Seat[] {
    return [...this.taken.keys()];
  }

  get players(): Seat[] {
    return this.all.filter(({ role }) => role !== "watcher");
  }

  get guest(): Seat | undefined {
    return this.all.find(({ role }) => role === "guest");
  }

  get waitingForGuest(): boolean {
    return this.hasGuestSeat && !this.guest;
  }

  get everyoneIsHere(): boolean {
    return !this.waitingForGuest && this.players.every(({ away }) => away.length === 0);
  }

  add(role: Role, listener: SeatListener<T>): Seat {
    const seat = { role, isReady: false, peer: null, name: "", away: [] };
    this.taken.set(seat, listener);
    return seat;
  }

  remove(seat: Seat): void {
    this.taken.delete(seat);
  }

  change(seat: Seat, changes: Partial<Seat>): void {
    Object.assign(seat, changes);
  }

  /** False for a watcher, and for someone who has left. */
  plays(seat: Seat): boolean {
    return seat.role !== "watcher" && this.taken.has(seat);
  }

  tell(news: (listener: SeatListener<T>, seat: Seat) => void): void {
    this.taken.forEach(news);
  }
}

/** What a page may know of them. */
export type Seating = Readonly<
  Pick<Seats<GameTypes>, "hasGuestSeat" | "all" | "players" | "guest" | "waitingForGuest" | "everyoneIsHere">
>;
