import { utcToday } from "../../../../engine/calendar";
import type { Point } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import { solid, type Shape } from "../../../../graphics/drawing";
import { dotArt } from "../../../../graphics/shapes";
import type { Area } from "../../../../graphics/viewport";
import { Dailies } from "../../../../table/dailies";
import type { Table } from "../../../../table/table";
import type { Size } from "../../../../terminal/events";
import { Decor } from "../../../../ui/render/decor";
import { banner, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, problemLine, wrap } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Context } from "../../../../ui/stage/game-module";
import type { Page } from "../../../../ui/stage/page";
import { COPY_KEY, copyLine } from "../../../../ui/widgets/dialogs";
import { ask, problemsAction } from "../../../../ui/widgets/questions";
import {
  MOST_STARS,
  PROGRESS,
  STAR_SHORTFALLS,
  starsFor,
  type Progress,
  type Result,
} from "../../progress/chapter";
import { DAILY } from "../../progress/daily";
import { mostStarsToday, resultOf } from "../../progress/remember";
import { shareLine, starsTally } from "../../progress/report";
import { possibleText } from "../../results";
import type { Darts } from "../../rules/game";
import { LADDER, type Puzzle } from "../../rules/setup";
import { ResultBoard } from "./result-board";

/** Dots, in half blocks. A polygon this small would not come out even. */
const STAR = "...#... ..###.. ####### .#####. ..###.. .##.##. .#...#.";
const PITCH = 8;
const STAR_ROWS = 4;
const [EARNED, MISSING] = [solid("accent", 1, "*"), { ...solid("grayShade", 1, "."), mono: "░" }];

/** Three stars at the top left of an area, of which the first are lit. */
function bigStars(earned: number, { left, top }: Area): Shape[] {
  return Array.from({ length: MOST_STARS }, (_, index) =>
    dotArt(STAR, { "#": index < earned ? EARNED : MISSING }, { x: left + index * PITCH, y: 2 * top }, 1),
  );
}

export const STARS_RULE = `The best score is three stars. Within ${STAR_SHORTFALLS[1]} of it is two, and within ${STAR_SHORTFALLS[0]} is one.`;
const VERDICTS = ["Not yet", "Getting there", "So close", "Solved!"];

interface Exits {
  /** With some darts already in the board. */
  retry(kept: readonly Point[]): void;
  climb(number: number): void;
  leave(): void;
}

/** The stars that a puzzle earned, beside its board. */
export class PuzzleResultPage implements Page {
  readonly name = "result";
  readonly about = [STARS_RULE];
  private readonly decor = new Decor();
  private readonly board: ResultBoard;
  private readonly result: Result;
  private readonly stars: number;

  constructor(
    private readonly context: Context,
    private readonly table: Table<Darts>,
    private readonly puzzle: Puzzle,
    private readonly exits: Exits,
  ) {
    this.board = new ResultBoard(table.state);
    this.result = resultOf(table.state);
    const most = puzzle.type === "ladder" ? mostStarsToday(context.profile, puzzle.number) : MOST_STARS;
    this.stars = Math.min(starsFor(this.result), most);
  }

  picture(size: Size): Picture {
    const picture = this.board.picture(size);
    const side = this.board.view.sideArea(size);
    const lines = [
      bold(VERDICTS[starsFor(this.result)] ?? ""),
      bold(accent(possibleText(this.table.setup, this.result.points) ?? "")),
      ...this.notes.flatMap((note) => ["", ...wrap(note, side.width - 1)]),
    ];
    const [problem] = this.problems;
    const foot = problemLine(problem, size.columns) || this.share;
    picture.panels.push(
      { ...side, top: side.top + STAR_ROWS + 1, height: lines.length, lines },
      ...(foot ? [{ ...banner(size, size.rows - 2, [foot]), selectable: !problem }] : []),
    );
    return { ...picture, decor: this.decor.get(size, [], () => ({ backdrop: bigStars(this.stars, side) })) };
  }

  actions(): Action[] {
    const { exits, puzzle, share, isSolved } = this;
    const { stage } = this.context;
    const isLadder = puzzle.type === "ladder";
    const onward: Action = {
      keys: isSolved ? ["enter", "n"] : ["n"],
      label: "next puzzle",
      when: isLadder,
      run: () => exits.climb(isLadder && puzzle.number < LADDER.max ? puzzle.number + 1 : this.progress.next),
    };
    const retrying: Action[] = [
      {
        keys: isSolved ? ["r"] : ["r", "enter"],
        label: isLadder ? "again" : "again, as practice",
        run: () => exits.retry([]),
      },
      {
        keys: ["u", "backspace"],
        label: "undo",
        inFooter: isLadder && !isSolved,
        run: () => exits.retry(this.table.state.throws.slice(0, -1)),
      },
      { ...this.board.action, inFooter: !isSolved, run: () => this.showHow() },
    ];
    return [
      {
        keys: [COPY_KEY],
        label: "copy the line",
        when: share !== null,
        run: () => copyLine(stage, share ?? ""),
      },
      ...(isSolved ? [onward, ...retrying] : [...retrying, onward]),
      problemsAction(stage, this.problems),
      wayOut("leave", exits.leave),
    ];
  }

  private showHow(): void {
    const { puzzle, progress } = this;
    const { stage, profile } = this.context;
    const isAtStake =
      puzzle.type === "ladder" &&
      progress.stars[puzzle.number] !== MOST_STARS &&
      mostStarsToday(profile, puzzle.number) === MOST_STARS;
    if (!isAtStake) return this.board.toggle();
    const show = (): void => {
      profile.add(PROGRESS, { type: "shown", number: puzzle.number, date: utcToday(profile.clock) });
      this.board.toggle();
    };
    ask(stage, "Show the answer?", "This puzzle's third star will then wait until tomorrow.", [
      { keys: ["y", ...this.board.action.keys], label: "show it", run: show },
      { keys: ["n", "q"], label: "keep trying" },
    ]);
  }

  private get progress(): Progress {
    return this.context.profile.read(PROGRESS);
  }

  private get isSolved(): boolean {
    return this.result.points === this.result.best;
  }

  private get problems(): string[] {
    const { profile, backlog } = this.context;
    return [...profile.problems, ...backlog.problems];
  }

  private get share(): string | null {
    const { puzzle, context } = this;
    return puzzle.type === "daily"
      ? shareLine(context.profile, puzzle.date, context.stage.look.unicode)
      : null;
  }

  private get notes(): string[] {
    const { puzzle, progress } = this;
    if (puzzle.type === "ladder") {
      const isHeldBack = this.isSolved && this.stars < MOST_STARS;
      const isTop = this.isSolved && puzzle.number === LADDER.max;
      return [
        ...(isHeldBack ? ["You were shown how, so the third star is for another day."] : []),
        ...(isTop ? ["That is the top of the ladder. The daily has a new puzzle every day."] : []),
        dim(starsTally(progress)),
      ];
    }
    const dailies = new Dailies(DAILY, this.context);
    const open = [dailies.yesterday, dailies.today].filter((date) => dailies.counts(date));
    return [
      puzzle.isFirstTry && !this.table.lapse
        ? `Streak: ${counted(dailies.streak, "day")}`
        : "That was practice.",
      ...(open.includes(dailies.today) ? [] : [dim(`The ${dailies.nextIn}.`)]),
      ...open.map((date) => dim(`${dailies.nameOf(date)} is still open.`)),
    ];
  }
}
