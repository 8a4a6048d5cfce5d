import { localToday } from "../engine/calendar";
import type { GameTypes } from "../engine/game";
import type { Playthrough } from "../engine/playthrough";
import { Refusal, tolerate } from "../engine/refusal";
import type { Write } from "../storage/disk/backlog";
import { replayPath } from "../storage/disk/folders";
import { namesFor } from "../storage/profile/names";
import { siblingOf } from "../storage/saves/game-id";
import { shelveReplay } from "../storage/saves/replay-shelf";
import { SaveSlot } from "../storage/saves/save-slot";
import type { SavedGame } from "../storage/saves/saves";
import type { StoredGame } from "../storage/saves/stored-game";
import type { Entry } from "../storage/scores/leaderboard";
import { Standings, type Placings } from "../storage/scores/standings";
import type { FirstTry } from "./first-try";
import type { Services } from "./table-game";

/** What a page may know of how one game was stored. */
export interface StorageStatus extends Placings {
  /** True if the game is unfinished, and the last try at saving it worked. */
  readonly isSaved: boolean;
  /** Its top ten, narrowed to its own settings. A peer is sent none. */
  readonly atLikeSettings?: Placings;
  /** Why the game itself is not stored, if it is not. */
  readonly problem: string | null;
  /** That, and all else that is wrong. */
  readonly problems: readonly string[];
}

/** All that one game leaves on disk: its save, and then its scores and replay. What fails is tried again. */
export class GameFiles<T extends GameTypes> implements StorageStatus {
  private readonly slot: SaveSlot<T>;
  private loadedStandings: Standings<T> | null = null;
  private hasBeenSaved = false;
  /** Settled when the game first ends, since storing it would make it look like a repeat. */
  private ending: { isRepeat: boolean; isRanked: boolean; isShelved: boolean } | null = null;
  /** It stores the game as it stands, so a save that failed can never land on top of the ending. */
  private readonly progress: Write;
  private readonly waitingScores: Write;
  private readonly renames: Write[] = [];

  constructor(
    private readonly services: Services,
    private readonly stored: StoredGame<T>,
    private readonly origin: SavedGame<T>,
    private readonly playthrough: Playthrough<T>,
    private readonly retried: () => void,
    private readonly firstTry: FirstTry<T> | null = null,
  ) {
    const folder = (firstTry && services.profile.folder) ?? services.folder;
    this.slot = new SaveSlot(services.disk, folder, stored.game.name, origin);
    this.progress = { run: () => (playthrough.outcome === null ? this.save() : this.finish()), retried };
    this.waitingScores = { run: () => this.enterWaitingScores(), retried };
  }

  get isSaved(): boolean {
    return this.hasBeenSaved && this.playthrough.outcome === null && this.problem === null;
  }

  get isOvertaken(): boolean {
    return this.slot.isOvertaken;
  }

  get league(): readonly Entry[] {
    return this.standings.topTen.league;
  }

  get newEntries(): readonly Entry[] {
    return this.standings.topTen.newEntries;
  }

  get atLikeSettings(): Placings {
    return this.standings.atLikeSettings;
  }

  get problem(): string | null {
    return this.services.backlog.problemOf(this.progress);
  }

  get problems(): string[] {
    const failures = [this.progress, ...this.renames].flatMap(
      (write) => this.services.backlog.problemOf(write) ?? [],
    );
    const repeat = this.ending?.isRepeat
      ? ["This game was finished once before, so it is not ranked again."]
      : [];
    const lapse = this.ending && this.lapse;
    return [...failures, ...(lapse ? [lapse] : repeat), ...this.standings.problems];
  }

  /** Saves an unfinished game, or ranks and records a finished one. */
  store(): void {
    this.services.backlog.attempt(this.progress);
  }

  rename(entry: Entry, name: string): void {
    const run = (): void => {
      explained("Name not kept", () => this.standings.rename(entry, name));
      this.watchWaitingScores();
    };
    const write = { run, retried: this.retried };
    this.renames.push(write);
    this.services.backlog.attempt(write);
  }

  private get lapse(): string | null {
    return this.firstTry?.lapseAt(this.playthrough.state) ?? null;
  }

  private get standings(): Standings<T> {
    return (this.loadedStandings ??= new Standings(
      this.services.disk,
      this.services.folder,
      this.stored,
      this.playthrough.setup,
    ));
  }

  private save(): void {
    // Its save would pass for the first try's own.
    if (this.firstTry && this.slot.isOvertaken) return void (this.hasBeenSaved = false);
    explained("Not saved", () => this.slot.write(this.playthrough.snapshot()));
    this.hasBeenSaved = true;
    this.firstTry?.noteSaved();
  }

  /** In this order, the save goes only once the result is safe, and a result that is not can be earned again. */
  private finish(): void {
    const { playthrough } = this;
    const { clock, folder, profile } = this.services;
    const { id } = this.origin;
    const scores = this.stored.scores(
      playthrough.setup,
      playthrough.outcome,
      namesFor(playthrough.setup, profile),
    );
    if (!this.ending) {
      this.loadedStandings = null;
      const isRepeat =
        this.services.disk.exists(replayPath(folder, id)) ||
        (scores.length > 0 && this.atLikeSettings.league.some(({ replay }) => replay === id));
      this.ending = {
        isRepeat,
        isRanked: isRepeat || scores.length === 0 || this.lapse !== null,
        isShelved: false,
      };
    }
    const { ending } = this;
    if (!ending.isRanked) {
      explained("Score not kept", () => this.standings.enter(id, localToday(clock), scores));
      ending.isRanked = true;
      this.watchWaitingScores();
    }
    if (!ending.isShelved) {
      explained("Replay not kept", () =>
        shelveReplay(this.services.disk, folder, ending.isRepeat ? siblingOf(id) : id, playthrough),
      );
      ending.isShelved = true;
    }
    this.slot.clear();
  }

  private watchWaitingScores(): void {
    if (this.standings.waiting) this.services.backlog.attempt(this.waitingScores);
  }

  private enterWaitingScores(): void {
    this.standings.refresh();
    if (this.standings.waiting) throw new Refusal(this.standings.waiting);
  }
}

/** Says what a refusal has cost. */
export function explained(loss: string, action: () => void): void {
  tolerate(action, (cause) => {
    throw new Refusal(`${loss}: ${cause}`);
  });
}
