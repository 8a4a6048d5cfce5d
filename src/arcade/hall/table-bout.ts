import type { Cancel } from "../../engine/clock";
import type { GameTypes } from "../../engine/game";
import type { Snapshot } from "../../engine/playthrough";
import { Refusal } from "../../engine/refusal";
import { saveBodyOf } from "../../storage/saves/saves";
import type { BoutListener, BoutNews, BoutView, Ruling, Scorecard } from "../../table/bouts/bout";
import { Referee } from "../../table/bouts/referee";
import { byEnd, ENDS, type ByEnd } from "../../table/bouts/versus";
import type { End } from "../../table/joining/prediction";
import type { VersusModule } from "../../ui/stage/game-module";
import type { MatchResult, RatingChange } from "../database/matches";
import { Guard } from "../guard";
import { sitterAt, type KeptBout } from "./kept";
import { lastHeardAt, Member, QUIET_MS, type Place } from "./member";
import { storeResult } from "./results";
import { storeQuietly, type HallServices } from "./services";
import type { TableSettings } from "./terms";

/** The last goal or dart stays in view for this long. */
const LINGER_MS = 2500;
const RETRY_MS = 5000;

interface BoutTerms {
  word: string | null;
  settings: TableSettings;
  players: ByEnd<Place>;
  card: Scorecard;
  snapshot: Snapshot<GameTypes>;
}

interface BoutHooks {
  decided(ruling: Ruling): void;
  /** Its result can be shown, unless an error has ended it. */
  over(): void;
}

/** A bout at one of the hall's tables: who is in its seats, and its way into the database. */
export class TableBout {
  readonly referee: Referee<GameTypes>;
  readonly players: ByEnd<Place>;
  /** Null until the database has the result. */
  changes: ByEnd<RatingChange | null> | null = null;
  /** Why it has not, after a try. */
  problem: string | null = null;
  /** The try at storing that is under way. */
  storing: Promise<void> = Promise.resolve();
  private readonly guard: Guard;
  private cancelRetry: Cancel | null = null;

  constructor(
    private readonly services: HallServices,
    private readonly terms: BoutTerms,
    private readonly hooks: BoutHooks,
  ) {
    this.players = terms.players;
    this.guard = new Guard(services, (error) => this.fail(error));
    this.referee = new Referee(terms.settings.game, this.guard.clock, terms.card, terms.snapshot, {
      keep: () => storeQuietly(services, this.keep()),
      decided: (ruling) => this.finish(ruling),
    });
  }

  get game(): VersusModule {
    return this.terms.settings.game;
  }

  get score(): ByEnd<number> {
    return this.game.versus.scoreOf(this.referee.playthrough.state);
  }

  /** One that was kept may have its ruling already. */
  begin(): void {
    const { ruling } = this.terms.card;
    if (ruling) return this.finish(ruling);
    this.followSeats();
    this.referee.getReady();
  }

  endOf(member: Member): End | null {
    return ENDS.find((end) => this.players[end].member === member) ?? null;
  }

  /** Play goes on for a moment even after a link is closed, or closing it would stop a shot. */
  followSeats(): void {
    const { referee, players } = this;
    const { clock } = this.services;
    const isAway = (end: End): boolean => clock.now() - lastHeardAt(players[end], clock) >= QUIET_MS;
    for (const away of [true, false]) {
      const ends = ENDS.filter((end) => isAway(end) === away && referee.isAway(end) !== away);
      if (ends.length > 0) this.guard.run(() => referee.setAway(ends, away));
    }
  }

  left(end: End): void {
    this.guard.run(() => this.referee.letGo(end));
  }

  viewFor(
    member: Member,
    talk: { heard(): BoutNews["said"]; say(phrase: number): void },
  ): BoutView<GameTypes> {
    const { referee, players, game, guard } = this;
    const own = this.endOf(member);
    const { bell } = member;
    /** An error in the rules is the bout's, and not this visit's. */
    const asPlayer = (action: (end: End) => void): void =>
      guard.run(() => void (own && players[own].member === member && action(own)));
    return {
      game,
      own,
      get state() {
        return referee.playthrough.state;
      },
      get news() {
        const pings = byEnd((end) => players[end].member?.terms.pulse.ping ?? null);
        // Adding keys after a spread is twenty times slower in Node 20, and this is read at every tick.
        return { pings, said: talk.heard(), ...referee.news };
      },
      listen(listener) {
        const guarded: BoutListener<GameTypes> = {
          changed: () => bell.run(() => listener.changed()),
          ticked: () => bell.run(() => listener.ticked?.()),
          happened: (event) => bell.run(() => listener.happened?.(event)),
        };
        referee.listeners.add(guarded);
        return () => void referee.listeners.delete(guarded);
      },
      send: (command) => asPlayer((end) => referee.play(end, command)),
      hurry: () => asPlayer(() => referee.hurry()),
      timeOut: () => asPlayer((end) => referee.timeOut(end)),
      resign: () => asPlayer((end) => referee.resign(end)),
      say: talk.say,
    };
  }

  /** The arcade is closing. It goes on from here when that opens again. */
  async suspend(): Promise<void> {
    this.referee.stop();
    this.guard.close();
    if (!this.terms.card.ruling) return this.keep();
    await this.storing;
    this.cancelRetry?.();
  }

  private keep(): Promise<void> {
    const { word, settings, players, card } = this.terms;
    const { name } = this.game.game;
    const kept: KeptBout = {
      word,
      game: name,
      choices: settings.choices,
      players: byEnd((end) => sitterAt(players[end])),
      card,
    };
    return this.services.ask(
      "keepBout",
      card.id,
      structuredClone(kept),
      saveBodyOf(name, card.id, this.referee.playthrough.snapshot()),
    );
  }

  private finish(ruling: Ruling): void {
    const { services, players, guard } = this;
    const { id, isRated, names } = this.terms.card;
    const match: MatchResult = {
      ...{ ...ruling, id, isRated, game: this.game.game.name, points: this.score },
      at: services.clock.date().getTime(),
      accounts: byEnd((end) => players[end].account),
    };
    services.log.info({ event: "match", ...match, names });
    this.store(match);
    this.hooks.decided(ruling);
    guard.clock.after(LINGER_MS, () => void this.storing.then(() => guard.run(() => this.end())));
  }

  /** The ruling is kept first, so that no kill lets one account have a result that the match then does not. */
  private store(match: MatchResult): void {
    const { services, game, referee } = this;
    this.storing = this.keep()
      .then(() => storeResult(services, { game, playthrough: referee.playthrough, match }))
      .then(
        (changes) => void ([this.changes, this.problem] = [changes, null]),
        (error: Error) => {
          if (!this.problem)
            services.log.error({ event: "cannot store", problem: error.message, match: match.id });
          this.problem = error instanceof Refusal ? error.message : "the arcade's database has failed";
          this.cancelRetry = services.clock.after(RETRY_MS, () => this.store(match));
        },
      );
  }

  private end(): void {
    this.referee.stop();
    this.guard.close();
    this.hooks.over();
  }

  private fail(error: unknown): void {
    const { services } = this;
    const { id, ruling } = this.terms.card;
    services.log.error({ event: "error", match: id, err: error });
    if (!ruling) storeQuietly(services, services.ask("forgetBout", id));
    this.end();
  }
}
