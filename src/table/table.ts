import type { Cancel } from "../engine/clock";
import type { GameTypes } from "../engine/game";
import { Loop } from "../engine/loop";
import { firstSnapshot } from "../engine/playthrough";
import type { GameRecord } from "../engine/record";
import { deluxeFor, nameOfRules, withRulesAt, type RuleSet } from "../engine/rule-sets";
import { NAMES, namesFor, type Person } from "../storage/profile/names";
import type { Prize } from "../storage/profile/prizes";
import type { Profile } from "../storage/profile/profile";
import { newGameId, PUZZLE } from "../storage/saves/game-id";
import type { SavedGame } from "../storage/saves/saves";
import type { Entry } from "../storage/scores/leaderboard";
import type { AnyTable, GameView, TablePhase } from "./any-table";
import type { StorageStatus } from "./game-files";
import { GameInHand } from "./game-in-hand";
import { Seats, type Lookahead, type Peer, type Seat, type Seating, type SeatListener } from "./seats";
import type { Services, TableGame } from "./table-game";

/**
 * The seats at one game, and its whole life cycle: start, pause, save, give up, finish, rank, record and play
 * again. Pages read it and ask things of it for their seat. Every way out of a game goes through `putAway`.
 */
export class Table<T extends GameTypes> implements AnyTable<T> {
  private readonly seats = new Seats<T>();
  private readonly loop: Loop;
  private current: GameInHand<T> | null = null;
  private gamesBegun = 0;
  private lastEnded: GameView<T> | null = null;
  private isStopped = true;
  private cancelGetReady: Cancel | null = null;
  private lookahead: Lookahead<T> | null = null;
  /** The game that is waiting for the workshop. */
  private held: GameInHand<T> | null = null;

  constructor(
    readonly game: TableGame<T>,
    private readonly services: Services,
    private chosenSetup: T["setup"],
  ) {
    this.loop = new Loop(services.clock, game.game.ticksPerSecond, {
      waits: () => this.isBusy || (this.current?.playthrough.waits ?? true),
      tick: () => this.tick(),
      draw: () => this.changed(),
      interrupted: () => {
        this.stop();
        this.changed();
      },
    });
  }

  get phase(): TablePhase {
    if (!this.current) return "setup";
    return this.outcome !== null ? "finished" : this.current.gaveUp ? "given up" : "playing";
  }

  get setup(): T["setup"] {
    return this.current ? this.chosenSetup : this.completed(this.chosenSetup);
  }

  get profile(): Profile {
    return this.services.profile;
  }

  get gameNumber(): number {
    return this.gamesBegun;
  }

  get gameId(): string {
    return this.inHand.id;
  }

  get seed(): number {
    return this.inHand.seed;
  }

  get state(): T["state"] {
    return this.lookahead?.shown ?? this.inHand.playthrough.state;
  }

  get record(): GameRecord<T> {
    return this.inHand.playthrough.snapshot().record;
  }

  get outcome(): T["outcome"] | null {
    return this.current?.playthrough.outcome ?? null;
  }

  get paused(): boolean {
    return this.isStopped;
  }

  /** True while the game stands still for a workshop. */
  get isBusy(): boolean {
    return this.held !== null && this.held === this.current;
  }

  /** True if the player has a command line, to come back to a save with. */
  get isAtHome(): boolean {
    return this.services.files !== undefined;
  }

  get gettingReady(): boolean {
    return this.cancelGetReady !== null;
  }

  get gaveUp(): Seat | null {
    return this.current?.gaveUp ?? null;
  }

  get storage(): StorageStatus {
    return this.inHand.files;
  }

  /** Why a first try at a daily no longer counts, if it is one and does not. */
  get lapse(): string | null {
    return this.current?.lapse ?? null;
  }

  get isRepeat(): boolean {
    return this.current?.isRepeat ?? false;
  }

  /** The commands that have not had their tick, as those sent in a pause have not. */
  get waitingCommands(): readonly T["command"][] {
    return this.inHand.playthrough.waiting;
  }

  get prizesWon(): readonly Prize<T["state"]>[] {
    return this.current?.prizesWon ?? [];
  }

  /** The last game that was finished or given up, and then put away. A peer may have missed its end. */
  get previous(): GameView<T> | null {
    return this.lastEnded;
  }

  get seating(): Seating {
    return this.seats;
  }

  sit(role: "host" | "watcher", listener: SeatListener<T>): Seat {
    return this.seats.add(role, listener);
  }

  keepGuestSeat(isKept: boolean): void {
    this.seats.hasGuestSeat = isKept;
    this.changed();
  }

  takeGuestSeat(seat: Seat, peer: Peer | null = null): void {
    if (seat.role !== "watcher" || !this.seats.waitingForGuest) return;
    const standIn = peer ? undefined : this.game.standInForGuest?.(this.profile, this.setup);
    this.seats.change(seat, { role: "guest", peer, ...(standIn && { standIn }) });
    this.changed();
  }

  setPeer(seat: Seat, peer: Peer): void {
    this.seats.change(seat, { peer });
    this.changed();
  }

  setAway(seat: Seat, reason: string, isAway: boolean): void {
    const others = seat.away.filter((each) => each !== reason);
    this.seats.change(seat, { away: isAway ? [...others, reason] : others });
    if (isAway && this.phase === "playing") this.pause(seat);
    this.startIfAgreed();
  }

  stand(seat: Seat): void {
    // The seat is still theirs in the pause, so that they can let go of their keys.
    this.pause(seat);
    if (this.seats.plays(seat)) this.leaveGame();
    this.seats.remove(seat);
    this.changed();
  }

  /** Puts any game away, and goes back to choosing the next. */
  choose(changes: Partial<T["setup"]> = {}): void {
    this.replaceGame(null);
    this.chosenSetup = { ...this.chosenSetup, ...changes };
    this.changed();
  }

  start(setup = this.chosenSetup, seed?: number): void {
    if (this.seats.waitingForGuest) return;
    const { game, isPuzzle } = this.game;
    const completed = this.completed(setup);
    this.replaceGame({
      id: newGameId(isPuzzle?.(completed) ? PUZZLE : game.name, this.services.clock),
      snapshot: firstSnapshot(game, completed, seed ?? this.services.nextSeed()),
    });
    // So that no way of leaving loses the try, or gives another.
    if (this.inHand.firstTry && this.isKept) this.store();
    this.run();
  }

  /** Takes up a saved game, paused. */
  load(saved: SavedGame<T>): void {
    this.replaceGame(saved);
    this.letGo();
    this.notePause();
    this.changed();
  }

  send(seat: Seat, command: T["command"]): void {
    const table = { setup: this.setup, hasGuestSeat: this.seats.hasGuestSeat };
    const isPermitted = this.game.permits?.(seat.role, command, table) ?? seat.role === "host";
    if (!this.current || this.outcome !== null || this.isBusy || !this.seats.plays(seat) || !isPermitted)
      return;
    (this.lookahead ?? this.current.playthrough).send(command);
    if (!this.game.game.commandsTakeNoTime) {
      // The game may have been waiting for it.
      if (!this.isStopped) this.loop.run();
      return;
    }
    this.tick();
    if (this.current.playthrough.waits) this.loop.stop();
    else if (!this.isStopped) this.loop.run();
    this.changed();
  }

  /** Gives the command a tick now, even in a pause or after giving up. Not for a table with a peer. */
  sendAtOnce(seat: Seat, command: T["command"]): void {
    this.send(seat, command);
    this.step();
    if (this.outcome !== null) this.inHand.gaveUp = null;
    this.changed();
  }

  hurry(): void {
    this.loop.hurry();
  }

  pause(seat: Seat): void {
    if (!this.seats.plays(seat)) return;
    if (!this.isStopped) this.notePause();
    this.stop();
    this.changed();
  }

  resume(seat: Seat): void {
    if (this.seats.plays(seat) && this.isStopped) this.getReady(this.readyMs("pause"));
  }

  togglePause(seat: Seat): void {
    if (!this.isStopped || (this.gettingReady && this.readyMs("pause") > 0)) this.pause(seat);
    else this.resume(seat);
  }

  /** Returns true if the game is now on disk. */
  save(): boolean {
    this.store();
    return this.storage.isSaved;
  }

  giveUp(seat: Seat): void {
    if (!this.seats.plays(seat) || this.phase !== "playing") return;
    this.inHand.gaveUp = seat;
    this.pause(seat);
    this.putAway();
    this.changed();
  }

  carryOn(seat: Seat): void {
    if (!this.seats.plays(seat) || this.phase !== "given up") return;
    this.inHand.gaveUp = null;
    this.forgetReadiness();
    this.getReady(this.readyMs("giving up"));
  }

  sayReady(seat: Seat): void {
    if (!this.seats.plays(seat) || this.phase === "playing" || this.seats.waitingForGuest) return;
    this.seats.change(seat, { isReady: true });
    this.startIfAgreed();
  }

  get namer(): (entry: Entry, name: string) => void {
    const { files } = this.inHand;
    return (entry, name) => {
      files.rename(entry, name);
      this.changed();
    };
  }

  nameOf(person: Person): string {
    return person === "guest" ? (this.seats.guest?.name ?? "") : this.profile.read(NAMES)[person];
  }

  giveName(person: Person, name: string): void {
    const { guest } = this.seats;
    if (person === "you" && this.services.rename) this.services.rename(name);
    else if (person !== "guest") this.profile.add(NAMES, { person, name });
    else if (guest) this.seats.change(guest, { name });
    this.changed();
  }

  /** Under the version that a new game would have: the run's own, or a peer's if that is older. */
  withCurrentRules<Terms extends { rules: RuleSet }>(terms: Terms): Terms {
    const { game } = this.game;
    const own = game.rulesVersion({ rules: deluxeFor(this.services.rules) });
    const shared = this.seats.guest?.peer?.rulesVersion ?? own;
    if (shared < own) return withRulesAt(shared, terms, game);
    return nameOfRules(terms.rules) === "deluxe"
      ? { ...terms, rules: deluxeFor(this.services.rules) }
      : terms;
  }

  private completed(chosen: T["setup"]): T["setup"] {
    const setup = this.withCurrentRules(chosen);
    const { name = "", peer, standIn = "" } = this.seats.guest ?? {};
    const names = { ...namesFor(setup, this.profile), guest: peer?.name ?? (name || standIn) };
    return this.game.complete?.(setup, names, this.seats.hasGuestSeat) ?? setup;
  }

  private get inHand(): GameInHand<T> {
    if (!this.current) throw new RangeError("no game has begun at this table");
    return this.current;
  }

  private get isKept(): boolean {
    return this.game.isKept?.(this.state) ?? true;
  }

  private replaceGame(origin: SavedGame<T> | null): void {
    this.leaveGame();
    if (this.seats.hasGuestSeat && (this.phase === "finished" || this.phase === "given up")) {
      const { phase, setup, gameNumber, gameId, record, gaveUp, storage } = this;
      this.lastEnded = { phase, setup, gameNumber, gameId, record, gaveUp, storage };
    }
    this.forgetReadiness();
    this.current = null;
    if (!origin) return;
    this.current = new GameInHand(this.game, this.services, origin, () => this.changed());
    this.chosenSetup = this.current.playthrough.setup;
    this.gamesBegun++;
    this.foresee();
  }

  private foresee(): void {
    const { game, current, state } = this;
    const ready = (): void => {
      if (this.held !== current) return;
      this.held = null;
      if (!this.isStopped) this.loop.run();
      this.changed();
    };
    if (game.foresee && this.services.workshop?.isReady(() => game.foresee?.(state), ready) === false)
      this.held = current;
  }

  /** Until then, giving up can be taken back at no cost. */
  private leaveGame(): void {
    if (this.outcome === null) this.current?.rememberLeaving(this.seats);
    this.putAway();
  }

  /** The one way to leave a game. A finished one was stored as it ended. */
  private putAway(): void {
    this.stop();
    if (this.current && this.outcome === null && this.isKept) this.store();
  }

  private store(): void {
    const { files } = this.inHand;
    files.store();
    const problem = files.problem ?? this.lapse;
    if (problem && this.outcome === null)
      this.seats.tell((listener, { role }) => role === "host" && listener.notSaved?.(problem));
  }

  private tick(): void {
    if (this.lookahead) this.lookahead.tick();
    else this.step();
    this.seats.tell((listener) => listener.ticked?.());
  }

  private settle(ticks: readonly T["command"][][]): void {
    for (const commands of ticks) this.step(commands);
    if (this.outcome === null) return;
    this.stopLookingAhead();
    this.changed();
  }

  private step(commands?: T["command"][]): void {
    const { playthrough } = this.inHand;
    const before = playthrough.state;
    const events = playthrough.tick(commands);
    for (const event of events) this.seats.tell((listener) => listener.happened?.(event));
    if (events.length > 0) this.foresee();
    // Before the save is removed, so that a kill between the two loses nothing.
    if (this.outcome !== null) this.inHand.rememberEnding(this.seats);
    const isDue =
      events.some((event) => this.game.savesAfter?.(event)) ||
      this.game.savesBetween?.(before, playthrough.state);
    if (this.outcome !== null || isDue) this.store();
  }

  private readyMs(after: "pause" | "giving up"): number {
    return this.game.readyMs?.(this.setup, after) ?? 0;
  }

  private getReady(milliseconds: number): void {
    this.stop();
    if (milliseconds === 0 || !this.seats.everyoneIsHere) return this.run();
    this.cancelGetReady = this.services.clock.after(milliseconds, () => this.getReady(0));
    this.changed();
  }

  private run(): void {
    if (this.phase !== "setup" && this.phase !== "given up" && this.seats.everyoneIsHere) {
      this.isStopped = false;
      this.lookAhead();
      this.loop.run();
    }
    this.changed();
  }

  private stop(): void {
    this.cancelGetReady?.();
    this.cancelGetReady = null;
    this.isStopped = true;
    this.loop.stop();
    this.stopLookingAhead();
  }

  private lookAhead(): void {
    const { playthrough } = this.inHand;
    if (playthrough.outcome !== null) return;
    this.seats.tell((listener) => {
      this.lookahead ??= listener.lookAhead?.(playthrough.state, (ticks) => this.settle(ticks)) ?? null;
    });
    // The peer has not heard of them. They only let go of keys, as the first tick ahead does anyway.
    if (this.lookahead) playthrough.dropPending();
  }

  private stopLookingAhead(): void {
    const { lookahead } = this;
    if (!lookahead) return;
    this.lookahead = null;
    lookahead.stop();
    this.letGo();
  }

  private letGo(): void {
    for (const command of this.game.letGo?.(this.setup) ?? []) this.inHand.playthrough.send(command);
  }

  private notePause(): void {
    for (const command of this.game.notePause?.(this.setup) ?? []) this.inHand.playthrough.send(command);
  }

  private startIfAgreed(): void {
    const { players, everyoneIsHere } = this.seats;
    if (!everyoneIsHere || players.length === 0 || !players.every(({ isReady }) => isReady))
      return this.changed();
    this.start();
  }

  private forgetReadiness(): void {
    for (const seat of this.seats.all) this.seats.change(seat, { isReady: false });
  }

  private changed(): void {
    this.seats.tell((listener) => listener.changed());
  }
}
