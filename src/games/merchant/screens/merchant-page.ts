import type { Cancel } from "../../../engine/clock";
import { listSaves } from "../../../storage/disk/folders";
import { readSave, type SavedGame } from "../../../storage/saves/saves";
import type { Seat } from "../../../table/seats";
import { Table } from "../../../table/table";
import type { Key, Pointer } from "../../../terminal/events";
import { partingLines } from "../../../ui/play/parting";
import { Sequence } from "../../../ui/play/sequence";
import { withoutFolder } from "../../../ui/render/text";
import type { Context } from "../../../ui/stage/game-module";
import { Notice } from "../../../ui/stage/notice";
import type { Page, Report } from "../../../ui/stage/page";
import { orExplain } from "../../../ui/widgets/dialogs";
import { listFiles, type FileList } from "../../../ui/widgets/file-list";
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
const WRECK_MS = 2500;

/** The merchant game from its instructions to its ending, whichever its table is at. */
export class MerchantPage extends Sequence {
  protected page: Page;
  private readonly table: Table<Merchant>;
  private readonly seat: Seat;
  private readonly notice: Notice;
  /** Drawn at once, so that a script can see the first voyage before it begins. */
  private readonly firstSeed: number;
  private readonly given: Setup;
  private showing = "setup 0";
  private cancelWreck: Cancel | null = null;

  /** `setup` is for each new voyage, whatever saved one is continued first. */
  constructor(
    private readonly context: Context,
    private setup: Setup,
    saved?: SavedGame<Merchant>,
  ) {
    super();
    const { stage } = context;
    const table = (this.table = new Table(storedMerchant, context, setup));
    this.notice = new Notice(stage.clock, () => stage.redraw());
    this.firstSeed = saved?.snapshot.record.seed ?? context.nextSeed();
    this.seat = table.sit("host", {
      changed: () => this.followTable(),
      ticked: () => this.page instanceof VoyagePage && this.page.ticked(),
      happened: (event) => this.page instanceof VoyagePage && this.page.happened(event),
      notSaved: (problem) => this.notice.show(withoutFolder(problem)),
    });
    this.given = setup;
    this.page = this.instructions();
    if (saved) table.load(saved);
  }

  override key(key: Key): void {
    if (this.cancelWreck) this.showEnding();
    else super.key(key);
  }

  override pointer(pointer: Pointer): void {
    if (!this.cancelWreck) super.pointer(pointer);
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
    const paused = this.page instanceof VoyagePage && table.paused;
    return { ...report, ...(table.phase === "given up" && { over: true, ending: "quit" }), paused };
  }

  close(): string[] {
    const { table } = this;
    table.stand(this.seat);
    this.cancelWreck?.();
    this.notice.clear();
    return table.phase === "setup" ? [] : partingLines(resultLine(table.state), table);
  }

  private get saves(): FileList {
    return listFiles(() => listSaves(this.context.folder, merchant.name));
  }

  private instructions(): Page {
    return new InstructionsPage(this.table, this.given, this.saves, {
      begin: () => this.begin((this.setup = this.table.setup)),
      practise: () => this.context.stage.push(new PracticePage(this.context.stage, this.table)),
      continueSaved: (path) => this.continueSaved(path),
      leave: () => this.context.stage.close(this),
    });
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
    orExplain(this.context.stage, "Cannot continue", () => this.table.load(readSave(path, storedMerchant)));
  }

  private followTable(): void {
    const { table } = this;
    const { stage } = this.context;
    const subject = `${table.phase} ${table.gameNumber}`;
    stage.redraw();
    if (subject === this.showing) return;
    this.showing = subject;
    const isWreck = table.outcome && table.outcome.ending !== "retired" && this.page instanceof VoyagePage;
    if (table.phase === "playing") this.page = new VoyagePage(stage, table, this.seat, this.notice);
    else if (table.phase === "setup") this.page = this.instructions();
    else if (isWreck) this.cancelWreck = stage.clock.after(WRECK_MS, () => this.showEnding());
    else this.showEnding();
  }

  private showEnding(): void {
    const { stage } = this.context;
    this.cancelWreck?.();
    this.cancelWreck = null;
    this.page = new EndingPage(stage, this.table, this.seat, {
      again: () => this.begin(this.setup),
      chooseAnother: () =>
        this.table.choose(this.setup.daily ? dailyTerms(this.context.profile) : this.setup),
      leave: () => stage.close(this),
    });
    stage.redraw();
  }
}
