import { Memo } from "../../../engine/memo";
import { readSave, type SavedGame } from "../../../storage/saves/saves";
import { Dailies } from "../../../table/dailies";
import { Table } from "../../../table/table";
import type { Size } from "../../../terminal/events";
import { Interlude } from "../../../ui/play/interlude";
import { whenPrepared } from "../../../ui/play/prepared";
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
import { differenceFrom, type Ghost, ghostAt } from "../ghost";
import { DAILY, dailyTerms, seedFor } from "../progress/daily";
import { reportOf } from "../report";
import { merchant, type Merchant } from "../rules/game";
import { fitOut } from "../rules/port/fit-out";
import { optionsOf } from "../rules/rule-sets";
import { isDealt, type Setup } from "../rules/setup";
import type { Voyage } from "../rules/voyage";
import { storedMerchant } from "../stored";
import { LedgerPage } from "./ledger-page";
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
  /** The first is drawn at once, so that a script can see the voyage before it begins, and the others when they are asked for. */
  private comingSeed: number | null;
  private readonly previews = new Memo<Voyage>();
  private readonly given: Setup;

  /** `setup` is for each new voyage, whatever saved one is continued first. */
  constructor(
    private readonly context: Context,
    private setup: Setup,
    saved?: SavedGame<Merchant>,
    private readonly givenGhost: Ghost | null = null,
  ) {
    const table = new Table(storedMerchant, context, setup);
    super(context.stage, table, (listener) => table.sit("host", listener));
    this.comingSeed = saved ? null : context.nextSeed();
    this.given = setup;
    if (saved) this.load(saved);
  }

  report(): Report {
    const { table } = this;
    const state =
      table.phase === "setup" ? merchant.start(table.setup, this.seedOf(table.setup)) : table.state;
    const ghost = this.ghostFor(table.setup, table.phase === "setup" ? this.seedOf(table.setup) : table.seed);
    const { x, y, fortune } = (ghost && ghostAt(ghost, state.ticks)) ?? {};
    const report = { ...reportOf(state), ...(ghost && { ghost: { x, y, fortune } }) };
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
    if (table.phase === "playing")
      return new VoyagePage(stage, table, seat, this.notice, {
        isAwaited: this.waitsForOrder,
        ghost: this.ghostFor(table.setup, table.seed),
      });
    if (table.phase === "setup")
      return new InstructionsPage(table, this.given, this.saves, () => this.dailies, {
        begin: () => this.begin((this.setup = table.setup)),
        preview: () => this.preview(),
        hasGhost: () =>
          this.givenGhost !== null && this.ghostFor(table.setup, this.seedOf(table.setup)) !== null,
        readLedger: () => stage.push(new LedgerPage(stage, this.preview())),
        practise: () => stage.push(new PracticePage(stage, table)),
        continueSaved: (path) => this.continueSaved(path),
        leave,
      });
    return new EndingPage(stage, table, seat, this.ghostFor(table.setup, table.seed), {
      again: () => this.begin(this.nextSetup),
      chooseAnother: () => table.choose(this.nextSetup),
      leave,
    });
  }

  protected interludeAfter(last: Page, done: () => void): Page | null {
    return this.table.outcome?.ending === "retired" ? null : new Wreck(this.stage, last, done);
  }

  private begin(setup: Setup): void {
    if (!setup.daily) return this.start(setup);
    const { dailies } = this;
    const { date, isFirstTry } = setup.daily;
    const save = dailies.counts(date) && dailies.saveOf(date);
    if (save) return this.continueSaved(save);
    const terms = dailyTerms(dailies.tryOn(date));
    const start = (): void => this.start({ ...setup, ...terms });
    if (!isFirstTry || dailies.counts(date)) return start();
    const cause =
      dailies.standingOn(date) === "closed" ? "It has closed" : "Another window has had the first try";
    ask(this.stage, dailies.nameOf(date), `${cause}, so this will be practice.`, [
      { keys: ["y"], label: "practise", run: start },
      CANCEL,
    ]);
  }

  private start(setup: Setup): void {
    const seed = this.seedOf(setup);
    whenPrepared(
      this.context,
      () => isDealt(setup) && merchant.start(this.table.withCurrentRules(setup), seed),
      () => {
        this.comingSeed = null;
        this.table.start(setup, seed);
        if (this.waitsForOrder && setup.startPort === null) this.table.pause(this.seat);
      },
    );
  }

  private get waitsForOrder(): boolean {
    return this.context.hasPerson && optionsOf(this.table.setup).waitsForOrder;
  }

  private seedOf(setup: Setup): number {
    const { givenGhost } = this;
    return seedFor(setup, () =>
      givenGhost && this.ghostFor(setup, givenGhost.seed)
        ? givenGhost.seed
        : (this.comingSeed ??= this.context.nextSeed()),
    );
  }

  /** It sails only beside its own voyage, whatever else is chosen on the first screen. */
  private ghostFor(setup: Setup, seed: number): Ghost | null {
    const ghost = this.givenGhost;
    return ghost?.seed === seed && ghost.setup.rules === setup.rules && !differenceFrom(ghost, setup)
      ? ghost
      : null;
  }

  /** The chosen voyage as it would begin, without the wait for its par. */
  private preview(): Voyage {
    const { setup } = this.table;
    const seed = this.seedOf(setup);
    const { scenario, daily, startPort, money } = setup;
    return this.previews.get([scenario, daily?.date, startPort, money, seed], () => fitOut(setup, seed));
  }

  private continueSaved(path: string): void {
    orExplain(this.stage, "Cannot continue", () =>
      this.load(readSave(this.context.disk, path, storedMerchant)),
    );
  }

  private load(saved: SavedGame<Merchant>): void {
    this.comingSeed = null;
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
