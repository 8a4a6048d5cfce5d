import type { Table } from "../../../table/table";
import type { Key, Size } from "../../../terminal/events";
import { Interlude } from "../../../ui/play/interlude";
import { TablePage } from "../../../ui/play/table-page";
import type { Picture } from "../../../ui/render/picture";
import { grayedOut, wayOut, type Action } from "../../../ui/stage/actions";
import type { Context } from "../../../ui/stage/game-module";
import { footerActions } from "../../../ui/stage/hints";
import type { Page, Report } from "../../../ui/stage/page";
import { Stage } from "../../../ui/stage/stage";
import { ask } from "../../../ui/widgets/questions";
import { reportOf } from "../report";
import type { Darts } from "../rules/game";
import { isDuel, type Setup } from "../rules/setup";
import { ThrowingPage } from "./throwing-page";

export const GRAYING = "The circle that you hit, and all that overlap it, turn gray and then cost a point.";
const SWAYING =
  "Your hand sways round the point that you aim at: throw when the sight is on the circle that you want. " +
  "A held breath steadies it for a second, and then it shakes.";
const DUELLING = "A duel is two legs on one board, and each of you begins one. The points of both are added.";

export const aboutBooth = (setup: Setup): string[] => [
  SWAYING,
  GRAYING,
  ...(isDuel(setup) ? [DUELLING] : []),
];

const LANDING = { frames: 10, perSecond: 1000 / 110 };

/** A seat in the booth, for a free game or for a puzzle. */
export abstract class DartsPage extends TablePage<Darts, Table<Darts>> {
  constructor(
    protected readonly context: Context,
    table: Table<Darts>,
  ) {
    super(context.stage, table, (listener) => table.sit("host", listener));
  }

  report(): Report {
    const isAimLost = this.page instanceof ThrowingPage && this.page.isAimLost;
    return { ...reportOf(this.table.state), ...(isAimLost && { sight: null }) };
  }

  protected interludeAfter(last: Page, done: () => void): Page | null {
    return last instanceof ThrowingPage ? new Landing(this.stage, last, done, () => this.leave()) : null;
  }

  protected begin(setup: Setup, seed?: number): void {
    this.table.start(setup, seed);
    this.uncover();
  }

  protected askToLeave(title: string, fate: string): void {
    ask(this.stage, title, fate, [
      { keys: ["y", "q"], label: "leave", run: () => this.leave() },
      { keys: ["n"], label: "play on" },
    ]);
  }
}

/** The last dart is ranked and recorded at once, so its landing is shown here and not by the rules. */
class Landing extends Interlude {
  readonly name = "landing";

  constructor(
    stage: Stage,
    private readonly last: ThrowingPage,
    done: () => void,
    private readonly leave: () => void,
  ) {
    super(stage, LANDING, done);
  }

  picture(size: Size): Picture {
    return this.last.picture(size, 1 - this.frame / LANDING.frames);
  }

  actions(): Action[] {
    return footerActions(this.last.actions()).map((action) =>
      action.isWayOut ? wayOut("leave", this.leave, ["q"]) : grayedOut(action),
    );
  }

  override takeKey(key: Key): boolean {
    return key.name !== "q" && super.takeKey(key);
  }

  uncover(): void {
    this.done();
  }
}
