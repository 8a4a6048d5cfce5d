import { capitalized, counted } from "../../../../engine/words";
import type { Area } from "../../../../graphics/viewport";
import type { Size } from "../../../../terminal/events";
import { spaced } from "../../../../ui/play/result-layout";
import { isRoomy, type Panel } from "../../../../ui/render/picture";
import { bold, dim, padEnd, padStart } from "../../../../ui/render/text";
import type { Names } from "../../players";
import { standingOf } from "../../rules/game";
import type { Match } from "../../rules/match";
import { levelsOf, type BySide } from "../../rules/setup";
import { kilometresAnHour } from "../../rules/stats";
import { briefNames, inColor, resultText } from "../names";

/** Two boxes side by side: the goals of each level, and the figures of the play. */
export function summaryPanels(match: Match, names: Names, area: Area, size: Size): Panel[] {
  const width = Math.floor(area.width / 2);
  const column = isRoomy(size) ? 16 : 9;
  const box = (index: number, title: string, lines: string[]): Panel => ({
    ...area,
    left: area.left + index * width,
    width,
    title,
    lines: spaced(lines, size),
    border: "faint",
  });
  const short = briefNames(names, column - 1);
  return [box(0, "Goals", goalLines(match, short, column)), box(1, "Play", statLines(match, short, column))];
}

function pairLine(label: string, { top, bottom }: BySide<string | number>, width: number): string {
  return ` ${label}${inColor("top", padStart(String(top), width))}${inColor("bottom", padStart(String(bottom), width))}`;
}

function goalLines(match: Match, names: Names, column: number): string[] {
  const levels = levelsOf(match.setup).map((level) => {
    const result = match.results.find((each) => each.level === level);
    const label = padEnd(capitalized(level), 7);
    if (!result) return dim(` ${label}    not played`);
    return `${pairLine(label, result.goals, column)}  ${result.winner ? resultText(result.winner, names) : dim("stopped")}`;
  });
  return [
    pairLine(padEnd("", 7), names, column),
    ...levels,
    pairLine(bold(padEnd("Match", 7)), standingOf(match).goals, column),
  ];
}

function statLines({ stats }: Match, names: Names, column: number): string[] {
  const speed = (unitsASecond: number): string =>
    unitsASecond > 0 ? `${kilometresAnHour(unitsASecond)} km/h` : "-";
  const line = (label: string, pair: BySide<string | number>): string =>
    pairLine(padEnd(label, 14), pair, column + 1);
  return [
    line("", names),
    line("Shots", stats.shots),
    line("Saves", stats.saves),
    line("Fastest shot", { top: speed(stats.fastestShot.top), bottom: speed(stats.fastestShot.bottom) }),
    ` Longest rally ${padStart(counted(stats.longestRally, "hit"), 2 * column + 2)}`,
  ];
}
