import { FilmWriter, type Film } from "./film";
import type { Game, GameTypes, Step } from "./game";
import { itemAt } from "./numbers";

/** A reader refuses more than this, so a recorder stops short of it: a game has no limit of its own. */
export const RECORD_LIMITS = {
  ticks: 1_000_000,
  frames: 500_000,
  commands: 2_000_000,
  landmarks: 10_000,
  /** Of the film and the different commands. */
  bytes: 48_000_000,
};
/** Room for the frames of one more tick, and for those of the ending. */
const SPARE_FRAMES = 200;

export interface Landmark {
  frame: number;
  label: string;
}

/** A game so far: the commands, which prove it, and the film, which outlives changes to the rules. */
export interface GameRecord<T extends GameTypes> {
  rulesVersion: number;
  seed: number;
  setup: T["setup"];
  ticks: number;
  /** Each different command, once. */
  commands: T["command"][];
  /** Two numbers for each command sent: the ticks since the one before, and its index in `commands`. */
  timeline: number[];
  landmarks: Landmark[];
  film: Film;
  /** True if the game outgrew the limits. The film then jumps to the ending, and the commands prove nothing. */
  cutShort: boolean;
}

export function blankRecord<T extends GameTypes>(
  game: Game<T>,
  setup: T["setup"],
  seed: number,
): GameRecord<T> {
  const film = { framesPerSecond: game.ticksPerSecond / game.camera.ticksPerFrame, frames: 0, reels: [] };
  return {
    rulesVersion: game.rulesVersion(setup),
    seed,
    setup,
    ticks: 0,
    commands: [],
    timeline: [],
    landmarks: [],
    film,
    cutShort: false,
  };
}

/** The commands of each tick in turn. */
export function* commandsByTick<T extends GameTypes>(record: GameRecord<T>): Generator<T["command"][]> {
  const { timeline } = record;
  let entry = 0;
  let lastTick = 0;
  for (let tick = 0; tick < record.ticks; tick++) {
    const commands: T["command"][] = [];
    for (; timeline[entry] === tick - lastTick; entry += 2) {
      commands.push(itemAt(record.commands, itemAt(timeline, entry + 1)));
      lastTick = tick;
    }
    yield commands;
  }
}

export class Recorder<T extends GameTypes> {
  private readonly draft: GameRecord<T>;
  private readonly film: FilmWriter;
  private readonly commandIndexes = new Map<string, number>();
  private commandBytes = 0;
  private lastCommandTick = 0;

  /** Goes on from `record`, whose last state is `state`. */
  constructor(
    private readonly game: Game<T>,
    record: GameRecord<T>,
    state: T["state"],
  ) {
    this.draft = copyOf(record);
    this.film = new FilmWriter(record.film);
    record.commands.forEach((command, index) => this.remember(JSON.stringify(command), index));
    for (let entry = 0; entry < record.timeline.length; entry += 2) {
      this.lastCommandTick += itemAt(record.timeline, entry);
    }
    if (record.film.frames === 0) this.shoot(state);
  }

  add(commands: readonly T["command"][], { state, events }: Step<T>): void {
    const { draft } = this;
    draft.cutShort ||= !this.hasRoomFor(commands);
    if (draft.cutShort) {
      if (this.game.outcome(state) !== null) this.shoot(state);
      return;
    }
    for (const command of commands) {
      draft.timeline.push(draft.ticks - this.lastCommandTick, this.indexOf(command));
      this.lastCommandTick = draft.ticks;
    }
    for (const event of events) {
      const label = this.game.camera.landmark(event);
      if (label !== null && draft.landmarks.length < RECORD_LIMITS.landmarks)
        draft.landmarks.push({ frame: this.film.frames, label });
    }
    draft.ticks++;
    this.shoot(state);
  }

  record(): GameRecord<T> {
    return { ...copyOf(this.draft), film: this.film.film() };
  }

  private hasRoomFor(commands: readonly T["command"][]): boolean {
    const { draft, film } = this;
    return (
      draft.ticks < RECORD_LIMITS.ticks &&
      film.frames + SPARE_FRAMES <= RECORD_LIMITS.frames &&
      draft.timeline.length / 2 + commands.length <= RECORD_LIMITS.commands &&
      film.bytes + this.commandBytes <= RECORD_LIMITS.bytes
    );
  }

  private shoot(state: T["state"]): void {
    const { game } = this;
    const due = this.draft.ticks % game.camera.ticksPerFrame === 0 || game.outcome(state) !== null;
    const frames = game.waits(state) ? game.camera.framesPerWait(state) : Number(due);
    if (frames === 0) return;
    const scene = game.camera.scene(state);
    for (let frame = 0; frame < frames; frame++) this.film.add(scene);
  }

  private indexOf(command: T["command"]): number {
    const text = JSON.stringify(command);
    return this.commandIndexes.get(text) ?? this.remember(text, this.draft.commands.push(command) - 1);
  }

  private remember(commandText: string, index: number): number {
    this.commandIndexes.set(commandText, index);
    this.commandBytes += commandText.length;
    return index;
  }
}

function copyOf<T extends GameTypes>(record: GameRecord<T>): GameRecord<T> {
  const { commands, timeline, landmarks } = record;
  return { ...record, commands: [...commands], timeline: [...timeline], landmarks: [...landmarks] };
}
