import { distance, magnitude, type Point } from "../../../../engine/numbers";
import type { Scene } from "../../rules/scene";
import type { Side } from "../../rules/setup";
import { SIGNATURE_WORDS } from "../circuit/signature-words";

/** A longer step is a serve, a door or a seek. */
const JUMP_UNITS = 6;
/** The cosine of the angle past which the puck has bounced, and not just been rounded. */
const STRAIGHT = 0.8;
/** How much of a curve can pass for a straight run. */
const CURVE_UNITS = 4;
export const SPARK_TICKS = 12;

interface Spark extends Point {
  age: number;
  /** From a slider, and not from a wall. */
  isHit: boolean;
}

const CAPTION_TICKS = 36;

/** Names a good touch or a signature, where it was made. */
export interface Caption extends Point {
  side: Side;
  text: string;
  touch: Scene["touch"];
  age: number;
}

export const isLive = ({ phase }: Scene): boolean => phase === "play" || phase === "show";

/** True if the puck got from one scene to the next by sliding. */
export const slides = (before: Scene, now: Scene): boolean =>
  isLive(before) && isLive(now) && distance(before.puck, now.puck) <= JUMP_UNITS;

/** What a match's picture remembers between scenes. It moves on with the ticks, so a pause freezes it. */
export class Effects {
  /** Where the puck's present straight run began. */
  runStart: Point | null = null;
  sparks: Spark[] = [];
  caption: Caption | null = null;
  private last: Scene | null = null;

  advance(scene: Scene, ticks: number): void {
    const { last } = this;
    this.last = scene;
    if (this.sparks.length > 0)
      this.sparks = this.sparks
        .map((spark) => ({ ...spark, age: spark.age + ticks }))
        .filter(({ age }) => age < SPARK_TICKS);
    const { caption } = this;
    this.caption = caption && caption.age < CAPTION_TICKS ? { ...caption, age: caption.age + ticks } : null;
    if (!last || !slides(last, scene)) {
      this.runStart = null;
      return;
    }
    const isHit = scene.hero !== null && scene.hero !== last.hero;
    const hasTurned = this.runStart !== null && turns(this.runStart, last.puck, scene.puck);
    const { hero, touch } = scene;
    const cry = scene.signature && scene.signature !== last.signature && SIGNATURE_WORDS[scene.signature].cry;
    const text = cry || (isHit && (touch === "drive" || touch === "cushion") && touch.toUpperCase());
    if (text) this.caption = { ...last.puck, side: hero ?? "top", text, touch: cry ? null : touch, age: 0 };
    // No trail or spark may give a vanished puck away, and a curve is no bounce.
    if (
      scene.signature === "vanish" ||
      (scene.signature === "banana" && distance(this.runStart ?? scene.puck, scene.puck) > CURVE_UNITS)
    ) {
      this.runStart = last.puck;
      return;
    }
    if (isHit || hasTurned || scene.aim || !this.runStart) this.runStart = last.puck;
    // A cushioned puck curves to its place, which is no bounce.
    const isRolling = this.caption?.touch === "cushion";
    if ((isHit && touch !== "cushion") || (hasTurned && hero === null && !scene.aim && !isRolling))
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
