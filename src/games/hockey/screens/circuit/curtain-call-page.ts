import type { Cancel } from "../../../../engine/clock";
import type { Pointer, Size } from "../../../../terminal/events";
import { Decor, heading, HEADING_HEIGHT } from "../../../../ui/render/decor";
import { banner, centred, isRoomy, topBar, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, shortened, starsText } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Page } from "../../../../ui/stage/page";
import { PROGRESS } from "../../progress/chapter";
import { ALL_STARS, starsAgainst, starsIn, suggestedRival } from "../../progress/circuit";
import type { Records } from "../../progress/records";
import { setupAgainst } from "../../rules/rivals";
import { RIVALS } from "../../rules/setup";
import type { HostContext } from "../seat-context";
import { card, spoken, titleOf } from "./cards";
import { CHARACTERS } from "./characters";
import { PORTRAIT, portraitAt, trophyAt, type Frame } from "./portraits";

const BOW_MS = 3500;

/** The end of the circuit: each rival takes a bow, and then the cup is yours. */
export class CurtainCallPage implements Page {
  readonly name = "curtain-call";
  readonly showsProgress = true;
  readonly about = ["You have beaten every rival."];
  private readonly decor = new Decor();
  private readonly records: Records;
  private bows = 0;
  private cancelBow: Cancel | null = null;

  constructor(private readonly context: HostContext) {
    this.records = context.table.profile.read(PROGRESS).records;
    this.uncover();
  }

  picture(size: Size): Picture {
    const scale = isRoomy(size) ? 2 : 1;
    const height = PORTRAIT.height * scale;
    const headingRows = HEADING_HEIGHT + (size.rows >= 22 ? 2 * scale : 1);
    const area = centred(size, 62 * scale - 12 * (scale - 1), headingRows + height + 4);
    const top = area.top + headingRows;
    const rival = RIVALS[this.bows];
    const bow =
      rival &&
      card({ ...area, top, height }, rival, "glad", [
        titleOf(rival),
        "",
        spoken(CHARACTERS[rival].farewell),
        "",
        starsText(starsAgainst(this.records, rival)),
      ]);
    const frame = (place: number): Frame => ({
      left: Math.floor(size.columns / 2) + scale * (place * (PORTRAIT.width + 6) - PORTRAIT.width / 2),
      top,
      scale,
    });
    return {
      decor: this.decor.get(size, [rival], () => ({
        backdrop: [heading("CHAMPION", size, area.top)],
        figures: bow
          ? [bow.figure]
          : [
              portraitAt(frame(-1), "pip", "glad"),
              trophyAt(frame(0)),
              portraitAt(frame(1), "mirando", "glad"),
            ],
      })),
      panels: [
        topBar(size, bold("The circuit is yours")),
        bow ? bow.panel : banner(size, top + height + 1, this.lastWords),
      ],
    };
  }

  actions(): Action[] {
    const label = this.bows < RIVALS.length ? "next" : "back to the rivals";
    return [{ keys: ["enter", "space"], label, run: () => this.goOn() }, wayOut("back", () => this.leave())];
  }

  pointer({ action }: Pointer): void {
    if (action === "click") this.goOn();
  }

  interrupt(): void {
    this.cancelBow?.();
  }

  uncover(): void {
    this.interrupt();
    if (this.bows < RIVALS.length) this.cancelBow = this.context.stage.clock.after(BOW_MS, () => this.goOn());
  }

  close(): string[] {
    this.interrupt();
    return [];
  }

  private goOn(): void {
    if (this.bows === RIVALS.length) return this.leave();
    this.bows++;
    this.uncover();
    this.context.stage.redraw();
  }

  private leave(): void {
    this.context.table.choose(setupAgainst(suggestedRival(this.records)));
  }

  private get lastWords(): string[] {
    const name = shortened(this.context.table.setup.names.bottom, 32);
    const stars = starsIn(this.records);
    return [
      bold(`The lamps go out, one by one. The cup ${name ? `says ${name}` : "is yours"}.`),
      accent(`${stars} of ${ALL_STARS} stars`),
      dim(
        stars < ALL_STARS
          ? "They will all be here tomorrow, and want another go."
          : "Nobody has ever done it better.",
      ),
    ];
  }
}
