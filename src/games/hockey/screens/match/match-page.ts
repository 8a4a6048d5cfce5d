import { Memo } from "../../../../engine/memo";
import type { Point } from "../../../../engine/numbers";
import { FAIR } from "../../../../engine/rule-sets";
import { contains } from "../../../../graphics/viewport";
import type { Key, Pointer, Size } from "../../../../terminal/events";
import { pauseAction, saveAction } from "../../../../ui/play/table-page";
import { footerBar, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, bold, shortened } from "../../../../ui/render/text";
import { applies, outOfFooter, wayOut, withUsualActions, type Action } from "../../../../ui/stage/actions";
import { footerActions, hintBar, hintText } from "../../../../ui/stage/hints";
import type { Page } from "../../../../ui/stage/page";
import { isSettled } from "../../rules/match";
import { scorerOf } from "../../rules/physics/physics";
import { chaseTarget, type Direction } from "../../rules/physics/slider";
import { RULES } from "../../rules/rule-sets";
import { sceneOf, type Scene } from "../../rules/scene";
import type { Side } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { bindingsOn, keyLabels, steeringActions, steeringOf, type Bindings } from "../bindings";
import { Coach, isTeaching } from "../circuit/coach";
import { celebrationOf, REPLAYED_TICKS, slowReplayOf, type Finale } from "../result/finale-page";
import { namesAt, sidesAt, viewpointAt, type SeatContext, type Viewpoint } from "../seat-context";
import { howToPlay, signatureAdvice, tappingAdvice } from "../setup/advice";
import { pausePanel } from "./calls";
import { MatchView } from "./match-view";
import { requestActions } from "./requests";
import { Steering } from "./steering";

const OPPOSITE: Record<Direction, Direction> = { up: "down", down: "up", left: "right", right: "left" };

/** A match in play, from one seat. */
export class MatchPage implements Page {
  readonly name = "match";
  private readonly view: MatchView;
  private readonly viewpoints = new Memo<Viewpoint>();
  private readonly steeringActions: Action[];
  private readonly scenes = new Memo<Scene>();
  protected readonly bindings: Bindings;
  private readonly coach: Coach | null;
  private readonly steering: Steering;
  /** Where the mouse last sent the slider, or null while the keys have it. */
  private chased: Point | null = null;
  private inPlay = false;
  /** The end of the rally in play, or of the last. */
  private rally: Scene[] = [];
  private readonly gameNumber: number;

  constructor(private readonly context: SeatContext) {
    const { stage, table, seat } = context;
    this.gameNumber = table.gameNumber;
    this.view = new MatchView(table.setup);
    this.bindings = bindingsOn(stage);
    this.coach = isTeaching(table.setup)
      ? new Coach(keyLabels(this.bindings, "bottom"), () => stage.reportsReleases)
      : null;
    this.steeringActions = steeringActions(this.bindings, this.sides, namesAt(table));
    this.steering = new Steering((command) => table.send(seat, command));
  }

  picture(size: Size): Picture {
    const { stage, table } = this.context;
    const { scene, lesson } = this;
    const viewpoint = this.viewpoints.get(
      [table.paused, table.seating.everyoneIsHere, lesson, isSettled(table.state)],
      () => {
        const keys = [
          ...this.steeringActions,
          ...footerActions(withUsualActions(this.actions())).filter(applies),
        ];
        return { ...viewpointAt(this.context, keys), lesson };
      },
    );
    const picture = this.view.picture(scene, size, stage.settings.current.calm, viewpoint);
    if (table.paused) picture.panels.push(pausePanel(this.context, size, scene.puck, this.bindings.pause));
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
      { ...pauseAction(table, seat, pause), when: seating.everyoneIsHere, keepsPlace: true },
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

  footer(size: Size): Panel | undefined {
    const side = this.scene.aim?.side;
    const { table, notice } = this.context;
    if (notice.text) return footerBar(size, accent(shortened(notice.text, size.columns)));
    if (table.state.phase.type === "show" && !table.paused)
      return footerBar(
        size,
        `${bold(accent("Watch this one, or try to stop it. It does not count."))}  ${hintText(requestActions(this.context, this.bindings))}`,
      );
    if (table.paused || !side || !this.sides.includes(side)) return undefined;
    const isFar = side !== this.nearSide;
    const { left, right, up, down } = keyLabels(this.bindings, isFar ? "top" : "bottom");
    return hintBar(size, [
      { keys: [], shownAs: `${left} ${right}`, label: "slide across to aim" },
      { keys: [], shownAs: isFar ? down : up, label: "strike" },
    ]);
  }

  takeKey(key: Key): boolean {
    if (!this.context.table.paused) this.steer(key);
    return false;
  }

  release(key: Key): void {
    this.takeKey(key);
  }

  pointer(pointer: Pointer): void {
    const { stage, table } = this.context;
    const side = this.nearSide;
    if (table.paused || !this.sides.includes(side)) return;
    const viewport = this.view.viewport(stage.size, side);
    // A mouse that is only nudged, away from the rink, does not take the slider from the keys.
    if (!this.chased && !contains(viewport.ice, pointer.column, 2 * pointer.row)) return;
    const exact = RULES[table.setup.rules].exactPointer ? pointer.exact : undefined;
    const target = chaseTarget(this.targetFor(viewport.pointedAt({ ...pointer, exact })));
    if (target.x === this.chased?.x && target.y === this.chased.y) return;
    this.chased = target;
    this.context.table.send(this.context.seat, { type: "chase", side, ...target });
    this.context.table.hurry();
  }

  interrupt(): void {
    this.context.table.pause(this.context.seat);
  }

  /** Anyone at the table may stop or start play. The slider follows the keys that are down when it starts. */
  changed(): void {
    const { stage, table } = this.context;
    const inPlay = table.phase === "playing" && !table.paused;
    if (inPlay === this.inPlay || table.gameNumber !== this.gameNumber) return;
    this.inPlay = inPlay;
    if (inPlay) stage.held.forEach((key) => this.steer(key));
    else this.steering.letGo();
  }

  ticked(): void {
    const { scene } = this;
    this.view.advance(scene, 1);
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

  /** What is said beside the rink. */
  protected get lesson(): string | undefined {
    return this.coach?.lesson;
  }

  protected push(key: Key, side: Side, direction: Direction): void {
    this.steering.key(key, side, direction, this.context.stage.clock.now());
  }

  protected targetFor(pointedAt: Point): Point {
    return pointedAt;
  }

  private get scene(): Scene {
    const { state } = this.context.table;
    return this.scenes.get([state], () => sceneOf(state));
  }

  private get sides(): Side[] {
    return sidesAt(this.context);
  }

  private get nearSide(): Side {
    return nearSideOf(this.context.seat.role);
  }

  private steer(key: Key): void {
    const meant = steeringOf(this.bindings, key.name);
    const [only, second] = this.sides;
    if (!meant || !only) return;
    const side = second ? meant.side : only;
    const direction = this.nearSide === "top" ? OPPOSITE[meant.direction] : meant.direction;
    if (side === this.nearSide) this.chased = null;
    this.push(key, side, direction);
    if (key.action === "tap" || key.action === "press") this.context.table.hurry();
  }
}
