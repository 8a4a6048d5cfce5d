import { utcToday } from "../../../../engine/calendar";
import { itemAt, type Point } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import { solid, type Shape } from "../../../../graphics/drawing";
import { dotArt } from "../../../../graphics/shapes";
import type { Area } from "../../../../graphics/viewport";
import { Dailies } from "../../../../table/dailies";
import type { Table } from "../../../../table/table";
import type { Size } from "../../../../terminal/events";
import { Decor } from "../../../../ui/render/decor";
import { banner, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim, problemLine, starsText, tint, wrap } from "../../../../ui/render/text";
import { wayOut, type Action } from "../../../../ui/stage/actions";
import type { Context } from "../../../../ui/stage/game-module";
import type { Page } from "../../../../ui/stage/page";
import { COPY_KEY, copyLine } from "../../../../ui/widgets/dialogs";
import { ask, problemsAction } from "../../../../ui/widgets/questions";
import {
  MOST_STARS,
  nextUnder,
  PROGRESS,
  shortfallOf,
  STAR_SHORTFALLS,
  starsFor,
  type Progress,
  type Result,
} from "../../progress/chapter";
import { DAILY } from "../../progress/daily";
import { mostStarsToday, resultOf } from "../../progress/remember";
import { dailyRecord, shareLine, SQUARES, starsTally, type DailyRecord } from "../../progress/report";
import { possibleText } from "../../results";
import { RUNGS } from "../../rules/chapters/ladder";
import { dartsBeforeLast } from "../../rules/contest";
import type { Darts } from "../../rules/game";
import { goalOf, puzzlesUnder, type Puzzle } from "../../rules/setup";
import { starCues } from "../../sound";
import { faultText, standingText } from "../puzzle-lines";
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

export const STARS_RULE = `The goal is three stars. Within ${STAR_SHORTFALLS[1]} points of it is two, and within ${STAR_SHORTFALLS[0]} is one.`;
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
    context.stage.sound.play(...starCues(this.stars));
  }

  picture(size: Size): Picture {
    const picture = this.board.picture(size);
    const side = this.board.view.sideArea(size);
    const lines = [
      bold(this.board.showsAnswer ? "The answer" : (VERDICTS[starsFor(this.result)] ?? "")),
      this.scoreLine,
      ...this.notes.flatMap((note) => [
        "",
        ...note.split("\n").flatMap((line) => wrap(line, side.width - 1)),
      ]),
    ].slice(0, side.height - STAR_ROWS - 2);
    const [problem] = this.problems;
    const foot = problemLine(problem, size.columns) || (this.share && withPlainSquares(this.share));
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
      run: () =>
        exits.climb(
          isLadder && puzzle.number < this.top
            ? puzzle.number + 1
            : nextUnder(this.progress, this.context.rules),
        ),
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
        run: () => exits.retry(this.table.state.throws.slice(0, dartsBeforeLast(this.table.state))),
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
    return shortfallOf(this.result) === 0;
  }

  private get top(): number {
    return puzzlesUnder(this.context.rules);
  }

  private get scoreLine(): string {
    const { result, table, board } = this;
    if (board.showsAnswer) return standingText(board.shown, false);
    if (!Number.isFinite(shortfallOf(result))) return tint("bad", faultText(table.state));
    const hidesTarget = this.context.stage.settings.current.hidesTarget && !this.isSolved;
    const isPlain = !hidesTarget && ["score", "tether", "clear"].includes(goalOf(table.setup).type);
    return isPlain
      ? bold(accent(possibleText(table.setup, result.points) ?? ""))
      : standingText(table.state, hidesTarget);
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
      const isTop = this.isSolved && puzzle.number === this.top;
      const { point } = itemAt(RUNGS, puzzle.number - 1);
      return [
        ...(point && (this.isSolved || this.board.showsAnswer) ? [point] : []),
        ...(isHeldBack ? ["You were shown how, so the third star is for another day."] : []),
        ...(isTop ? ["That is the top of the ladder. The daily has a new puzzle every day."] : []),
        dim(starsTally(progress, this.context.rules)),
      ];
    }
    const dailies = new Dailies(DAILY, this.context);
    const open = [dailies.yesterday, dailies.today].filter((date) => dailies.counts(date));
    const counts = puzzle.isFirstTry && !this.table.lapse;
    const next =
      open.length > 0 ? open.map((date) => `${dailies.nameOf(date)} is open.`) : [`The ${dailies.nextIn}.`];
    return [
      [counts ? `Streak: ${counted(dailies.streak, "day")}` : "That was practice.", ...next.map(dim)].join(
        "\n",
      ),
      recordLines(dailyRecord(this.context.profile)).join("\n"),
    ];
  }
}

/** Many terminals have no font for the squares that are copied. */
function withPlainSquares(line: string): string {
  const plain = [tint("greenText", "■"), tint("yellow", "▣"), dim("□")];
  return SQUARES.unicode.reduce((text, square, index) => text.replaceAll(square, itemAt(plain, index)), line);
}

const LONGEST_BAR = 14;

function recordLines({ played, longestStreak, byStars }: DailyRecord): string[] {
  const bar = (days: number): string => "█".repeat(Math.ceil((LONGEST_BAR * days) / Math.max(1, ...byStars)));
  const spread = byStars.map(
    (days, stars) => `${starsText(stars)} ${tint("blue", bar(days))}${days > 0 ? " " : ""}${days}`,
  );
  return [`Played ${played}, best streak ${longestStreak}`, ...spread.reverse()];
}
