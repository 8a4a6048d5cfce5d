import type { Size } from "../../../../terminal/events";
import type { Picture } from "../../../../ui/render/picture";
import type { Action } from "../../../../ui/stage/actions";
import { solutionOf } from "../../results";
import { hitAt } from "../../rules/board";
import type { Contest } from "../../rules/contest";
import { contestAfter, puzzleAfter } from "../../rules/game";
import { BoothView } from "../booth-view";

/** The whole board after a game: with the darts that were thrown, or with those of the best score. */
export class ResultBoard {
  readonly view: BoothView;
  private answer: Contest | null = null;

  constructor(private readonly contest: Contest) {
    this.view = new BoothView(contest.setup);
  }

  get action(): Action {
    return { keys: ["s"], label: this.answer ? "your darts" : "show how", run: () => this.toggle() };
  }

  get showsAnswer(): boolean {
    return this.answer !== null;
  }

  get shown(): Contest {
    return this.answer ?? this.contest;
  }

  toggle(): void {
    const { setup } = this.contest;
    const darts = solutionOf(setup).throws.filter((dart) => hitAt(setup.board.circles, dart) >= 0);
    const answer = setup.goal ? puzzleAfter(setup, darts) : contestAfter(setup.board.circles, darts);
    this.answer = this.answer ? null : answer;
  }

  picture(size: Size): Picture {
    const thrown = this.contest.setup.puzzle ? "Your darts" : "Out of darts!";
    return this.view.summary(this.shown, size, this.answer ? "The best throws" : thrown);
  }
}
