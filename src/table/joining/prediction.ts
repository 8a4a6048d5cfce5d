import { isDeepStrictEqual } from "node:util";
import type { GameTypes, Step } from "../../engine/game";
import { itemAt } from "../../engine/numbers";
import type { Easing, JoinableGame } from "./joinable";

export type End = "host" | "guest";

export interface Move<T extends GameTypes> {
  tick: number;
  command: T["command"];
}

/**
 * Plays on from the last tick that is certain, guessing that whoever has not been heard from does nothing new.
 * When a move turns up for a tick that has been played, it goes back and plays forward again.
 */
export class Prediction<T extends GameTypes> {
  /** The ticks before this one are certain. */
  settled = 0;
  shown: T["state"];
  /** One for each tick from there to now. */
  private readonly guesses: Step<T>[] = [];
  private readonly commands = new Map<number, Record<End, T["command"][]>>();
  private readonly easing: Easing<T>;

  constructor(
    private readonly game: JoinableGame<T>,
    public certain: T["state"],
  ) {
    this.shown = certain;
    this.easing = game.newEasing();
  }

  get now(): number {
    return this.settled + this.guesses.length;
  }

  /** True while something has happened, such as a goal, that is too big to show and then take back. */
  get isInSuspense(): boolean {
    return this.guesses.some(hasEvents);
  }

  /** None may be for a tick that is settled. */
  add(player: End, moves: readonly Move<T>[]): void {
    this.note(player, moves);
    this.guessAgainFrom(Math.min(...moves.map(({ tick }) => tick)));
  }

  /** These are now all of one player's moves for the ticks that are not settled, in order. */
  revise(player: End, moves: readonly Move<T>[]): void {
    const known = [...this.commands]
      .sort(([a], [b]) => a - b)
      .flatMap(([tick, both]) => both[player].splice(0).map((command) => ({ tick, command })));
    let same = 0;
    while (same < known.length && isDeepStrictEqual(known[same], moves[same])) same++;
    this.note(player, moves);
    this.guessAgainFrom(Math.min(known[same]?.tick ?? Infinity, moves[same]?.tick ?? Infinity));
  }

  advance(): void {
    this.guess();
    this.easing.tick();
    this.show();
  }

  /** Returns the commands of each tick that has become certain, up to the end of the game. */
  settle(upTo: number): T["command"][][] {
    const ticks: T["command"][][] = [];
    for (; this.settled < upTo && this.game.game.outcome(this.certain) === null; this.settled++) {
      ticks.push(this.commandsAt(this.settled));
      this.commands.delete(this.settled);
      this.certain = itemAt(this.guesses.splice(0, 1), 0).state;
    }
    this.show();
    return ticks;
  }

  private get latest(): T["state"] {
    return this.guesses.at(-1)?.state ?? this.certain;
  }

  private get picture(): T["state"] {
    const held = this.guesses.findIndex(hasEvents);
    if (held < 0) return this.latest;
    return this.game.suspense(this.guesses[held - 1]?.state ?? this.certain, this.latest);
  }

  private note(player: End, moves: readonly Move<T>[]): void {
    for (const { tick, command } of moves) {
      const both = this.commands.get(tick) ?? { host: [], guest: [] };
      both[player].push(command);
      this.commands.set(tick, both);
    }
  }

  private guessAgainFrom(tick: number): void {
    const { now, picture: was } = this;
    if (tick >= now) return;
    this.guesses.length = tick - this.settled;
    while (this.now < now) this.guess();
    this.easing.correct(was, this.picture);
    this.show();
  }

  private guess(): void {
    this.guesses.push(this.game.game.step(this.latest, this.commandsAt(this.now)));
  }

  /** In the same order at both ends, whichever arrived first. */
  private commandsAt(tick: number): T["command"][] {
    const { host = [], guest = [] } = this.commands.get(tick) ?? {};
    return [...host, ...guest];
  }

  private show(): void {
    this.shown = this.easing.applyTo(this.picture);
  }
}

const hasEvents = ({ events }: { events: readonly unknown[] }): boolean => events.length > 0;
