import type { Clock } from "../../engine/clock";
import type { GameTypes } from "../../engine/game";
import { Loop, type LoopHooks } from "../../engine/loop";
import { itemAt } from "../../engine/numbers";
import type { JoinableGame } from "../joining/joinable";
import { demand, MOST_MOVES_A_TICK } from "../joining/messages";
import { type End, type Move, Prediction } from "../joining/prediction";
import type { Ticks, ToReferee } from "./messages";
import { MOST_WAITING_MOVES } from "./move-schedule";
import { byEnd, ENDS } from "./versus";

/** How much earlier than it must a move sets out, for the jitter. */
const SPARE_TICKS = 1;

/** Past the referee's last word, or behind it, by more than this, nothing is worth guessing. */
const WINDOW_TICKS = 60;

interface RunTerms<T extends GameTypes> extends Pick<LoopHooks, "tick" | "draw"> {
  game: JoinableGame<T>;
  state: T["state"];
  own: End;
  run: number;
  notice: number;
  ping(): number;
  say(message: ToReferee): void;
}

/** A joiner's play between two stops. It runs so far ahead of the referee that its moves arrive just in time. */
export class JoinedRun<T extends GameTypes> {
  readonly prediction: Prediction<T>;
  private readonly loop: Loop;
  private readonly tickMs: number;
  private unplayed: T["command"][] = [];
  /** The player's own moves whose ticks the referee has not told yet. */
  private sent: Move<T>[] = [];
  private taken = 0;
  /** Those with a final tick, that is not yet settled. */
  private told = byEnd((): Move<T>[] => []);

  constructor(
    private readonly terms: RunTerms<T>,
    clock: Clock,
  ) {
    const { game, state, draw } = terms;
    this.prediction = new Prediction(game, state);
    this.tickMs = 1000 / game.game.ticksPerSecond;
    this.loop = new Loop(clock, game.game.ticksPerSecond, {
      waits: () => false,
      tick: () => this.tick(),
      draw,
      // The referee has not waited.
      interrupted: () => this.loop.run(),
    });
    this.loop.run();
    this.keepTime(0);
  }

  send(command: T["command"]): void {
    this.unplayed = [...this.unplayed, command].slice(-MOST_MOVES_A_TICK);
  }

  hurry(): void {
    this.loop.hurry();
  }

  stop(): void {
    this.loop.stop();
  }

  follow({ upTo, taken, moves }: Ticks): void {
    const { prediction, terms } = this;
    const { settled } = prediction;
    demand(upTo >= settled && upTo <= settled + WINDOW_TICKS);
    demand(taken >= this.taken && taken <= this.taken + this.sent.length);
    for (const [index, tick, code] of moves) {
      const [told, command] = [this.told[itemAt(ENDS, index)], terms.game.decode(code)];
      demand(command !== undefined && tick >= (told.at(-1)?.tick ?? settled));
      demand(told.push({ tick, command }) <= 2 * MOST_WAITING_MOVES);
    }
    // What the referee has not had by now will be played late.
    const earliest = Math.max(upTo, this.told[terms.own].at(-1)?.tick ?? 0);
    this.sent = this.sent
      .slice(taken - this.taken)
      .map(({ tick, command }) => ({ tick: Math.max(tick, earliest), command }));
    this.taken = taken;
    for (const end of ENDS)
      prediction.revise(end, [...this.told[end], ...(end === terms.own ? this.sent : [])]);
    this.told = byEnd((end) => this.told[end].filter(({ tick }) => tick >= upTo));
    this.keepTime(upTo);
    prediction.settle(upTo);
  }

  private tick(): void {
    const { prediction, terms } = this;
    const { game, run, own } = terms;
    const { now, settled } = prediction;
    if (now - settled >= WINDOW_TICKS) return;
    const commands = this.unplayed.splice(0);
    if (commands.length > 0) {
      const moves = commands.map((command) => ({ tick: now, command }));
      this.sent.push(...moves);
      prediction.add(own, moves);
      terms.say({ type: "play", run, tick: now, codes: commands.map((command) => game.encode(command)) });
    }
    prediction.advance();
    terms.tick();
  }

  /** A small gap is closed unseen. After a stall, or at the start, it jumps. */
  private keepTime(upTo: number): void {
    const { prediction, terms, tickMs } = this;
    const lead = Math.min(terms.ping() / tickMs + terms.notice + SPARE_TICKS, WINDOW_TICKS / 2);
    if (prediction.now < upTo + lead / 2) while (prediction.now < upTo + lead) prediction.advance();
    else this.loop.drift(upTo + lead - prediction.now);
  }
}
