import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../src/cli/games";
import { hockeyModule } from "../../src/games/hockey/module";
import { FIXTURES } from "../support/folders";
import { listReplays, listSaves, openReplay, readSave } from "../support/on-disk";

const FORMAT_1 = join(FIXTURES, "format-1");
const OLD_MATCH = listReplays(FORMAT_1).find((path) => path.includes("hockey-"))!;

test("a setup that names no rule set is classic", () => {
  const { state, record } = readSave(listSaves(FORMAT_1, "hockey")[0]!, hockeyModule).snapshot;
  expect([state.setup.rules, record.setup.rules]).toEqual(["classic", "classic"]);
  expect(listReplays(FORMAT_1).map((path) => openReplay(path, GAMES).replay.record.setup.rules)).toEqual(
    Array(3).fill("classic"),
  );
});

test("after a scene gains a field, an old replay verifies if the field is migrated, and only then", () => {
  const { game, migrations } = hockeyModule;
  const camera = { ...game.camera, scene: (state: any) => ({ ...game.camera.scene(state), weather: 0 }) };
  const grown = { ...hockeyModule, game: { ...game, camera } };
  const migrating = {
    ...grown,
    migrations: { ...migrations, scene: (scene: any) => ({ weather: 0, ...migrations.scene(scene) }) },
  };
  expect(() => openReplay(OLD_MATCH, [grown]).replay.verify()).toThrow("does not verify");
  expect(openReplay(OLD_MATCH, [migrating]).replay.verify()).toMatchObject({ phase: { type: "over" } });
});

test.each(listReplays(FORMAT_1))("migrating twice changes nothing more: %s", (path) => {
  const { setup, scene } = openReplay(path, GAMES).gameModule.migrations;
  const once = setup({ ...JSON.parse(readFileSync(path, "utf8")).setup, rules: "deluxe" });
  const shown: any = openReplay(path, GAMES).replay.scene(0);
  expect([once.rules, setup(once), scene(shown)]).toEqual(["deluxe", once, shown]);
});
