import type { Command } from "commander";
import { tolerate } from "../engine/refusal";
import { quote } from "../engine/words";
import { readScores, type Scores } from "../storage/score-file";
import { print, warn } from "../terminal/process";
import type { Attraction } from "../ui/attraction";
import { tableLines } from "../ui/top-ten";
import { ATTRACTIONS } from "./attractions";
import { savesFolderOf, type CommonFlags } from "./flags";

export async function runScores(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<CommonFlags>();
  const [wanted] = command.args;
  const chosen = ATTRACTIONS.filter(({ game }) => wanted === undefined || game.name === wanted.toLowerCase());
  if (chosen.length === 0) {
    command.error(
      `error: there is no game ${quote(wanted ?? "")}. The games are ${ATTRACTIONS.map(({ game }) => game.name).join(", ")}.`,
    );
  }

  let exitCode = 0;
  for (const [index, attraction] of chosen.entries()) {
    const scores = tolerate(() => readScores(savesFolderOf(flags), attraction.table), warn);
    if (!scores) exitCode = 1;
    else
      await print(
        flags.json ? jsonOf(attraction, scores) : `${index > 0 ? "\n" : ""}${textOf(attraction, scores)}`,
      );
    scores?.problems.forEach(warn);
  }
  return exitCode;
}

function textOf({ title, table }: Attraction, { leagues }: Scores): string {
  const tables = leagues.map((league) => tableLines(table, league).join("\n"));
  return `${title}\n${tables.length > 0 ? tables.join("\n\n") : "No scores yet."}`;
}

function jsonOf({ game, table }: Attraction, { leagues }: Scores): string {
  const scores = leagues.flatMap((league) =>
    league.map(({ figures, name, date, settings, replay }, index) => ({
      rank: index + 1,
      ...Object.fromEntries(table.columns.map((column, at) => [column.name, figures[at] ?? null])),
      ...{ name, date, settings, replay },
    })),
  );
  return JSON.stringify({ game: game.name, over: true, scores });
}
