import { counted } from "../../../../engine/words";
import type { Seat } from "../../../../table/seats";
import type { Table } from "../../../../table/table";
import type { Size } from "../../../../terminal/events";
import { usualWord } from "../../../../ui/play/table-page";
import { TopTenView } from "../../../../ui/play/top-ten-view";
import type { Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, fit, padStart, tint, wrap } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import type { Stage } from "../../../../ui/stage/stage";
import { nameOf, possibleText, solutionOf, winnersText } from "../../results";
import { pointsOf, type Darts } from "../../rules/game";
import { RULES } from "../../rules/rule-sets";
import { isDuel } from "../../rules/setup";
import { toneOfPlayer } from "../board/paints";
import { DuelBoard } from "./duel-board";
import { ResultBoard } from "./result-board";

/** The scores and the top ten, beside the board as it was left. */
export class ResultPage implements Page {
  readonly name = "result";
  readonly about = ["Scores are ranked against those with the same board, darts and players."];
  private readonly topTen: TopTenView<Darts>;
  private readonly board: ResultBoard | DuelBoard;

  constructor(
    stage: Stage,
    private readonly table: Table<Darts>,
    seat: Seat,
    private readonly exits: { again(): void; leave(): void },
  ) {
    this.topTen = new TopTenView(
      stage,
      table,
      seat,
      table.setup.players === 1 || table.setup.computer ? "you" : null,
    );
    this.board = isDuel(table.setup) ? new DuelBoard(table.state) : new ResultBoard(table.state);
  }

  picture(size: Size): Picture {
    const picture = this.board.picture(size);
    const side = this.board.view.sideArea(size);
    const lines = [...this.scoreLines.flatMap((line) => wrap(line, side.width)), ""];
    const below = { ...side, top: side.top + lines.length, height: side.height - lines.length - 1 };
    picture.panels.push(
      { ...side, height: lines.length, lines },
      this.table.setup.hand === "swaying"
        ? this.topTen.narrowPanel(below)
        : { ...below, lines: wrap(dim("A steady hand is not ranked."), side.width) },
      ...this.topTen.problemBanner(size, size.rows - 2),
    );
    return picture;
  }

  actions(): Action[] {
    const { setup } = this.table;
    return [
      ...this.topTen.actions(),
      { when: RULES[setup.rules].showsBest, ...this.board.action },
      { keys: ["r"], label: usualWord(setup, "play again"), run: this.exits.again },
      wayOut("leave", this.exits.leave),
    ];
  }

  private get scoreLines(): string[] {
    const { setup, state } = this.table;
    const points = pointsOf(state);
    const top = Math.max(...points);
    const { board } = this;
    const possible = board instanceof DuelBoard ? null : possibleText(setup, top);
    if (points.length === 1) {
      const isPerfect = possible && solutionOf(setup).exact && top === solutionOf(setup).best;
      return [isPerfect ? "Perfect!" : "You scored", bold(accent(possible ?? counted(top, "point")))];
    }
    const scores = points.map(
      (total, index) =>
        `${tint(toneOfPlayer(index + 1), `× ${fit(nameOf(setup, index + 1), 9)}`)}${padStart(String(total), 4)}`,
    );
    return [
      bold(accent(winnersText(setup, points))),
      ...scores,
      ...(possible ? [dim(`${possible}, playing alone`)] : []),
      ...(board instanceof DuelBoard && board.verdict ? [dim(board.verdict)] : []),
    ];
  }
}
