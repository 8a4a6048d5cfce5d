import type { SavedGame } from "../../../storage/saves/saves";
import { Table } from "../../../table/table";
import { prepared, waitingDialog, whenPrepared } from "../../../ui/play/prepared";
import { rulesAction } from "../../../ui/play/rules-switch";
import { partingLines, type PhasePage } from "../../../ui/play/table-page";
import { applies, type Action } from "../../../ui/stage/actions";
import type { Context } from "../../../ui/stage/game-module";
import { hintText } from "../../../ui/stage/hints";
import type { Page } from "../../../ui/stage/page";
import { boardsAfter, firstInNextGame } from "../boards";
import { resultLine } from "../results";
import type { Darts } from "../rules/game";
import { allThrowsOf } from "../rules/contest";
import type { Board, Terms } from "../rules/setup";
import { storedDarts } from "../stored";
import { aboutBooth, DartsPage } from "./darts-page";
import { ResultPage } from "./result/result-page";
import { ThrowingPage } from "./throwing-page";

/** A free game in the booth. `nextBoard` gives the board for each new game. */
export class BoothPage extends DartsPage {
  /** Kept so that a change of rules can be changed back. */
  private boardSeed: number;
  /** The number of a game whose result has had to wait for a workshop. */
  private lateResult = 0;

  constructor(
    context: Context,
    terms: Terms,
    private readonly nextBoard: (seed: number, terms: Terms) => Board,
    saved?: SavedGame<Darts>,
    boardSeed = saved ? saved.snapshot.record.seed : context.nextSeed(),
  ) {
    const setup = saved?.snapshot.record.setup ?? { ...terms, board: nextBoard(boardSeed, terms) };
    super(context, new Table(storedDarts, context, setup));
    this.boardSeed = boardSeed;
    if (saved) this.table.load(saved);
    else this.begin(setup);
  }

  override close(): string[] {
    super.close();
    return partingLines(resultLine(this.table.state), this.table);
  }

  protected override get subject(): string {
    const { gameNumber, isBusy } = this.table;
    return `${super.subject} ${this.lateResult === gameNumber && !isBusy}`;
  }

  protected pageForTable(): PhasePage<Darts> {
    const { stage, table, seat } = this;
    if (table.outcome && table.isBusy) {
      this.lateResult = table.gameNumber;
      return waitingDialog(stage, { keys: ["q"], label: "leave", run: () => this.leave() });
    }
    if (table.outcome)
      return new ResultPage(stage, table, seat, { again: () => this.playAgain(), leave: () => this.leave() });
    return new ThrowingPage(stage, table, seat, {
      about: aboutBooth(table.setup),
      actions: () => [this.rulesAction],
      draw: (view, scene, size, calm) => {
        const picture = view.picture(scene, size, calm);
        if (applies(this.rulesAction)) picture.panels.push(view.footnote(size, hintText([this.rulesAction])));
        return picture;
      },
      askToLeave: () => {
        const isKept = storedDarts.isKept?.(table.state);
        const fate = isKept
          ? "You can continue it later."
          : "Under classic rules an unfinished game is not kept.";
        if (allThrowsOf(table.state).length === 0) this.leave();
        else this.askToLeave("Leave the booth?", fate);
      },
    });
  }

  /** The booth has no screen before it, so the rules can be changed until the first dart. */
  private get rulesAction(): Action {
    const { setup, seed, state } = this.table;
    const action = rulesAction(setup.rules, (rules) => this.beginOn({ ...setup, first: 1, rules }, seed));
    return { ...action, when: allThrowsOf(state).length === 0 && !setup.computer };
  }

  private beginOn(chosen: Terms, seed?: number): void {
    const terms = this.table.withCurrentRules(chosen);
    const board = (): Board => this.nextBoard(this.boardSeed, terms);
    whenPrepared(this.context, board, () => this.begin({ ...terms, board: board() }, seed));
  }

  private playAgain(): void {
    const { setup } = this.table;
    this.boardSeed = this.context.nextSeed();
    this.beginOn({ ...setup, first: firstInNextGame(setup) });
  }
}

export function openBooth(
  context: Context,
  terms: Terms,
  nextBoard: (seed: number, terms: Terms) => Board,
): Page {
  const seed = context.nextSeed();
  return prepared(
    context,
    () => nextBoard(seed, terms),
    () => new BoothPage(context, terms, nextBoard, undefined, seed),
  );
}

export function resumeBooth(context: Context, saved: SavedGame<Darts>): BoothPage {
  const { setup } = saved.snapshot.record;
  return new BoothPage(context, setup, boardsAfter(setup.board), saved);
}
