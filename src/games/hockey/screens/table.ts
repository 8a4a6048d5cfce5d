import type { Cancel } from "../../../engine/clock";
import type { SavedGame } from "../../../storage/saves";
import type { Context } from "../../../ui/game-module";
import type { Play } from "../../../ui/play";
import type { Hockey } from "../rules/game";
import { SIDES, type Setup, type Side } from "../rules/setup";
import { DIRECTIONS } from "../rules/slider";
import { storedHockey } from "../stored";
import { namesOf, REMOTE_NAMES, type Names } from "./names";

/** Game Over hides the rink, so carrying on first gives a moment to find the puck. */
const GET_READY_MS = 1000;

/** Someone who is looking at a table. */
export interface Onlooker {
  changed(): void;
  /** Something for the host alone, such as a save that failed. */
  trouble?(message: string): void;
}

/** A hockey table, and the matches played on it. Everyone at it, here or over SSH, shares this one object. */
export class Table {
  play: Play<Hockey> | null = null;
  /** Who ended the match early, if anyone has. */
  quitter: string | null = null;
  /** Null unless the top slider is a guest's. */
  remote: { guestPresent: boolean } | null = null;
  readonly onlookers = new Set<Onlooker>();
  private cancelGetReady: Cancel | null = null;

  constructor(
    readonly context: Context,
    public setup: Setup,
  ) {}

  get phase(): "welcome" | "match" | "over" {
    if (!this.play) return "welcome";
    return this.quitter !== null || this.play.outcome ? "over" : "match";
  }

  get names(): Names {
    return this.remote ? REMOTE_NAMES : namesOf(this.setup);
  }

  get paused(): boolean {
    return this.phase === "match" && this.play?.session.paused === true;
  }

  get gettingReady(): boolean {
    return this.cancelGetReady !== null;
  }

  get waitingForGuest(): boolean {
    return this.remote?.guestPresent === false;
  }

  /** The sliders that are steered from the host's keyboard. */
  get localSides(): Side[] {
    return SIDES.filter((side) => !this.setup.computer[side] && !(this.remote && side === "top"));
  }

  start(): void {
    if (this.waitingForGuest) return;
    this.load(null);
    this.resume();
  }

  /** Takes up a saved match, or a new one, paused. */
  load(saved: SavedGame<Hockey> | null): void {
    // Storage's libraries are not needed for the first frame.
    const { newGame, Play } = require("../../../ui/play") as typeof import("../../../ui/play");
    const origin = saved ?? newGame(this.context, storedHockey, this.setup);
    this.setup = origin.snapshot.record.setup;
    this.quitter = null;
    this.play = new Play(this.context, storedHockey, origin, {
      changed: () => this.changed(),
      trouble: (message) => this.onlookers.forEach((onlooker) => onlooker.trouble?.(message)),
    });
    // Whatever was held down when it was saved is not held now.
    for (const side of saved ? this.localSides : []) {
      for (const direction of DIRECTIONS) this.play.session.send({ type: "release", side, direction });
    }
    this.changed();
  }

  pause(): void {
    this.stopGettingReady();
    this.play?.session.pause();
    this.changed();
  }

  resume(): void {
    this.stopGettingReady();
    if (this.phase === "match" && !this.waitingForGuest) this.play?.session.resume();
    this.changed();
  }

  quit(by: string): void {
    this.quitter = by;
    this.pause();
  }

  carryOn(): void {
    this.quitter = null;
    this.cancelGetReady = this.context.stage.clock.after(GET_READY_MS, () => this.resume());
    this.changed();
  }

  backToWelcome(): void {
    this.play = null;
    this.changed();
  }

  changed(): void {
    for (const onlooker of this.onlookers) onlooker.changed();
  }

  private stopGettingReady(): void {
    this.cancelGetReady?.();
    this.cancelGetReady = null;
  }
}

/** One person's place at a table. */
export interface Seat {
  readonly role: "host" | "guest" | "watcher";
  /** Leaves the table. */
  leave(): void;
}

export function sidesOf(table: Table, { role }: Seat): Side[] {
  return role === "host" ? table.localSides : role === "guest" ? ["top"] : [];
}

export const nearSideOf = ({ role }: Seat): Side => (role === "guest" ? "top" : "bottom");
