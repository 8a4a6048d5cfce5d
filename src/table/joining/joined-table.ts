import { randomUUID } from "node:crypto";
import type { GameTypes } from "../../engine/game";
import type { GameRecord } from "../../engine/record";
import { Refusal } from "../../engine/refusal";
import { withRulesAt } from "../../engine/rule-sets";
import { TokenBucket } from "../../engine/token-bucket";
import type { Dial } from "../../engine/wire";
import { NAMES, type Person } from "../../storage/profile/names";
import type { Profile } from "../../storage/profile/profile";
import type { AnyTable, TablePhase } from "../any-table";
import type { StorageStatus } from "../game-files";
import { Seats, type Seat, type Seating, type SeatListener } from "../seats";
import type { Services } from "../table-game";
import { catchUp } from "./history";
import { HostLine } from "./host-line";
import type { JoinableGame } from "./joinable";
import { JoinedGame } from "./joined-game";
import { OUT_OF_TOUCH, type Limits } from "./link";
import {
  demand,
  PROTOCOL_VERSION,
  toPeer,
  type Farewell,
  type GameNews,
  type Moves,
  type Request,
  type TableNews,
  type ToHost,
  type ToPeer,
} from "./messages";
import { PeerExchange } from "./peer-exchange";

/** In ticks and commands of history: more than the longest match, and then a trickle. */
const CATCHING_UP = { perSecond: 2000, burst: 600_000 };
const OTHER_RULES =
  "The host's match has other rules than this Carnival's. Use the same version, or the host's ssh line.";

const LIMITS: Limits = { bytesALine: 16_000, linesASecond: 200, burst: 2000 };

/** The peer's own words, so that none of the host's is left in the terminal. */
const FAREWELLS: Record<Farewell, string> = {
  closed: "The host has closed the table.",
  taken: "The guest's seat is taken. The host's ssh line lets you watch.",
  version: "The host has another version of Carnival. Use the same one, or the host's ssh line.",
  fault: "The host could not follow this program, and has sent it away.",
};

interface PeerListener<T extends GameTypes> extends SeatListener<T> {
  /** The visit is over, and not by the player's choice. The table's `farewell` says why. */
  ended(): void;
}

/** The host's table as a peer sees it. It plays the game too, and asks the host for everything else. */
export class JoinedTable<T extends GameTypes> implements AnyTable<T> {
  farewell: string | null = null;
  private listener: PeerListener<T> = { changed: () => undefined, ended: () => undefined };
  private readonly seats = new Seats<T>();
  private readonly host = this.seats.add("host", { changed: () => undefined });
  private readonly own = this.seats.add("guest", { changed: () => undefined });
  private readonly line: HostLine<ToPeer<T>, ToHost>;
  private readonly effort: TokenBucket;
  private readonly ticket = randomUUID();
  private lastNews: TableNews<T> | null = null;
  private current: JoinedGame<T> | null = null;
  /** A game whose history is still arriving. */
  private coming: JoinedGame<T> | null = null;
  private exchange: PeerExchange<T> | null = null;
  private away: string[] = [];
  private hasSaidReady = false;

  /** Resolves once the host has given the seat, or rejects with a refusal. */
  static async join<T extends GameTypes>(
    game: JoinableGame<T>,
    services: Services,
    dial: Dial,
  ): Promise<JoinedTable<T>> {
    const table = new JoinedTable(game, services, dial);
    await new Promise<void>((resolve, reject) => {
      table.listener = { changed: () => table.lastNews && resolve(), ended: resolve };
      table.line.open().catch(reject);
    });
    if (table.farewell) throw new Refusal(table.farewell);
    return table;
  }

  private constructor(
    readonly game: JoinableGame<T>,
    private readonly services: Services,
    dial: Dial,
  ) {
    this.seats.hasGuestSeat = true;
    this.effort = new TokenBucket(services.clock, CATCHING_UP.perSecond, CATCHING_UP.burst);
    const terms = { schema: toPeer<T>(game.schemas.setup), limits: LIMITS, other: "The host", dial };
    this.line = new HostLine(services.clock, terms, {
      connected: () => this.sayHello(),
      heard: (message) => this.hear(message),
      changed: () => this.followLine(),
      ended: (why) => {
        this.farewell = why;
        this.exchange?.halt();
        this.listener.ended();
      },
    });
  }

  get phase(): TablePhase {
    return this.news.phase;
  }

  get setup(): T["setup"] {
    return this.current?.playthrough.setup ?? this.news.setup;
  }

  get profile(): Profile {
    return this.services.profile;
  }

  get gameNumber(): number {
    return this.current?.number ?? 0;
  }

  get gameId(): string {
    return this.inHand.id;
  }

  get state(): T["state"] {
    return this.exchange?.prediction.shown ?? this.inHand.playthrough.state;
  }

  get record(): GameRecord<T> {
    return this.inHand.playthrough.snapshot().record;
  }

  get outcome(): T["outcome"] | null {
    return this.phase === "finished" ? this.inHand.playthrough.outcome : null;
  }

  get paused(): boolean {
    return this.exchange?.isHalted ?? true;
  }

  get gettingReady(): boolean {
    return this.news.gettingReady;
  }

  get gaveUp(): Seat | null {
    return this.news.gaveUp && (this.news.gaveUp === "host" ? this.host : this.own);
  }

  /** The top ten is the host's. */
  get storage(): StorageStatus {
    const { league } = this.news;
    const newEntries = league.filter(({ replay }) => replay === this.gameId);
    return { isSaved: false, league, newEntries, problem: null, problems: [] };
  }

  get seating(): Seating {
    return this.seats;
  }

  get isOutOfTouch(): boolean {
    return this.line.isOutOfTouch;
  }

  sit(listener: PeerListener<T>): Seat {
    this.listener = listener;
    return this.own;
  }

  stand(): void {
    this.exchange?.halt();
    this.leaveGame();
    this.line.close();
  }

  setAway(_: Seat, reason: string, isAway: boolean): void {
    this.away = [...this.away.filter((each) => each !== reason), ...(isAway ? [reason] : [])];
    if (isAway) this.exchange?.halt();
    this.tellSeat();
  }

  send(_: Seat, command: T["command"]): void {
    if (!this.exchange || this.paused) return;
    this.inHand.isOwn = true;
    this.exchange.send(command);
  }

  hurry(): void {
    this.exchange?.hurry();
  }

  pause(): void {
    if (!this.paused || this.gettingReady) this.ask("pause");
  }

  togglePause(): void {
    this.ask(this.paused ? "togglePause" : "pause");
  }

  giveUp(): void {
    this.ask("giveUp");
  }

  carryOn(): void {
    this.ask("carryOn");
  }

  sayReady(): void {
    this.hasSaidReady = true;
    this.ask("sayReady");
  }

  /** The guest at this table is `you` in this machine's profile. */
  nameOf(): string {
    return this.profile.read(NAMES).you;
  }

  giveName(_: Person, name: string): void {
    this.profile.add(NAMES, { person: "you", name });
    this.tellSeat();
  }

  private get rulesVersion(): number {
    return this.game.game.rulesVersion({ rules: "deluxe" });
  }

  private get news(): TableNews<T> {
    if (!this.lastNews) throw new RangeError("the host has not given a seat");
    return this.lastNews;
  }

  private get inHand(): JoinedGame<T> {
    if (!this.current) throw new RangeError("no game has begun at this table");
    return this.current;
  }

  /** Play stops at once, so that the host settles all that the player has seen and no more. */
  private ask(request: Request): void {
    if (request === "pause" || request === "giveUp") this.exchange?.halt();
    this.line.send({ type: "ask", request });
    this.listener.changed();
  }

  private sayHello(): void {
    const { ticket, gameNumber, current } = this;
    this.exchange = this.coming = null;
    current?.playthrough.dropPending();
    const has = { gameNumber, ticks: current ? this.record.ticks : 0 };
    this.line.send({
      type: "hello",
      version: PROTOCOL_VERSION,
      ticket,
      has,
      rulesVersion: this.rulesVersion,
    });
    this.tellSeat();
  }

  /** A silence is told too, since the host may still be hearing us. */
  private tellSeat(): void {
    const away = this.isOutOfTouch ? [OUT_OF_TOUCH] : this.away;
    this.line.send({ type: "seat", name: this.nameOf(), away });
  }

  private followLine(): void {
    const wasOutOfTouch = this.host.away.includes(OUT_OF_TOUCH);
    if (this.isOutOfTouch) this.exchange?.halt();
    if (this.isOutOfTouch !== wasOutOfTouch) this.tellSeat();
    this.showSeats();
  }

  private showSeats(): void {
    const { seats, host, own, lastNews: news } = this;
    seats.change(host, { ...news?.host, ...(this.isOutOfTouch && { away: [OUT_OF_TOUCH] }) });
    seats.change(own, {
      ...news?.guest,
      peer: { name: this.nameOf(), ping: this.line.ping, rulesVersion: this.rulesVersion },
    });
    this.listener.changed();
  }

  private hear(message: ToPeer<T>): void {
    const { game } = this;
    if (message.type === "bye") return this.line.end(FAREWELLS[message.reason]);
    if (message.type === "table") this.line.confirm();
    if (message.type === "moves") return this.hearMoves(message);
    if (message.type === "history") {
      demand(this.coming && !this.exchange);
      return catchUp(game, this.coming.playthrough, message.steps, this.effort);
    }
    const setup = withRulesAt(message.rulesVersion, message.setup, game.game);
    demand(game.hasRoomForGuest(setup));
    if (message.rulesVersion !== game.game.rulesVersion(setup)) this.line.end(OTHER_RULES);
    else if (message.type === "game") this.hearGame({ ...message, setup });
    else this.hearTable({ ...message, setup });
  }

  private hearGame(news: GameNews<T>): void {
    demand(news.id.startsWith(`${this.game.game.name}-`));
    this.endExchange();
    const isKnown = news.gameNumber === this.current?.number;
    this.coming = isKnown ? this.current : new JoinedGame(this.game, this.services, news);
  }

  private hearTable(news: TableNews<T>): void {
    const next = news.phase === "setup" ? null : (this.coming ?? this.current);
    const isFinished = (next?.playthrough.outcome ?? null) !== null;
    demand((next === null) === (news.phase === "setup") && isFinished === (news.phase === "finished"));
    demand(
      (news.run === null || news.phase === "playing") &&
        (news.gaveUp !== null) === (news.phase === "given up"),
    );
    if (next !== this.current) {
      this.leaveGame();
      if (next) next.isOwn = this.hasSaidReady;
      this.hasSaidReady &&= next === null;
    }
    [this.current, this.coming, this.lastNews] = [next, null, news];
    if (news.run !== this.exchange?.number) this.endExchange();
    if (news.run !== null && !this.exchange) this.startExchange(news.run);
    next?.keepIfFinished();
    this.showSeats();
  }

  private hearMoves(moves: Moves): void {
    demand(this.exchange?.number === moves.run);
    const { playthrough } = this.inHand;
    for (const commands of this.exchange.follow(moves, this.line.ping ?? 0)) playthrough.tick(commands);
  }

  private startExchange(number: number): void {
    const { game, line } = this;
    const { playthrough } = this.inHand;
    const { setup, state } = playthrough;
    playthrough.dropPending();
    const say = (moves: Moves): void => line.send(moves);
    this.exchange = new PeerExchange(
      { game, setup, state, number, own: "guest", say },
      this.services.clock,
      line.ping ?? 0,
      {
        tick: () => this.listener.ticked?.(),
        draw: () => this.listener.changed(),
        interrupted: () => this.pause(),
      },
    );
  }

  private endExchange(): void {
    this.exchange?.halt();
    this.exchange = null;
  }

  private leaveGame(): void {
    this.current?.keepIfFinished();
    if (this.lastNews?.gaveUp) this.current?.remember(this.lastNews.gaveUp);
  }
}
