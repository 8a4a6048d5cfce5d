import { Memo } from "../../../../engine/memo";
import type { Point } from "../../../../engine/numbers";
import { contains } from "../../../../graphics/viewport";
import type { Key, Pointer, Size } from "../../../../terminal/events";
import type { Panel, Picture } from "../../../../ui/render/picture";
import { applies, withUsualActions, type Action } from "../../../../ui/stage/actions";
import { footerActions, hintBar } from "../../../../ui/stage/hints";
import type { Page } from "../../../../ui/stage/page";
import { isSettled } from "../../rules/match";
import { chaseTarget, type Direction } from "../../rules/physics/slider";
import { RULES } from "../../rules/rule-sets";
import { sceneOf, type Scene } from "../../rules/scene";
import type { Side } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { matchEar } from "../../sound/ear";
import { bindingsOn, keyLabels, steeringActions, steeringOf, type Bindings } from "../bindings";
import { namesAt, sidesAt, viewpointAt, type RinkContext, type Viewpoint } from "../seat-context";
import { MatchView } from "./match-view";
import { Steering } from "./steering";

const OPPOSITE: Record<Direction, Direction> = { up: "down", down: "up", left: "right", right: "left" };

/** The rink in play, and the steering, from one seat. */
export abstract class RinkPage<Context extends RinkContext = RinkContext> implements Page {
  readonly name = "match";
  abstract readonly about: readonly string[];
  private readonly view: MatchView;
  private readonly viewpoints = new Memo<Viewpoint>();
  protected readonly steeringActions: Action[];
  private readonly scenes = new Memo<Scene>();
  protected readonly bindings: Bindings;
  private readonly steering: Steering;
  private readonly listen: () => void;
  /** Where the mouse last sent the slider, or null while the keys have it. */
  private chased: Point | null = null;
  private inPlay = false;
  protected readonly gameNumber: number;

  constructor(protected readonly context: Context) {
    const { stage, table, seat } = context;
    this.gameNumber = table.gameNumber;
    this.view = new MatchView(table.setup);
    this.bindings = bindingsOn(stage);
    this.steeringActions = steeringActions(this.bindings, this.sides, namesAt(table));
    this.steering = new Steering((command) => table.send(seat, command));
    this.listen = stage.sound.listener(
      () => matchEar(table.setup, this.nearSide),
      () => this.scene,
    );
  }

  abstract actions(): Action[];

  picture(size: Size): Picture {
    const { stage, table } = this.context;
    const { scene, lesson } = this;
    const viewpoint = this.viewpoints.get(
      [table.paused, table.seating.everyoneIsHere, lesson, isSettled(table.state), this.changingLabels],
      () => {
        const keys = [
          ...this.steeringActions,
          ...footerActions(withUsualActions(this.actions())).filter(applies),
        ];
        return { ...viewpointAt(this.context, keys), lesson };
      },
    );
    return this.view.picture(scene, size, stage.settings.current.calm, viewpoint);
  }

  footer(size: Size): Panel | undefined {
    const side = this.scene.aim?.side;
    const { table } = this.context;
    if (table.paused || !side || !this.sides.includes(side)) return undefined;
    const isFar = side !== this.nearSide;
    const { left, right, up, down } = keyLabels(this.bindings, isFar ? "top" : "bottom");
    return hintBar(size, [
      { keys: [], shownAs: `${left} ${right}`, label: "slide across to aim" },
      { keys: [], shownAs: isFar ? down : up, label: "strike" },
      ...this.shownWhileAiming,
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

  /** Anyone at the table may stop or start play. The slider follows the keys that are down when it starts. */
  changed(): void {
    const { stage, table } = this.context;
    // Where others must agree to the last goal, it comes with no tick.
    if (table.phase === "finished") this.listen();
    const inPlay = table.phase === "playing" && !table.paused;
    if (inPlay === this.inPlay || table.gameNumber !== this.gameNumber) return;
    this.inPlay = inPlay;
    if (inPlay) stage.held.forEach((key) => this.steer(key));
    else this.letGo();
  }

  ticked(): void {
    this.view.advance(this.scene, 1);
    this.listen();
  }

  protected letGo(): void {
    this.steering.letGo();
  }

  /** For keys whose words can change while the table stands as it is. */
  protected get changingLabels(): string {
    return "";
  }

  /** In the footer, after the keys that aim. */
  protected get shownWhileAiming(): Action[] {
    return [];
  }

  /** What is said beside the rink. */
  protected get lesson(): string | undefined {
    return undefined;
  }

  protected push(key: Key, side: Side, direction: Direction): void {
    this.steering.key(key, side, direction, this.context.stage.clock.now());
  }

  protected targetFor(pointedAt: Point): Point {
    return pointedAt;
  }

  protected get scene(): Scene {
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
