import { counted, signed } from "../../../engine/words";
import type { Area } from "../../../graphics/viewport";
import { TURN_SECONDS } from "../../../table/bouts/referee";
import type { Pointer, Size } from "../../../terminal/events";
import type { BoutActions, BoutContext } from "../../../ui/bouts/bout-context";
import type { Panel, Picture } from "../../../ui/render/picture";
import { bold, dim, padStart, shown } from "../../../ui/render/text";
import { grayedOut, outOfFooter, type Action } from "../../../ui/stage/actions";
import type { Page } from "../../../ui/stage/page";
import { nameOf } from "../results";
import { holderOf } from "../rules/contest";
import { pointsOf, type Darts } from "../rules/game";
import { sceneOf } from "../rules/scene";
import { GRAYING } from "./darts-page";
import { colored } from "./side-column";
import { Thrower } from "./thrower";

/** The booth in a bout, where the referee alone stops the clock. */
export class DuelPage implements Page {
  readonly name = "booth";
  readonly about = [GRAYING, `There are two legs, and ${TURN_SECONDS} seconds for each dart.`];
  private readonly thrower: Thrower;

  constructor(
    private readonly context: BoutContext<Darts>,
    private readonly boutActions: BoutActions,
  ) {
    this.thrower = new Thrower(context);
  }

  picture(size: Size): Picture {
    const { table, stage } = this.context;
    const scene = sceneOf(table.state);
    const sight = table.paused || table.phase !== "playing" ? null : scene.sight;
    return this.thrower.view.picture({ ...scene, sight }, size, stage.settings.current.calm);
  }

  actions(): Action[] {
    const { seat, table } = this.context;
    const isTurn = !table.paused && holderOf(table.state) === seat.role;
    const throwing =
      seat.role === "watcher"
        ? []
        : this.thrower.actions().map((action) => (isTurn ? action : grayedOut(action)));
    // The footer has no room for the arrows.
    return [
      ...throwing.map((action) => (action.keys.includes("up") ? outOfFooter(action) : action)),
      ...this.boutActions({ pause: "p", quit: "q" }),
    ];
  }

  /** A throw has a tick of its own, which is not told as one. */
  changed(): void {
    this.thrower.listen();
  }

  pointer(pointer: Pointer): void {
    this.thrower.pointer(pointer);
  }
}

/** Each player's darts, in a box of their own. */
export function duelSummary({ table }: BoutContext<Darts>, area: Area): Panel[] {
  const { state, setup } = table;
  const width = Math.floor(area.width / 2);
  const legs = [...(state.firstLeg ? [state.firstLeg] : []), state.throws];
  return pointsOf(state).map((total, index) => {
    const lines = legs.map((throws, leg) => {
      const darts = throws
        .filter(({ player }) => player === index + 1)
        .map(({ hit, points }) => (hit ? colored(hit.color, padStart(signed(points), 4)) : dim("miss")));
      return ` ${dim(`Leg ${leg + 1}`)} ${darts.join(" ")}`;
    });
    return {
      ...{ ...area, left: area.left + index * width, width },
      title: shown(nameOf(setup, index + 1)),
      border: "faint",
      lines: ["", ...lines, "", ` ${bold(counted(total, "point"))}`],
    };
  });
}
