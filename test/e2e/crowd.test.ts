import { spawn } from "node:child_process";
import { once } from "node:events";
import { storedHockey } from "../../src/games/hockey/stored";
import { carnival, CARNIVAL, environmentIn } from "../support/command";
import { tempFolder } from "../support/folders";
import { listSaves, readSave, readScores } from "../support/on-disk";

/** Starts a scripted game, and resolves once it has answered `state`. */
async function readyGame(folder: string, command: string, script: string) {
  const child = spawn(CARNIVAL[0]!, [CARNIVAL[1]!, ...command.split(" "), "--json", "--saves", folder], {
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
      readyGame(folder, `hockey --level medium --seed 1 --goals ${count}`, "t press left"),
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
  const [matches, puzzles] = await Promise.all([
    Promise.all(Array.from({ length: 15 }, () => readyGame(folder, "hockey --circuit", "enter press left"))),
    Promise.all(
      [1, 2, 3, 7, 8].map((number) => readyGame(folder, `darts --puzzle ${number}`, "tab space tab space")),
    ),
  ]);
  const exits = [...matches, ...puzzles].map((game) => once(game, "exit"));
  for (const game of matches) game.stdin.end("wait 130s");
  for (const game of puzzles) game.stdin.end("tab space wait 2s");
  await Promise.all(exits);
  const { hockey, darts, prizes } = carnival(`profile --json --saves ${folder}`).json()[0];
  expect(hockey.circuit.rivals[0].played).toBe(15);
  expect(darts.puzzles.stars).toBe(15);
  expect(prizes).toHaveProperty("lollipop");
});

test("kill -9 in the middle of saving leaves a save that opens", async () => {
  for (let delay = 0; delay < Number(process.env.KILLS ?? 4); delay++) {
    const folder = tempFolder();
    const game = await readyGame(folder, "hockey", "t wait 2s ctrl+s");
    game.stdin.write("ctrl+s ".repeat(50_000));
    setTimeout(() => game.kill("SIGKILL"), 20 + 3 * delay);
    await once(game, "exit");
    expect(listSaves(folder).map((path) => readSave(path, storedHockey).snapshot.record.ticks)).toEqual([
      120,
    ]);
  }
});

test("kill -9 during a daily's first try leaves the profile whole, and the try to go on with", async () => {
  for (let delay = 0; delay < Number(process.env.KILLS ?? 4) / 2; delay++) {
    const [folder, daily] = [tempFolder(), "merchant --daily --date 2027-03-01"];
    const game = await readyGame(folder, daily, "enter tab enter until page = port wait 1s . wait 1s 1");
    game.stdin.write(". wait 1s 1 ".repeat(100));
    setTimeout(() => game.kill("SIGKILL"), 5 + 7 * delay);
    await once(game, "exit");
    const { code, err, json } = carnival(`${daily} --json --saves ${folder}`, "enter");
    expect([code, err]).toEqual([0, ""]);
    expect(json()[0].day).toBeGreaterThan(0);
  }
});
