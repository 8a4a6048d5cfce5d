import type { Clock } from "../../engine/clock";
import type { GameTypes } from "../../engine/game";
import { Loop, type LoopHooks } from "../../engine/loop";
import { demand, type Moves } from "./messages";
import { MoveExchange, WINDOW_TICKS, type ExchangeTerms } from "./move-exchange";

/** A peer's run, on a loop that keeps time with the host's. */
export class PeerExchange<T extends GameTypes> extends MoveExchange<T> {
  isHalted = false;
  private readonly loop: Loop;
  private readonly tickMs: number;

  constructor(
    terms: ExchangeTerms<T>,
    clock: Clock,
    ping: number,
    { tick, draw, interrupted }: Omit<LoopHooks, "waits">,
  ) {
    super(terms);
    const { ticksPerSecond } = terms.game.game;
    this.tickMs = 1000 / ticksPerSecond;
    this.loop = new Loop(clock, ticksPerSecond, {
      waits: () => false,
      tick: () => {
        this.tick();
        tick();
      },
      draw,
      interrupted,
    });
    this.loop.run();
    // The host began when it sent the news.
    this.loop.nudge(Math.min(ping / 2, WINDOW_TICKS * this.tickMs));
  }

  hurry(): void {
    this.loop.hurry();
  }

  /** The host may still settle what has been played. */
  halt(): void {
    if (!this.isHalted) this.tell();
    this.isHalted = true;
    this.loop.stop();
  }

  /** Returns the commands of each tick that the host has now settled. */
  follow(moves: Moves, ping: number): T["command"][][] {
    const { prediction, tickMs } = this;
    const settled = moves.upTo - moves.unsettled;
    demand(settled >= prediction.settled && settled <= prediction.now);
    this.hear(moves);
    // On average this loop is half-way through its tick.
    const behind = moves.upTo + ping / 2 / tickMs - (prediction.now + 0.5);
    this.loop.drift(behind);
    return prediction.settle(settled);
  }
}
