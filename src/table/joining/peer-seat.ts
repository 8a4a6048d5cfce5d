import type { Cancel, Clock } from "../../engine/clock";
import type { GameTypes } from "../../engine/game";
import { withRulesAt, withRulesNamed } from "../../engine/rule-sets";
import type { Wire } from "../../engine/wire";
import { TOP_PLACES, type Entry } from "../../storage/scores/leaderboard";
import type { GameView } from "../any-table";
import type { Lookahead, Peer, Seat } from "../seats";
import type { Table } from "../table";
import { historyOf } from "./history";
import type { JoinableGame } from "./joinable";
import { Link, OUT_OF_TOUCH, type Limits } from "./link";
import {
  demand,
  MOST_HISTORY_STEPS,
  toHost,
  type Farewell,
  type Hello,
  type Moves,
  type SeatNews,
  type TableNews,
  type ToHost,
  type ToPeer,
} from "./messages";
import { MoveExchange } from "./move-exchange";

const LIMITS: Limits = { bytesALine: 2000, linesASecond: 100, burst: 500 };
const HELLO_MS = 10_000;

/** The host's end of one peer's link. It sits in the guest's seat for them, and tells them what happens. */
export class PeerSeat<T extends GameTypes> {
  private readonly link: Link<ToHost, ToPeer<T>>;
  private readonly cancelDeadline: Cancel;
  private seated: { seat: Seat; hello: Hello } | null = null;
  private said = { name: "", away: [] as readonly string[] };
  private playing: { exchange: MoveExchange<T>; hear(moves: Moves): void } | null = null;
  private cameNamed: boolean | null = null;
  private exchanges = 0;
  private told = { gameNumber: 0, table: "" };

  constructor(
    private readonly game: JoinableGame<T>,
    private readonly table: Table<T>,
    clock: Clock,
    wire: Wire,
    /** Every link that is open, this one included while it is. */
    private readonly links: Set<PeerSeat<T>>,
  ) {
    links.add(this);
    this.link = new Link(wire, clock, toHost, LIMITS, {
      heard: (message) => this.hear(message),
      changed: () => this.updateSeat(),
      faulted: () => this.dismiss("fault"),
      closed: () => this.dismiss(),
    });
    this.cancelDeadline = clock.after(HELLO_MS, () => this.dismiss());
  }

  /** Without a reason the peer will dial again, which is right whenever the network may be to blame. */
  dismiss(reason?: Farewell): void {
    const { seated } = this;
    this.seated = null;
    this.cancelDeadline();
    if (reason) this.link.send({ type: "bye", reason });
    this.link.close();
    this.links.delete(this);
    if (seated) this.table.stand(seated.seat);
  }

  private hear(message: ToHost): void {
    if (message.type === "hello") return "ticket" in message ? this.admit(message) : this.dismiss("version");
    demand(this.seated);
    if (message.type === "ask") this.table[message.request](this.seated.seat);
    else if (message.type === "moves") {
      // Those that were on their way when the clock stopped are dropped.
      if (message.run === this.playing?.exchange.number) this.playing.hear(message);
    } else {
      this.said = message;
      this.cameNamed ??= message.name !== "";
      this.updateSeat();
    }
  }

  private admit(hello: Hello): void {
    const { table } = this;
    demand(!this.seated);
    this.cancelDeadline();
    // Someone who has started the program again has a new ticket, and their old link has gone quiet.
    for (const other of this.links)
      if (other.seated && (other.seated.hello.ticket === hello.ticket || other.link.isSilent))
        other.dismiss();
    if (!table.seating.waitingForGuest) return this.dismiss("taken");
    // They could not play its last game again, and need not.
    if (table.phase === "finished" && table.record.rulesVersion > this.versionFor(hello)) table.choose();
    const seat = table.sit("watcher", {
      changed: () => this.tell(),
      lookAhead: (state, settle) => this.lookAhead(state, settle),
    });
    const { previous } = table;
    // The game that they were in has ended, and been put away, since their link died.
    if (previous?.gameNumber === hello.has.gameNumber) {
      this.tellGame(previous, hello);
      this.link.send(this.newsFor(seat, previous));
    }
    this.seated = { seat, hello };
    table.takeGuestSeat(seat, this.peerFrom(hello));
    this.updateSeat();
  }

  private peerFrom({ rulesVersion }: Hello): Peer {
    return { name: this.said.name, cameNamed: this.cameNamed === true, ping: this.link.ping, rulesVersion };
  }

  private versionFor({ rulesVersion }: Hello): number {
    const { game } = this.game;
    return game.rulesVersion(withRulesAt(rulesVersion, this.table.setup, game));
  }

  private updateSeat(): void {
    if (!this.seated) return;
    const { table, link, said } = this;
    const { seat, hello } = this.seated;
    const away = link.isSilent ? [OUT_OF_TOUCH] : said.away;
    table.setPeer(seat, this.peerFrom(hello));
    for (const reason of away) if (!seat.away.includes(reason)) table.setAway(seat, reason, true);
    for (const reason of seat.away) if (!away.includes(reason)) table.setAway(seat, reason, false);
  }

  private lookAhead(state: T["state"], settle: (ticks: readonly T["command"][][]) => void): Lookahead<T> {
    const { game, table, link } = this;
    const say = (moves: Moves): void => link.send(moves);
    const exchange = new MoveExchange({
      game,
      setup: table.setup,
      state,
      number: ++this.exchanges,
      own: "host",
      say,
    });
    const { prediction } = exchange;
    const settleWhatIsKnown = (): void => {
      const wasInSuspense = prediction.isInSuspense;
      const ticks = prediction.settle(Math.min(prediction.now, exchange.heardUpTo));
      if (wasInSuspense && !prediction.isInSuspense) exchange.tell();
      if (ticks.length > 0) settle(ticks);
    };
    this.playing = {
      exchange,
      hear(moves) {
        exchange.hear(moves);
        settleWhatIsKnown();
      },
    };
    return {
      get shown() {
        return prediction.shown;
      },
      send: (command) => exchange.send(command),
      tick() {
        exchange.tick();
        settleWhatIsKnown();
      },
      stop: () => {
        exchange.tell();
        this.playing = null;
      },
    };
  }

  private tell(): void {
    const { table, seated } = this;
    if (!seated) return;
    const isNewGame = table.phase !== "setup" && table.gameNumber !== this.told.gameNumber;
    if (isNewGame) this.tellGame(table, seated.hello);
    const news = this.newsFor(seated.seat, table);
    const text = JSON.stringify(news);
    if (isNewGame || text !== this.told.table) this.link.send(news);
    this.told.table = text;
  }

  private tellGame({ gameNumber, gameId: id, record }: GameView<T>, { has }: Hello): void {
    const { seed, setup, cutShort } = record;
    const rulesVersion = cutShort ? 0 : record.rulesVersion;
    this.told.gameNumber = gameNumber;
    this.link.send({ type: "game", gameNumber, id, seed, setup: withRulesNamed(setup), rulesVersion });
    const steps = historyOf(this.game, record, has.gameNumber === gameNumber ? has.ticks : 0);
    for (let start = 0; start < steps.length; start += MOST_HISTORY_STEPS)
      this.link.send({ type: "history", steps: steps.slice(start, start + MOST_HISTORY_STEPS) });
  }

  private newsFor(seat: Seat, game: GameView<T>): TableNews<T> {
    const { phase, setup, gaveUp } = game;
    const { gettingReady, seating } = this.table;
    const newsOf = ({ isReady, away }: Seat): SeatNews => ({ isReady, away });
    const isOver = phase === "finished" || phase === "given up";
    return {
      type: "table",
      phase,
      setup: withRulesNamed(setup),
      rulesVersion: this.game.game.rulesVersion(setup),
      run: this.playing?.exchange.number ?? null,
      gettingReady,
      gaveUp: gaveUp && (gaveUp.role === "host" ? "host" : "guest"),
      host: newsOf(seating.players.find(({ role }) => role === "host") ?? seat),
      guest: newsOf(seat),
      league: isOver ? game.storage.league.slice(0, TOP_PLACES).map(entryOnly) : [],
    };
  }
}

/** An entry that was read from a file also holds its line there, which could outgrow a message. */
const entryOnly = ({ figures, name, date, settings, replay }: Entry): Entry => ({
  figures,
  name,
  date,
  settings,
  replay,
});
