import { MINUTE_MS } from "../engine/calendar";
import { MAX_SEED } from "../engine/dice";
import type { GameTypes } from "../engine/game";
import { counted, grouped } from "../engine/words";
import { Catalog } from "../menu/catalog";
import type { Pulse } from "../net/pulse";
import { Backlog } from "../storage/disk/backlog";
import { NAMES } from "../storage/profile/names";
import { Profile } from "../storage/profile/profile";
import type { EndedGame } from "../table/table-game";
import type { Frontend, OpenApp } from "../terminal/app";
import type { Size } from "../terminal/events";
import { shown } from "../ui/render/text";
import type { Context } from "../ui/stage/game-module";
import { SettingsFile } from "../ui/stage/settings";
import { Stage } from "../ui/stage/stage";
import { orExplain } from "../ui/widgets/dialogs";
import { ACCOUNT_FOLDER, diskOf } from "./account-files";
import { resultsOf } from "./boards";
import type { Account } from "./database/accounts";
import { BANNED } from "./gate";
import { Guard } from "./guard";
import { Member } from "./hall/member";
import type { Later } from "./later";
import { Locker } from "./locker";
import { ArcadeMenuPage } from "./screens/arcade-menu-page";
import { Desk } from "./screens/desk";
import { sitAtWord, type JoinerSeats } from "./screens/hall/hall-context";
import { Usher } from "./screens/hall/usher";
import type { Present, Venue } from "./venue";
import { VisitWorkshop } from "./workshop";

/** Each size means painting everything again. */
const RESIZE_MS = 250;
const NEWS_MS = 4000;
const SORRY = "Sorry: something went wrong, and this visit has to end.";

export interface Guest {
  source: string;
  locker: Locker;
  /** Null for a visitor, who is told why. */
  account: Account | null;
  whyVisitor?: string;
}

/** Where a visit is shown. */
export interface Screen {
  resize(size: Size): void;
  /** Saves any game, and leaves these words in the terminal. */
  end(farewell: string): void;
  /** Saves any game, for someone who has gone. */
  lose(): void;
}

export interface Link {
  /** All that the screen runs must go through the guard. It calls `gone` once it has closed. */
  show(open: OpenApp, guard: Guard, gone: () => void): Screen;
  /** The visit is over. */
  departed(): void;
  pulse: Pulse;
  joiner?: JoinerSeats;
  /** Of the table that they asked for. */
  word?: string | undefined;
}

/** One person's stay: their terminal, and the fair on it. */
export class Visit implements Present {
  readonly source: string;
  account: Account | null;
  private readonly guard: Guard;
  private readonly began: number;
  private readonly member: Member;
  private usher: Usher | null = null;
  private screen: Screen | null = null;
  private context: Context | null = null;
  private nextSize: Size | null = null;
  private hasFailed = false;
  private isOver = false;

  constructor(
    private readonly venue: Venue,
    private readonly guest: Guest,
    private readonly link: Link,
  ) {
    ({ account: this.account, source: this.source } = guest);
    this.began = venue.clock.now();
    this.guard = new Guard(venue, (error) => this.fail(error));
    this.member = new Member({
      account: () => this.account,
      pulse: link.pulse,
      predicts: (game) => link.joiner?.predicts(game) ?? false,
      visitorNumber: 100 + venue.randomBelow(900),
      arrivedAt: this.began,
      bell: {
        run: (action) => this.guard.run(action),
        changed: () => this.guard.run(() => this.usher?.follow()),
        tell: (news) => this.guard.run(() => this.context?.stage.notice.show(shown(news), NEWS_MS)),
      },
    });
    this.guard.holdsFrames = () => guest.locker.isSettling;
    guest.locker.listeners.add(this.stored);
    venue.present.add(this);
    venue.log.info({ event: "arrived", ...this.who, online: venue.present.size });
    this.guard.run(() => {
      this.screen = link.show(
        (frontend) => this.open(frontend),
        this.guard,
        () => this.close(),
      );
      this.watchIdleness();
    });
  }

  get playsAlone(): boolean {
    const { member, context } = this;
    return Boolean(context?.stage.isInPlay && !this.venue.hall.tableOf(member)?.bout?.endOf(member));
  }

  resize(size: Size): void {
    const apply = (): void => {
      if (this.nextSize) this.screen?.resize(this.nextSize);
      this.nextSize = null;
    };
    if (!this.nextSize) this.guard.clock.after(RESIZE_MS, apply);
    this.nextSize = size;
  }

  update(account: Account | undefined): void {
    if (!account) return this.sendAway("Your account has been deleted.");
    if (account.isBanned) return this.sendAway(BANNED);
    this.account = account;
    this.guard.run(() => this.takeName());
  }

  /** Any game is saved first. */
  sendAway(message: string): void {
    this.guard.run(() => this.screen?.end(message));
  }

  /** The link has gone. */
  lose(): void {
    this.guard.run(() => this.screen?.lose());
    this.close();
  }

  private get who(): object {
    return { source: this.source, account: this.account?.id ?? null, name: this.account?.name ?? null };
  }

  /** The context has neither `files` nor a `network`. */
  private open(frontend: Frontend): Stage {
    const { venue, guard, guest } = this;
    const { clock } = guard;
    const disk = diskOf(guest.locker.files, (use) => guard.run(use));
    const backlog = new Backlog(clock);
    const profile = new Profile(disk, ACCOUNT_FOLDER, backlog, true);
    const stage = new Stage(frontend, new SettingsFile(disk, ACCOUNT_FOLDER), profile);
    const context: Context = {
      ...{ stage, clock, disk, folder: ACCOUNT_FOLDER, backlog, profile, rules: "deluxe", hasPerson: true },
      nextSeed: () => venue.randomBelow(MAX_SEED),
      workshop: new VisitWorkshop(venue.bench, this.later),
      ended: (game, ending) => this.enterResults(desk, game.game.name, ending),
      ...(this.account && { rename: (name) => desk.rename(name) }),
    };
    const desk = new Desk(venue, context, {
      account: () => this.account,
      whyVisitor: guest.whyVisitor ?? "",
      later: this.later,
    });
    this.context = context;
    this.takeName();
    this.enterHall(new Catalog(context, venue.games), desk);
    return stage;
  }

  /** A seat that is kept for them comes before any table that they asked for. */
  private enterHall(catalog: Catalog, desk: Desk): void {
    const { member, link } = this;
    const { hall } = this.venue;
    const { stage } = catalog.context;
    const context = { stage, catalog, desk, hall, member, joiner: link.joiner };
    stage.push(new ArcadeMenuPage(context));
    this.usher = new Usher(context);
    hall.arrive(member);
    if (link.word !== undefined && !hall.tableOf(member)) sitAtWord(context, link.word);
  }

  private takeName(): void {
    const { account, context } = this;
    if (!account || !context) return;
    context.profile.refresh();
    if (context.profile.read(NAMES).you !== account.name)
      context.profile.add(NAMES, { person: "you", name: account.name });
    context.stage.redraw();
  }

  private enterResults(desk: Desk, game: string, ending: EndedGame<GameTypes>): void {
    const { venue, guest, context, account } = this;
    const gameModule = venue.games.find((each) => each.game.name === game);
    if (!account || !context || !gameModule) return;
    const results = resultsOf(gameModule, ending, context.profile);
    for (const result of results) guest.locker.enter(result);
    const [first] = results;
    if (!first?.firstTry) return;
    desk.latestBoard = first.board;
    venue.log.info({ event: "daily", ...this.who, board: first.board, result: first.text });
    // The table stores the replay later in this turn, and the two must go together.
    const placed = Promise.resolve()
      .then(() => guest.locker.flush())
      .then(() => venue.ask("readBoard", first.board, 0, account.id));
    this.later(placed, ({ around, total }) => {
      const own = around.find((row) => row.account === account.id);
      if (own)
        context.stage.notice.show(
          `You are number ${grouped(own.place)} of ${grouped(total)} here. b in the menu has the boards.`,
          NEWS_MS,
        );
    });
  }

  private readonly later: Later = (coming, use) => {
    const explain = (error: unknown): void =>
      void (
        this.context &&
        orExplain(this.context.stage, "Sorry", () => {
          throw error;
        })
      );
    coming.then(
      (value) => this.guard.run(() => use(value)),
      (error: unknown) => this.guard.run(() => explain(error)),
    );
  };

  private readonly stored = (): void => {
    const { problem } = this.guest.locker;
    this.guard.run(() => {
      if (problem) this.context?.stage.notice.show(`Not kept yet: ${problem}. You can play on.`, NEWS_MS);
      this.guard.release();
    });
  };

  private watchIdleness(): void {
    const { clock, lastInput } = this.guard;
    const minutes = this.venue.limits["idle-minutes"];
    const left = lastInput + minutes * MINUTE_MS - clock.now();
    if (left <= 0)
      return this.sendAway(`Nothing was pressed for ${counted(minutes, "minute")}, so this visit is over.`);
    if (left <= MINUTE_MS && minutes > 1)
      this.context?.stage.notice.show("Still there? Press a key within a minute.", NEWS_MS);
    clock.after(left > MINUTE_MS ? left - MINUTE_MS : left, () => this.watchIdleness());
  }

  /** Ending the visit runs its pages once more, to save the game, and that may fail too. */
  private fail(error: unknown): void {
    this.venue.log.error({ event: "error", ...this.who, err: error });
    if (this.hasFailed || !this.screen) return this.close();
    this.hasFailed = true;
    this.sendAway(SORRY);
  }

  private close(): void {
    const { venue } = this;
    if (this.isOver) return;
    this.isOver = true;
    this.guard.close();
    this.guest.locker.listeners.delete(this.stored);
    venue.present.delete(this);
    venue.hall.depart(this.member);
    venue.log.info({
      event: "left",
      ...this.who,
      seconds: Math.round((venue.clock.now() - this.began) / 1000),
    });
    this.link.departed();
  }
}
