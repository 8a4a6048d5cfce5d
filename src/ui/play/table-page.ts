import type { GameTypes } from "../../engine/game";
import { FAIR, type RuleSet } from "../../engine/rule-sets";
import { FAIR_VOICES } from "../../sound/fair-voices";
import type { AnyTable } from "../../table/any-table";
import type { Seat, SeatListener } from "../../table/seats";
import type { Table } from "../../table/table";
import type { Size } from "../../terminal/events";
import { topBar, type Picture } from "../render/picture";
import { accent, bold, withoutFolder } from "../render/text";
import type { Action } from "../stage/actions";
import { FramePage } from "../stage/frame-page";
import { Notice } from "../stage/notice";
import type { Page } from "../stage/page";
import type { Stage } from "../stage/stage";
import { Interlude } from "./interlude";

const PRIZE_NEWS_MS = 5000;

function prizeNews([first, ...more]: readonly string[]): string {
  const others = more.length > 1 ? ` and ${more.length} more` : more.map((name) => ` and ${name}`).join("");
  return `★ You win ${first}${others}, for your shelf! ★`;
}

/** What is shown in one phase of a game. It hears the table's news for as long as it is. */
export type PhasePage<T extends GameTypes> = Page & Partial<Omit<SeatListener<T>, "notSaved">>;

/** One seat at a table. It takes one place on the stage, and shows there the page for the table's phase. */
export abstract class TablePage<T extends GameTypes, Table extends AnyTable<T>> extends FramePage {
  protected readonly seat: Seat;
  /** Of saving, mostly. The page for the phase finds a place for it. */
  protected readonly notice: Notice;
  private readonly headline: Notice;
  private shown: PhasePage<T> | null = null;
  private shownSubject = "";
  private wasPaused = true;

  constructor(
    protected readonly stage: Stage,
    protected readonly table: Table,
    sit: (listener: SeatListener<T>) => Seat,
  ) {
    super();
    this.notice = new Notice(stage);
    this.headline = new Notice(stage);
    this.seat = sit({
      changed: () => this.followTable(),
      ticked: () => this.shown?.ticked?.(),
      happened: (event) => this.shown?.happened?.(event),
      notSaved: (problem) => this.notice.show(withoutFolder(problem)),
    });
  }

  protected abstract pageForTable(): PhasePage<T>;
  /** What comes between the page of a game that has just finished and its result, if anything does. */
  protected abstract interludeAfter(last: Page, done: () => void): Page | null;

  override picture(size: Size): Picture {
    const picture = super.picture(size);
    const { text } = this.headline;
    return text ? { ...picture, panels: [...picture.panels, topBar(size, bold(accent(text)))] } : picture;
  }

  get isInPlay(): boolean {
    return this.table.phase === "playing";
  }

  close(): string[] {
    this.table.stand(this.seat);
    this.stage.sound.hush();
    this.shown?.close?.();
    this.notice.clear();
    this.headline.clear();
    return [];
  }

  protected get page(): PhasePage<T> {
    return this.shown ?? this.show(this.pageForTable());
  }

  /** A change in this brings a new page. */
  protected get subject(): string {
    return `${this.table.phase} ${this.table.gameNumber}`;
  }

  protected leave(): void {
    this.stage.close(this);
  }

  private followTable(): void {
    const last = this.shown;
    const { paused, phase } = this.table;
    if (paused && !this.wasPaused && phase !== "finished") this.stage.sound.hush();
    this.wasPaused = paused;
    last?.changed?.();
    if (this.subject !== this.shownSubject) {
      const done = (): void => void this.show(this.pageForTable());
      const interlude = last && this.table.phase === "finished" ? this.interludeAfter(last, done) : null;
      this.show(interlude ?? this.pageForTable()).changed?.();
      this.stage.reveal(this);
    }
    this.stage.redraw();
  }

  private show(page: PhasePage<T>): PhasePage<T> {
    this.shown?.close?.();
    this.notice.clear();
    [this.shown, this.shownSubject] = [page, this.subject];
    this.headline.clear();
    // Only a result's top row can be spared. In a game, it has the score.
    const prizes = this.seat.role === "host" && !(page instanceof Interlude) ? this.table.prizesWon : [];
    if (!prizes?.length) return page;
    this.headline.show(prizeNews(prizes.map(({ name }) => name)), PRIZE_NEWS_MS);
    this.stage.sound.play({ voice: FAIR_VOICES.prize });
    return page;
  }
}

/** A held key is one pause. Without releases its first repeat looks like a tap, and the later ones undo that. */
export function pauseAction(table: AnyTable<GameTypes>, seat: Seat, key = "p"): Action {
  return {
    keys: [key],
    label: table.paused ? "resume" : "pause",
    run: (_, { seemsHeld }) => (seemsHeld ? table.pause(seat) : table.togglePause(seat)),
  };
}

export function saveAction<T extends GameTypes>(table: Table<T>, notice: Notice, keys = ["ctrl+s"]): Action {
  const saved = table.isAtHome
    ? `Saved. carnival ${table.game.game.name} --resume goes on from the latest save.`
    : "Saved. Continue, in the menu, goes on from it.";
  return { keys, label: "save", run: () => table.save() && notice.show(saved) };
}

/** What the host's terminal is left with: how the game stands, and how to go on with it if it was saved. */
export function partingLines<T extends GameTypes>(
  result: string,
  table: Table<T>,
  flags = "--resume",
): string[] {
  const { isSaved, problem } = table.storage;
  // A line of its own, which no window wraps, so that it can be copied whole.
  if (isSaved)
    return table.isAtHome ? [result, `Saved. To go on: carnival ${table.game.game.name} ${flags}`] : [result];
  // The cause follows on standard error, after a last try.
  return [problem && table.outcome === null ? `${result} Not saved.` : result];
}

const USUAL_WORDS = {
  exit: "leave",
  quit: "leave",
  "carry on": "continue",
  rematch: "again",
  "play again": "again",
};

/** Deluxe has one word for each thing. Classic keeps those of release 1, since a script may click on them. */
export const usualWord = (setup: { rules: RuleSet }, classic: keyof typeof USUAL_WORDS): string =>
  FAIR[setup.rules].hasUsualWords ? USUAL_WORDS[classic] : classic;
