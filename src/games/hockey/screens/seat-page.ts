import type { AnyTable } from "../../../table/any-table";
import type { Seat, Seating, SeatListener } from "../../../table/seats";
import type { Size } from "../../../terminal/events";
import { pingText } from "../../../ui/bouts/bout-words";
import { TablePage, type PhasePage } from "../../../ui/play/table-page";
import type { Panel, Picture } from "../../../ui/render/picture";
import { dim, widthOf } from "../../../ui/render/text";
import type { Page, Report } from "../../../ui/stage/page";
import type { Stage } from "../../../ui/stage/stage";
import { reportOf } from "../report";
import type { Hockey } from "../rules/game";
import { startMatch } from "../rules/opening";
import { asRival } from "../rules/setup";
import { CircuitPage } from "./circuit/circuit-page";
import { RivalResultPage } from "./circuit/result-page";
import { MatchPage } from "./match/match-page";
import { FinalePage } from "./result/finale-page";
import { GameOverPage } from "./result/game-over-page";
import { verdictOf } from "./result/verdict";
import { matchAt, type HostControls, type SeatContext } from "./seat-context";
import { WelcomePage } from "./setup/welcome-page";
import { TrickResultPage } from "./trick-shots/result-page";
import { ShootingPage } from "./trick-shots/shooting-page";

const VERDICT_MS = 8000;

/** A peer's round trip, at the top left of everyone's screen. */
function pingPanels({ guest }: Seating, where: "in the bar" | "under the bar"): Panel[] {
  const ping = guest?.peer?.ping ?? null;
  if (ping === null) return [];
  const line = ` ${dim("ping")} ${pingText(ping)}`;
  const panel = { left: 0, width: widthOf(line), height: 1, lines: [line] };
  return [where === "in the bar" ? { ...panel, top: 0, ground: "bar" } : { ...panel, top: 1 }];
}

/** One person's view of a table: the welcome screen, the match or its end, whichever the table is at. */
export class SeatPage<Table extends AnyTable<Hockey>> extends TablePage<Hockey, Table> {
  private readonly context: SeatContext;
  /** The host may go back to the settings before anyone else has seen the result. */
  private lastVerdict = "";

  constructor(
    stage: Stage,
    table: Table,
    sit: (listener: SeatListener<Hockey>) => Seat,
    host: HostControls | null = null,
  ) {
    super(stage, table, sit);
    this.context = { stage, table, seat: this.seat, notice: this.notice, host, leave: () => this.leave() };
  }

  override picture(size: Size): Picture {
    const picture = super.picture(size);
    const isAtRink = this.page instanceof MatchPage || this.page instanceof FinalePage;
    picture.panels.push(...pingPanels(this.table.seating, isAtRink ? "under the bar" : "in the bar"));
    return picture;
  }

  report(): Report {
    const { phase, setup, paused } = this.table;
    if (phase === "setup") return { ...reportOf(startMatch(setup, 0)), phase: "welcome" };
    const report = reportOf(matchAt(this.context));
    return phase === "playing" ? { ...report, paused } : { ...report, over: true, phase: "over" };
  }

  away(reason: string, isAway: boolean): void {
    this.table.setAway(this.seat, reason, isAway);
  }

  override close(): string[] {
    const verdict = this.table.phase === "setup" ? [] : [`${verdictOf(this.table)}.`];
    super.close();
    return verdict;
  }

  protected override get subject(): string {
    return `${super.subject} ${this.seat.role} ${asRival(this.table.setup.computer.top)}`;
  }

  protected interludeAfter(last: Page, done: () => void): Page | null {
    this.noteVerdict();
    const finale = last instanceof MatchPage ? last.finale : null;
    return finale && new FinalePage(this.context, finale, done);
  }

  protected pageForTable(): PhasePage<Hockey> {
    const { context } = this;
    const { phase, setup } = this.table;
    const rival = asRival(setup.computer.top);
    if (phase === "setup" && this.lastVerdict) this.stage.notice.show(this.lastVerdict, VERDICT_MS);
    this.noteVerdict();
    const hostContext = context.host && { ...context, table: context.host.table };
    if (setup.daily && hostContext)
      return phase === "finished"
        ? new TrickResultPage(hostContext, setup.daily)
        : new ShootingPage(hostContext);
    if (rival && hostContext) {
      if (phase === "setup") return new CircuitPage(hostContext, rival);
      if (phase === "finished") return new RivalResultPage(hostContext, rival);
    }
    if (phase === "setup") return new WelcomePage(context);
    return phase === "playing" ? new MatchPage(context) : new GameOverPage(context);
  }

  private noteVerdict(): void {
    const { table } = this;
    const isOver = table.phase === "finished" || table.phase === "given up";
    this.lastVerdict = isOver && !this.context.host ? verdictOf(table) : "";
  }
}
