import type { Clock } from "../../engine/clock";
import type { GameTypes } from "../../engine/game";
import type { Wire } from "../../engine/wire";
import type { Pulse } from "../../net/pulse";
import type { Allowance } from "../../net/ssh-guest-terminal";
import { RemoteSeat, type RemoteSeatTerms } from "../../table/bouts/remote-seat";
import { type Limits, Link } from "../../table/joining/link";
import { demand, Fault } from "../../table/joining/messages";
import type { OpenApp } from "../../terminal/app";
import type { Size } from "../../terminal/events";
import type { VersusModule } from "../../ui/stage/game-module";
import { Guard } from "../guard";
import type { JoinerSeats } from "../screens/hall/hall-context";
import type { Screen } from "../visit";
import { JoinerScreen } from "./joiner-screen";
import { type ArcadeHello, type FromArcade, type ToArcade, toArcade } from "./messages";

const LIMITS: Limits = { bytesALine: 2000, linesASecond: 250, burst: 1000 };
const OTHER_VERSION = "This arcade has another version of Carnival. Use the same one, or plain ssh.";
const FAULT = "The arcade could not follow this program, and has sent it away.";

interface JoinerLineTerms {
  clock: Clock;
  wire: Wire;
  allowance: Allowance;
  isBackedUp(): boolean;
  /** They have said hello, and can be shown a visit. */
  greeted(word: string | undefined): void;
  resized(size: Size): void;
}

/** The arcade's end of one joiner's link: a screen that is drawn here, and a seat in the bouts that they run too. */
export class JoinerLine implements Screen, Pulse, JoinerSeats {
  private readonly link: Link<ToArcade, FromArcade>;
  private hello: ArcadeHello | null = null;
  private showing: { screen: JoinerScreen; guard: Guard; gone(): void } | null = null;
  private remote: RemoteSeat<GameTypes> | null = null;
  private isClosing = false;

  constructor(private readonly terms: JoinerLineTerms) {
    this.link = new Link(terms.wire, terms.clock, toArcade, LIMITS, {
      heard: (message) => this.hear(message),
      changed: () => undefined,
      faulted: () => this.run(() => this.end(FAULT)),
      closed: () => this.run(() => this.end()),
    });
  }

  get ping(): number | null {
    return this.link.ping;
  }

  get quietMs(): number {
    return this.terms.clock.now() - this.link.lastHeard;
  }

  get isOpen(): boolean {
    return this.link.isOpen;
  }

  /** The link asks all the time. */
  readonly probe = (): void => undefined;

  show(open: OpenApp, guard: Guard, gone: () => void): Screen {
    const { hello, link, terms } = this;
    if (!hello) throw new RangeError("the joiner has not said hello");
    const screen = new JoinerScreen(hello, {
      ...{ ...terms, guard },
      send: (message) => link.send(message),
      finish: (lines) => this.leave(lines),
    });
    this.showing = { screen, guard, gone };
    screen.run(open);
    return this;
  }

  predicts({ game, versus }: VersusModule): boolean {
    return (
      versus.joinable !== undefined && this.hello?.rules[game.name] === game.rulesVersion({ rules: "deluxe" })
    );
  }

  seat(terms: Omit<RemoteSeatTerms<GameTypes>, "say">): ReturnType<JoinerSeats["seat"]> {
    const remote = (this.remote = new RemoteSeat({ ...terms, say: (message) => this.link.send(message) }));
    this.showing?.screen.setHidden(true);
    return {
      tellNews: () => remote.tellNews(),
      close: () => {
        remote.close();
        this.remote = null;
        this.showing?.screen.setHidden(false);
      },
    };
  }

  resize(size: Size): void {
    this.showing?.screen.take({ type: "resize", size });
  }

  /** The arcade is, so a joiner in a bout should go on calling. */
  noteClosing(): void {
    this.isClosing = true;
  }

  end(...farewell: string[]): void {
    this.leave([...(this.showing?.screen.rescue() ?? []), ...farewell]);
  }

  lose(): void {
    this.end();
  }

  private leave(lines: readonly string[]): void {
    this.link.send({ type: "bye", lines, isClosing: this.isClosing });
    this.link.close();
    this.showing?.screen.close();
    this.showing?.gone();
  }

  private run(action: () => void): void {
    if (this.showing) this.showing.guard.run(action);
    else action();
  }

  private hear(message: ToArcade): void {
    if (message.type === "other version") return this.run(() => this.end(OTHER_VERSION));
    demand((message.type === "hello") === (this.hello === null));
    if (message.type === "hello") {
      this.hello = message;
      this.terms.greeted(message.word);
    } else if (this.showing) this.run(() => this.take(message));
    // Their account is still being opened.
    else if (this.hello && message.type === "look") this.hello.look = message.look;
    else if (this.hello && message.type === "input" && message.event.type === "resize")
      this.hello.size = message.event.size;
  }

  private take(message: ToArcade): void {
    if (!this.showing || message.type === "hello" || message.type === "other version") return;
    const { screen, guard } = this.showing;
    if (message.type === "look") return screen.setLook(message.look);
    if (message.type === "redraw") return screen.redraw();
    if (message.type === "input")
      return message.event.type === "resize"
        ? this.terms.resized(message.event.size)
        : screen.take(message.event);
    guard.lastInput = guard.clock.now();
    try {
      this.remote?.hear(message);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.end(FAULT);
    }
  }
}
