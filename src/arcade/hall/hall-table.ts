import { MAX_SEED } from "../../engine/dice";
import type { GameTypes } from "../../engine/game";
import { lowest } from "../../engine/numbers";
import { firstSnapshot, type Snapshot } from "../../engine/playthrough";
import { newGameId } from "../../storage/saves/game-id";
import { newScorecard, type Scorecard } from "../../table/bouts/bout";
import { byEnd, ENDS, otherEnd, type ByEnd } from "../../table/bouts/versus";
import type { End } from "../../table/joining/prediction";
import { Cup, CUP_ENTRANTS } from "./cup";
import { sitterAt, type KeptCup, type ReadBout, type Sitter } from "./kept";
import { lastHeardAt, Member, type Place } from "./member";
import { awardCup } from "./results";
import { storeQuietly, type HallServices } from "./services";
import { TableBout } from "./table-bout";
import { Talk } from "./talk";
import { termsOf, type TableSettings } from "./terms";

const MOST_AT_A_TABLE = 64;

/** To say that they are ready: for two whom the hall has brought together, and for two whom others wait for. */
const READY_WITHIN_MS = { called: 30_000, inTurn: 60_000 };

interface TableHooks {
  /** Someone has left it, or been sent away. */
  stood(member: Member): void;
  /** The other did not come. */
  letDown(member: Member): void;
  /** Their ratings may be different. */
  played(accounts: readonly (number | null)[]): void;
}

/** One table of the hall, which belongs to no page: who is at it, who plays next, and its bouts one after another. */
export class HallTable {
  /** In the order in which they will play. */
  places: Place[] = [];
  bout: TableBout | null = null;
  /** The one before, for its result. */
  lastBout: TableBout | null = null;
  cup: Cup<Place> | null = null;
  /** Who has said so, and whether the match was then going to be rated. */
  readonly ready = new Map<Place, boolean>();
  readonly talk: Talk;
  private called: { pair: ByEnd<Place>; since: number } | null = null;

  constructor(
    private readonly services: HallServices,
    /** Null for a table in the hall, which anyone can watch. */
    readonly word: string | null,
    public settings: TableSettings,
    private readonly hooks: TableHooks,
  ) {
    this.talk = new Talk(services.clock);
  }

  get present(): Place[] {
    return this.places.filter(({ member }) => member);
  }

  /** Who is playing, or will next. */
  get pair(): ByEnd<Place> | null {
    if (this.bout) return this.bout.players;
    const [host, guest] = this.present.filter(({ mayPlay }) => mayPlay);
    return this.cup?.next ?? (host && guest ? { host, guest } : null);
  }

  /** Whoever has been longest at a private table chooses its game. */
  get keeper(): Member | null {
    return this.word === null ? null : (lowest(this.present, ({ since }) => since)?.member ?? null);
  }

  /** For the pair to say that they are ready. Null if nobody is kept waiting. */
  get secondsLeft(): number | null {
    const { called, word, cup, lastBout, present } = this;
    const isAwaited = word === null ? !lastBout : Boolean(cup?.next) || present.length > 2;
    if (!called || !isAwaited) return null;
    const allowed = READY_WITHIN_MS[word === null ? "called" : "inTurn"];
    return Math.ceil((called.since + allowed - this.services.clock.now()) / 1000);
  }

  get isFull(): boolean {
    return this.present.length >= MOST_AT_A_TABLE;
  }

  get mayBeginCup(): boolean {
    const { length } = this.present;
    return !this.bout && !this.cup?.next && length >= CUP_ENTRANTS.min;
  }

  placeOf(member: Member): Place | undefined {
    return this.places.find((place) => place.member === member);
  }

  endOf(member: Member): End | null {
    return ENDS.find((end) => this.pair?.[end].member === member) ?? null;
  }

  /** In the place that is kept for them, if one is. */
  sit(member: Member, mayPlay: boolean): void {
    const { account } = member;
    const kept = mayPlay && this.places.find((place) => place.account === account && !place.member);
    if (kept) return this.reseat(kept, member);
    let { name } = member;
    for (let copy = 2; this.places.some((place) => place.name === name); copy++)
      name = `${member.name} #${copy}`;
    this.places.push({ name, account, mayPlay, member, since: this.services.clock.now() });
    // Their time runs only from when someone waits.
    if (this.word !== null && this.present.length === 3 && !this.cup?.next) this.called = null;
    this.review();
  }

  /** A visit whose link has died may still be in it. */
  reseat(place: Place, member: Member): void {
    this.vacate(place);
    Object.assign(place, { member, since: this.services.clock.now() });
    this.review();
  }

  stand(member: Member): void {
    const place = this.placeOf(member);
    if (!place) return;
    const end = this.bout?.endOf(member);
    this.vacate(place);
    // Nothing would tell them from the next visitor.
    if (end && place.account === null && this.word === null) this.bout?.referee.resign(end);
    this.review();
  }

  choose(settings: TableSettings): void {
    if (this.bout || this.cup?.next) return;
    [this.settings, this.cup] = [settings, null];
    this.ready.clear();
    this.review();
  }

  toggleReady(member: Member): void {
    const place = this.placeOf(member);
    const { pair } = this;
    if (!place || !pair || !this.endOf(member) || this.bout) return;
    if (!this.ready.delete(place)) this.ready.set(place, termsOf(this.settings, pair).whyUnrated === null);
    this.review();
  }

  /** In a bout only its players are heard. */
  say(member: Member, phrase: number): void {
    const place = this.placeOf(member);
    if (place?.mayPlay && (!this.bout || this.endOf(member))) this.talk.say(place, phrase);
    this.review();
  }

  /** For the first eight who are here, in an order drawn by lot. */
  beginCup(): void {
    if (!this.mayBeginCup) return;
    const hat = this.present.slice(0, CUP_ENTRANTS.max);
    this.cup = new Cup([...hat].flatMap(() => hat.splice(this.services.randomBelow(hat.length), 1)));
    [this.lastBout, this.called] = [null, null];
    this.keepCup();
    this.review();
  }

  restoreCup({ entrants, winners }: KeptCup): void {
    this.cup = new Cup(
      entrants.map((sitter) => this.placeKeptFor(sitter)),
      winners,
    );
    this.review();
  }

  restoreBout({ players, card, snapshot }: ReadBout): void {
    this.beginBout(
      byEnd((end) => this.placeKeptFor(players[end])),
      card,
      snapshot,
    );
  }

  /** Brings everything into line with who is here and with the time, and tells them all. */
  review(): void {
    const { pair, called } = this;
    const isKept = (place: Place): boolean =>
      this.bout && ENDS.some((end) => this.bout?.players[end] === place)
        ? true
        : Boolean(this.cup?.next && this.cup.entrants.includes(place));
    this.places = this.places.filter((place) => place.member ?? isKept(place));
    if (this.bout) this.bout.followSeats();
    else if (!pair || !ENDS.every((end) => called?.pair[end] === pair[end])) {
      for (const place of this.ready.keys())
        if (!pair || !Object.values(pair).includes(place)) this.ready.delete(place);
      this.called = pair && { pair, since: this.services.clock.now() };
    } else if (ENDS.every((end) => this.ready.has(pair[end]))) return this.start(pair);
    else if ((this.secondsLeft ?? 1) <= 0) return this.passOver(pair);
    for (const { member } of this.present) member?.bell.changed();
  }

  private vacate(place: Place): void {
    const { member } = place;
    if (!member) return;
    const end = this.bout?.endOf(member);
    [place.left, place.member] = [{ member, heardAt: lastHeardAt(place, this.services.clock) }, null];
    this.ready.delete(place);
    this.hooks.stood(member);
    if (end) this.bout?.left(end);
  }

  private placeKeptFor({ name, account }: Sitter): Place {
    const known = this.places.find((place) => place.name === name);
    if (known) return known;
    const place = { name, account, mayPlay: true, member: null, since: -Infinity };
    this.places.push(place);
    return place;
  }

  /** Whoever is not ready in time loses their turn, their match in the cup, or their place. */
  private passOver(pair: ByEnd<Place>): void {
    const late = ENDS.map((end) => pair[end]).filter((place) => !this.ready.has(place));
    const [punctual] = this.ready.keys();
    if (this.cup?.next) this.advanceCup(punctual ?? (pair.host.member ? pair.host : pair.guest));
    else if (this.word !== null) late.forEach((place) => this.sendToBack(place));
    for (const { member } of late) member?.bell.tell("You were not ready in time.");
    if (this.word === null) late.forEach((place) => this.vacate(place));
    this.called = null;
    this.review();
    if (this.word === null && punctual?.member) this.hooks.letDown(punctual.member);
  }

  private start(pair: ByEnd<Place>): void {
    const { game, choices } = this.settings;
    const { whyUnrated, notice } = termsOf(this.settings, pair);
    const isRated = whyUnrated === null;
    const surprised = [...this.ready].find(([, wasRated]) => wasRated !== isRated)?.[0];
    if (surprised) {
      this.ready.delete(surprised);
      surprised.member?.bell.tell(
        `This match will ${isRated ? "" : "not "}be rated after all. Press Enter again.`,
      );
      this.called = null;
      return this.review();
    }
    const [names, seed] = [byEnd((end) => pair[end].name), this.services.randomBelow(MAX_SEED)];
    const id = newGameId(game.game.name, this.services.clock);
    const snapshot = firstSnapshot(game.game, game.versus.setupFor(choices, names, seed), seed);
    if (!this.cup?.next) this.cup = null;
    this.beginBout(pair, newScorecard({ id, names, isRated, notice }), snapshot);
  }

  private beginBout(players: ByEnd<Place>, card: Scorecard, snapshot: Snapshot<GameTypes>): void {
    const { services, word, settings } = this;
    const bout = new TableBout(
      services,
      { word, settings, players, card, snapshot },
      {
        decided: ({ winner, how }) => {
          const isCupMatch = ENDS.every((end) => this.cup?.next?.[end] === players[end]);
          // A draw in a cup is played again. Otherwise whoever had the table keeps it.
          if (!isCupMatch && word !== null) this.sendToBack(players[otherEnd(winner ?? "host")]);
          else if (isCupMatch && winner) this.advanceCup(players[winner]);
          if (isCupMatch && this.cup?.champion && how === "played")
            storeQuietly(services, awardCup(services, this.cup.champion));
        },
        over: () => {
          if (this.bout === bout) [this.bout, this.lastBout] = [null, card.ruling && bout];
          if (!card.ruling)
            for (const { member } of this.present)
              member?.bell.tell("Sorry: something went wrong, so that match has no result.");
          this.hooks.played(ENDS.map((end) => players[end].account));
          this.review();
        },
      },
    );
    [this.bout, this.lastBout, this.called] = [bout, null, null];
    this.ready.clear();
    bout.begin();
    this.review();
  }

  private sendToBack(place: Place): void {
    this.places = [...this.places.filter((other) => other !== place), place];
  }

  private advanceCup(winner: Place): void {
    this.cup?.advance(winner);
    this.keepCup();
  }

  private keepCup(): void {
    const { services, word, cup, settings } = this;
    const { game, choices } = settings;
    const kept: KeptCup | null = cup?.next
      ? { game: game.game.name, choices, entrants: cup.entrants.map(sitterAt), winners: [...cup.winners] }
      : null;
    if (word !== null) storeQuietly(services, services.ask("keepCup", word, kept));
  }
}
