import { distance, itemAt, lowest, type Point } from "../../../engine/numbers";
import { counted } from "../../../engine/words";
import type { Profile } from "../../../storage/profile/profile";
import { Dailies } from "../../../table/dailies";
import { Table } from "../../../table/table";
import type { Key, Pointer } from "../../../terminal/events";
import type { PhasePage } from "../../../ui/play/table-page";
import { dim, starsText } from "../../../ui/render/text";
import type { Context } from "../../../ui/stage/game-module";
import { targetAction } from "../../../ui/widgets/dialogs";
import { tell } from "../../../ui/widgets/questions";
import { ruleOf } from "../goal-words";
import { nextUnder, PROGRESS, starsFor, type Progress } from "../progress/chapter";
import { DAILY } from "../progress/daily";
import { rememberDaily } from "../progress/remember";
import { shareLine, starsTally } from "../progress/report";
import { dailySetup, isDailyInBook, ladderSetup } from "../puzzles";
import { boundsOf, type Circle } from "../rules/board";
import type { Darts } from "../rules/game";
import { RUNGS } from "../rules/chapters/ladder";
import { goalOf, isFirstTry, mayUndo, type Puzzle, type Setup } from "../rules/setup";
import { storedDarts } from "../stored";
import { DartsPage, GRAYING } from "./darts-page";
import { PuzzleResultPage, STARS_RULE } from "./result/puzzle-result-page";
import { ThrowingPage } from "./throwing-page";

export function openLadder(
  context: Context,
  number = nextUnder(context.profile.read(PROGRESS), context.rules),
): PuzzlePage {
  return new PuzzlePage(context, ladderSetup(number, context.rules), []);
}

export function openDaily(context: Context, date = new Dailies(DAILY, context).current): PuzzlePage {
  return new PuzzlePage(context, ...dailyStart(context, date));
}

/** A first try goes on from any darts that it has had, on the board that they were thrown at. */
export function dailyStart(context: Context, date: string): [Setup, thrown: Point[]] {
  const counts = new Dailies(DAILY, context).counts(date);
  const { begun, begunInBook } = context.profile.read(PROGRESS);
  const thrown = counts ? (begunInBook[date] ?? begun[date]) : undefined;
  const setup = dailySetup(date, counts, thrown ? date in begunInBook : isDailyInBook(date, context.rules));
  return [setup, thrown?.slice(0, setup.players * setup.darts - 1) ?? []];
}

export function dailyStars(profile: Profile, date: string): string {
  const result = profile.read(PROGRESS).dailies[date];
  return result ? starsText(starsFor(result)) : "";
}

/** A puzzle of the ladder or a daily, with a steady hand. */
class PuzzlePage extends DartsPage {
  private showsHint = false;

  constructor(context: Context, setup: Setup, thrown: readonly Point[]) {
    super(context, new Table(storedDarts, context, setup));
    this.beginWith(setup, thrown);
  }

  override get showsProgress(): boolean {
    return this.table.outcome === null;
  }

  override close(): string[] {
    super.close();
    const { puzzle, progress } = this;
    if (puzzle.type === "ladder")
      return [
        `Darts puzzles: ${starsTally(progress, this.context.rules)}. Number ${nextUnder(progress, this.context.rules)} is next.`,
      ];
    const line = shareLine(this.context.profile, puzzle.date, this.context.stage.look.unicode);
    if (line) return [line];
    const { dailies } = this;
    const choice = puzzle.date === dailies.current ? "daily" : puzzle.date;
    return dailies.counts(puzzle.date) && this.table.isAtHome
      ? [`${dailies.nameOf(puzzle.date)} is waiting: carnival darts --puzzle ${choice}`]
      : [];
  }

  override takeKey(key: Key): boolean {
    return this.restartsIfOvertaken() || super.takeKey(key);
  }

  override pointer(pointer: Pointer): void {
    if (!this.restartsIfOvertaken()) super.pointer(pointer);
  }

  protected pageForTable(): PhasePage<Darts> {
    const { context, stage, table, seat, puzzle } = this;
    const { setup } = table;
    if (table.outcome) {
      const again = { ...setup, puzzle: puzzle.type === "daily" ? { ...puzzle, isFirstTry: false } : puzzle };
      return new PuzzleResultPage(context, table, puzzle, {
        retry: (kept) => this.beginWith(again, kept),
        climb: (number) => this.beginWith(ladderSetup(number, context.rules), []),
        leave: () => this.leave(),
      });
    }
    const when = mayUndo(setup);
    const hint = "stripe what a dart would turn gray";
    return new ThrowingPage(stage, table, seat, {
      about: [`${ruleOf(goalOf(setup))} ${GRAYING} Circles that meet overlap.`, STARS_RULE],
      actions: () => [
        { keys: ["h"], label: "hint", help: hint, run: () => (this.showsHint = !this.showsHint) },
        { keys: ["u", "backspace"], label: "undo", when, run: () => table.send(seat, { type: "undo" }) },
        { keys: ["r"], label: "again", when, run: () => this.beginWith(setup, []) },
        { ...targetAction(stage), when: !["spare", "win"].includes(goalOf(setup).type) },
      ],
      draw: (view, scene, size, calm) =>
        view.picture(scene, size, calm, {
          hint: this.showsHint,
          hidesTarget: stage.settings.current.hidesTarget,
          notes: this.notes,
        }),
      landed: () => table.outcome ?? rememberDaily(context.profile, table.state),
      askToLeave: () => {
        if (puzzle.type !== "daily" || !puzzle.isFirstTry || table.state.throws.length === 0)
          return this.leave();
        const { dailies } = this;
        this.askToLeave(
          `Leave ${dailies.nameOf(puzzle.date).toLowerCase()}?`,
          `Your darts stay in the board, and you have ${dailies.timeLeftFor(puzzle.date)} to finish.`,
        );
      },
    });
  }

  private get puzzle(): Puzzle {
    const { puzzle } = this.table.setup;
    if (!puzzle) throw new RangeError("this game is not a puzzle");
    return puzzle;
  }

  private get dailies(): Dailies {
    return new Dailies(DAILY, this.context);
  }

  private get progress(): Progress {
    return this.context.profile.read(PROGRESS);
  }

  private get notes(): string[] {
    const { puzzle, progress } = this;
    const goal = goalOf(this.table.setup);
    const rule = goal.type === "score" ? [] : [ruleOf(goal)];
    if (puzzle.type === "ladder") {
      const stars = progress.stars[puzzle.number];
      const { lesson } = itemAt(RUNGS, puzzle.number - 1);
      return [...(lesson ? [lesson] : rule), ...(stars ? [`${dim("So far")} ${starsText(stars)}`] : [])];
    }
    const streak = dim(`Streak: ${counted(this.dailies.streak, "day")}`);
    const { lapse } = this.table;
    if (lapse) return [...rule, lapse, streak];
    if (puzzle.isFirstTry) return [...rule, "Your first try counts, and has no undo. Plan it all.", streak];
    const first = progress.dailies[puzzle.date];
    const counts = first ? ` Your first try made ${first.points}. ${starsText(starsFor(first))}` : "";
    return [...rule, `This is practice.${counts}`, streak];
  }

  /** No dart is thrown in the belief that it counts, if another window has played or the day has closed. */
  private restartsIfOvertaken(): boolean {
    const { table, puzzle } = this;
    const { lapse } = table;
    if (puzzle.type !== "daily" || !lapse || table.outcome) return false;
    this.beginWith(...dailyStart(this.context, puzzle.date));
    const news = isFirstTry(table.setup)
      ? "Another window has thrown, and your try goes on from there."
      : lapse;
    tell(this.stage, this.dailies.nameOf(puzzle.date), [news]);
    return true;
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
