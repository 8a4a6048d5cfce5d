import { distance, magnitude, type Point } from "../../../../engine/numbers";
import type { Scene } from "../../rules/scene";
import type { Side } from "../../rules/setup";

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

const CAPTION_TICKS = 36;

/** Names a good touch, where it was made. */
export interface Caption extends Point {
  side: Side;
  touch: "drive" | "cushion";
  age: number;
}

/** What a match's picture remembers between scenes. It moves on with the ticks, so a pause freezes it. */
export class Effects {
  /** Where the puck's present straight run began. */
  runStart: Point | null = null;
  sparks: Spark[] = [];
  caption: Caption | null = null;
  private last: Scene | null = null;

  /** A cushioned puck curves to its place, which is no bounce. */
  private get isRolling(): boolean {
    return this.caption?.touch === "cushion";
  }

  advance(scene: Scene, ticks: number): void {
    const { last } = this;
    this.last = scene;
    if (this.sparks.length > 0)
      this.sparks = this.sparks
        .map((spark) => ({ ...spark, age: spark.age + ticks }))
        .filter(({ age }) => age < SPARK_TICKS);
    const { caption } = this;
    this.caption = caption && caption.age < CAPTION_TICKS ? { ...caption, age: caption.age + ticks } : null;
    if (scene.phase !== "play" || last?.phase !== "play" || distance(last.puck, scene.puck) > JUMP_UNITS) {
      this.runStart = null;
      return;
    }
    const isHit = scene.hero !== null && scene.hero !== last.hero;
    const hasTurned = this.runStart !== null && turns(this.runStart, last.puck, scene.puck);
    const { hero, touch } = scene;
    if (isHit && hero && (touch === "drive" || touch === "cushion"))
      this.caption = { ...last.puck, side: hero, touch, age: 0 };
    if (isHit || hasTurned || scene.aim || !this.runStart) this.runStart = last.puck;
    if ((isHit && touch !== "cushion") || (hasTurned && hero === null && !scene.aim && !this.isRolling))
      this.sparks.push({ ...last.puck, age: 0, isHit });
  }
}

function turns(start: Point, at: Point, next: Point): boolean {
  const [runX, runY, stepX, stepY] = [at.x - start.x, at.y - start.y, next.x - at.x, next.y - at.y];
  const hasReversed = runX * stepX < 0 || runY * stepY < 0;
  return (
    hasReversed || runX * stepX + runY * stepY < STRAIGHT * magnitude(runX, runY) * magnitude(stepX, stepY)
  );
}
