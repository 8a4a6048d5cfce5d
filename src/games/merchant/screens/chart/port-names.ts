import { itemAt, type Point } from "../../../../engine/numbers";
import { type Figure, type Sprite, spriteCache } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import { type Area, contains } from "../../../../graphics/viewport";
import type { Scene } from "../../rules/scene";
import { type Cover, covers, nearestStorm } from "../../rules/sea/clouds";
import { isSea, type World } from "../../rules/world";
import { isDry } from "./chart-shapes";
import { ChartViewport, type PortLabel } from "./chart-viewport";
import { SHIP_REACH } from "./sprites";

const letters = spriteCache((text: string, tone: Tone, ground: Tone, isBold: boolean) => ({
  text: { text, tone, ground, isBold },
}));

const overlaps = (a: Area, b: Area): boolean =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** The ports' names: in the colours of what they lie on, over every cloud, and out of the way of ships. */
export class PortNames {
  private readonly quiet = new Map<Area, Figure>();

  constructor(
    private readonly world: World,
    private readonly viewport: ChartViewport,
  ) {}

  /** `covered` is the part of the window that a port's panel hides. */
  of({ ship, pirates, affairs }: Scene, storms: readonly Cover[], covered: Area | null): Figure[] {
    const { viewport } = this;
    const own = this.berthOf(ship, 1);
    const others = [...pirates, ...(affairs?.rivals ?? [])].map((other) => this.berthOf(other, 0));
    const isWhole = ({ left, top, width }: Area): boolean =>
      [left, left + width - 1].every(
        (column) => contains(viewport.clip, column, top) && !(covered && contains(covered, column, top)),
      );
    const isClear = (place: Area): boolean =>
      !overlaps(place, own) && !others.some((berth) => overlaps(place, berth));
    return viewport.labels.flatMap((label) => {
      const place = isClear(label)
        ? label
        : label.spares.find((spare) => isClear(spare) && this.isFree(spare, label));
      // Half a name would read as another port.
      if (!place || !isWhole(place)) return [];
      const { name } = itemAt(this.world.ports, label.port);
      const isPromised = affairs?.contracts.some(({ to }) => to === label.port);
      const figure = isPromised
        ? figureAt(place, letters(name, "black", "good", true))
        : this.quietly(name, place);
      return [figure, ...this.stormyLetters(name, place, storms)];
    });
  }

  /** The cells that a ship takes up. As a character, it has `margin` to either side. */
  private berthOf(ship: Point, margin: number): Area {
    const { viewport } = this;
    const { column, row } = viewport.cellOf(ship);
    if (!viewport.size.hasPixels)
      return { left: column - margin, top: row, width: 1 + 2 * margin, height: 1 };
    const { x, y } = viewport.toScreen(ship);
    const reach = SHIP_REACH * viewport.scale;
    return { left: x - reach, top: (y - reach) / 2, width: 2 * reach, height: reach };
  }

  private isFree(spare: Area, { port }: PortLabel): boolean {
    return !this.viewport.labels.some((other) => other.port !== port && overlaps(spare, other));
  }

  private quietly(name: string, place: Area): Figure {
    const known = this.quiet.get(place);
    if (known) return known;
    const squares = [...name].flatMap((_, offset) =>
      this.viewport.squaresOf({ column: place.left + offset, row: place.top }),
    );
    const land = squares.filter(({ x, y }) => !isSea(this.world.chart, x, y));
    const middle = land[land.length >> 1];
    const sprite =
      middle && 2 * land.length > squares.length
        ? letters(name, "storm", isDry(middle.x, middle.y) ? "desert" : "forest", false)
        : letters(name, "cloudShade", "sea", false);
    const figure = figureAt(place, sprite);
    this.quiet.set(place, figure);
    return figure;
  }

  /** Letters that have a storm under them take its colours. */
  private stormyLetters(name: string, { left, top }: Area, storms: readonly Cover[]): Figure[] {
    const [upper] = this.viewport.squaresOf({ column: left, row: top });
    if (!upper || !nearestStorm(storms, upper, name.length / this.viewport.scale + 2)) return [];
    return [...name].flatMap((text, offset) => {
      const squares = this.viewport.squaresOf({ column: left + offset, row: top });
      const isStormy = storms.some((storm) => squares.some((square) => covers(storm, square)));
      return isStormy ? [figureAt({ left: left + offset, top }, letters(text, "bad", "black", true))] : [];
    });
  }
}

const figureAt = ({ left, top }: Pick<Area, "left" | "top">, sprite: Sprite): Figure => ({
  x: 0,
  y: 0,
  cell: { column: left, row: top },
  sprite,
});
