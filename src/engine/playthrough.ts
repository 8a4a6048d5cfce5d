import type { Game, GameTypes } from "./game";
import { blankRecord, Recorder, type GameRecord } from "./record";

/** Everything needed to go on with a game exactly as if it had never stopped. */
export interface Snapshot<T extends GameTypes> {
  state: T["state"];
  minds: T["minds"] | null;
  /** Commands that were sent and have not had their tick yet. */
  pending: T["command"][];
  record: GameRecord<T>;
}

export function firstSnapshot<T extends GameTypes>(
  game: Game<T>,
  setup: T["setup"],
  seed: number,
): Snapshot<T> {
  return {
    state: game.start(setup, seed),
    minds: game.computer?.start(setup, seed) ?? null,
    pending: [],
    record: blankRecord(game, setup, seed),
  };
}

/** One game from start to end: gathers commands from every source, steps the rules, and keeps the record. */
export class Playthrough<T extends GameTypes> {
  readonly setup: T["setup"];
  state: T["state"];
  private minds: T["minds"] | null;
  private pending: T["command"][];
  private readonly recorder: Recorder<T>;

  constructor(
    readonly game: Game<T>,
    snapshot: Snapshot<T>,
  ) {
    this.setup = snapshot.record.setup;
    this.state = snapshot.state;
    this.minds = snapshot.minds;
    this.pending = [...snapshot.pending];
    this.recorder = new Recorder(game, snapshot.record, snapshot.state);
  }

  get outcome(): T["outcome"] | null {
    return this.game.outcome(this.state);
  }

  /** True when a tick would change nothing. */
  get waits(): boolean {
    return this.outcome !== null || (this.pending.length === 0 && this.game.waits(this.state));
  }

  /** Those that were sent, and have not had their tick. */
  get waiting(): readonly T["command"][] {
    return this.pending;
  }

  send(command: T["command"]): void {
    this.pending.push(command);
  }

  dropPending(): void {
    this.pending = [];
  }

  /** With the commands that were sent, and then these. */
  tick(more: readonly T["command"][] = []): T["event"][] {
    const commands = [...this.pending, ...more];
    this.pending = [];
    if (this.game.computer && this.minds !== null) {
      const thought = this.game.computer.think(this.minds, this.state);
      this.minds = thought.minds;
      commands.push(...thought.commands);
    }
    const step = this.game.step(this.state, commands);
    this.state = step.state;
    this.recorder.add(commands, step);
    return step.events;
  }

  snapshot(): Snapshot<T> {
    return {
      state: this.state,
      minds: this.minds,
      pending: [...this.pending],
      record: this.recorder.record(),
    };
  }
}
