import { distance, itemAt, type Point } from "../../../../engine/numbers";
import type { Figure, Sprite } from "../../../../graphics/drawing";
import { directionOf } from "../../../../graphics/shapes";
import type { Area } from "../../../../graphics/viewport";
import type { GhostSighting } from "../../ghost";
import { type Side, warehouseIn } from "../../rules/guild/contest";
import type { Scene } from "../../rules/scene";
import { covers, type Cover } from "../../rules/sea/clouds";
import type { Goal } from "../../rules/sea/course";
import { windAt } from "../../rules/sea/monsoon";
import { toward } from "../../rules/sea/pilot";
import { CHART, isSea, middleOf, seasonDay, type World } from "../../rules/world";
import type { ChartViewport } from "./chart-viewport";
import { cloudSprite } from "./cloud-sprite";
import { WAKE, type Effects } from "./effects";
import { PortNames } from "./port-names";
import * as sprites from "./sprites";

export interface Plan {
  marker: Goal | null;
  /** The course that a click on the marker would set. */
  preview: Scene["course"];
  ghost?: GhostSighting;
}

/** In squares, the gaps between the arrows of the wind. */
const WIND_GRID = { across: 9, down: 4 };

const isSunk = ({ ending }: Scene): boolean => ending === "aground" || ending === "storm";

/** Draws all that is on one chart in one viewport, from the water up. */
export class ChartFigures {
  private readonly windPlaces: Point[] = [];
  private readonly names: PortNames;

  constructor(
    private readonly world: World,
    private readonly viewport: ChartViewport,
  ) {
    this.names = new PortNames(world, viewport);
    const isOpen = (x: number, y: number): boolean =>
      [-1, 0, 1].every((step) => isSea(world.chart, x + step, y) && isSea(world.chart, x, y + step));
    for (let y = 2; y < CHART.height; y += WIND_GRID.down)
      for (let x = (y * 5) % WIND_GRID.across; x < CHART.width; x += WIND_GRID.across)
        if (isOpen(x, y)) this.windPlaces.push({ x: x + 0.5, y: y + 0.5 });
  }

  /** `market` is the part of the window that a port's market covers. */
  of(
    scene: Scene,
    { marker, preview, ghost }: Plan,
    effects: Effects,
    calm: boolean,
    market: Area | null,
  ): Figure[] {
    const { ship, clouds, affairs } = scene;
    const storms = clouds.filter(({ storm }) => storm);
    const isHidden = scene.port === null && clouds.some((cloud) => covers(cloud, ship));
    const goal = marker && ("port" in marker ? middleOf(itemAt(this.world.ports, marker.port)) : marker);
    // A marker would hide the very square that is deadly.
    const showsMarker = goal && !storms.some((storm) => covers(storm, goal));
    return [
      ...this.windPlaces.map((place) =>
        this.at(place, sprites.windSprite(windAt(place, seasonDay(this.world, scene.day)))),
      ),
      ...(calm ? [] : effects.wake).map((ripple) =>
        this.at(ripple, sprites.wakeSprite(ripple.heading, Math.floor(ripple.age / WAKE.ticksPerStage))),
      ),
      ...(affairs?.stormTracks ?? [])
        .filter(({ x, y }) => isSea(this.world.chart, x, y))
        .map((place) => this.at(place, sprites.STORM_TRACK)),
      ...this.course(ship, preview, "white"),
      ...this.course(ship, scene.course, "accent"),
      ...this.brackets(scene, storms),
      ...(ghost ? [this.at(ghost, sprites.ghostSprite(directionOf(ghost.way, sprites.HEADINGS)))] : []),
      ...(affairs?.rivals ?? []).map((rival) =>
        this.at(
          rival,
          sprites.rivalSprite(
            effects.rivalHeadings.get(rival.name) ?? 0,
            /[A-Z]/.exec(rival.name)?.[0] ?? "R",
          ),
        ),
      ),
      ...this.harbours(scene),
      ...scene.pirates.map((pirate, index) =>
        this.at(pirate, sprites.pirateSprite(effects.pirateHeadings[index] ?? 0, pirate.chasing)),
      ),
      ...[...clouds.filter(({ storm }) => !storm), ...storms].map(({ left, top, shape, storm }) => ({
        x: left,
        y: top,
        sprite: cloudSprite(shape.join(), storm),
      })),
      ...storms.flatMap((storm) => this.lightning(storm)),
      ...this.names.of(scene, storms, market),
      ...(showsMarker ? [this.at(goal, sprites.markerSprite(!preview?.aground))] : []),
      this.at(ship, isSunk(scene) ? sprites.WRECK : sprites.shipSprite(effects.heading, isHidden)),
    ];
  }

  /** Only the ports, and where the ship came to rest. */
  atRest(scene: Scene): Figure[] {
    return [
      ...this.harbours(scene),
      ...this.names.of({ ...scene, affairs: null, pirates: [] }, [], null),
      this.at(scene.ship, isSunk(scene) ? sprites.WRECK : sprites.shipSprite(0, false)),
    ];
  }

  private harbours({ affairs }: Scene): Figure[] {
    const ownerAt = (port: number): Side | "nobody" =>
      warehouseIn(affairs?.contest ?? null, port)?.owner ?? "nobody";
    return this.world.ports.map((port, index) =>
      this.at(middleOf(port), sprites.harbourSprite(ownerAt(index))),
    );
  }

  /** Everything else is drawn over them, and they stay off a storm, whose edge they would hide. */
  private brackets({ ship }: Scene, storms: readonly Cover[]): Figure[] {
    const { viewport } = this;
    const { column, row } = viewport.cellOf(ship);
    return sprites.SHIP_BRACKETS.flatMap((sprite, side) => {
      const cell = { column: column + 2 * side - 1, row };
      const isStormy = viewport
        .squaresOf(cell)
        .some((square) => storms.some((storm) => covers(storm, square)));
      return isStormy ? [] : [{ sprite, cell, ...ship }];
    });
  }

  private at({ x, y }: Point, sprite: Sprite): Figure {
    return { x, y, sprite, cell: this.viewport.cellOf({ x, y }) };
  }

  /** Counted back from each turn, so that the dots stand still while the ship moves along them. */
  private course(ship: Point, course: Scene["course"], tone: "white" | "accent"): Figure[] {
    if (!course) return [];
    const { turns, aground } = course;
    const gap = 2 / this.viewport.scale;
    const dots = turns.flatMap((turn, index) => {
      const from = turns[index - 1] ?? ship;
      return Array.from({ length: Math.ceil(distance(from, turn) / gap) }, (_, dot) =>
        this.at(toward(turn, from, dot * gap), sprites.courseSprite(aground ? "bad" : tone)),
      );
    });
    return [...dots, ...(aground ? turns.slice(-1) : []).map((shore) => this.at(shore, sprites.SHORE))];
  }

  /** Only in a cell that is all storm, so that its character hides no edge. */
  private lightning(storm: Cover): Figure[] {
    const { left, top, shape } = storm;
    return [0.3, 0.65].flatMap((share) => {
      const place = {
        x: left + Math.floor(share * (shape[0]?.length ?? 0)) + 0.5,
        y: top + (shape.length >> 1) + 0.5,
      };
      const isInside = this.viewport
        .squaresOf(this.viewport.cellOf(place))
        .every((square) => covers(storm, square));
      return isInside ? [this.at(place, sprites.LIGHTNING)] : [];
    });
  }
}
