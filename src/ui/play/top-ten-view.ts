import type { GameTypes } from "../../engine/game";
import { FAIR } from "../../engine/rule-sets";
import type { Area } from "../../graphics/viewport";
import type { Person } from "../../storage/profile/names";
import { MAX_NAME_LENGTH, type Entry } from "../../storage/scores/leaderboard";
import type { Placings } from "../../storage/scores/standings";
import type { AnyTable } from "../../table/any-table";
import type { StorageStatus } from "../../table/game-files";
import type { Seat } from "../../table/seats";
import type { Size } from "../../terminal/events";
import type { Panel } from "../render/picture";
import { problemLine } from "../render/text";
import { outOfFooter, type Action } from "../stage/actions";
import type { Stage } from "../stage/stage";
import { askForText } from "../widgets/dialogs";
import { problemsAction } from "../widgets/questions";
import { NARROWING_KEY, narrowTopTenPanel, topTenPanels, type TopTen } from "../widgets/top-ten";

/** The part of an ending that all the games share: the top ten, naming an entry, and what went wrong. */
export class TopTenView<T extends GameTypes> {
  private readonly storage: StorageStatus;
  private isNarrowed = false;
  /** Not for a peer, who only sees the host's top ten. */
  private readonly rename?: (entry: Entry, name: string) => void;

  constructor(
    private readonly stage: Stage,
    private readonly table: AnyTable<T>,
    private readonly seat: Seat,
    /** Whose entries they are: null for several people's, and false if they are not this seat's to name. */
    private readonly owner: Person | null | false,
  ) {
    this.storage = table.storage;
    this.rename = table.namer;
  }

  actions(nameLabel = "name your entry"): Action[] {
    const { nameable, problems } = this;
    return [
      {
        keys: ["n", "enter"],
        label: nameLabel,
        when: nameable.length > 0,
        run: () => this.askNames(nameable),
      },
      problemsAction(this.stage, problems),
    ];
  }

  /** For a game whose top ten mixes all settings. `show` brings the top ten into view. */
  narrowing(show: () => void): Action {
    const run = (): void => {
      this.isNarrowed = !this.isNarrowed;
      show();
    };
    const label = this.isNarrowed ? "all settings" : "these settings";
    const when = this.storage.atLikeSettings !== undefined;
    return outOfFooter({ keys: [NARROWING_KEY], label, help: `the top ten at ${label}`, when, run });
  }

  /** The top ten, or another panel in its place, and under it one line for any problem. */
  panels(area: Area, instead?: (area: Area) => Panel): Panel[] {
    const height = area.height - 1;
    return [
      ...(instead ? [instead({ ...area, height })] : topTenPanels({ ...area, height }, this.topTen)),
      this.problemPanel({ ...area, top: area.top + height }),
    ];
  }

  /** Places, scores and names alone, for a column beside a playfield. */
  narrowPanel(area: Area): Panel {
    return narrowTopTenPanel(area, this.topTen);
  }

  /** Across the window, and only if there is a problem. */
  problemBanner({ columns }: Size, top: number): Panel[] {
    return this.problems.length > 0 ? [this.problemPanel({ left: 1, top, width: columns - 2 })] : [];
  }

  problemPanel(line: Omit<Area, "height">): Panel {
    return { ...line, height: 1, lines: [problemLine(this.problems[0], line.width)] };
  }

  private get topTen(): TopTen {
    const { league, newEntries } = this.placings;
    const { problems, atLikeSettings } = this.storage;
    const { leaderboard } = this.table.game;
    const narrowed = this.isNarrowed
      ? `At these settings · ${NARROWING_KEY} for all`
      : `Top ten · ${NARROWING_KEY} for these settings`;
    const title = atLikeSettings && !leaderboard.leagues ? narrowed : undefined;
    return { leaderboard, entries: league, marked: newEntries, isReadable: problems.length === 0, title };
  }

  private get placings(): Placings {
    return (this.isNarrowed && this.storage.atLikeSettings) || this.storage;
  }

  /** They name the host's files, which are no business of a guest. */
  private get problems(): readonly string[] {
    return this.seat.role === "host" ? [...this.storage.problems, ...this.table.profile.problems] : [];
  }

  private get nameable(): readonly Entry[] {
    return this.owner === false || !this.rename ? [] : this.placings.newEntries;
  }

  /** A name that is given here need not be given again. */
  private name(entry: Entry, name: string): void {
    const { table, owner } = this;
    this.rename?.(entry, name);
    if (owner && FAIR[table.setup.rules].keepsProfile && !table.nameOf(owner)) table.giveName(owner, name);
  }

  private askNames([entry, ...rest]: readonly Entry[]): void {
    this.table.setAway(this.seat, "typing a name", entry !== undefined);
    if (!entry) return;
    const place = this.placings.league.findIndex(
      (other) => other.replay === entry.replay && other.name === entry.name,
    );
    askForText(this.stage, `Name for place ${place + 1}`, MAX_NAME_LENGTH, (name) => {
      if (name) this.name(entry, name);
      this.askNames(name === null ? [] : rest);
    });
  }
}
