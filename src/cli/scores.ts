import type { Command } from "commander";
import { folded, plain, quote } from "../engine/words";
import { ONE_PLACE_ADVICE } from "../storage/disk/folders";
import { LOCAL_DISK } from "../storage/disk/local-disk";
import type { Entry } from "../storage/scores/leaderboard";
import type { Scores } from "../storage/scores/score-file";
import { problemsOf, readScores, type CurrentScores } from "../storage/scores/scores";
import { STANDARD_SIZE } from "../terminal/events";
import { print, warn } from "../terminal/process";
import type { GameModule } from "../ui/stage/game-module";
import { printedLines } from "../ui/widgets/top-ten";
import { savesFolderOf, type CommonFlags } from "./flags";
import { GAMES } from "./games";

export async function runScores(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<CommonFlags & { like?: string }>();
  const [wanted] = command.args;
  const chosen = GAMES.filter(({ game }) => wanted === undefined || game.name === wanted.toLowerCase());
  if (chosen.length === 0) {
    command.error(
      `error: there is no game ${quote(wanted ?? "")}. The games are ${GAMES.map(({ game }) => game.name).join(", ")}.`,
    );
  }

  const folder = savesFolderOf(flags);
  const results = chosen.map((gameModule) => ({
    gameModule,
    scores: narrowedTo(flags.like, readScores(LOCAL_DISK, folder, gameModule.leaderboard)),
  }));
  const readable = results.filter(({ scores }) => scores.unreadable === null);
  for (const [index, { gameModule, scores }] of readable.entries())
    await print(
      flags.json ? jsonOf(gameModule, scores) : `${index > 0 ? "\n" : ""}${textOf(gameModule, scores)}`,
    );
  if (!flags.json && readable.some(({ scores }) => scores.narrowed.length === 0))
    await print(`\nLooked in ${plain(folder)}\n${ONE_PLACE_ADVICE}`);
  results.flatMap(({ scores }) => problemsOf(scores)).forEach(warn);
  return readable.length === results.length ? 0 : 1;
}

function narrowedTo(like: string | undefined, scores: CurrentScores): CurrentScores {
  if (like === undefined) return scores;
  // A number belongs to the word before it, as in "goals 7".
  const termsOf = (text: string): string[] =>
    folded(text)
      .replace(/\s+(?=\d)/g, "=")
      .split(/[\s,/]+/)
      .filter(Boolean);
  const isLike = ([best]: Entry[]): boolean =>
    termsOf(like).every((term) => termsOf(best?.settings ?? "").includes(term));
  return { ...scores, leagues: scores.narrowed.filter(isLike) };
}

function textOf({ title, leaderboard }: GameModule, { leagues, narrowed }: Scores): string {
  const none = narrowed.length > 0 ? "None at such settings." : "No scores yet.";
  const leaderboards = leagues.map((league) =>
    printedLines(leaderboard, league, STANDARD_SIZE.columns).join("\n"),
  );
  return `${title}\n${leaderboards.length > 0 ? leaderboards.join("\n\n") : none}`;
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
