import type { Command } from "commander";
import { tolerate } from "../engine/refusal";
import { quote } from "../engine/words";
import { readScores, type Scores } from "../storage/score-file";
import { print, warn } from "../terminal/process";
import type { GameModule } from "../ui/game-module";
import { leaderboardLines } from "../ui/top-ten";
import { savesFolderOf, type CommonFlags } from "./flags";
import { GAMES } from "./games";

export async function runScores(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<CommonFlags>();
  const [wanted] = command.args;
  const chosen = GAMES.filter(({ game }) => wanted === undefined || game.name === wanted.toLowerCase());
  if (chosen.length === 0) {
    command.error(
      `error: there is no game ${quote(wanted ?? "")}. The games are ${GAMES.map(({ game }) => game.name).join(", ")}.`,
    );
  }

  let exitCode = 0;
  for (const [index, gameModule] of chosen.entries()) {
    const scores = tolerate(() => readScores(savesFolderOf(flags), gameModule.leaderboard), warn);
    if (!scores) exitCode = 1;
    else
      await print(
        flags.json ? jsonOf(gameModule, scores) : `${index > 0 ? "\n" : ""}${textOf(gameModule, scores)}`,
      );
    scores?.problems.forEach(warn);
  }
  return exitCode;
}

function textOf({ title, leaderboard }: GameModule, { leagues }: Scores): string {
  const leaderboards = leagues.map((league) => leaderboardLines(leaderboard, league).join("\n"));
  return `${title}\n${leaderboards.length > 0 ? leaderboards.join("\n\n") : "No scores yet."}`;
}

function jsonOf({ game, leaderboard }: GameModule, { leagues }: Scores): string {
  const scores = leagues.flatMap((league) =>
    league.map(({ figures, name, date, settings, replay }, index) => ({
      rank: index + 1,
      ...Object.fromEntries(leaderboard.columns.map((column, at) => [column.name, figures[at] ?? null])),
      ...{ name, date, settings, replay },
    })),
  );
  return JSON.stringify({ game: game.name, over: true, scores });
}
