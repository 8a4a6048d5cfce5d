import * as v from "valibot";
import type { GameTypes } from "../../engine/game";
import { Refusal } from "../../engine/refusal";
import type { Dial } from "../../engine/wire";
import { plain } from "../../engine/words";
import { FAIR_VOICES } from "../../sound/fair-voices";
import { JoinedBout } from "../../table/bouts/joined-bout";
import type { RunNews } from "../../table/bouts/messages";
import { HostLine } from "../../table/joining/host-line";
import type { Limits } from "../../table/joining/link";
import { demand } from "../../table/joining/messages";
import type { App } from "../../terminal/app";
import type { InputEvent } from "../../terminal/events";
import { BoutPage } from "../../ui/bouts/bout-page";
import { banner } from "../../ui/render/picture";
import { bold, dim } from "../../ui/render/text";
import { wayOut } from "../../ui/stage/actions";
import { versusGames, type GameModule } from "../../ui/stage/game-module";
import type { Page } from "../../ui/stage/page";
import { MUTE_KEY } from "../../ui/stage/sound";
import { Stage } from "../../ui/stage/stage";
import { COPY_KEY } from "../../ui/widgets/dialogs";
import {
  ARCADE_PROTOCOL,
  fromArcade,
  MOST_FRAME_BYTES,
  MOST_PASTED,
  toArcade,
  type FromArcade,
  type JoinerLook,
  type ToArcade,
} from "./messages";

const LIMITS: Limits = { bytesALine: MOST_FRAME_BYTES, linesASecond: 400, burst: 4000 };

interface JoinTerms {
  stage: Stage;
  games: readonly GameModule[];
  dial: Dial;
  word?: string | undefined;
}

/**
 * `carnival join` at an arcade. It passes the input on, and shows the frames that come back. Its own stage shows only
 * while it has something there: a bout whose rules it runs, a dialog, or the news that the link is down.
 */
export class JoinerApp implements App {
  /** The first page of its stage. */
  readonly page: Page;
  /** The lines to leave in the terminal. */
  readonly parting: string[] = [];
  bout: JoinedBout<GameTypes> | null = null;
  private readonly stage: Stage;
  private readonly line: HostLine<FromArcade, ToArcade>;
  private boutPage: Page | null = null;
  private unshown = "";
  private arcadeWantsMouse = true;
  private isOverdrawn = false;
  private toldLook = "";
  private toldNotice = "";
  private lastKey = "";
  private wasInBout = false;
  private refuse: ((refusal: Refusal) => void) | null = null;
  private arrived = (): void => undefined;

  constructor(private readonly terms: JoinTerms) {
    const { stage, dial } = terms;
    this.stage = stage;
    this.line = new HostLine(
      stage.clock,
      { schema: fromArcade, limits: LIMITS, other: "The arcade", dial },
      {
        connected: () => this.sayHello(),
        heard: (message) => this.hear(message),
        changed: () => this.followLine(),
        ended: (why) => this.end([why]),
      },
    );
    this.page = {
      name: "calling",
      about: ["A match waits a minute for you."],
      picture: (size) => ({
        panels: [
          banner(size, Math.floor(size.rows / 2) - 1, [
            bold("The link is down."),
            dim("Calling the arcade again, for up to a minute."),
          ]),
        ],
      }),
      actions: () => [wayOut("leave", () => stage.close(this.page))],
      close: () => {
        this.line.close();
        return this.parting;
      },
    };
  }

  get wantsMouse(): boolean {
    return this.isLocal ? this.stage.wantsMouse : this.arcadeWantsMouse;
  }

  /** Resolves once there is something to show, or rejects with a refusal. */
  open(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.refuse = reject;
      this.arrived = resolve;
      this.line.open().catch(reject);
    });
  }

  handle(event: InputEvent): void {
    const isForBoth =
      event.type === "key" ? event.action === "release" : !["pointer", "paste"].includes(event.type);
    const isLocal = this.isLocal || (event.type === "key" && event.name === MUTE_KEY);
    if (isLocal || isForBoth) this.stage.handle(event);
    this.tellLook();
    if (event.type === "detected" || event.type === "suspended" || (isLocal && !isForBoth)) return;
    if (event.type === "key" && event.action !== "release") this.lastKey = event.name;
    const passed =
      event.type === "paste"
        ? { ...event, text: plain(event.text.split(/[\r\n]/, 1)[0] ?? "").slice(0, MOST_PASTED) }
        : event;
    // What the arcade would not take, such as a click far outside the window, is not sent.
    const message = v.safeParse(toArcade, { type: "input", event: passed });
    if (message.success) this.line.send(message.output);
  }

  /** The arcade's frames build on each other, so after anything else has drawn, a whole one must come. */
  frame(): string {
    const { isLocal, stage, unshown } = this;
    const takesOver = !isLocal && this.isOverdrawn;
    [this.isOverdrawn, this.unshown] = [isLocal, ""];
    if (isLocal) return stage.frame();
    this.tellNotice();
    if (takesOver) this.askForRedraw();
    return takesOver ? stage.wipe() : unshown;
  }

  forgetFrame(): void {
    this.stage.forgetFrame();
    this.isOverdrawn = true;
  }

  text(): string[] {
    return this.stage.text();
  }

  report(): object {
    return this.stage.report();
  }

  rescue(): string[] {
    return this.stage.rescue();
  }

  private get isLocal(): boolean {
    return this.stage.top !== this.page || !this.line.isConfirmed;
  }

  private get look(): JoinerLook {
    const { look, reportsReleases, sound } = this.stage;
    return {
      colors: look.colors,
      unicode: look.unicode,
      joinsBlocks: look.joinsBlocks === true,
      reportsReleases,
      wantsSound: sound.isOn,
    };
  }

  private sayHello(): void {
    const { games, word } = this.terms;
    const { look } = this;
    const { columns, rows } = this.stage.size;
    const rules = Object.fromEntries(
      versusGames(games).map(({ game }) => [game.name, game.rulesVersion({ rules: "deluxe" })]),
    );
    this.toldLook = JSON.stringify(look);
    this.line.send({ type: "hello", version: ARCADE_PROTOCOL, size: { columns, rows }, look, rules, word });
  }

  private tellLook(): void {
    const { look } = this;
    if (JSON.stringify(look) !== this.toldLook) this.line.send({ type: "look", look });
    this.toldLook = JSON.stringify(look);
  }

  /** Its own stage is out of sight, so the arcade shows it. */
  private tellNotice(): void {
    const { text } = this.stage.notice;
    if (text && text !== this.toldNotice) this.line.send({ type: "input", event: { type: "notice", text } });
    this.toldNotice = text;
  }

  private askForRedraw(): void {
    this.unshown = "";
    this.line.send({ type: "redraw" });
  }

  private followLine(): void {
    if (!this.line.isConfirmed) this.leaveBout();
    this.stage.redraw();
  }

  private hear(message: FromArcade): void {
    if (message.type === "bye")
      return message.isClosing && this.wasInBout ? undefined : this.end(message.lines);
    this.line.confirm();
    this.refuse = null;
    this.arrived();
    if (message.type === "frame") this.takeFrame(message);
    // Only as the answer to its key, or an arcade could fill the clipboard at will.
    else if (message.type === "copy") void (this.lastKey === COPY_KEY && this.stage.copy(message.text));
    else if (message.type === "cue") this.play(message);
    else if (message.type === "hush") this.stage.sound.hush();
    else if (message.type === "bout over") this.leaveBout();
    else if (message.type === "run" && !this.bout) this.enterBout(message);
    else {
      demand(this.bout);
      this.bout.hear(message);
    }
  }

  private takeFrame({ text, wantsMouse }: Extract<FromArcade, { type: "frame" }>): void {
    this.wasInBout = false;
    this.arcadeWantsMouse = wantsMouse;
    this.unshown += text;
    // This terminal is not keeping up.
    if (this.unshown.length > MOST_FRAME_BYTES) this.askForRedraw();
    this.stage.redraw();
  }

  private play({ name, gain, pan, pitch }: Extract<FromArcade, { type: "cue" }>): void {
    const voices = [...Object.values(FAIR_VOICES), ...this.terms.games.flatMap((game) => game.voices)];
    const voice = voices.find((each) => each.name === name);
    if (voice) this.stage.sound.play({ voice, gain, pan, pitch });
  }

  private enterBout(first: RunNews): void {
    const { stage, line } = this;
    const game = versusGames(this.terms.games).find((each) => each.game.name === first.game);
    demand(game);
    this.bout = new JoinedBout(game, stage.clock, line, first);
    this.boutPage = new BoutPage(stage, this.bout, game.versus, () => undefined);
    this.wasInBout = true;
    stage.push(this.boutPage);
  }

  private leaveBout(): void {
    if (this.boutPage) this.stage.close(this.boutPage);
    this.bout = this.boutPage = null;
  }

  private end(lines: readonly string[]): void {
    this.line.close();
    this.parting.push(...lines);
    if (this.refuse) this.refuse(new Refusal(lines.join(" ")));
    else this.stage.close(this.page);
  }
}
