import { utcToday } from "../../../engine/calendar";
import { distance, itemAt, lowest, type Point } from "../../../engine/numbers";
import { counted } from "../../../engine/words";
import type { PhasePage } from "../../../ui/play/table-page";
import { dim, starsText } from "../../../ui/render/text";
import type { Context } from "../../../ui/stage/game-module";
import { PROGRESS, starsFor, type Progress } from "../progress/chapter";
import { rememberDaily } from "../progress/remember";
import { shareLine, starsTally, streakOn } from "../progress/report";
import { dailySetup, ladderSetup } from "../puzzles";
import { boundsOf, type Circle } from "../rules/board";
import type { Darts } from "../rules/game";
import { RUNGS } from "../rules/puzzles/ladder";
import { isFirstTry, mayUndo, type Puzzle, type Setup } from "../rules/setup";
import { DartsPage, GRAYING } from "./darts-page";
import { PuzzleResultPage, STARS_RULE } from "./result/puzzle-result-page";
import { ThrowingPage } from "./throwing-page";

export function openLadder(context: Context, number = context.profile.read(PROGRESS).next): PuzzlePage {
  return new PuzzlePage(context, ladderSetup(number), []);
}

/** Today's first try goes on from any darts that it has had. Every other try is practice. */
export function openDaily(context: Context, date = utcToday(context.clock)): PuzzlePage {
  const { dailies, begun } = context.profile.read(PROGRESS);
  const counts = date === utcToday(context.clock) && !dailies[date];
  const setup = dailySetup(date, counts);
  return new PuzzlePage(context, setup, (counts ? (begun[date] ?? []) : []).slice(0, setup.darts - 1));
}

/** A puzzle of the ladder or a daily, with a steady hand. */
class PuzzlePage extends DartsPage {
  private showsHint = false;

  constructor(context: Context, setup: Setup, thrown: readonly Point[]) {
    super(context, setup);
    this.beginWith(setup, thrown);
  }

  override close(): string[] {
    super.close();
    const { puzzle, progress } = this;
    if (puzzle.type === "ladder")
      return [`Darts puzzles: ${starsTally(progress)}. Number ${progress.next} is next.`];
    const line = shareLine(progress, puzzle.date, this.context.stage.look.unicode);
    if (line) return [line];
    return puzzle.isFirstTry ? ["Today's puzzle is waiting: carnival darts --puzzle daily"] : [];
  }

  protected pageForTable(): PhasePage<Darts> {
    const { context, stage, table, seat, puzzle } = this;
    const { setup } = table;
    if (table.outcome) {
      const again = { ...setup, puzzle: puzzle.type === "daily" ? { ...puzzle, isFirstTry: false } : puzzle };
      return new PuzzleResultPage(context, table, puzzle, {
        retry: (kept) => this.beginWith(again, kept),
        climb: (number) => this.beginWith(ladderSetup(number), []),
        leave: () => this.leave(),
      });
    }
    const when = mayUndo(setup);
    const hint = "stripe what a dart would turn gray";
    return new ThrowingPage(stage, table, seat, {
      about: [`Find the best score. ${GRAYING} Circles that meet overlap.`, STARS_RULE],
      actions: () => [
        { keys: ["h"], label: "hint", help: hint, run: () => (this.showsHint = !this.showsHint) },
        { keys: ["u", "backspace"], label: "undo", when, run: () => table.send(seat, { type: "undo" }) },
        { keys: ["r"], label: "again", when, run: () => this.beginWith(setup, []) },
      ],
      draw: (view, scene, size, calm) =>
        view.picture(scene, size, calm, { hint: this.showsHint, notes: this.notes }),
      landed: () => table.outcome ?? rememberDaily(context.profile, table.state),
      askToLeave: () => {
        if (!isFirstTry(setup) || table.state.throws.length === 0) return this.leave();
        this.askToLeave(
          "Leave today's puzzle?",
          "Your darts stay in the board, and you can finish until midnight UTC.",
        );
      },
    });
  }

  private get puzzle(): Puzzle {
    const { puzzle } = this.table.setup;
    if (!puzzle) throw new RangeError("this game is not a puzzle");
    return puzzle;
  }

  private get progress(): Progress {
    return this.context.profile.read(PROGRESS);
  }

  private get notes(): string[] {
    const { puzzle, progress } = this;
    if (puzzle.type === "ladder") {
      const stars = progress.stars[puzzle.number];
      const { lesson } = itemAt(RUNGS, puzzle.number - 1);
      return [...(lesson ? [lesson] : []), ...(stars ? [`${dim("So far")} ${starsText(stars)}`] : [])];
    }
    const streak = dim(`Streak: ${counted(streakOn(progress, utcToday(this.context.clock)), "day")}`);
    if (puzzle.isFirstTry)
      return ["Your first try counts, and has no undo. Plan it all before you throw.", streak];
    const first = progress.dailies[puzzle.date];
    const counts = first ? ` Your first try made ${first.points}. ${starsText(starsFor(first))}` : "";
    return [`This is practice.${counts}`, streak];
  }

  private beginWith(setup: Setup, thrown: readonly Point[]): void {
    this.begin(setup);
    for (const { x, y } of thrown) {
      this.table.send(this.seat, { type: "aim", x, y, grain: 0 });
      this.table.send(this.seat, { type: "throw" });
    }
    if (thrown.length === 0)
      this.table.send(this.seat, { type: "aim", ...clearestCorner(setup.board.circles), grain: 0 });
  }
}

/** Where the sight hides the least of a puzzle. */
function clearestCorner(circles: readonly Circle[]): Point {
  const { left, right, bottom, top } = boundsOf(circles);
  const inset = Math.max(right - left, top - bottom) / 14;
  const corners = [top - inset, bottom + inset].flatMap((y) =>
    [left + inset, right - inset].map((x) => ({ x, y })),
  );
  const depth = (point: Point): number =>
    Math.max(...circles.map((circle) => circle.radius - distance(circle, point)));
  return lowest(corners, depth) ?? itemAt(corners, 0);
}
