import type { Point } from "../../../engine/numbers";
import type { Key, Pointer, Size } from "../../../terminal/events";
import { Memo } from "../../../ui/memo";
import { Notice } from "../../../ui/notice";
import type { Help, Page } from "../../../ui/page";
import { contains, footerBar, hintBar, type Hint, type Panel, type Picture } from "../../../ui/picture";
import type { Play } from "../../../ui/play";
import type { Stage } from "../../../ui/stage";
import { accent, bold, dim, fit, keyLabel, shown } from "../../../ui/text";
import type { Hockey } from "../rules/game";
import { sceneOf } from "../rules/scene";
import type { Side } from "../rules/setup";
import { chaseTarget, type Direction } from "../rules/slider";
import { bindingsFrom, steeringHints, steeringOf, type Bindings } from "./bindings";
import { MatchView } from "./match-view";
import { RinkViewport } from "./rink-viewport";
import { callPanel, type Viewpoint } from "./scoreboard";
import { Steering } from "./steering";
import { nearSideOf, sidesOf, type Seat, type Table } from "./table";

const OPPOSITE: Record<Direction, Direction> = { up: "down", down: "up", left: "right", right: "left" };

export const HOW_TO_PLAY = [
  "Hit the puck with the end of your slider to angle it, and move into it to drive it.",
  "A round ends at the goal count or at 2:00. Most rounds take the level, and most levels take the match.",
];

/** A match in play, from one seat. */
export class MatchPage implements Page {
  readonly notice: Notice;
  private readonly view: MatchView;
  private readonly furniture = new Memo<{ viewpoint: Viewpoint; footer: Panel }>();
  private readonly bindings: Bindings;
  private readonly steering: Steering;
  /** Where the mouse last sent the slider, or null while the keys have it. */
  private chased: Point | null = null;
  private inPlay = false;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly play: Play<Hockey>,
  ) {
    this.notice = new Notice(stage.clock, () => stage.redraw());
    this.view = new MatchView(table.setup);
    this.bindings = bindingsFrom(stage.settings.current.keys);
    this.steering = new Steering((command) => play.session.send(command));
  }

  picture(size: Size): Picture {
    const { table, notice } = this;
    const { viewpoint, footer } = this.furniture.get([size, table.paused, notice.text], () => ({
      viewpoint: { near: nearSideOf(this.seat), names: table.names, keys: this.help().keys },
      footer: notice.text
        ? footerBar(size, accent(fit(notice.text, size.columns).trimEnd()))
        : hintBar(size, this.hints),
    }));
    const scene = sceneOf(this.play.state);
    const picture = this.view.picture(scene, size, this.stage.settings.current.calm, viewpoint);
    if (table.paused) picture.panels.push(this.pausePanel(size, scene.puck));
    picture.panels.push(footer);
    return picture;
  }

  help(): Help {
    return { about: HOW_TO_PLAY, keys: [...steeringHints(this.bindings, this.sides), ...this.hints] };
  }

  key(key: Key): void {
    const { table, seat, bindings } = this;
    const { name } = key;
    const isNew = key.action !== "repeat";
    if (name === bindings.quit && isNew) this.quit();
    else if (seat.role === "watcher") return;
    else if (name === bindings.pause && isNew) this.togglePause();
    else if (name === "ctrl+s" || (name === "s" && table.paused)) this.save();
    else if (!table.paused) this.steer(key);
  }

  release(key: Key): void {
    if (!this.table.paused) this.steer(key);
  }

  pointer({ column, row }: Pointer): void {
    const side = nearSideOf(this.seat);
    if (this.table.paused || !this.sides.includes(side)) return;
    const view = new RinkViewport(this.stage.size, side);
    // A mouse that is only nudged, away from the rink, does not take the slider from the keys.
    if (!this.chased && !contains(view.ice, column, 2 * row)) return;
    const target = chaseTarget(view.pointAt(column, row));
    if (target.x === this.chased?.x && target.y === this.chased.y) return;
    this.chased = target;
    this.play.session.send({ type: "chase", side, ...target });
    this.play.session.hurry();
  }

  interrupt(): void {
    if (this.seat.role !== "watcher") this.table.pause();
  }

  /** Anyone at the table may stop or start play. The slider follows the keys that are down when it starts. */
  followTable(): void {
    const inPlay = this.table.phase === "match" && this.table.play === this.play && !this.table.paused;
    if (inPlay === this.inPlay) return;
    this.inPlay = inPlay;
    if (inPlay) this.stage.held.forEach((key) => this.steer(key));
    else this.steering.letGo();
  }

  private get sides(): Side[] {
    return sidesOf(this.table, this.seat);
  }

  private get hints(): Hint[] {
    const label = (action: "pause" | "quit"): string => shown(keyLabel(this.bindings[action]));
    const help: Hint = ["?", "help"];
    if (this.seat.role === "watcher") return [help, [label("quit"), "leave"]];
    const save: Hint[] = this.seat.role === "host" ? [[this.table.paused ? "s" : "ctrl+s", "save"]] : [];
    return [
      [label("pause"), this.table.paused ? "resume" : "pause"],
      ...save,
      help,
      [label("quit"), "end match"],
    ];
  }

  private steer(key: Key): void {
    const meant = steeringOf(this.bindings, key.name);
    const [only, second] = this.sides;
    if (!meant || !only) return;
    const side = second ? meant.side : only;
    const direction = nearSideOf(this.seat) === "top" ? OPPOSITE[meant.direction] : meant.direction;
    if (side === nearSideOf(this.seat)) this.chased = null;
    this.steering.key(key, side, direction, this.stage.clock.now());
    if (key.action === "tap" || key.action === "press") this.play.session.hurry();
  }

  private togglePause(): void {
    if (this.table.paused) this.table.resume();
    else this.table.pause();
  }

  private save(): void {
    if (this.seat.role === "host" && this.play.save())
      this.notice.show("Saved. carnival hockey --resume goes on from the latest save.");
  }

  private quit(): void {
    if (this.seat.role === "watcher") return this.seat.leave();
    this.table.quit(this.table.names[nearSideOf(this.seat)]);
    if (this.seat.role === "host") this.play.save();
  }

  private pausePanel(size: Size, puck: Point): Panel {
    const resume = this.seat.role === "watcher" ? "" : `${shown(keyLabel(this.bindings.pause))} to resume`;
    const lines = [
      bold(this.table.gettingReady ? "GET READY" : "PAUSED"),
      dim(this.table.waitingForGuest ? "Waiting for the guest" : resume),
    ];
    return callPanel(new RinkViewport(size, nearSideOf(this.seat)), puck, lines);
  }
}
