import type { GameTypes } from "../../engine/game";
import type { Disk } from "../disk/disk";
import type { StoredGame } from "../saves/stored-game";
import type { Entry, Score } from "./leaderboard";
import { isSameEntry } from "./score-file";
import { changeScores, problemsOf, readScores, type CurrentScores } from "./scores";

export interface Placings {
  /** Best first. */
  readonly league: readonly Entry[];
  /** The game's own entries there. */
  readonly newEntries: readonly Entry[];
}

/** The top ten that one game competes in, and that game's own entries. */
export class Standings<T extends GameTypes> {
  private scores: CurrentScores;
  private own: Entry[] = [];

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
    private readonly stored: StoredGame<T>,
    private readonly setup: T["setup"],
  ) {
    this.scores = readScores(this.disk, folder, stored.leaderboard);
  }

  get topTen(): Placings {
    const { leagues, narrowed } = this.scores;
    return this.withOwn(this.stored.leaderboard.leagues ? this.oursIn(narrowed) : leagues[0]);
  }

  get atLikeSettings(): Placings {
    return this.withOwn(this.oursIn(this.scores.narrowed));
  }

  /** Why some results are waiting to be entered, if any are. */
  get waiting(): string | null {
    return this.scores.waiting;
  }

  get problems(): string[] {
    return problemsOf(this.scores);
  }

  enter(id: string, date: string, scores: readonly Score[]): void {
    const settings = this.stored.settings(this.setup);
    const entries = scores.map((score) => ({ ...score, date, settings, replay: id }));
    changeScores(this.disk, this.folder, this.stored.leaderboard, { type: "enter", entries });
    this.own = entries;
    this.refresh();
  }

  rename(entry: Entry, name: string): void {
    changeScores(this.disk, this.folder, this.stored.leaderboard, { type: "rename", entry, name });
    this.own = this.own.map((own) => (isSameEntry(own, entry) ? { ...own, name } : own));
    this.refresh();
  }

  refresh(): void {
    this.scores = readScores(this.disk, this.folder, this.stored.leaderboard);
  }

  private oursIn(leagues: readonly Entry[][]): Entry[] | undefined {
    const settings = this.stored.settings(this.setup).toLowerCase();
    return leagues.find(([best]) => best?.settings.toLowerCase() === settings);
  }

  private withOwn(league: Entry[] = []): Placings {
    return { league, newEntries: league.filter((entry) => this.own.some((own) => isSameEntry(own, entry))) };
  }
}
