import type { Cancel } from "../../../engine/clock";
import { tolerate } from "../../../engine/refusal";
import { listSaves } from "../../../storage/folders";
import { readSave, type SavedGame } from "../../../storage/saves";
import type { Key, Pointer } from "../../../terminal/events";
import { tell } from "../../../ui/dialogs";
import type { Context } from "../../../ui/game-module";
import { Notice } from "../../../ui/notice";
import type { Page, Report } from "../../../ui/page";
import { newGame, Play } from "../../../ui/play";
import { Sequence } from "../../../ui/sequence";
import { reportOf } from "../report";
import type { Merchant } from "../rules/game";
import type { Setup } from "../rules/setup";
import { storedMerchant } from "../stored";
import { EndingPage, resultLine } from "./ending-page";
import { InstructionsPage } from "./instructions-page";
import { VoyagePage } from "./voyage-page";

/** A wreck stays on the chart this long, so that the player sees what happened. */
const WRECK_MS = 2500;

/** The merchant game from its instructions to its ending, and round again. */
export class MerchantPage extends Sequence {
  protected page: Page;
  private readonly notice: Notice;
  private next: SavedGame<Merchant>;
  private play: Play<Merchant> | null = null;
  private cancelWreck: Cancel | null = null;

  constructor(
    private readonly context: Context,
    private readonly setup: Setup,
    saved?: SavedGame<Merchant>,
  ) {
    super();
    this.notice = new Notice(context.stage.clock, () => context.stage.redraw());
    this.next = saved ?? newGame(context, storedMerchant, setup);
    const [latest] = listSaves(context.folder, storedMerchant.game.name);
    this.page = new InstructionsPage(setup, {
      begin: () => this.embark(this.next).session.resume(),
      continueSaved: latest ? () => this.continueSaved(latest) : null,
      leave: () => context.stage.close(this),
    });
    if (saved) this.embark(saved);
  }

  override key(key: Key): void {
    if (!this.cancelWreck) super.key(key);
    else if (this.play) this.showEnding(this.play);
  }

  override pointer(pointer: Pointer): void {
    if (!this.cancelWreck) super.pointer(pointer);
  }

  report(): Report {
    const report = reportOf(this.play?.state ?? this.next.snapshot.state);
    const hasQuit = this.page instanceof EndingPage && !report.over;
    const paused = this.page instanceof VoyagePage && this.play?.session.paused === true;
    return { ...report, ...(hasQuit && { over: true, ending: "quit" }), paused };
  }

  close(): string[] {
    this.cancelWreck?.();
    this.notice.clear();
    return this.play ? [[resultLine(this.play.state), this.play.leave()].filter(Boolean).join(" ")] : [];
  }

  private continueSaved(path: string): void {
    tolerate(
      () => this.embark(readSave(path, storedMerchant)),
      (problem) => tell(this.context.stage, "Cannot continue", [problem]),
    );
  }

  /** The voyage is left paused. */
  private embark(origin: SavedGame<Merchant>): Play<Merchant> {
    const play: Play<Merchant> = new Play(this.context, storedMerchant, origin, {
      happened: () => this.page instanceof VoyagePage && this.page.arrived(),
      trouble: (message) => this.notice.show(message),
      changed: () => this.changed(play),
    });
    this.play = play;
    this.showVoyage(play);
    return play;
  }

  private changed(play: Play<Merchant>): void {
    const { stage } = this.context;
    const ending = play.outcome?.ending;
    if (ending === "retired") this.showEnding(play);
    else if (ending) this.cancelWreck ??= stage.clock.after(WRECK_MS, () => this.showEnding(play));
    stage.redraw();
  }

  private showVoyage(play: Play<Merchant>): void {
    this.page = new VoyagePage(this.context.stage, play, this.notice, () => {
      play.session.pause();
      if (!play.save()) play.standings.problems.unshift(this.notice.text);
      this.showEnding(play);
    });
  }

  private showEnding(play: Play<Merchant>): void {
    const { context } = this;
    this.cancelWreck?.();
    this.cancelWreck = null;
    this.page = new EndingPage(context.stage, play, {
      carryOn: () => {
        this.showVoyage(play);
        play.session.resume();
      },
      again: () => this.embark(newGame(context, storedMerchant, this.setup)).session.resume(),
      leave: () => context.stage.close(this),
    });
    context.stage.redraw();
  }
}
