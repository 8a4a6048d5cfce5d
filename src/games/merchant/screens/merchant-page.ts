import { readSave, type SavedGame } from "../../../storage/saves/saves";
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
import { savesIn, type FileList } from "../../../ui/widgets/file-list";
import { dailyTerms, noteFirstTry, seedFor, unfinishedDaily } from "../daily";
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
    if (saved) table.load(saved);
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
    return savesIn(this.context.folder, merchant.name);
  }

  protected pageForTable(): PhasePage<Merchant> {
    const { stage, table, seat } = this;
    const leave = (): void => this.leave();
    if (table.phase === "playing") return new VoyagePage(stage, table, seat, this.notice);
    if (table.phase === "setup")
      return new InstructionsPage(table, this.given, this.saves, {
        begin: () => this.begin((this.setup = table.setup)),
        practise: () => stage.push(new PracticePage(stage, table)),
        continueSaved: (path) => this.continueSaved(path),
        leave,
      });
    return new EndingPage(stage, table, seat, {
      again: () => this.begin(this.setup),
      chooseAnother: () => table.choose(this.setup.daily ? dailyTerms(table.profile) : this.setup),
      leave,
    });
  }

  protected interludeAfter(last: Page, done: () => void): Page | null {
    return this.table.outcome?.ending === "retired" ? null : new Wreck(this.stage, last, done);
  }

  private begin(setup: Setup): void {
    const { table, context } = this;
    if (!setup.daily) return table.start(setup, table.gameNumber === 0 ? this.firstSeed : undefined);
    const terms = dailyTerms(context.profile);
    const unfinished = unfinishedDaily(context.profile, terms.daily.date, this.saves.paths);
    if (unfinished) return this.continueSaved(unfinished);
    table.start({ ...setup, ...terms }, seedFor(terms, context.nextSeed));
    if (!terms.daily.isFirstTry) return;
    // Saved at once, so that no way of leaving loses the try or gives another.
    table.save();
    noteFirstTry(context.profile, terms.daily.date, table.gameId);
  }

  private continueSaved(path: string): void {
    orExplain(this.stage, "Cannot continue", () => this.table.load(readSave(path, storedMerchant)));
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
