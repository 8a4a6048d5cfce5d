import { rulesFields } from "../../../engine/rule-sets";
import type { Table } from "../../../table/table";
import type { PhasePage } from "../../../ui/play/table-page";
import { banner, topBar, type Picture } from "../../../ui/render/picture";
import { bold } from "../../../ui/render/text";
import { wayOut, type Action } from "../../../ui/stage/actions";
import type { Context } from "../../../ui/stage/game-module";
import type { Page, Report } from "../../../ui/stage/page";
import type { Size } from "../../../terminal/events";
import { darts, type Darts } from "../rules/game";
import { aboutBooth, DartsPage } from "./darts-page";
import { ResultPage } from "./result/result-page";
import { ThrowingPage } from "./throwing-page";

/** One of the two seats at a duel, each on a stage of its own. The table must keep a guest's seat. */
export class DuelSeatPage extends DartsPage {
  constructor(context: Context, table: Table<Darts>, role: "host" | "guest") {
    super(context, table, role === "host" ? "host" : "watcher");
    table.takeGuestSeat(this.seat);
    // Sitting down is agreeing to play.
    if (table.phase === "setup") for (const seat of table.seating.players) table.sayReady(seat);
  }

  override report(): Report {
    return this.table.phase === "setup"
      ? { game: darts.name, over: false, ...rulesFields(this.table.setup, darts) }
      : super.report();
  }

  protected override get subject(): string {
    return `${super.subject} ${this.isWaiting}`;
  }

  protected pageForTable(): PhasePage<Darts> {
    const { stage, table, seat } = this;
    const leave = (): void => this.leave();
    if (this.isWaiting) return new WaitingPage(table, leave);
    if (table.outcome)
      return new ResultPage(stage, table, seat, { again: () => table.sayReady(seat), leave });
    return new ThrowingPage(stage, table, seat, {
      about: aboutBooth(table.setup),
      actions: () => [],
      draw: (view, scene, size, calm) => view.picture(scene, size, calm),
      askToLeave: () => this.askToLeave("Leave the duel?", "It will not be kept."),
    });
  }

  private get isWaiting(): boolean {
    const { phase, seating } = this.table;
    return phase === "setup" || (phase === "playing" && seating.players.length < 2);
  }
}

class WaitingPage implements Page {
  readonly name = "waiting";

  constructor(
    private readonly table: Table<Darts>,
    private readonly leave: () => void,
  ) {}

  get about(): string[] {
    return aboutBooth(this.table.setup);
  }

  picture(size: Size): Picture {
    const news = this.table.phase === "setup" ? "Waiting for an opponent." : "Your opponent has left.";
    return {
      panels: [topBar(size, bold("Darts · A duel")), banner(size, Math.floor(size.rows / 2) - 1, [news])],
    };
  }

  actions(): Action[] {
    return [wayOut("leave", this.leave)];
  }
}
