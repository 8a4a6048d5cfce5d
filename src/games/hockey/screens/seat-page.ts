import type { Page, Report } from "../../../ui/page";
import { Sequence } from "../../../ui/sequence";
import type { Stage } from "../../../ui/stage";
import { reportOf } from "../report";
import { startMatch } from "../rules/referee";
import { GameOverPage, verdictOf } from "./game-over-page";
import { MatchPage } from "./match-page";
import type { Onlooker, Seat, Table } from "./table";
import { WelcomePage, type HostControls } from "./welcome-page";

/** One person's view of a table: the welcome screen, the match or its end, whichever the table is at. */
export class SeatPage extends Sequence implements Seat, Onlooker {
  protected page: Page;
  private showing: readonly unknown[];

  constructor(
    protected readonly stage: Stage,
    protected readonly table: Table,
    public role: Seat["role"],
    private readonly controls: HostControls | null = null,
  ) {
    super();
    this.page = this.pageForTable();
    this.showing = this.subject();
    table.onlookers.add(this);
  }

  changed(): void {
    this.match?.followTable();
    const subject = this.subject();
    if (subject.some((part, index) => part !== this.showing[index])) {
      this.match?.notice.clear();
      this.showing = subject;
      this.page = this.pageForTable();
      this.match?.followTable();
      this.stage.reveal(this);
    }
    this.stage.redraw();
  }

  report(): Report {
    const { play, setup, phase, paused } = this.table;
    const report = reportOf(play?.state ?? startMatch(setup, 0));
    return { ...report, over: phase === "over", phase: phase === "match" ? report.phase : phase, paused };
  }

  leave(): void {
    this.stage.close(this);
  }

  close(): string[] {
    const { table } = this;
    table.onlookers.delete(this);
    this.match?.notice.clear();
    return table.play ? [`${verdictOf(table, table.play.state)}.`] : [];
  }

  protected get match(): MatchPage | null {
    return this.page instanceof MatchPage ? this.page : null;
  }

  private subject(): readonly unknown[] {
    return [this.table.phase, this.table.play, this.role];
  }

  private pageForTable(): Page {
    const { stage, table } = this;
    if (!table.play) return new WelcomePage(stage, table, this, this.controls);
    return new (table.phase === "match" ? MatchPage : GameOverPage)(stage, table, this, table.play);
  }
}
