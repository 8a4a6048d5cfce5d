import type { Cancel } from "../../engine/clock";
import { Refusal, tolerate } from "../../engine/refusal";
import { WORDS } from "../../net/code";
import { ENDS } from "../../table/bouts/versus";
import { versusGames, type VersusModule } from "../../ui/stage/game-module";
import { MOST_REFUSED } from "../database/matches";
import { Guard } from "../guard";
import { Challenges, type Challenge } from "./challenges";
import { HallTable } from "./hall-table";
import { readBout, readCup } from "./kept";
import { EVERYONE, lastHeardAt, Member, type Place } from "./member";
import { pairsAmong } from "./pairing";
import { storeQuietly, type HallServices } from "./services";
import type { TableSettings } from "./terms";

/** How often pings, deadlines and pairings are looked at, while there are any. */
const BEAT_MS = 500;

/** Someone may call again a little before their old link is heard for the last time. */
const NEW_WINDOW_MS = 5000;

interface Search {
  game: VersusModule;
  since: number;
}

/** Everyone who is here, and all the ways in which they come to share a table. */
export class Hall {
  readonly games: VersusModule[];
  readonly members = new Set<Member>();
  readonly tables = new Set<HallTable>();
  readonly challenges: Challenges;
  /** Those who have asked for anyone. */
  readonly searches = new Map<Member, Search>();
  isClosed = false;
  private readonly seated = new Map<Member, HallTable>();
  private readonly guard: Guard;
  private cancelBeat: Cancel | null = null;

  constructor(private readonly services: HallServices) {
    this.games = versusGames(services.games);
    this.challenges = new Challenges(services.clock);
    this.guard = new Guard(services, (error) => services.log.error({ event: "error", err: error }));
  }

  tableOf(member: Member): HallTable | undefined {
    return this.seated.get(member);
  }

  /** True at a table, unless they only watch. */
  isBusy(member: Member): boolean {
    return this.tableOf(member)?.placeOf(member)?.mayPlay ?? false;
  }

  /** In a bout whose result is not stored yet, whether they are here or not. */
  isPlaying(account: number): boolean {
    return [...this.tables].some(({ bout }) => ENDS.some((end) => bout?.players[end].account === account));
  }

  arrive(member: Member): void {
    this.members.add(member);
    member.terms.pulse.probe();
    this.readReputation(member);
    this.reseat();
  }

  depart(member: Member): void {
    this.members.delete(member);
    this.searches.delete(member);
    this.challenges.drop(member);
    this.stand(member);
  }

  stand(member: Member): void {
    if (!this.isClosed) this.tableOf(member)?.stand(member);
    this.tidy();
  }

  /** One that no table has. */
  newWord(): string {
    const word = [0, 1].map(() => WORDS[this.services.randomBelow(WORDS.length)]).join("-");
    return this.tableCalled(word) ? this.newWord() : word;
  }

  /** The first to come brings the settings. Refuses at a full table. */
  sitAt(word: string, member: Member, settings: TableSettings): void {
    const table = this.tableCalled(word) ?? this.open(word, settings);
    this.seat(member, table, true);
  }

  watch(table: HallTable, member: Member): void {
    if (this.tables.has(table)) this.seat(member, table, false);
  }

  /** Null stops asking. */
  seek(member: Member, game: VersusModule | null): void {
    if (game) this.searches.set(member, { game, since: this.services.clock.now() });
    else this.searches.delete(member);
    this.pairSeekers();
    this.keepBeating();
  }

  /** Refuses someone who cannot be asked. */
  challenge(from: Member, to: Member, game: VersusModule): void {
    if (!this.members.has(to)) throw new Refusal(`${to.name} has left.`);
    if (this.isBusy(to)) throw new Refusal(`${to.name} is at a table.`);
    // They have said yes already.
    if (this.searches.get(to)?.game === game && mayMeet(from, to))
      return this.bringTogether([to, from], game);
    this.challenges.issue(from, to, game);
    this.keepBeating();
  }

  accept(challenge: Challenge): void {
    const { from, to, game } = challenge;
    if (this.challenges.of(to) !== challenge) throw new Refusal(`The challenge of ${from.name} has lapsed.`);
    this.challenges.accept(challenge);
    this.bringTogether([from, to], game);
  }

  /** `who` is an account, `VISITORS` or `EVERYONE`. It holds for all the account's visits. */
  setRefusal(member: Member, who: number, isRefused: boolean): void {
    const { account, reputation } = member;
    const refused = [...reputation.refused.filter((each) => each !== who), ...(isRefused ? [who] : [])];
    if (isRefused && who !== EVERYONE && refused.length > MOST_REFUSED)
      throw new Refusal(`You can refuse ${MOST_REFUSED} people, or else everyone.`);
    for (const visit of account === null ? [member] : this.visitsOf(account))
      visit.reputation = { ...visit.reputation, refused };
    if (account !== null)
      storeQuietly(this.services, this.services.ask("setRefusal", account, who, isRefused));
  }

  /** Takes up the bouts and the cups that were under way when the arcade last stopped. */
  async restore(): Promise<void> {
    const { ask, games, log } = this.services;
    const orForget = (restore: () => void, forget: () => Promise<void>): unknown =>
      tolerate(restore, (problem) => {
        log.warn({ event: "not restored", problem });
        storeQuietly(this.services, forget());
      });
    const [cups, bouts] = [await ask("listCups"), await ask("listBouts")];
    const tableFor = (word: string | null, settings: TableSettings): HallTable =>
      (word === null ? undefined : this.tableCalled(word)) ?? this.open(word, settings);
    for (const { word, terms } of cups)
      orForget(
        () => {
          const cup = readCup(games, terms);
          tableFor(word, cup.settings).restoreCup(cup);
        },
        () => ask("keepCup", word, null),
      );
    for (const row of bouts)
      orForget(
        () => {
          const bout = readBout(games, row);
          const table = tableFor(bout.word, bout.settings);
          table.settings = bout.settings;
          table.restoreBout(bout);
        },
        () => ask("forgetBout", row.id),
      );
  }

  /** Stops every bout where it is, and keeps it. Resolves to the number that could not be. */
  async close(): Promise<number> {
    this.isClosed = true;
    this.guard.close();
    const bouts = [...this.tables].flatMap(({ bout, lastBout }) => bout ?? lastBout ?? []);
    const kept = await Promise.allSettled(bouts.map((bout) => bout.suspend()));
    return bouts.filter((bout, index) => bout.problem ?? kept[index]?.status === "rejected").length;
  }

  private tableCalled(word: string): HallTable | undefined {
    return [...this.tables].find((table) => table.word === word);
  }

  private visitsOf(account: number): Member[] {
    return [...this.members].filter((member) => member.account === account);
  }

  private readReputation(member: Member): void {
    const { ask, clock } = this.services;
    if (member.account === null) return;
    const reading = ask("readReputation", member.account, clock.date().getTime()).then((reputation) => {
      member.reputation = reputation;
      member.bell.changed();
    });
    storeQuietly(this.services, reading);
  }

  private open(
    word: string | null,
    settings: TableSettings,
    askedForAnyone: readonly Member[] = [],
  ): HallTable {
    const table = new HallTable(this.services, word, settings, {
      stood: (member) => {
        this.seated.delete(member);
        member.bell.changed();
      },
      letDown: (member) => {
        this.stand(member);
        member.bell.tell("The other did not come.");
        if (askedForAnyone.includes(member)) this.seek(member, settings.game);
      },
      played: (accounts) => {
        for (const account of accounts)
          if (account !== null) this.visitsOf(account).forEach((visit) => this.readReputation(visit));
      },
    });
    this.tables.add(table);
    this.keepBeating();
    return table;
  }

  private seat(member: Member, table: HallTable, mayPlay: boolean, place?: Place): void {
    if (this.tableOf(member) === table && !place) return;
    this.tableOf(member)?.stand(member);
    if (!place && table.isFull) throw new Refusal("That table is full.");
    if (mayPlay) {
      this.searches.delete(member);
      this.challenges.drop(member);
    }
    this.seated.set(member, table);
    if (place) table.reseat(place, member);
    else table.sit(member, mayPlay);
  }

  private bringTogether(pair: readonly Member[], game: VersusModule): void {
    const seekers = pair.filter((member) => this.searches.has(member));
    const table = this.open(null, { game, choices: game.versus.standard }, seekers);
    for (const member of pair) this.seat(member, table, true);
  }

  private pairSeekers(): void {
    const now = this.services.clock.now();
    const seekers = [...this.searches].map(([member, { game, since }]) => ({
      ...{ member, game, waitedMs: now - since },
      rating: member.ratingIn(game).rating,
      ping: member.terms.pulse.ping ?? 0,
    }));
    const pairs = pairsAmong(seekers, (a, b) => a.game === b.game && mayMeet(a.member, b.member));
    for (const [first, second] of pairs) this.bringTogether([first.member, second.member], first.game);
  }

  /** A key gets back the place that is kept for it. An older window may have nobody at it, so it must be a new one. */
  private reseat(): void {
    const { clock } = this.services;
    for (const table of this.tables)
      for (const place of table.places) {
        if (place.account === null || !place.mayPlay || place.member?.isQuiet === false) continue;
        const lostAt = lastHeardAt(place, clock);
        const returner = this.visitsOf(place.account).findLast(
          (member) =>
            member.terms.arrivedAt > lostAt - NEW_WINDOW_MS &&
            member !== place.left?.member &&
            !member.isQuiet &&
            !this.tableOf(member)?.endOf(member),
        );
        if (returner) this.seat(returner, table, true, place);
      }
  }

  private tidy(): void {
    for (const table of this.tables) if (table.places.length === 0) this.tables.delete(table);
  }

  private keepBeating(): void {
    this.cancelBeat ??= this.guard.clock.after(BEAT_MS, () => this.beat());
  }

  private beat(): void {
    this.cancelBeat = null;
    if (this.tables.size > 0 || this.searches.size > 0 || this.challenges.areOpen) this.keepBeating();
    for (const member of this.members)
      if (this.isBusy(member) || this.searches.has(member)) member.terms.pulse.probe();
    this.challenges.dropLapsed();
    this.reseat();
    for (const table of this.tables) table.review();
    this.pairSeekers();
    this.tidy();
  }
}

function mayMeet(a: Member, b: Member): boolean {
  const isSameAccount = a.account !== null && a.account === b.account;
  return !isSameAccount && !a.refuses(b) && !b.refuses(a) && !a.isQuiet && !b.isQuiet;
}
