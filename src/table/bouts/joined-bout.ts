import * as v from "valibot";
import type { Clock } from "../../engine/clock";
import type { GameTypes } from "../../engine/game";
import { demand } from "../joining/messages";
import type { End } from "../joining/prediction";
import type { BoutListener, BoutNews, BoutView } from "./bout";
import { JoinedRun } from "./joined-run";
import type { FromReferee, RunNews, ToReferee } from "./messages";
import type { VersusGame } from "./versus";

interface RefereeLine {
  readonly ping: number | null;
  send(message: ToReferee): void;
}

/** A bout in a joiner's program. Whatever it hears may throw a `Fault`. */
export class JoinedBout<T extends GameTypes> implements BoutView<T> {
  readonly own: End;
  news: BoutNews;
  /** Null while the clock is stopped. */
  run: JoinedRun<T> | null = null;
  private lastTold: T["state"];
  private listener: BoutListener<T> | null = null;

  constructor(
    readonly game: VersusGame<T>,
    private readonly clock: Clock,
    private readonly line: RefereeLine,
    first: RunNews,
  ) {
    ({ own: this.own, news: this.news } = first);
    this.lastTold = this.begin(first);
  }

  get state(): T["state"] {
    return this.run?.prediction.shown ?? this.lastTold;
  }

  hear(message: Exclude<FromReferee, { type: "bout over" }>): void {
    if (message.type === "ticks") {
      demand(this.run);
      return this.run.follow(message);
    }
    if (message.type === "run") this.lastTold = this.begin(message);
    this.news = message.news;
    this.listener?.changed();
  }

  listen(listener: BoutListener<T>): () => void {
    this.listener = listener;
    return () => this.stop();
  }

  send(command: T["command"]): void {
    this.run?.send(command);
  }

  hurry(): void {
    this.run?.hurry();
  }

  timeOut(): void {
    this.line.send({ type: "time-out" });
  }

  resign(): void {
    this.line.send({ type: "resign" });
  }

  say(phrase: number): void {
    this.line.send({ type: "say", phrase });
  }

  private stop(): void {
    this.run?.stop();
    this.run = null;
  }

  /** Returns the state that it begins from. */
  private begin({ state: told, run, isRunning, notice }: RunNews): T["state"] {
    const { game, line, own } = this;
    const { joinable } = game.versus;
    const checked = v.safeParse(game.schemas.state, told, { abortEarly: true });
    demand(checked.success && joinable?.hasRoomForGuest(checked.output.setup));
    const state = checked.output;
    this.stop();
    if (isRunning && joinable)
      this.run = new JoinedRun(
        {
          ...{ game: joinable, state, own, run, notice },
          ping: () => line.ping ?? 0,
          say: (message) => line.send(message),
          tick: () => this.listener?.ticked?.(),
          draw: () => this.listener?.changed(),
        },
        this.clock,
      );
    return state;
  }
}
