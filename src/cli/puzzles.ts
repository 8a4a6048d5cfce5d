// A puzzle's board and its answer, as text.
import { utcToday } from "../engine/calendar";
import { Refusal } from "../engine/refusal";
import { ruleOf } from "../games/darts/goal-words";
import { nextUnder, PROGRESS } from "../games/darts/progress/chapter";
import { DAILY } from "../games/darts/progress/daily";
import { dailySetup, isDailyInBook, ladderSetup } from "../games/darts/puzzles";
import { goalFields } from "../games/darts/report";
import { solutionOf } from "../games/darts/results";
import { makeBoard } from "../games/darts/rules/parsing/board-file";
import { goalOf, type Setup } from "../games/darts/rules/setup";
import { Backlog } from "../storage/disk/backlog";
import { LOCAL_DISK } from "../storage/disk/local-disk";
import { Dailies } from "../table/dailies";
import { counted } from "../engine/words";
import { print, write } from "../terminal/process";
import { scriptClock } from "../terminal/system-clock";
import { savesFolderOf, type CommonFlags, type PuzzleChoice } from "./flags";
import { profileFor } from "./storing";

function setupFor({ date, rules = "deluxe" }: CommonFlags, choice: PuzzleChoice): Setup {
  if (typeof choice === "number") return ladderSetup(choice, rules);
  const day = choice === "daily" ? utcToday(scriptClock(date)) : choice;
  return dailySetup(day, false, isDailyInBook(day, rules));
}

export function printPuzzleBoard(flags: CommonFlags, choice: PuzzleChoice): Promise<void> {
  const { board, darts } = setupFor(flags, choice);
  return write(`# ${board.name}. Play it with --darts ${darts}\n${makeBoard(board.circles)}`);
}

export async function printAnswer(flags: CommonFlags, choice: PuzzleChoice | true): Promise<number> {
  const { rules = "deluxe" } = flags;
  const profile = profileFor(flags, new Backlog(scriptClock(flags.date)));
  const setup = setupFor(flags, choice === true ? nextUnder(profile.read(PROGRESS), rules) : choice);
  const { puzzle, board, darts, players } = setup;
  if (
    puzzle?.type === "daily" &&
    new Dailies(DAILY, { disk: LOCAL_DISK, profile, rules, folder: savesFolderOf(flags) }).counts(puzzle.date)
  )
    throw new Refusal(
      `the daily of ${puzzle.date} still counts for you, so play it first: carnival darts --puzzle ${puzzle.date}`,
    );

  const goal = goalOf(setup);
  const { best, throws: line, exact } = solutionOf(setup);
  const [throws = [], replies] = Array.from({ length: players }, (_, turn) =>
    line.filter((_, dart) => dart % players === turn),
  );
  const dartLines = throws.map(({ x, y }, dart) => {
    const reply = replies?.[dart];
    return `${x} ${y}${reply ? `, answered by ${reply.x} ${reply.y}` : ""}`;
  });
  await print(
    flags.json
      ? JSON.stringify({
          game: "darts",
          over: true,
          puzzle,
          ...goalFields(goal),
          best,
          darts,
          throws,
          replies,
          exact,
        })
      : [
          `${board.name}. ${ruleOf(goal)}`,
          `Best score with ${counted(darts, "dart")}: ${best}`,
          ...dartLines,
        ].join("\n"),
  );
  return 0;
}
