import { FAIR } from "../../../../engine/rule-sets";
import type { Size } from "../../../../terminal/events";
import { pauseAction, saveAction } from "../../../../ui/play/table-page";
import { footerBar, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, bold, shortened } from "../../../../ui/render/text";
import { outOfFooter, wayOut, type Action } from "../../../../ui/stage/actions";
import { hintText } from "../../../../ui/stage/hints";
import { scorerOf } from "../../rules/physics/physics";
import type { Scene } from "../../rules/scene";
import { keyLabels } from "../bindings";
import { Coach, isTeaching } from "../circuit/coach";
import { celebrationOf, REPLAYED_TICKS, slowReplayOf, type Finale } from "../result/finale-page";
import type { SeatContext } from "../seat-context";
import { howToPlay, signatureAdvice, tappingAdvice } from "../setup/advice";
import { pausePanel } from "./calls";
import { requestActions } from "./requests";
import { RinkPage } from "./rink-page";

/** A match at a table, which can be paused, saved and given up. */
export class MatchPage extends RinkPage<SeatContext> {
  private readonly coach: Coach | null;
  /** The end of the rally in play, or of the last. */
  private rally: Scene[] = [];

  constructor(context: SeatContext) {
    super(context);
    this.coach = isTeaching(context.table.setup)
      ? new Coach(keyLabels(this.bindings, "bottom"), () => context.stage.reportsReleases)
      : null;
  }

  override picture(size: Size): Picture {
    const { context, scene, bindings } = this;
    const picture = super.picture(size);
    if (context.table.paused) picture.panels.push(pausePanel(context, size, scene.puck, bindings.pause));
    return picture;
  }

  get about(): string[] {
    return [...signatureAdvice(this.context), ...howToPlay(this.context), ...tappingAdvice(this.context)];
  }

  actions(): Action[] {
    const { table, seat, host, notice, leave } = this.context;
    const { paused, gettingReady, seating } = table;
    const { pause, quit } = this.bindings;
    if (seat.role === "watcher") return [wayOut("leave", leave, [quit])];
    const stopsOnEsc = FAIR[table.setup.rules].hasUsualKeys && (!paused || gettingReady);
    return [
      ...this.steeringActions,
      ...requestActions(this.context, this.bindings),
      { when: seating.everyoneIsHere, keepsPlace: true, ...pauseAction(table, seat, pause) },
      outOfFooter({ keys: ["esc"], label: "pause", when: stopsOnEsc, run: () => table.pause(seat) }),
      ...(host?.hosting && seating.waitingForGuest ? host.hosting.copyActions : []),
      ...(host && this.offersSaving
        ? [saveAction(host.table, notice, paused ? ["s", "ctrl+s"] : ["ctrl+s"])]
        : []),
      wayOut("end match", () => table.giveUp(seat), [quit]),
    ];
  }

  protected get offersSaving(): boolean {
    return true;
  }

  override footer(size: Size): Panel | undefined {
    const { table, notice } = this.context;
    if (notice.text) return footerBar(size, accent(shortened(notice.text, size.columns)));
    if (table.state.phase.type !== "show" || table.paused) return super.footer(size);
    const keys = hintText(requestActions(this.context, this.bindings));
    return footerBar(
      size,
      `${bold(accent("Watch this one, or try to stop it. It does not count."))}  ${keys}`,
    );
  }

  interrupt(): void {
    this.context.table.pause(this.context.seat);
  }

  override ticked(): void {
    const { scene } = this;
    super.ticked();
    this.coach?.watch(this.context.table.state);
    if (scene.phase === "play") this.rally.push(scene);
    else if (scene.phase !== "over") this.rally = [];
    if (this.rally.length > REPLAYED_TICKS) this.rally.shift();
  }

  /** Null unless this match has just ended with a goal that deserves one. */
  get finale(): Finale | null {
    const { table } = this.context;
    if (table.gameNumber !== this.gameNumber || table.setup.daily) return null;
    const { scene } = this;
    const scorer = scorerOf(table.state.puck);
    if (!scorer) return null;
    const replay = scorer === table.outcome?.winner ? slowReplayOf(this.rally, scene) : [];
    return { celebration: celebrationOf(scene, scorer), replay };
  }

  protected override get lesson(): string | undefined {
    return this.coach?.lesson;
  }
}
