import type { GameTypes } from "../../engine/game";
import type { StoredGame } from "../saves/stored-game";
import type { Entry, Score } from "./leaderboard";
import { isSameEntry } from "./score-file";
import { changeScores, problemsOf, readScores, type CurrentScores } from "./scores";

/** The top ten that one game competes in, and that game's own entries. */
export class Standings<T extends GameTypes> {
  private scores: CurrentScores;
  private own: Entry[] = [];

  constructor(
    private readonly folder: string,
    private readonly stored: StoredGame<T>,
    private readonly setup: T["setup"],
  ) {
    this.scores = readScores(folder, stored.leaderboard);
  }

  /** Best first. */
  get league(): Entry[] {
    const settings = this.stored.settings(this.setup).toLowerCase();
    const isOurs = ([best]: Entry[]): boolean =>
      !this.stored.leaderboard.leagues || best?.settings.toLowerCase() === settings;
    return this.scores.leagues.find(isOurs) ?? [];
  }

  /** This game's entries that made the top ten. */
  get newEntries(): Entry[] {
    return this.league.filter((entry) => this.own.some((own) => isSameEntry(own, entry)));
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
    changeScores(this.folder, this.stored.leaderboard, { type: "enter", entries });
    this.own = entries;
    this.refresh();
  }

  rename(entry: Entry, name: string): void {
    changeScores(this.folder, this.stored.leaderboard, { type: "rename", entry, name });
    this.own = this.own.map((own) => (isSameEntry(own, entry) ? { ...own, name } : own));
    this.refresh();
  }

  refresh(): void {
    this.scores = readScores(this.folder, this.stored.leaderboard);
  }
}
