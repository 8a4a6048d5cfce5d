import { spawn } from "node:child_process";
import { once } from "node:events";
import { storedHockey } from "../../src/games/hockey/stored";
import { listSaves } from "../../src/storage/folders";
import { readSave } from "../../src/storage/saves";
import { readScores } from "../../src/storage/scores";
import { carnival, CARNIVAL, environmentIn } from "../support/command";
import { tempFolder } from "../support/folders";

/** Starts a scripted match, and resolves once it has answered `state`. */
async function readyMatch(folder: string, flags: string[], script: string) {
  const child = spawn(CARNIVAL[0]!, [CARNIVAL[1]!, "hockey", "--json", "--saves", folder, ...flags], {
    env: environmentIn(folder),
  });
  child.stdin.on("error", () => undefined).write(`${script} state\n`);
  await once(child.stdout, "data");
  return child;
}

test("twenty processes that win at once lose no entry that belongs in the top ten", async () => {
  const folder = tempFolder();
  const goals = Array.from({ length: 20 }, (_, index) => index + 1);
  const games = await Promise.all(
    goals.map((count) =>
      readyMatch(folder, ["--level", "medium", "--seed", "1", "--goals", String(count)], "t press left"),
    ),
  );
  const results = games.map(async (game) => JSON.parse(String((await once(game.stdout, "data"))[0])));
  for (const game of games) game.stdin.end("wait 125s");

  const best = (await Promise.all(results)).map(({ winner, goals }) => goals[winner]).sort((a, b) => b - a);
  expect(new Set(best).size).toBe(20);
  expect(readScores(folder, storedHockey.leaderboard).leagues[0]!.map(({ figures }) => figures[0])).toEqual(
    best.slice(0, 10),
  );
});

test("twenty processes that finish at once are each counted in the profile", async () => {
  const folder = tempFolder();
  const games = await Promise.all(
    Array.from({ length: 20 }, () => readyMatch(folder, ["--circuit"], "enter press left")),
  );
  const exits = games.map((game) => once(game, "exit"));
  for (const game of games) game.stdin.end("wait 130s");
  await Promise.all(exits);
  expect(carnival(`profile --json --saves ${folder}`).json()[0].hockey.circuit.rivals[0].played).toBe(20);
});

test("kill -9 in the middle of saving leaves a save that opens", async () => {
  for (let delay = 0; delay < Number(process.env.KILLS ?? 4); delay++) {
    const folder = tempFolder();
    const game = await readyMatch(folder, [], "t wait 2s ctrl+s");
    game.stdin.write("ctrl+s ".repeat(50_000));
    setTimeout(() => game.kill("SIGKILL"), 20 + 3 * delay);
    await once(game, "exit");
    expect(listSaves(folder).map((path) => readSave(path, storedHockey).snapshot.record.ticks)).toEqual([
      120,
    ]);
  }
});
