import type { GameTypes } from "../../engine/game";
import { TIME_OUTS, type BoutView } from "../../table/bouts/bout";
import { otherEnd } from "../../table/bouts/versus";
import type { Size } from "../../terminal/events";
import type { PhasePage } from "../play/table-page";
import { centred, footerBar, type Panel, type Picture } from "../render/picture";
import { bold, dim, tint, widthOf, wrap } from "../render/text";
import { wayOut, type Action } from "../stage/actions";
import { FramePage } from "../stage/frame-page";
import { Stage } from "../stage/stage";
import { ask } from "../widgets/questions";
import { contextOf, type BoutActions, type VersusScreens } from "./bout-context";
import { holdLines, pingText, rulingText } from "./bout-words";
import { saidLine, sayAction } from "./talk";

const CALL_WIDTH = 32;
const LAST_SECONDS = 10;

/** A bout in play, at an arcade or in a joiner's program: the game's own page, under the referee's calls. */
export class BoutPage<T extends GameTypes> extends FramePage {
  readonly isInPlay = true;
  protected readonly page: PhasePage<T>;
  private readonly stopListening: () => void;
  private wasHeld = true;

  constructor(
    private readonly stage: Stage,
    private readonly bout: BoutView<T>,
    private readonly screens: VersusScreens<T>,
    /** For a watcher. */
    private readonly leave: () => void,
  ) {
    super();
    this.page = screens.page(contextOf(stage, bout), (keys) => this.boutActions(keys));
    this.stopListening = bout.listen({
      changed: () => {
        const isHeld = bout.news.hold !== null;
        if (isHeld && !this.wasHeld) stage.sound.hush();
        this.wasHeld = isHeld;
        this.page.changed?.();
        stage.redraw();
      },
      ticked: () => this.page.ticked?.(),
      happened: (event) => this.page.happened?.(event),
    });
  }

  override get about(): string[] {
    return [
      ...this.page.about,
      `${this.bout.news.isRated ? "Rated" : "Not rated"}. The clock does not stop for this help.`,
    ];
  }

  override picture(size: Size): Picture {
    const picture = super.picture(size);
    const { pings } = this.bout.news;
    const own = this.bout.own ?? "host";
    const line = `${dim("ping")} ${pingText(pings[own])} ${dim("v")} ${pingText(pings[otherEnd(own)])}`;
    const pingPanel = { ...this.screens.pingsAt(size), width: widthOf(line), height: 1, lines: [line] };
    return { ...picture, panels: [...picture.panels, pingPanel, ...this.callPanels(size)] };
  }

  override footer(size: Size): Panel | undefined {
    const { said, turnSeconds, hold, ruling } = this.bout.news;
    if (turnSeconds !== null && turnSeconds <= LAST_SECONDS && !hold && !ruling)
      return footerBar(size, bold(tint("bad", `${turnSeconds} s left in this turn`)));
    return saidLine(said) ? footerBar(size, saidLine(said)) : super.footer(size);
  }

  close(): string[] {
    this.stopListening();
    this.stage.sound.hush();
    return this.page.close?.() ?? [];
  }

  private callPanels(size: Size): Panel[] {
    const { news } = this.bout;
    const { hold, ruling, names } = news;
    const isForfeit = ruling && ruling.how !== "played";
    const lines = hold
      ? holdLines(hold, news)
      : isForfeit
        ? wrap(rulingText(ruling, names), CALL_WIDTH - 4)
        : [];
    if (lines.length === 0) return [];
    // Over the game's own calls, and clear of the middle.
    const area = { ...centred(size, CALL_WIDTH, lines.length + 2), top: Math.floor(size.rows / 4) };
    return [{ ...area, lines, align: "center", border: "accent" }];
  }

  private boutActions({ pause, quit }: Parameters<BoutActions>[0]): Action[] {
    const { bout } = this;
    const { own } = bout;
    if (!own) return [wayOut("leave", this.leave, [quit])];
    const { hold, timeOuts, ruling } = bout.news;
    const isOwnTimeOut = hold?.why === "time-out" && hold.end === own;
    return [
      {
        keys: [pause],
        label: isOwnTimeOut ? "resume" : "time-out",
        help: `stop play for ${TIME_OUTS.ms / 1000} s; you have ${timeOuts[own]} left`,
        when: isOwnTimeOut || (timeOuts[own] > 0 && !ruling && !hold?.end),
        keepsPlace: true,
        run: (_, { seemsHeld }) => void (seemsHeld || bout.timeOut()),
      },
      sayAction((phrase) => bout.say(phrase)),
      { ...wayOut("give up", () => this.askToResign(), [quit]), when: !ruling, keepsPlace: true },
    ];
  }

  private askToResign(): void {
    ask(this.stage, "Give up?", "It counts as a loss. The clock runs meanwhile.", [
      { keys: ["y"], label: "give up", run: () => this.bout.resign() },
      { keys: ["n", "q"], label: "play on" },
    ]);
  }
}
