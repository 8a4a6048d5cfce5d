// The files in fixtures/format-1 were written by the program, and must open in every later release. Never edit them.
import { join } from "node:path";
import { GAMES } from "../../src/cli/games";
import { listReplays, listSaves } from "../../src/storage/folders";
import { readScores } from "../../src/storage/score-file";
import { SettingsFile } from "../../src/storage/settings";
import { openReplay } from "../../src/ui/menu/open-replay";
import { FIXTURES } from "../support/folders";
import { catalogAt, Player } from "../support/player";

const FOLDER = join(FIXTURES, "format-1");

test.each([
  ["hockey", { paused: true, seconds: 3.5, settings: { computer: { top: "pro" } } }],
  ["merchant", { port: "Calicut", cargo: { pepper: 3 } }],
])("a saved game of %s opens", (game, state) => {
  expect(new Player((context) => catalogAt(context).resume(listSaves(FOLDER, game)[0]!)).state).toMatchObject(
    state,
  );
});

test("there is a replay of every game", () => {
  expect(
    listReplays(FOLDER)
      .map((path) => openReplay(path, GAMES).gameModule.game.name)
      .sort(),
  ).toEqual(["darts", "hockey", "merchant"]);
});

test.each(listReplays(FOLDER))(
  "%s plays to its end, and verifies unless the rules' version has been raised",
  (path) => {
    expect(new Player((context) => catalogAt(context).watch(path)).does("wait 600s").state.over).toBe(true);
    const { gameModule, replay } = openReplay(path, GAMES);
    if (replay.record.rulesVersion === gameModule.game.rulesVersion(replay.record.setup))
      expect(gameModule.report(replay.verify()).over).toBe(true);
    else expect(() => replay.verify()).toThrow("other rules");
  },
);

test.each(GAMES)("the top ten of $title opens", ({ leaderboard }) => {
  expect(readScores(FOLDER, leaderboard)).toMatchObject({ leagues: [[{ name: "Zoë, 龍" }]], problems: [] });
});

test("the settings open", () => {
  expect(new SettingsFile(FOLDER)).toMatchObject({
    problem: null,
    current: { theme: "contrast", keys: { "top up": "z" } },
  });
});
