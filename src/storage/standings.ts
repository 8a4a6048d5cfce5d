import { existsSync } from "node:fs";
import type { GameTypes } from "../engine/game";
import type { Playthrough } from "../engine/playthrough";
import { tolerate } from "../engine/refusal";
import { replayPath } from "./folders";
import { newGameId, today } from "./game-id";
import type { Entry } from "./leaderboard";
import { shelveReplay } from "./replay-shelf";
import { enterScores, isSameEntry, readScores, renameEntry, type Scores } from "./score-file";
import type { StoredGame } from "./stored-game";

/** A top ten as it stands after a game, and what could not be stored. */
export class Standings<T extends GameTypes> {
  /** The league that the game belongs to, best first. */
  league: Entry[] = [];
  problems: string[] = [];
  private own: Entry[] = [];

  constructor(
    private readonly folder: string,
    readonly stored: StoredGame<T>,
    private readonly setup: T["setup"],
  ) {
    this.update(() => readScores(folder, stored.leaderboard));
  }

  /** Enters a finished game's scores and stores its replay. Returns true if the replay is safely stored. */
  record(id: string, finished: Playthrough<T>): boolean {
    const { folder, stored } = this;
    const seen = existsSync(replayPath(folder, id)) || this.league.some(({ replay }) => replay === id);
    const scores = seen ? [] : stored.scores(finished.setup, finished.outcome);
    this.own = scores.map((score) => ({
      ...score,
      date: today(),
      settings: stored.settings(this.setup),
      replay: id,
    }));
    if (scores.length > 0) this.update(() => enterScores(folder, stored.leaderboard, this.own));
    if (seen) this.problems.unshift("This game was finished once before, so it is not ranked again.");

    const shelve = (): void => shelveReplay(folder, seen ? newGameId(stored.game.name) : id, finished);
    return tolerate(shelve, (problem) => this.problems.push(problem)) !== null;
  }

  /** This game's entries that made the top ten. */
  get newEntries(): Entry[] {
    return this.league.filter((entry) => this.own.some((own) => isSameEntry(own, entry)));
  }

  rename(entry: Entry, name: string): void {
    if (!this.update(() => renameEntry(this.folder, this.stored.leaderboard, entry, name))) return;
    this.own = this.own.map((own) => (isSameEntry(own, entry) ? { ...own, name } : own));
  }

  private update(action: () => Scores): boolean {
    const scores = tolerate(action, (problem) => (this.problems = [problem]));
    if (!scores) return false;
    const settings = this.stored.settings(this.setup).toLowerCase();
    const isOurs = ([best]: Entry[]): boolean =>
      !this.stored.leaderboard.leagues || best?.settings.toLowerCase() === settings;
    this.league = scores.leagues.find(isOurs) ?? [];
    this.problems = scores.problems;
    return true;
  }
}
