// What a match sounds like. A scene has no hits in it, so they are read from where the puck turns.
import { clamp, distance, type Point } from "../../../engine/numbers";
import { comparing, type Cue, type Ear, type Voice } from "../../../sound/cue";
import { matchGoals } from "../rules/match";
import { PUCK_SPEED } from "../rules/physics/puck";
import {
  CENTRE,
  contactWith,
  forwardOf,
  halfAt,
  PUCK_RADIUS,
  RINK,
  TICKS_PER_SECOND,
} from "../rules/physics/rink";
import type { Axis } from "../rules/physics/slider";
import type { Scene } from "../rules/scene";
import { asRival, type Setup, type Side } from "../rules/setup";
import { slides } from "../screens/match/effects";
import { TELLS, VOICES } from "./voices";

/** A joiner's picture can go back by 18 ticks, and show a hit again. No slider or wall is really hit twice so soon. */
const SAME_HIT_TICKS = 20;
/** How far from a thing the puck may be seen to turn, beside the step that it takes. */
const NEAR = PUCK_RADIUS + 0.6;
/** In units a tick: the speeds of the softest knock and of the hardest. */
const SPEEDS = { min: PUCK_SPEED.easy / TICKS_PER_SECOND, max: (3 * PUCK_SPEED.easy) / TICKS_PER_SECOND };
const LAST_SECONDS = 10;

interface Knock {
  /** What was struck. */
  thing: string;
  voice: Voice;
}

/** `near` is the side at the bottom of the listener's screen. */
export function matchEar(setup: Setup, near: Side = "bottom"): Ear<Scene> {
  const rival = asRival(setup.computer.top);
  const knocks = new Knocks();
  let counted: number | null = null;
  const panOf = ({ x }: Point): number => (x / CENTRE.x - 1) * (near === "bottom" ? 1 : -1);
  return comparing((before, now, ticks) => {
    const pan = panOf(before.puck);
    const cues = [
      ...knocks.between(before, now, ticks).map((cue) => ({ ...cue, pan })),
      ...clockCues(before, now),
    ];
    const count = now.phase === "countdown" ? now.count : null;
    if (count !== counted) cues.push({ voice: count === null ? VOICES.go : VOICES.count });
    counted = count;
    if (now.heat > before.heat) cues.push({ voice: VOICES.heat, pitch: now.heat - 5 });
    if (goalsIn(now) > goalsIn(before)) cues.push({ voice: VOICES.goal, pan }, { voice: VOICES.crowd });
    const beginsAim = now.aim?.side === "top" && before.aim?.side !== "top";
    if (rival && !now.trickShots && (beginsAim || (now.signature && now.signature !== before.signature)))
      cues.push({ voice: TELLS[rival], pan: panOf(now.sliders.top) });
    return cues;
  });
}

/** Of every kind. A shoot-out's winner is then given one more, which its gap keeps silent. */
function goalsIn({ results, shootOut, trickShots }: Scene): number {
  const { top, bottom } = matchGoals(results);
  const shots = shootOut ? [...shootOut.top, ...shootOut.bottom] : (trickShots?.stars ?? []);
  return top + bottom + shots.filter(Boolean).length;
}

function clockCues(before: Scene, now: Scene): Cue[] {
  const isClosing =
    now.secondsLeft < before.secondsLeft && now.secondsLeft <= LAST_SECONDS && !now.trickShots;
  return isClosing ? [{ voice: VOICES.second, pitch: now.secondsLeft <= 3 ? 4 : 0 }] : [];
}

class Knocks {
  /** The way that the puck was last seen to go along each axis, and how fast. */
  private heading = { x: 0, y: 0, speed: 0 };
  private age = 0;
  private readonly struckAt = new Map<string, number>();

  between(before: Scene, now: Scene, ticks: number): Cue[] {
    const [was, step] = [this.heading, distance(before.puck, now.puck)];
    this.age += ticks;
    if (!slides(before, now)) {
      this.heading = { x: 0, y: 0, speed: 0 };
      return [];
    }
    const along = (axis: Axis): number =>
      Math.sign(now.puck[axis] - before.puck[axis]) || (now.aim ? 0 : was[axis]);
    this.heading = { x: along("x"), y: along("y"), speed: step / ticks };
    const knock = this.knockAt(before, now, was, Math.max(step, was.speed * ticks));
    if (!knock || this.age - (this.struckAt.get(knock.thing) ?? -Infinity) < SAME_HIT_TICKS) return [];
    this.struckAt.set(knock.thing, this.age);
    const force = clamp((Math.max(was.speed, step / ticks) - SPEEDS.min) / (SPEEDS.max - SPEEDS.min), 0, 1);
    return [{ voice: knock.voice, gain: 0.55 + 0.45 * force, pitch: 3 * force + now.heat / 3 - 1 }];
  }

  private knockAt(before: Scene, now: Scene, was: Point, step: number): Knock | null {
    const { heading } = this;
    const { x, y } = before.puck;
    if (now.hero && now.hero !== before.hero)
      return { thing: now.hero, voice: now.touch === "cushion" ? VOICES.cushion : VOICES.slider };
    const turned = { x: was.x * heading.x < 0, y: was.y * heading.y < 0 };
    // A puck that has vanished must not be given away.
    if (!(turned.x || turned.y) || now.aim || now.signature === "vanish") return null;
    const reach = NEAR + step;
    const obstacle = now.obstacles.findIndex((box) => contactWith(box, x, y, reach));
    if (obstacle >= 0) return { thing: `obstacle ${obstacle}`, voice: VOICES.obstacle };
    if (turned.x && (heading.x > 0 ? x : RINK.width - x) < reach)
      return { thing: `side ${heading.x}`, voice: VOICES.wall };
    if (turned.y && (heading.y > 0 ? y : RINK.height - y) < reach)
      return { thing: `end ${heading.y}`, voice: VOICES.wall };
    // A joiner may learn of the other's hit only once it is past.
    const side = halfAt(y);
    return turned.y && heading.y === forwardOf(side) ? { thing: side, voice: VOICES.slider } : null;
  }
}
