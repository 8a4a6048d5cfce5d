import { itemAt, type Point } from "../../../../engine/numbers";
import { grouped } from "../../../../engine/words";
import type { Shape } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import { stroke } from "../../../../graphics/shapes";
import type { Area } from "../../../../graphics/viewport";
import { accent, bold, shown, spread, tint } from "../../../../ui/render/text";
import type { Ghost } from "../../ghost";
import { dayAt } from "../../rules/calendar";
import { worthOf } from "../../rules/rivals/league";
import { daysBetweenSamples } from "../../rules/setup";
import { fortuneOf, isWrecked, type Voyage } from "../../rules/voyage";

// The player's fortune through a voyage, beside the others'.

export interface Series {
  name: string;
  /** At even steps from the first day, and then at the end. */
  points: Point[];
  fortune: number;
  isLost: boolean;
  tone: Tone;
  /** Stands for its line where there is no colour. */
  mark: string;
}

const RIVAL_TONES = ["violet", "pink", "blue"] as const;

/** The player's is the last, so that it is drawn over the rest. */
export function seriesOf(voyage: Voyage, ghost: Ghost | null): Series[] {
  const { setup, par, rivals, wealth } = voyage;
  const step = daysBetweenSamples(setup).wealth;
  const line = (
    values: readonly number[],
    lastDay: number,
    fortune: number,
    skipped = 0,
  ): Pick<Series, "points" | "fortune"> => ({
    fortune,
    points: [...values.map((y, index) => ({ x: (skipped + index) * step, y })), { x: lastDay, y: fortune }],
  });
  const ship = (end: Voyage): Pick<Series, "points" | "fortune" | "isLost"> => ({
    ...line(end.wealth, dayAt(end.ticks), fortuneOf(end)),
    isLost: isWrecked(end),
  });
  const others = rivals.map((rival, index): Series => ({
    name: rival.name,
    // A voyage that release 2 saved has no record of their early days.
    ...line(rival.wealth, dayAt(voyage.ticks), worthOf(voyage, rival), wealth.length - rival.wealth.length),
    isLost: rival.isLost,
    tone: itemAt(RIVAL_TONES, index % RIVAL_TONES.length),
    mark: /[A-Z]/.exec(rival.name)?.[0].toLowerCase() ?? "r",
  }));
  if (par)
    others.push({
      name: "Par",
      ...line(par.wealth, setup.days, par.fortune),
      isLost: false,
      tone: "gray",
      mark: "-",
    });
  if (ghost) others.push({ name: "Ghost", ...ship(ghost.end), tone: "white", mark: "g" });
  return [...others, { name: "You", ...ship(voyage), tone: "accent", mark: "#" }];
}

export const peakOf = (series: readonly Series[]): number =>
  Math.max(1, ...series.flatMap(({ points }) => points.map(({ y }) => y)));

/** In screen units. A debt is drawn along the foot. */
export function graphShapes({ left, top, width, height }: Area, series: readonly Series[]): Shape[] {
  const peak = peakOf(series);
  const days = Math.max(1, ...series.map(({ points }) => points.at(-1)?.x ?? 0));
  const placed = ({ x, y }: Point): Point => ({
    x: left + 0.5 + ((width - 1) * x) / days,
    y: 2 * (top + height) - 0.5 - ((2 * height - 1) * Math.max(0, y)) / peak,
  });
  return series.flatMap(({ points, tone, mark }, index) => {
    const paint = { tone, ascii: mark, rank: 1 + index, weight: 3 };
    return points
      .slice(1)
      .map((point, before) => stroke(placed(itemAt(points, before)), placed(point), 0.7, paint));
  });
}

/** The richest first. */
export function legendLines(series: readonly Series[], width: number): string[] {
  return series
    .toReversed()
    .sort((a, b) => b.fortune - a.fortune)
    .map(({ name, fortune, isLost, tone, mark }) => {
      const line = spread(`${shown(name)}${isLost ? " †" : ""}`, grouped(fortune), width - 2);
      return `${tint(tone, bold(mark))} ${name === "You" ? bold(accent(line)) : line}`;
    });
}
