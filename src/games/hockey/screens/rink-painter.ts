import { distance, type Point } from "../../../engine/numbers";
import { Easel, type Canvas, type Ink } from "../../../ui/canvas";
import { FONT_HEIGHT, paintBigText } from "../../../ui/font";
import type { Area } from "../../../ui/picture";
import { CENTRE, forwardOf, goalLineOf, PUCK_RADIUS, RINK, SLIDER_RADIUS } from "../rules/rink";
import type { Scene } from "../rules/scene";
import { opponentOf, SIDES, type Setup, type Side } from "../rules/setup";
import { INKS, SIDE_INKS } from "./inks";
import { END_DEPTH, type RinkViewport } from "./rink-viewport";
import { paintScores } from "./scoreboard";

const CENTRE_CIRCLE_RADIUS = 6;
/** The trail is the puck's last few places, a little apart. A longer jump is a serve or a seek. */
const TRAIL = { points: 7, spacing: 0.8, jump: 10 };
/** A celebration lasts until this many ticks before the serve, which leaves time to get ready. */
const CELEBRATION_ENDS = 18;
const SPARKS = 22;

/** Paints the rink and all that is on it, the puck last so that nothing hides it. */
export class RinkPainter {
  private readonly easel = new Easel();
  private trail: Point[] = [];

  constructor(private readonly setup: Setup) {}

  paint(scene: Scene, viewport: RinkViewport, calm: boolean): Canvas {
    const canvas = this.easel.canvas(
      viewport.size,
      [viewport, scene.score.top, scene.score.bottom],
      (backdrop) => {
        this.paintRink(backdrop, viewport);
        paintScores(backdrop, viewport, scene.score);
      },
    );
    const rounded = ({ left, top, width, height }: Area, ink: Ink): void =>
      canvas.fillRounded(left, top, width, height, ink);

    this.followPuck(scene);
    if (!calm) {
      this.trail.forEach((point, index) => {
        const isFresh = index >= this.trail.length - TRAIL.points / 2;
        rounded(
          viewport.areaOf(point, isFresh ? 1.4 : 1, isFresh ? 1.4 : 1),
          isFresh ? INKS.trail : INKS.trailEnd,
        );
      });
    }
    if (scene.phase === "goal" && scene.hero) this.paintGoal(canvas, viewport, scene.hero, scene.count, calm);
    if (scene.phase === "countdown")
      paintCall(canvas, viewport, String(scene.count), viewport.near, INKS.lettering);

    for (const box of scene.obstacles)
      fill(canvas, viewport.areaOf(box, box.width, box.height), INKS.obstacle);
    for (const side of SIDES) {
      const flashes = !calm && scene.phase === "play" && scene.hero === side;
      const area = viewport.areaOf(scene.sliders[side], this.setup.slider, 2 * SLIDER_RADIUS);
      rounded(area, flashes ? SIDE_INKS[side].struck : SIDE_INKS[side].slider);
    }
    rounded(viewport.areaOf(scene.puck, 2 * PUCK_RADIUS, 2 * PUCK_RADIUS), INKS.puck);
    return canvas;
  }

  private followPuck({ phase, puck }: Scene): void {
    const gap = distance(this.trail.at(-1) ?? CENTRE, puck);
    if (phase !== "play" || gap > TRAIL.jump) this.trail = [];
    if (phase === "play" && gap >= TRAIL.spacing) this.trail = [...this.trail.slice(1 - TRAIL.points), puck];
  }

  private paintRink(canvas: Canvas, viewport: RinkViewport): void {
    const { left, top, width, height } = viewport.ice;
    const [wall, end] = [viewport.wall, Math.round(END_DEPTH * viewport.scale)];
    canvas.fill(left - wall, top - end, width + 2 * wall, height + 2 * end, INKS.sideWall);
    canvas.fill(left, top - end, width, height + 2 * end, INKS.endWall);
    fill(canvas, viewport.ice, INKS.ice);

    const radius = CENTRE_CIRCLE_RADIUS * viewport.scale;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const fromCentre = Math.hypot(x + 0.5 - width / 2, y + 0.5 - height / 2);
        if (Math.abs(fromCentre - radius) < 0.5) canvas.set(left + x, top + y, INKS.marking);
      }
    }
    const thickness = height % 2 === 0 ? 2 : 1;
    canvas.fill(left, top + (height - thickness) / 2, width, thickness, INKS.centreLine);
    for (const side of SIDES) fill(canvas, this.netOf(viewport, side), SIDE_INKS[side].net);
  }

  private netOf(viewport: RinkViewport, side: Side): Area {
    const centre = { x: CENTRE.x, y: goalLineOf(side) - (forwardOf(side) * END_DEPTH) / 2 };
    const area = viewport.areaOf(centre, this.setup.goalWidth, END_DEPTH);
    return {
      ...area,
      top: side === viewport.near ? viewport.ice.top + viewport.ice.height : viewport.ice.top - area.height,
    };
  }

  private paintGoal(
    canvas: Canvas,
    viewport: RinkViewport,
    scorer: Side,
    ticksLeft: number,
    calm: boolean,
  ): void {
    if (ticksLeft < CELEBRATION_ENDS) return;
    const { lettering, struck } = SIDE_INKS[scorer];
    const loser = opponentOf(scorer);
    if (!calm) {
      // One steady flash: blinking is hard on some eyes.
      fill(canvas, this.netOf(viewport, loser), INKS.lettering);
      const age = Math.max(0, 1 - (ticksLeft - CELEBRATION_ENDS) / 42);
      for (let spark = 0; spark < SPARKS; spark++) {
        const angle = (Math.PI * (spark + 0.5)) / SPARKS;
        const reach = (7 + ((spark * 7) % 9)) * Math.sqrt(age);
        const point = {
          x: CENTRE.x + Math.cos(angle) * reach,
          y: goalLineOf(loser) + forwardOf(loser) * (0.5 + Math.sin(angle) * reach),
        };
        fill(canvas, viewport.areaOf(point, 0.7, 0.7), spark % 2 === 0 ? struck : INKS.trail);
      }
    }
    paintCall(canvas, viewport, "GOAL", scorer, lettering);
  }
}

/** Big letters across one side's half, on whole cells. */
function paintCall(canvas: Canvas, viewport: RinkViewport, text: string, half: Side, ink: Ink): void {
  const scale = 2 * Math.floor(viewport.scale);
  const middle = viewport.areaOf({ x: CENTRE.x, y: CENTRE.y - (forwardOf(half) * RINK.height) / 5 }, 0, 0);
  const top = 2 * Math.round((middle.top - (FONT_HEIGHT * scale) / 2) / 2);
  paintBigText(canvas, text, { centre: middle.left, top, scale, ink: () => ink });
}

function fill(canvas: Canvas, { left, top, width, height }: Area, ink: Ink): void {
  canvas.fill(left, top, width, height, ink);
}
