import type { GameTypes } from "../../engine/game";
import type { JoinableGame } from "../joining/joinable";
import { demand } from "../joining/messages";
import type { End, Move } from "../joining/prediction";
import type { BoutView } from "./bout";
import type { FromReferee, Ticks, ToReferee } from "./messages";
import type { Referee, RefereeListener } from "./referee";
import { ENDS } from "./versus";

/** Between messages that bring no move of the opponent's. They only let the joiner forget, and keep time. */
const QUIET_TICKS = 10;

export interface RemoteSeatTerms<T extends GameTypes> {
  referee: Referee<T>;
  joinable: JoinableGame<T>;
  own: End;
  /** For the news, and for all that is not a move. */
  view: BoutView<T>;
  say(message: FromReferee): void;
}

/** The referee's end of a joiner's part in a bout. */
export class RemoteSeat<T extends GameTypes> implements RefereeListener<T> {
  private told = { run: -1, tick: 0, news: "" };
  private untold: Ticks["moves"] = [];
  private taken = 0;
  /** The joiner counts ticks from the state that it was told, which may be from the middle of a run. */
  private firstTick = 0;

  constructor(private readonly terms: RemoteSeatTerms<T>) {
    terms.referee.listeners.add(this);
    this.changed();
  }

  /** Throws a `Fault` at what an honest joiner would not send. */
  hear(message: ToReferee): void {
    const { referee, joinable, own, view } = this.terms;
    if (message.type === "time-out") return view.timeOut();
    if (message.type === "resign") return view.resign();
    if (message.type === "say") return view.say(message.phrase);
    // Those that were on their way when the clock stopped are dropped.
    if (message.run !== referee.run || !referee.isRunning) return;
    const moves = message.codes.map((code) => {
      const command = joinable.decode(code);
      demand(command !== undefined);
      return { tick: this.firstTick + message.tick, command };
    });
    this.taken += moves.length;
    referee.playStamped(own, moves);
  }

  scheduled(end: End, moves: readonly Move<T>[]): void {
    const { referee, own } = this.terms;
    // The news of a run brings the moves that are waiting in it.
    if (referee.run === this.told.run) this.note(end, moves);
    else this.changed();
    if (end !== own) this.tellTicks();
  }

  /** A goal waits on the joiner's screen until it is certain. */
  happened(): void {
    this.tellTicks();
  }

  ticked(): void {
    const { referee } = this.terms;
    if (referee.isRunning && referee.tick - this.told.tick >= QUIET_TICKS) this.tellTicks();
  }

  changed(): void {
    const { referee, own, view, say } = this.terms;
    const { run, isRunning, game, card, playthrough } = referee;
    if (run === this.told.run) return void (isRunning || this.tellNews());
    const { news } = view;
    [this.told, this.untold, this.taken] = [{ run, tick: referee.tick, news: JSON.stringify(news) }, [], 0];
    const { state } = playthrough;
    this.firstTick = referee.tick;
    say({ type: "run", game: game.game.name, own, run, isRunning, notice: card.notice[own], state, news });
    for (const end of ENDS) this.note(end, referee.schedule.waiting[end]);
  }

  /** For what changes with no help from the referee: the pings, the talk and the seconds. */
  tellNews(): void {
    const { view, say } = this.terms;
    const { news } = view;
    const text = JSON.stringify(news);
    if (text !== this.told.news) say({ type: "news", news });
    this.told.news = text;
  }

  close(): void {
    this.terms.referee.listeners.delete(this);
    this.terms.say({ type: "bout over" });
  }

  private note(end: End, moves: readonly Move<T>[]): void {
    for (const { tick, command } of moves)
      this.untold.push([ENDS.indexOf(end), tick - this.firstTick, this.terms.joinable.encode(command)]);
  }

  private tellTicks(): void {
    const { referee, say } = this.terms;
    this.told.tick = referee.tick;
    say({
      type: "ticks",
      upTo: referee.tick - this.firstTick,
      taken: this.taken,
      moves: this.untold.splice(0),
    });
  }
}
