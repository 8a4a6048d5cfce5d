import type { AnyTable } from "../../../table/any-table";
import type { Seat, Seating, SeatListener } from "../../../table/seats";
import type { Size } from "../../../terminal/events";
import { Sequence } from "../../../ui/play/sequence";
import type { Panel, Picture } from "../../../ui/render/picture";
import { dim, tint, widthOf, withoutFolder } from "../../../ui/render/text";
import type { Page, Report } from "../../../ui/stage/page";
import type { Stage } from "../../../ui/stage/stage";
import { reportOf } from "../report";
import type { Hockey } from "../rules/game";
import { startMatch } from "../rules/referee";
import { asRival } from "../rules/setup";
import { CircuitPage } from "./circuit/circuit-page";
import { RivalResultPage } from "./circuit/result-page";
import { MatchPage } from "./match/match-page";
import { FinalePage } from "./result/finale-page";
import { GameOverPage } from "./result/game-over-page";
import { verdictOf } from "./result/verdict";
import type { HostControls, SeatContext } from "./seat-context";
import { WelcomePage } from "./setup/welcome-page";

/** From here on, corrections are plain to see. */
const SLOW_MS = 200;

/** A peer's round trip, at the top left of everyone's screen. */
function pingPanels({ guest }: Seating, where: "in the bar" | "under the bar"): Panel[] {
  const ping = guest?.peer?.ping ?? null;
  if (ping === null) return [];
  const line = ` ${dim("ping")} ${tint(ping < SLOW_MS ? "dim" : "bad", `${ping} ms`)}`;
  const panel = { left: 0, width: widthOf(line), height: 1, lines: [line] };
  return [where === "in the bar" ? { ...panel, top: 0, ground: "bar" } : { ...panel, top: 1 }];
}

/** One person's view of a table: the welcome screen, the match or its end, whichever the table is at. */
export class SeatPage extends Sequence {
  protected page: Page;
  protected readonly context: SeatContext;
  private showing: string;

  constructor(
    stage: Stage,
    table: AnyTable<Hockey>,
    sit: (listener: SeatListener<Hockey>) => Seat,
    host: HostControls | null = null,
  ) {
    super();
    const seat = sit({
      changed: () => this.followTable(),
      ticked: () => this.match?.ticked(),
      notSaved: (problem) => this.match?.notice.show(withoutFolder(problem)),
    });
    this.context = { stage, table, seat, host, leave: () => stage.close(this) };
    this.page = this.pageForTable();
    this.showing = this.subject;
  }

  override picture(size: Size): Picture {
    const picture = super.picture(size);
    const isAtRink = this.match !== null || this.page instanceof FinalePage;
    picture.panels.push(...pingPanels(this.context.table.seating, isAtRink ? "under the bar" : "in the bar"));
    return picture;
  }

  report(): Report {
    const { phase, setup, paused } = this.context.table;
    if (phase === "setup") return { ...reportOf(startMatch(setup, 0)), phase: "welcome" };
    const report = reportOf(this.context.table.state);
    return phase === "playing" ? { ...report, paused } : { ...report, over: true, phase: "over" };
  }

  away(reason: string, isAway: boolean): void {
    this.context.table.setAway(this.context.seat, reason, isAway);
  }

  close(): string[] {
    const { table, seat } = this.context;
    const verdict = table.phase === "setup" ? [] : [`${verdictOf(table)}.`];
    table.stand(seat);
    this.stopPage();
    return verdict;
  }

  private get match(): MatchPage | null {
    return this.page instanceof MatchPage ? this.page : null;
  }

  private get subject(): string {
    const { table, seat } = this.context;
    return `${table.phase} ${table.gameNumber} ${seat.role} ${asRival(table.setup.computer.top)}`;
  }

  private followTable(): void {
    this.match?.followTable();
    if (this.subject !== this.showing) {
      this.showing = this.subject;
      const finale = this.match?.finale;
      const done = (): void => this.show(this.pageForTable());
      this.show(finale ? new FinalePage(this.context, finale, done) : this.pageForTable());
      this.match?.followTable();
      this.context.stage.reveal(this);
    }
    this.context.stage.redraw();
  }

  private show(page: Page): void {
    this.stopPage();
    this.page = page;
    this.context.stage.redraw();
  }

  private stopPage(): void {
    this.match?.notice.clear();
    if (this.page instanceof FinalePage) this.page.stop();
  }

  private pageForTable(): Page {
    const { context } = this;
    const { phase, setup } = context.table;
    const rival = asRival(setup.computer.top);
    if (rival && context.host) {
      const hostContext = { ...context, table: context.host.table };
      if (phase === "setup") return new CircuitPage(hostContext, rival);
      if (phase === "finished") return new RivalResultPage(hostContext, rival);
    }
    if (phase === "setup") return new WelcomePage(context);
    return phase === "playing" ? new MatchPage(context) : new GameOverPage(context);
  }
}
