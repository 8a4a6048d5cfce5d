import { BoutPage } from "../../../ui/bouts/bout-page";
import { FramePage } from "../../../ui/stage/frame-page";
import type { Page } from "../../../ui/stage/page";
import { HallTable } from "../../hall/hall-table";
import { TableBout } from "../../hall/table-bout";
import { viewOf } from "./at-table";
import { BoutResultPage } from "./bout-result-page";
import { GatheringPage } from "./gathering-page";
import type { HallContext, JoinerSeats } from "./hall-context";

/** One person at a table of the hall. It shows the bout, or else the last result, or else who is gathered there. */
export class SharedTablePage extends FramePage {
  /** A game that is paused under it must not close it. */
  readonly holdsInput = true;
  protected page: Page;
  private bout: TableBout | null = null;
  private seen: Partial<Pick<HallTable, "cup" | "settings">> = {};
  private remote: ReturnType<JoinerSeats["seat"]> | null = null;

  constructor(
    private readonly context: HallContext,
    readonly table: HallTable,
  ) {
    super();
    this.page = this.gathering();
  }

  get isInPlay(): boolean {
    return Boolean(this.bout?.endOf(this.context.member));
  }

  follow(): void {
    const { bout, lastBout, cup, settings } = this.table;
    const last = this.bout;
    // A result must not hide a new cup, or other settings.
    const hasMovedOn = cup !== this.seen.cup || settings !== this.seen.settings;
    this.seen = { cup, settings };
    if (hasMovedOn && this.page instanceof BoutResultPage) this.show(() => this.gathering());
    if (bout === last) return this.remote?.tellNews();
    this.bout = bout;
    this.show(() => {
      if (bout) return this.pageFor(bout);
      return last && last === lastBout
        ? new BoutResultPage(this.context, this.table, last, () => this.show(() => this.gathering()))
        : this.gathering();
    });
    const { stage } = this.context;
    if (this.isInPlay || stage.hasOnlyDialogsOver(this)) stage.reveal(this);
  }

  close(): string[] {
    const { hall, member } = this.context;
    const wasPlaying = this.isInPlay && !this.bout?.referee.card.ruling;
    this.putAway();
    if (hall.tableOf(member) === this.table) hall.stand(member);
    if (!wasPlaying || (member.account === null && this.table.word === null)) return [];
    return [
      hall.isClosed
        ? "Your match will wait for a minute, once the arcade is open again."
        : "Come back within a minute, or you forfeit your match.",
    ];
  }

  private gathering(): Page {
    return new GatheringPage(this.context, this.table);
  }

  private pageFor(bout: TableBout): Page {
    const { stage, member, joiner, hall } = this.context;
    const { game, referee } = bout;
    const { joinable } = game.versus;
    const view = viewOf(this.context, this.table, bout);
    if (!view.own || !joinable || !joiner?.predicts(game))
      return new BoutPage(stage, view, game.versus, () => hall.stand(member));
    this.remote = joiner.seat({ referee, joinable, own: view.own, view });
    // Nobody sees it.
    return this.gathering();
  }

  private show(open: () => Page): void {
    this.putAway();
    this.page = open();
    this.context.stage.redraw();
  }

  private putAway(): void {
    this.page.close?.();
    this.remote?.close();
    this.remote = null;
  }
}
