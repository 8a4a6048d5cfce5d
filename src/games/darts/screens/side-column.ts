// Beside the board during play: the colours, the scores, the hand and the darts so far.
import { signed } from "../../../engine/words";
import type { Shape } from "../../../graphics/drawing";
import { box } from "../../../graphics/shapes";
import type { Area } from "../../../graphics/viewport";
import type { Panel } from "../../../ui/render/picture";
import { accent, bold, dim, fit, padEnd, padStart, tint } from "../../../ui/render/text";
import { nameOf } from "../results";
import { COLORS, POINTS, type Color } from "../rules/board";
import { throwerOf, type Throw } from "../rules/contest";
import { pointsOf } from "../rules/game";
import type { Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { COLOR_PAINTS, COLOR_TONES, toneOfPlayer } from "./board/paints";

const SWATCH_COLUMNS = 3;
/** A circle's green and gray are too dark for letters. */
const TEXT_TONES = { ...COLOR_TONES, Green: "greenText", Gray: "dim" } as const;
const BREATH_LABELS = { easy: "Breath", held: "Steady", gasping: "Gasp! " } as const;
const BREATH_TONES = { easy: "dim", held: "good", gasping: "bad" } as const;

/** What the sight is on, or null if there is no sight. */
export type Under = Color | "nothing" | null;

export function swatches({ left, top }: Area): Shape[] {
  return COLORS.map((color, index) =>
    box({ x: left + 1, y: 2 * (top + index) + 1 }, 2, 2, COLOR_PAINTS[color].face),
  );
}

/** The legend, and under it as many lines as there is room for. */
export function sidePanels(area: Area, linesFor: (room: number) => string[]): Panel[] {
  const legend = COLORS.map((color) => `${padEnd(color, 7)}${padStart(signed(POINTS[color]), 4)}`);
  const above = legend.length + 1;
  const lines = linesFor(area.height - above).slice(0, area.height - above);
  return [
    {
      ...area,
      left: area.left + SWATCH_COLUMNS,
      width: area.width - SWATCH_COLUMNS,
      height: legend.length,
      lines: legend,
    },
    { ...area, top: area.top + above, height: lines.length, lines },
  ];
}

export function playLines(setup: Setup, scene: Scene, under: Under, room: number): string[] {
  const progress = { setup, ...scene };
  const scores = pointsOf(progress).map((points, index) => {
    const line = `${fit(setup.players > 1 ? nameOf(setup, index + 1) : "Points", 10)}${padStart(String(points), 4)}`;
    return index + 1 === throwerOf(progress) ? bold(accent(line)) : line;
  });
  const filled = Math.round(10 * scene.breathLeft);
  const breath = tint(BREATH_TONES[scene.breath], `${BREATH_LABELS[scene.breath]} ${"━".repeat(filled)}`);
  const firstLeg = scene.firstLeg
    ? dim(`First leg ${pointsOf({ setup, throws: scene.firstLeg }).join("-")}`)
    : "";
  const fixed = [
    ...scores,
    firstLeg,
    sightLine(under),
    setup.hand === "swaying" ? breath : dim("Not ranked"),
    "",
  ];
  return [...fixed, ...scene.throws.slice(fixed.length - room).map((dart) => throwLine(dart, setup))];
}

export const colored = (color: Color, text: string): string => tint(TEXT_TONES[color], text);
const colorText = (color: Color): string => colored(color, color);

export const sightLine = (under: Under): string =>
  under ? `${dim("On    ")} ${under === "nothing" ? under : colorText(under)}` : "";

function throwLine({ player, hit, points }: Throw, { players }: Setup): string {
  return `${tint(toneOfPlayer(player), players > 1 ? `${player}×` : " ×")} ${padEnd(hit ? colorText(hit.color) : "Miss", 7)}${padStart(signed(points), 4)}`;
}
