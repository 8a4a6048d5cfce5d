import type { GameTypes } from "../engine/game";
import { firstSnapshot } from "../engine/playthrough";
import { tolerate } from "../engine/refusal";
import { Session } from "../engine/session";
import { newGameId } from "../storage/game-id";
import { SaveSlot, type SavedGame } from "../storage/saves";
import { Standings } from "../storage/standings";
import type { StoredGame } from "../storage/stored-game";
import type { Context } from "./game-module";

export interface PlayListener<T extends GameTypes> {
  happened?(event: T["event"]): void;
  /** The game went on, but could not be saved. */
  trouble?(message: string): void;
  changed(): void;
}

export function newGame<T extends GameTypes>(
  context: Context,
  { game }: StoredGame<T>,
  setup: T["setup"],
): SavedGame<T> {
  return { id: newGameId(game.name), snapshot: firstSnapshot(game, setup, context.nextSeed()) };
}

/** A game that looks after itself: it saves as it goes, and at its end is ranked and recorded. */
export class Play<T extends GameTypes> {
  readonly session: Session<T>;
  private readonly slot: SaveSlot<T>;
  private table: Standings<T> | null = null;

  constructor(
    private readonly context: Context,
    private readonly stored: StoredGame<T>,
    private readonly origin: SavedGame<T>,
    private readonly listener: PlayListener<T>,
  ) {
    this.slot = new SaveSlot(context.folder, stored, origin.id);
    this.session = new Session(stored.game, origin.snapshot, context.stage.clock, {
      ticked: (events) => this.ticked(events),
      draw: () => listener.changed(),
    });
  }

  get state(): T["state"] {
    return this.session.state;
  }

  get outcome(): T["outcome"] | null {
    return this.session.playthrough.outcome;
  }

  get standings(): Standings<T> {
    return (this.table ??= new Standings(this.context.folder, this.stored, this.session.playthrough.setup));
  }

  /** Returns false, and tells the listener why, if the game could not be saved. */
  save(): boolean {
    const problem = this.write();
    // The path would leave no room on the screen for the cause.
    if (problem) this.listener.trouble?.(`Not saved: ${problem.replace(/.*\.json:/, "the file")}`);
    return problem === null;
  }

  /** Stops for good, saving a game that is unfinished. Returns what to tell the player, if anything. */
  leave(): string | null {
    this.session.pause();
    if (this.outcome !== null || !this.stored.savesAfter) return null;
    const problem = this.write();
    return problem
      ? `Not saved: ${problem}`
      : `Saved: carnival ${this.stored.game.name} --resume goes on with it.`;
  }

  /** Returns what went wrong, if anything. */
  private write(): string | null {
    let problem: string | null = null;
    tolerate(
      () => this.slot.write(this.session.playthrough.snapshot()),
      (message) => (problem = message),
    );
    return problem;
  }

  private ticked(events: readonly T["event"][]): void {
    for (const event of events) this.listener.happened?.(event);
    if (this.outcome !== null) this.finish();
    else if (events.some((event) => this.stored.savesAfter?.(event))) this.save();
  }

  private finish(): void {
    this.table = null;
    const { standings } = this;
    // The save goes only once the result is safe.
    if (!standings.record(this.origin.id, this.session.playthrough)) return;
    tolerate(
      () => this.slot.clear(),
      (problem) => standings.problems.push(problem),
    );
  }
}
