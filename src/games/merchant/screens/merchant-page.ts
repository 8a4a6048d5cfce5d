import { readSave, type SavedGame } from "../../../storage/saves/saves";
import { Dailies } from "../../../table/dailies";
import { Table } from "../../../table/table";
import type { Size } from "../../../terminal/events";
import { Interlude } from "../../../ui/play/interlude";
import { partingLines, TablePage, type PhasePage } from "../../../ui/play/table-page";
import type { Picture } from "../../../ui/render/picture";
import { grayedOut, type Action } from "../../../ui/stage/actions";
import type { Context } from "../../../ui/stage/game-module";
import { footerActions } from "../../../ui/stage/hints";
import type { Page, Report } from "../../../ui/stage/page";
import { Stage } from "../../../ui/stage/stage";
import { orExplain } from "../../../ui/widgets/dialogs";
import { ask, CANCEL } from "../../../ui/widgets/questions";
import { savesOf, type FileList } from "../../../ui/widgets/file-list";
import { DAILY, dailyTerms, seedFor } from "../progress/daily";
import { reportOf } from "../report";
import { merchant, type Merchant } from "../rules/game";
import type { Setup } from "../rules/setup";
import { storedMerchant } from "../stored";
import { EndingPage } from "./result/ending-page";
import { resultLine } from "./result/story";
import { InstructionsPage } from "./setup/instructions-page";
import { PracticePage } from "./setup/practice-page";
import { VoyagePage } from "./voyage-page";

/** A wreck stays on the chart this long, so that the player sees what happened. */
const WRECK = { frames: 5, perSecond: 2 };
const LAPSE_NOTICE_MS = 15_000;

/** The merchant game from its instructions to its ending, whichever its table is at. */
export class MerchantPage extends TablePage<Merchant, Table<Merchant>> {
  /** Drawn at once, so that a script can see the first voyage before it begins. */
  private readonly firstSeed: number;
  private readonly given: Setup;

  /** `setup` is for each new voyage, whatever saved one is continued first. */
  constructor(
    private readonly context: Context,
    private setup: Setup,
    saved?: SavedGame<Merchant>,
  ) {
    const table = new Table(storedMerchant, context, setup);
    super(context.stage, table, (listener) => table.sit("host", listener));
    this.firstSeed = saved?.snapshot.record.seed ?? context.nextSeed();
    this.given = setup;
    if (saved) this.load(saved);
  }

  report(): Report {
    const { table } = this;
    const report = reportOf(
      table.phase === "setup"
        ? merchant.start(
            table.setup,
            seedFor(table.setup, () => this.firstSeed),
          )
        : table.state,
    );
    const paused = table.phase === "playing" && table.paused;
    return { ...report, ...(table.phase === "given up" && { over: true, ending: "quit" }), paused };
  }

  override close(): string[] {
    const { table } = this;
    super.close();
    return table.phase === "setup" ? [] : partingLines(resultLine(table.state), table);
  }

  private get saves(): FileList {
    return savesOf(this.context, merchant.name);
  }

  private get dailies(): Dailies {
    return new Dailies(DAILY, this.context);
  }

  private get nextSetup(): Setup {
    const { setup } = this;
    return setup.daily ? { ...setup, daily: this.dailies.tryOn(setup.daily.date) } : setup;
  }

  protected pageForTable(): PhasePage<Merchant> {
    const { stage, table, seat } = this;
    const leave = (): void => this.leave();
    if (table.phase === "playing") return new VoyagePage(stage, table, seat, this.notice);
    if (table.phase === "setup")
      return new InstructionsPage(table, this.given, this.saves, () => this.dailies, {
        begin: () => this.begin((this.setup = table.setup)),
        practise: () => stage.push(new PracticePage(stage, table)),
        continueSaved: (path) => this.continueSaved(path),
        leave,
      });
    return new EndingPage(stage, table, seat, {
      again: () => this.begin(this.nextSetup),
      chooseAnother: () => table.choose(this.nextSetup),
      leave,
    });
  }

  protected interludeAfter(last: Page, done: () => void): Page | null {
    return this.table.outcome?.ending === "retired" ? null : new Wreck(this.stage, last, done);
  }

  private begin(setup: Setup): void {
    const { table, context } = this;
    if (!setup.daily) return table.start(setup, table.gameNumber === 0 ? this.firstSeed : undefined);
    const { dailies } = this;
    const { date, isFirstTry } = setup.daily;
    const save = dailies.counts(date) && dailies.saveOf(date);
    if (save) return this.continueSaved(save);
    const terms = dailyTerms(dailies.tryOn(date));
    const start = (): void => table.start({ ...setup, ...terms }, seedFor(terms, context.nextSeed));
    if (!isFirstTry || dailies.counts(date)) return start();
    const cause =
      dailies.standingOn(date) === "closed" ? "It has closed" : "Another window has had the first try";
    ask(this.stage, dailies.nameOf(date), `${cause}, so this will be practice.`, [
      { keys: ["y"], label: "practise", run: start },
      CANCEL,
    ]);
  }

  private continueSaved(path: string): void {
    orExplain(this.stage, "Cannot continue", () => this.load(readSave(path, storedMerchant)));
  }

  private load(saved: SavedGame<Merchant>): void {
    this.table.load(saved);
    const { lapse } = this.table;
    if (lapse) this.notice.show(lapse, LAPSE_NOTICE_MS);
  }
}

class Wreck extends Interlude {
  readonly name = "wreck";

  constructor(
    stage: Stage,
    private readonly last: Page,
    done: () => void,
  ) {
    super(stage, WRECK, done);
  }

  picture(size: Size): Picture {
    return this.last.picture(size);
  }

  actions(): Action[] {
    return footerActions(this.last.actions()).map(grayedOut);
  }

  /** A click is more likely the last try at steering than a wish to go on. */
  override pointer(): void {}
}
