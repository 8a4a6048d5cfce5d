import { Memo } from "../../../../engine/memo";
import type { Point } from "../../../../engine/numbers";
import { FAIR } from "../../../../engine/rule-sets";
import { contains } from "../../../../graphics/viewport";
import type { Key, Pointer, Size } from "../../../../terminal/events";
import { pressPause } from "../../../../ui/play/pause-key";
import { footerBar, hintBar, type Hint, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, keyLabel, shortened, shown } from "../../../../ui/render/text";
import { Notice } from "../../../../ui/stage/notice";
import type { Help, Page } from "../../../../ui/stage/page";
import { scorerOf } from "../../rules/physics/physics";
import { chaseTarget, type Direction } from "../../rules/physics/slider";
import { RULES } from "../../rules/rule-sets";
import { sceneOf, type Scene } from "../../rules/scene";
import type { Side } from "../../rules/setup";
import { nearSideOf } from "../../seats";
import { bindingsFrom, keyLabels, steeringHints, steeringOf, type Bindings } from "../bindings";
import { Coach, isTeaching } from "../circuit/coach";
import { celebrationOf, REPLAYED_TICKS, slowReplayOf, type Finale } from "../result/finale-page";
import { namesAt, sidesAt, viewpointAt, type SeatContext } from "../seat-context";
import { howToPlay, tappingAdvice } from "../setup/advice";
import { pausePanel } from "./calls";
import { MatchView } from "./match-view";
import type { Viewpoint } from "./scoreboard";
import { Steering } from "./steering";

const OPPOSITE: Record<Direction, Direction> = { up: "down", down: "up", left: "right", right: "left" };

/** A match in play, from one seat. */
export class MatchPage implements Page {
  readonly notice: Notice;
  private readonly view: MatchView;
  private readonly furniture = new Memo<{ viewpoint: Viewpoint; footer: Panel }>();
  private readonly scenes = new Memo<Scene>();
  private readonly bindings: Bindings;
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
    this.notice = new Notice(stage.clock, () => stage.redraw());
    this.view = new MatchView(table.setup);
    this.bindings = bindingsFrom(stage.settings.current.keys);
    this.coach = isTeaching(table.setup) ? new Coach(keyLabels(this.bindings, "bottom")) : null;
    this.steering = new Steering((command) => table.send(seat, command));
  }

  picture(size: Size): Picture {
    const { notice } = this;
    const { table } = this.context;
    const { scene } = this;
    const lesson = this.coach?.lesson;
    const aiming = !table.paused && scene.aim && this.sides.includes(scene.aim.side) ? scene.aim.side : null;
    const { viewpoint, footer } = this.furniture.get(
      [size, table.paused, notice.text, aiming, lesson],
      () => ({
        viewpoint: { ...viewpointAt(this.context, this.help().keys), lesson },
        footer: notice.text
          ? footerBar(size, accent(shortened(notice.text, size.columns)))
          : hintBar(size, aiming ? this.aimingHints(aiming) : this.hints),
      }),
    );
    const picture = this.view.picture(scene, size, this.context.stage.settings.current.calm, viewpoint);
    if (table.paused) picture.panels.push(pausePanel(this.context, size, scene.puck, this.bindings.pause));
    picture.panels.push(footer);
    return picture;
  }

  help(): Help {
    return {
      about: [...howToPlay(this.context), ...tappingAdvice(this.context)],
      keys: [...steeringHints(this.bindings, this.sides, namesAt(this.context.table)), ...this.hints],
    };
  }

  key(key: Key): void {
    const { bindings } = this;
    const { table, seat } = this.context;
    const { name } = key;
    if (name === bindings.quit && key.action !== "repeat") this.quit();
    else if (seat.role === "watcher") return;
    else if (name === bindings.pause) pressPause(table, seat, key);
    else if (name === "esc" && FAIR[table.setup.rules].hasUsualKeys) table.pause(seat);
    else if (table.seating.waitingForGuest && this.context.host?.hosting.copyInvitation(name)) return;
    else if (name === "ctrl+s" || (name === "s" && table.paused)) this.save();
    else if (!table.paused) this.steer(key);
  }

  release(key: Key): void {
    if (!this.context.table.paused) this.steer(key);
  }

  pointer(pointer: Pointer): void {
    const { stage, table } = this.context;
    const side = this.nearSide;
    if (table.paused || !this.sides.includes(side)) return;
    const viewport = this.view.viewport(stage.size, side);
    // A mouse that is only nudged, away from the rink, does not take the slider from the keys.
    if (!this.chased && !contains(viewport.ice, pointer.column, 2 * pointer.row)) return;
    const exact = RULES[table.setup.rules].exactPointer ? pointer.exact : undefined;
    const target = chaseTarget(viewport.pointedAt({ ...pointer, exact }));
    if (target.x === this.chased?.x && target.y === this.chased.y) return;
    this.chased = target;
    this.context.table.send(this.context.seat, { type: "chase", side, ...target });
    this.context.table.hurry();
  }

  interrupt(): void {
    this.context.table.pause(this.context.seat);
  }

  /** Anyone at the table may stop or start play. The slider follows the keys that are down when it starts. */
  followTable(): void {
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
    if (table.phase !== "finished" || table.gameNumber !== this.gameNumber) return null;
    const { scene } = this;
    const scorer = scorerOf(table.state.puck);
    if (!scorer) return null;
    const replay = scorer === table.outcome?.winner ? slowReplayOf(this.rally, scene) : [];
    return { celebration: celebrationOf(scene, scorer), replay };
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

  private get hints(): Hint[] {
    const label = (action: "pause" | "quit"): string => shown(keyLabel(this.bindings[action]));
    const help: Hint = ["?", "help"];
    if (this.context.seat.role === "watcher") return [help, [label("quit"), "leave"]];
    const save: Hint[] =
      this.context.seat.role === "host" ? [[this.context.table.paused ? "s" : "ctrl+s", "save"]] : [];
    return [
      [label("pause"), this.context.table.paused ? "resume" : "pause"],
      ...save,
      help,
      [label("quit"), "end match"],
    ];
  }

  private aimingHints(side: Side): Hint[] {
    const isFar = side !== this.nearSide;
    const { left, right, up, down } = keyLabels(this.bindings, isFar ? "top" : "bottom");
    return [
      [`${left} ${right}`, "slide across to aim"],
      [isFar ? down : up, "strike"],
    ];
  }

  private steer(key: Key): void {
    const meant = steeringOf(this.bindings, key.name);
    const [only, second] = this.sides;
    if (!meant || !only) return;
    const side = second ? meant.side : only;
    const direction = this.nearSide === "top" ? OPPOSITE[meant.direction] : meant.direction;
    if (side === this.nearSide) this.chased = null;
    this.steering.key(key, side, direction, this.context.stage.clock.now());
    if (key.action === "tap" || key.action === "press") this.context.table.hurry();
  }

  private save(): void {
    if (this.context.host?.table.save())
      this.notice.show("Saved. carnival hockey --resume goes on from the latest save.");
  }

  private quit(): void {
    const { table, seat, leave } = this.context;
    if (seat.role === "watcher") leave();
    else table.giveUp(seat);
  }
}
