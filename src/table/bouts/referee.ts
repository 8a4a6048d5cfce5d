import type { Cancel, Clock } from "../../engine/clock";
import type { GameTypes } from "../../engine/game";
import { Loop } from "../../engine/loop";
import { Playthrough, type Snapshot } from "../../engine/playthrough";
import { demand } from "../joining/messages";
import type { End, Move } from "../joining/prediction";
import type { BoutListener, BoutNews, Scorecard, Ruling } from "./bout";
import { MoveSchedule } from "./move-schedule";
import { Stoppages } from "./stoppages";
import { ENDS, otherEnd, type VersusGame } from "./versus";

export const TURN_SECONDS = 30;

export interface RefereeListener<T extends GameTypes> extends BoutListener<T> {
  /** For a joiner, who must be told each move's tick. */
  scheduled?(end: End, moves: readonly Move<T>[]): void;
}

interface RefereeHooks {
  /** The bout has reached a point that a restart should not lose. */
  keep(): void;
  decided(ruling: Ruling): void;
}

/**
 * Runs one bout. Its clock waits for no move, and it never takes a tick back: a move that comes late is played late.
 * So whoever is silent or slow loses only their own chances.
 */
export class Referee<T extends GameTypes> {
  readonly playthrough: Playthrough<T>;
  readonly listeners = new Set<RefereeListener<T>>();
  /** Changes whenever the clock starts or stops. Ticks count from then. */
  run = 0;
  tick = 0;
  isRunning = false;
  private readonly stoppages: Stoppages;
  private readonly loop: Loop;
  schedule = new MoveSchedule<T>();
  private ticksInTurn = 0;
  private cancelReview: Cancel | null = null;

  constructor(
    readonly game: VersusGame<T>,
    private readonly clock: Clock,
    readonly card: Scorecard,
    snapshot: Snapshot<T>,
    private readonly hooks: RefereeHooks,
  ) {
    this.playthrough = new Playthrough(game.game, snapshot);
    this.stoppages = new Stoppages(card);
    this.loop = new Loop(clock, game.game.ticksPerSecond, {
      waits: () => false,
      tick: () => this.playTick(),
      draw: () => this.changed(),
      interrupted: () => this.getReady(),
    });
  }

  get news(): Omit<BoutNews, "pings" | "said"> {
    const { names, isRated, timeOuts, ruling } = this.card;
    const { game, versus } = this.game;
    const now = this.clock.now();
    const stoppage = ruling ? null : this.stoppages.at(now);
    const hold = stoppage && {
      why: stoppage.why,
      end: stoppage.end,
      seconds: Math.max(0, Math.ceil((stoppage.until - now) / 1000)),
    };
    const turnSeconds = versus.forcedMove
      ? Math.ceil(TURN_SECONDS - this.ticksInTurn / game.ticksPerSecond)
      : null;
    return { names, isRated, timeOuts, ruling, hold, turnSeconds };
  }

  /** Play begins, or goes on, after a countdown. */
  getReady(): void {
    this.stoppages.getReady(this.clock.now());
    this.review();
  }

  /** From someone whose screen is drawn here, and who is therefore always on time. */
  play(end: End, command: T["command"]): void {
    if (!this.isRunning || !this.permits(end, command) || this.schedule.isFullFor(end)) return;
    if (!this.game.game.commandsTakeNoTime) return this.enter(end, [{ tick: this.tick, command }], 0);
    this.step([command]);
    this.changed();
  }

  /** From a joiner, while the clock runs. Throws a `Fault` at what an honest one would not send. */
  playStamped(end: End, moves: readonly Move<T>[]): void {
    demand(moves.every(({ command }) => this.permits(end, command)) && !this.schedule.isFullFor(end));
    this.enter(end, moves, this.card.notice[end]);
  }

  letGo(end: End): void {
    for (const command of this.game.versus.letGo(this.playthrough.state, end)) this.play(end, command);
  }

  /** Not with a joiner here, whose moves it would make late. */
  hurry(): void {
    if (![...this.listeners].some(({ scheduled }) => scheduled)) this.loop.hurry();
  }

  timeOut(end: End): void {
    this.stoppages.toggleTimeOut(end, this.clock.now());
    this.review();
  }

  resign(end: End): void {
    this.decide({ winner: otherEnd(end), how: "resigned" });
  }

  isAway(end: End): boolean {
    return this.stoppages.isAway(end);
  }

  setAway(ends: readonly End[], isAway: boolean): void {
    const now = this.clock.now();
    for (const end of ends) this.stoppages.setAway(end, isAway, now);
    this.review();
  }

  /** Stops all its timers, with no ruling. */
  stop(): void {
    this.cancelReview?.();
    this.loop.stop();
    if (this.isRunning) this.run++;
    this.isRunning = false;
  }

  changed(): void {
    for (const listener of [...this.listeners]) listener.changed();
  }

  private permits(end: End, command: T["command"]): boolean {
    return this.game.permits?.(end, command, { setup: this.playthrough.setup, hasGuestSeat: true }) ?? false;
  }

  private enter(end: End, wanted: readonly Move<T>[], notice: number): void {
    const moves = wanted.map((move) => this.schedule.add(end, move, this.tick + notice));
    for (const listener of this.listeners) listener.scheduled?.(end, moves);
  }

  private playTick(): void {
    const forced = this.game.versus.forcedMove?.(this.playthrough.state);
    if (forced && ++this.ticksInTurn >= TURN_SECONDS * this.game.game.ticksPerSecond) this.step([forced]);
    else this.step(this.schedule.take(this.tick++));
    for (const listener of this.listeners) listener.ticked?.();
  }

  private step(commands: T["command"][]): void {
    const { playthrough } = this;
    const events = playthrough.tick(commands);
    for (const event of events) for (const listener of this.listeners) listener.happened?.(event);
    if (playthrough.outcome !== null)
      return this.decide({ winner: this.game.versus.winnerOf(playthrough.state), how: "played" });
    if (events.length === 0) return;
    this.ticksInTurn = 0;
    this.hooks.keep();
  }

  private review(): void {
    if (this.card.ruling) return;
    const now = this.clock.now();
    const [stoppage, forfeit] = [this.stoppages.at(now), this.stoppages.forfeitAt(now)];
    if (forfeit) return this.decide(forfeit);
    if (stoppage) {
      this.stop();
      this.cancelReview = this.clock.after(stoppage.until - now, () => this.review());
      this.hooks.keep();
      this.changed();
    } else if (!this.isRunning) this.start();
  }

  /** The moves that had no tick yet are forgotten, so whatever was held down is let go. */
  private start(): void {
    [this.isRunning, this.tick, this.schedule] = [true, 0, new MoveSchedule()];
    this.run++;
    this.loop.run();
    for (const end of ENDS) this.letGo(end);
    this.changed();
  }

  private decide(ruling: Ruling): void {
    if (this.card.ruling) return;
    this.card.ruling = ruling;
    this.stop();
    this.hooks.decided(ruling);
    this.changed();
  }
}
