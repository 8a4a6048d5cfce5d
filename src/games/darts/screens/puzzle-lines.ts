// Beside a puzzle's board: how the goal stands, the darts so far, and what the sight is on.
import { itemAt, type Point } from "../../../engine/numbers";
import { counted, signed } from "../../../engine/words";
import { accent, bold, dim, tint, wrap } from "../../../ui/render/text";
import { MARK } from "../goal-words";
import { nameOf, solutionOf } from "../results";
import { COLORS, hitAt, type Color } from "../rules/board";
import type { Progress } from "../rules/contest";
import { pointsOf } from "../rules/game";
import { challengeOf, mayLand, positionOf } from "../rules/goals/in-play";
import type { Scene } from "../rules/scene";
import { goalOf, OPPONENT, type Setup } from "../rules/setup";
import { colored, sightLine, type Under } from "./side-column";

interface Shown {
  under: Under;
  warning: string | null;
  threatened: number[] | null;
  hidesTarget: boolean;
  notes: readonly string[];
}

export function puzzleLines(setup: Setup, { throws }: Scene, shown: Shown, width: number): string[] {
  const { under, warning, threatened, hidesTarget, notes } = shown;
  const dartsOf = (player: number): string => {
    const own = throws.filter((dart) => dart.player === player);
    return Array.from({ length: setup.darts }, (_, index) => {
      const dart = own[index];
      return dart ? colored(dart.hit?.color ?? "Gray", signed(dart.points)) : tint("faint", "·");
    }).join(" ");
  };
  return [
    standingText({ setup, throws }, hidesTarget),
    `${dim("Darts ")} ${dartsOf(1)}`,
    ...(setup.players > 1 ? [`${dim("Reply ")} ${dartsOf(OPPONENT)}`] : []),
    sightLine(under) + (warning ? tint("bad", `: ${warning}`) : ""),
    ...threatLines(threatened?.map((index) => itemAt(setup.board.circles, index).color)),
    ...notes.flatMap((note) => [...wrap(note, width - 1), ""]),
  ];
}

/** Such as "Points 12 of 27". */
export function standingText(progress: Progress, hidesTarget: boolean): string {
  const { setup } = progress;
  const goal = goalOf(setup);
  const [own = 0, other = 0] = pointsOf(progress);
  if (goal.type === "win") return `${bold(accent(`You: ${own}`))}  ${nameOf(setup, OPPONENT)}: ${other}`;
  const target =
    goal.type === "spare" ? ` of exactly ${goal.target}` : hidesTarget ? "" : ` of ${solutionOf(setup).best}`;
  const left = goal.type === "clear" ? `, ${circlesLeft(progress)} to gray` : "";
  return bold(accent(`Points ${own}`)) + dim(target + left);
}

const circlesLeft = (progress: Progress): number =>
  challengeOf(progress.setup).indexesIn(positionOf(progress).live).length;

/** Of a finished puzzle whose goal was broken. */
export const faultText = (progress: Progress): string =>
  goalOf(progress.setup).type === "clear"
    ? `${counted(circlesLeft(progress), "circle")} still in colour`
    : `A ${MARK} turned gray`;

/** Why a dart cannot be thrown at a point, or would lose the puzzle at once. */
export function warningAt(progress: Progress, point: Point): string | null {
  const { setup } = progress;
  if (!setup.goal) return null;
  const hit = hitAt(setup.board.circles, point);
  // Off the board there is plainly nothing to gray.
  if (hit < 0) return null;
  if (!mayLand(progress, point)) return setup.goal.type === "tether" ? "too far" : "grays none";
  const { overlaps, marked } = challengeOf(setup);
  return itemAt(overlaps, hit) & marked & positionOf(progress).live ? `grays a ${MARK}` : null;
}

/** Always two, so that what is under them stays put. */
function threatLines(colors?: readonly Color[]): string[] {
  if (!colors) return ["", ""];
  const counts = COLORS.flatMap((color) => {
    const count = colors.filter((each) => each === color).length;
    return count > 0 ? [colored(color, `${count} ${color}`)] : [];
  });
  return [`${dim("Grays ")} ${counts.slice(0, 2).join(", ") || "no other"}`, `       ${counts[2] ?? ""}`];
}
