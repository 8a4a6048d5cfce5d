import type { GameTypes } from "../../engine/game";
import type { JoinableGame } from "./joinable";
import { demand, MOST_MOVES_A_TICK, type Moves } from "./messages";
import { Prediction, type End, type Move } from "./prediction";

/** Neither end plays further than this past the other's last word, so no move is ever older. It waits instead. */
export const WINDOW_TICKS = 18;
/** A peer learns what is settled a whole round trip late. */
const MOST_UNSETTLED = 3 * WINDOW_TICKS;
/** Between messages, when there is something to tell and when there is not. */
const GAP_TICKS = { busy: 2, quiet: 4 };

export interface ExchangeTerms<T extends GameTypes> {
  game: JoinableGame<T>;
  setup: T["setup"];
  state: T["state"];
  number: number;
  own: End;
  say(moves: Moves): void;
}

/** One end's part in a stretch of play between pauses: it stamps and tells its own moves, and checks the other's. */
export class MoveExchange<T extends GameTypes> {
  readonly number: number;
  readonly prediction: Prediction<T>;
  /** All of the other's moves before this tick are known. */
  heardUpTo = 0;
  private unplayed: T["command"][] = [];
  private untold: Move<T>[] = [];
  private ticksSinceTelling = 0;

  constructor(private readonly terms: ExchangeTerms<T>) {
    const { game, setup, state, number } = terms;
    this.number = number;
    this.prediction = new Prediction(game, state);
    // A release may have been lost with the end of the last run.
    const releases = game.letGo?.(setup) ?? [];
    this.prediction.add(
      "host",
      releases.map((command) => ({ tick: 0, command })),
    );
  }

  /** It is played as the other end will read it. */
  send(command: T["command"]): void {
    const { game } = this.terms;
    const travelled = game.decode(game.encode(command));
    if (travelled !== undefined) this.unplayed = [...this.unplayed, travelled].slice(-MOST_MOVES_A_TICK);
  }

  tick(): void {
    const { prediction } = this;
    const { now, settled } = prediction;
    if (now - this.heardUpTo < WINDOW_TICKS && now - settled < MOST_UNSETTLED) {
      const moves = this.unplayed.splice(0).map((command) => ({ tick: now, command }));
      this.untold.push(...moves);
      prediction.add(this.terms.own, moves);
      prediction.advance();
    }
    const isBusy = this.untold.length > 0 || prediction.isInSuspense;
    if (++this.ticksSinceTelling >= GAP_TICKS[isBusy ? "busy" : "quiet"]) this.tell();
  }

  tell(): void {
    const { game, say } = this.terms;
    const { now, settled } = this.prediction;
    const moves = this.untold
      .splice(0)
      .map(({ tick, command }): [number, number] => [now - tick, game.encode(command)]);
    this.ticksSinceTelling = 0;
    say({ type: "moves", run: this.number, upTo: now, unsettled: now - settled, moves });
  }

  hear({ upTo, moves: coded }: Moves): void {
    const { game, setup, own } = this.terms;
    const other = own === "host" ? "guest" : "host";
    demand(upTo >= this.heardUpTo && upTo <= this.prediction.now + WINDOW_TICKS);
    const moves = coded.map(([ticksAgo, code]) => {
      const [tick, command] = [upTo - ticksAgo, game.decode(code)];
      demand(tick >= this.heardUpTo && tick < upTo);
      demand(coded.filter(([ago]) => ago === ticksAgo).length <= MOST_MOVES_A_TICK);
      demand(command !== undefined && game.permits?.(other, command, { setup, hasGuestSeat: true }));
      return { tick, command };
    });
    this.heardUpTo = upTo;
    this.prediction.add(other, moves);
  }
}
