import { itemAt } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import type { Size } from "../../../../terminal/events";
import type { Picture } from "../../../../ui/render/picture";
import type { Action } from "../../../../ui/stage/actions";
import { nameOf } from "../../results";
import type { Contest } from "../../rules/contest";
import { turningPointOf, type TurningPoint } from "../../rules/turning-point";
import { BoothView } from "../booth-view";

/** The board after a duel: as it stood at the throw that turned it, or as it was left. */
export class DuelBoard {
  readonly view: BoothView;
  private readonly turn: TurningPoint | null;
  private showsTurn = true;

  constructor(private readonly contest: Contest) {
    this.view = new BoothView(contest.setup);
    this.turn = turningPointOf(contest);
  }

  get action(): Action {
    const label = this.showsTurn ? "the last leg" : "where it turned";
    return { keys: ["s"], label, when: this.turn !== null, run: () => (this.showsTurn = !this.showsTurn) };
  }

  /** Null if nobody gave anything away. */
  get verdict(): string | null {
    const { turn, contest } = this;
    if (!turn) return null;
    const { player } = itemAt(turn.throws, turn.throws.length - 1);
    const dart = Math.ceil(turn.throws.length / 2);
    return `${nameOf(contest.setup, player)} gave away ${counted(turn.cost, "point")} with dart ${dart} of leg ${turn.leg}.`;
  }

  picture(size: Size): Picture {
    const { view, turn, contest } = this;
    return turn && this.showsTurn
      ? view.turningPoint(turn, size, "Where it turned")
      : view.summary(contest, size, "The last leg");
  }
}
