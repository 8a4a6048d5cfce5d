import type { Role } from "../../../table/seats";
import type { Pointer } from "../../../terminal/events";
import type { BoutContext } from "../../../ui/bouts/bout-context";
import { arrows, described, tabbing, type Action } from "../../../ui/stage/actions";
import { holderOf, type Move } from "../rules/contest";
import type { Darts } from "../rules/game";
import { RULES } from "../rules/rule-sets";
import { sceneOf } from "../rules/scene";
import { boothEar } from "../sound";
import { Aiming } from "./aiming";
import { BoothView } from "./booth-view";

/** What one seat's keys and mouse do to the hand in the booth. */
export class Thrower {
  readonly view: BoothView;
  readonly listen: () => void;

  constructor(private readonly context: BoutContext<Darts>) {
    const { table, stage } = context;
    this.view = new BoothView(table.setup);
    this.listen = stage.sound.listener(
      () => boothEar(table.setup),
      () => sceneOf(table.state),
    );
  }

  /** With more of them before the zoom's. */
  actions(more: readonly Action[] = []): Action[] {
    const { rules, puzzle, hand } = this.context.table.setup;
    const zooming = { repeats: true, inFooter: !puzzle && !this.context.table.seating.hasGuestSeat };
    return [
      described("mouse", "aim, click to throw, wheel to zoom"),
      arrows("aim", (step) => this.aiming.nudge(step)),
      {
        ...tabbing("hop", (step) => this.aiming.hop(step)),
        help: "aim at the next circle: reds, then yellows, then greens",
        when: !RULES[rules].snapsToBlocks,
      },
      { keys: ["space", "enter"], label: "throw", run: () => this.send({ type: "throw" }) },
      {
        keys: ["b"],
        label: "hold breath",
        when: hand === "swaying",
        run: () => this.send({ type: "breathe" }),
      },
      ...more,
      { keys: ["+", "="], label: "zoom", ...zooming, run: () => this.aiming.zoom(2) },
      { keys: ["-"], label: "out", help: "zoom out", ...zooming, run: () => this.aiming.zoom(0.5) },
    ];
  }

  pointer(pointer: Pointer): void {
    if (this.aiming.pointer(pointer) && pointer.action === "click") this.send({ type: "throw" });
  }

  /** The window may have another size by now, and so its half blocks another grain. */
  aimAgain(): void {
    this.aiming.aimAt(this.context.table.state.aim);
  }

  private send(move: Move): void {
    const { table, seat } = this.context;
    // The rules would ignore it, but each command has a tick, and a moving mouse would fill the replay.
    if (holderOf(table.state) === seat.role) table.send(seat, commandOf(seat.role, move));
  }

  private get aiming(): Aiming {
    const { table, stage } = this.context;
    return new Aiming(table.state, this.view, stage.size, (aim) => this.send({ type: "aim", ...aim }));
  }
}

export const commandOf = (role: Role, move: Move): Darts["command"] =>
  role === "guest" ? { type: "guest", move } : move;
