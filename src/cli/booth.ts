import { freshBoard } from "../games/darts/boards";
import { dartsModule } from "../games/darts/module";
import type { Board, Setup } from "../games/darts/rules/setup";
import { BoothPage } from "../games/darts/screens/booth-page";
import { openDaily, openLadder } from "../games/darts/screens/puzzle-page";
import type { CommonFlags, PuzzleChoice } from "./flags";
import { runPages, savedGameFor } from "./pages";

/** Without a board, each game has a new one. */
export function runBooth(
  flags: CommonFlags,
  board: Board | null,
  choices: Omit<Setup, "board" | "rules">,
): Promise<number> {
  return runPages(
    flags,
    [dartsModule],
    (context) =>
      new BoothPage(context, { ...choices, rules: context.rules }, board ? () => board : freshBoard),
  );
}

export function runPuzzle(flags: CommonFlags, choice: PuzzleChoice | true): Promise<number> {
  return runPages(flags, [dartsModule], (context) =>
    typeof choice === "string"
      ? openDaily(context, choice === "daily" ? undefined : choice)
      : openLadder(context, choice === true ? undefined : choice),
  );
}

export function runSavedBooth(flags: CommonFlags, file: string | true): Promise<number> {
  const saved = savedGameFor(flags, dartsModule, file);
  return runPages(flags, [dartsModule], (context) => dartsModule.resume(context, saved));
}
