import { rebound, settle, type Puck, type Surface } from "./physics/puck";
import { TICKS_PER_SECOND } from "./physics/rink";
import { passDoor } from "./signatures/tables";

const HORIZON_TICKS = 3 * TICKS_PER_SECOND;

export interface Crossing {
  x: number;
  ticks: number;
  rebounds: number;
}

/** Follows a puck off walls and obstacles, as if there were no sliders. */
export class Forecast {
  readonly puck: Puck;
  private rebounds = 0;

  constructor(
    puck: Puck,
    private readonly surface: Surface,
    /** Fewer than the physics takes are near enough for a player's eye. */
    private readonly substeps = surface.solids.length > 0 ? 2 : 1,
  ) {
    this.puck = copyOf(puck);
  }

  /** Returns the number of rebounds on the way. */
  advance(ticks: number): number {
    const before = this.rebounds;
    for (let tick = 0; tick < ticks; tick++) this.rebounds += this.move(this.puck);
    return this.rebounds - before;
  }

  /** Where the puck will pass `y` while heading in the direction `sign`. Null if it turns away first. */
  crossing(y: number, sign: number): Crossing | null {
    const puck = copyOf(this.puck);
    let { rebounds } = this;
    let approached = false;
    for (let ticks = 0; ticks < HORIZON_TICKS; ticks++) {
      const heading = puck.vy * sign > 0;
      if (heading && (puck.y - y) * sign >= 0) return { x: puck.x, ticks, rebounds };
      if (!heading && (approached || !this.surface.turnsBack)) return null;
      approached ||= heading;
      rebounds += this.move(puck);
    }
    return null;
  }

  /** One tick. Returns the number of rebounds in it. */
  private move(puck: Puck): number {
    const { substeps } = this;
    let rebounds = 0;
    for (let substep = 0; substep < substeps; substep++) {
      puck.x += puck.vx / (substeps * TICKS_PER_SECOND);
      puck.y += puck.vy / (substeps * TICKS_PER_SECOND);
      if (this.surface.hasDoors && passDoor(puck)) rebounds++;
      if (rebound(puck, this.surface.solids)) rebounds++;
    }
    settle(puck, this.surface);
    return rebounds;
  }
}

function copyOf({ x, y, vx, vy }: Puck): Puck {
  return { x, y, vx, vy };
}
