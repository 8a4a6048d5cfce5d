import { capitalized, counted } from "../../../../engine/words";
import type { Area } from "../../../../graphics/viewport";
import { timeText } from "../../../../storage/scores/leaderboard";
import type { Size } from "../../../../terminal/events";
import { spaced } from "../../../../ui/play/result-layout";
import { isRoomy, type Panel } from "../../../../ui/render/picture";
import { bold, dim, padEnd, padStart, tint } from "../../../../ui/render/text";
import type { Names } from "../../players";
import { standingOf } from "../../rules/game";
import type { Match } from "../../rules/match";
import { levelsOf, opponentOf, type BySide, type Side } from "../../rules/setup";
import { GOAL_MAP_STRETCHES, kilometresAnHour, type Stats } from "../../rules/stats";
import { nearSideOf } from "../../seats";
import { SIDE_TONE } from "../art/paints";
import { briefNames, inColor, initialOf, resultText } from "../names";
import { namesAt, type RinkContext } from "../seat-context";

/** Three boxes side by side: the goals of each level or something else, the figures of the play, and where the goals went in. */
export function summaryPanels(
  context: RinkContext,
  area: Area,
  size: Size,
  instead?: (width: number) => Box,
): Panel[] {
  const { table, seat } = context;
  const match = table.state;
  const roomy = isRoomy(size);
  const column = roomy ? 14 : 8;
  const names = briefNames(namesAt(table), roomy ? column - 1 : column);
  const mapWidth = GOAL_MAP_STRETCHES * (roomy ? 2 : 1) + 4;
  const playWidth = 2 * column + 19;
  const firstWidth = area.width - mapWidth - playWidth;
  const box = (left: number, width: number, { title, lines }: Box): Panel => ({
    ...area,
    left: area.left + left,
    width,
    title,
    lines,
    border: "faint",
  });
  const first = instead?.(firstWidth - 4) ?? {
    title: "Goals",
    lines: spaced(goalLines(match, names, column + Number(!roomy), roomy), size),
  };
  const map = goalMapLines(match.stats, names, nearSideOf(seat.role), {
    width: mapWidth - 4,
    height: area.height - 2,
  });
  return [
    { ...box(0, firstWidth, first), ...(instead && { align: "center" }) },
    box(firstWidth, playWidth, { title: "Play", lines: spaced(statLines(match, names, column), size) }),
    box(firstWidth + playWidth, mapWidth, { title: roomy ? "Goal map" : "Map", lines: map }),
  ];
}

export interface Box {
  title: string;
  lines: string[];
}

/** The rink from above, with a count at each stretch of its two ends. */
function goalMapLines(
  { goalMap }: Stats,
  names: Names,
  near: Side,
  { width, height }: Pick<Area, "width" | "height">,
): string[] {
  const far = opponentOf(near);
  const countsOf = (scorer: Side): string =>
    (near === "top" ? goalMap[scorer].toReversed() : goalMap[scorer])
      .map((count) => (count === 0 ? tint("faint", "·") : inColor(scorer, count > 9 ? "+" : String(count))))
      .map((mark) => padEnd(mark, width / GOAL_MAP_STRETCHES))
      .join("");
  const label = (scorer: Side, arrow: string): string => tint(SIDE_TONE[scorer], arrow + names[scorer]);
  const gap = Array<string>((height - 5) / 2).fill(" ".repeat(width));
  const rows = [
    countsOf(near),
    label(near, "↑"),
    ...gap,
    tint("centreLine", "─".repeat(width)),
    ...gap,
    label(far, "↓"),
    countsOf(far),
  ];
  return rows.map((row) => ` ${row}`);
}

function pairLine(label: string, { top, bottom }: BySide<string | number>, width: number): string {
  return ` ${label}${inColor("top", padStart(String(top), width))}${inColor("bottom", padStart(String(bottom), width))}`;
}

function goalLines(match: Match, names: Names, column: number, hasRoom: boolean): string[] {
  const levels = levelsOf(match.setup).map((level) => {
    const result = match.results.find((each) => each.level === level);
    const label = padEnd(capitalized(level), 6);
    if (!result) return dim(` ${label}    not played`);
    const { winner } = result;
    const brief = winner && (winner === "draw" ? "=" : inColor(winner, initialOf(winner, names)));
    const verdict = hasRoom ? (winner ? resultText(winner, names) : dim("stopped")) : (brief ?? "");
    return `${pairLine(label, result.goals, column)} ${verdict}`;
  });
  return [
    pairLine(padEnd("", 6), names, column),
    ...levels,
    pairLine(bold(padEnd("Match", 6)), standingOf(match).goals, column),
  ];
}

function statLines(match: Match, names: Names, column: number): string[] {
  const { stats } = match;
  const speed = (unitsASecond: number): string =>
    unitsASecond > 0 ? `${kilometresAnHour(unitsASecond)} km/h` : "-";
  const line = (label: string, pair: BySide<string | number>): string =>
    pairLine(padEnd(label, 13), pair, column + 1);
  return [
    line(`Time ${bold(timeText(standingOf(match).seconds))}`, names),
    line("Shots", stats.shots),
    line("Saves", stats.saves),
    line("Fastest shot", { top: speed(stats.fastestShot.top), bottom: speed(stats.fastestShot.bottom) }),
    ` Longest rally${padStart(counted(stats.longestRally, "hit"), 2 * column + 2)}`,
  ];
}
