import { distance, magnitude, type Point } from "../../../engine/numbers";
import type { Scene } from "../rules/scene";

/** A longer step is a serve or a seek. */
const JUMP_UNITS = 6;
/** The cosine of the angle past which the puck has bounced, and not just been rounded. */
const STRAIGHT = 0.8;
export const SPARK_TICKS = 12;

export interface Spark extends Point {
  age: number;
  /** From a slider, and not from a wall. */
  isHit: boolean;
}

/** What a match's picture remembers between scenes. It moves on with the ticks, so a pause freezes it. */
export class Effects {
  /** Where the puck's present straight run began. */
  runStart: Point | null = null;
  sparks: Spark[] = [];
  private last: Scene | null = null;

  advance(scene: Scene, ticks: number): void {
    const { last } = this;
    this.last = scene;
    if (this.sparks.length > 0)
      this.sparks = this.sparks
        .map((spark) => ({ ...spark, age: spark.age + ticks }))
        .filter(({ age }) => age < SPARK_TICKS);
    if (scene.phase !== "play" || last?.phase !== "play" || distance(last.puck, scene.puck) > JUMP_UNITS) {
      this.runStart = null;
      return;
    }
    const isHit = scene.hero !== null && scene.hero !== last.hero;
    const hasTurned = this.runStart !== null && turns(this.runStart, last.puck, scene.puck);
    if (isHit || hasTurned || !this.runStart) this.runStart = last.puck;
    if (isHit || (hasTurned && scene.hero === null)) this.sparks.push({ ...last.puck, age: 0, isHit });
  }
}

function turns(start: Point, at: Point, next: Point): boolean {
  const [runX, runY, stepX, stepY] = [at.x - start.x, at.y - start.y, next.x - at.x, next.y - at.y];
  const hasReversed = runX * stepX < 0 || runY * stepY < 0;
  return (
    hasReversed || runX * stepX + runY * stepY < STRAIGHT * magnitude(runX, runY) * magnitude(stepX, stepY)
  );
}
