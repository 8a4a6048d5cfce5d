import { LOCAL_DISK } from "../../src/storage/disk/local-disk";
import { SettingsFile } from "../../src/ui/stage/settings";
import { tempFolder } from "../support/folders";
import { listSaves } from "../support/on-disk";
import { atBooth, atHockey, atMenu } from "../support/player";

const MENU = "Welcome to the Carnival";

test.each([
  ["enter", "hockey", "t q q"],
  ["down enter", "darts", "q"],
  ["click 10 16", "merchant", "enter q y q"],
])("%s opens %s, and leaving it returns to the menu", (keys, game, leave) => {
  const player = atMenu().does(keys);
  expect(player.state.game).toBe(game);
  expect(player.does(leave).screen).toContain(MENU);
  expect(player.frontend.ending).toBeNull();
  expect(player.does("q").frontend.ending).toBe("left");
});

test("a game to continue is offered only if there is one, and can be deleted after asking", () => {
  const player = atMenu();
  expect(player.screen).not.toContain("Continue");
  const { seconds } = player.does("1 t wait 3s q").state;
  expect(player.does("q 7").state).toMatchObject({ game: "hockey", paused: true, seconds });
  expect(player.does("q q 8").screen).toMatch(/Hockey +Top v Bottom +\d-\d, on Easy/);
  expect(listSaves(player.does("d n").folder)).toHaveLength(1);
  expect(player.does("d q").screen).toMatch(/^(?!.*Delete this).*Saved games/s);
  expect(listSaves(player.does("d y").folder)).toEqual([]);
});

test("high scores and the list of replays both lead to a replay", () => {
  const { folder } = atBooth().does("space space space");
  expect(atMenu({ folder }).does("4 tab enter").state).toMatchObject({ game: "darts", replay: true });
  expect(atMenu({ folder }).does("5").screen).toMatch(/Darts, Circle1.dat +You +-?\d+ point/);
  expect(atMenu({ folder }).does("5 enter").state).toMatchObject({ game: "darts", replay: true });
});

test("a damaged file gets a message, and the menu goes on", () => {
  const folder = tempFolder({ "unfinished/hockey-x.json": "{" });
  const player = atMenu({ folder }).does("7");
  expect(player.screen).toMatch(/hockey-x.json[^]*JSON/);
  expect(player.does("enter q").frontend.ending).toBe("left");
});

test("settings are kept", () => {
  const settings = tempFolder();
  atMenu({ settings }).does("6 enter down enter down enter");
  expect(new SettingsFile(LOCAL_DISK, settings).current).toMatchObject({
    theme: "contrast",
    ascii: true,
    calm: true,
  });
});

test.each([
  "",
  "1",
  "1 k",
  "1 t",
  "1 t q",
  "2",
  "2 space space space wait 2s",
  "3",
  "3 enter",
  "3 enter l",
  "3 enter tab enter wait 4s",
  "4",
  "5",
  "6",
])("the screen after %j shows its keys, and ? gives help that fits", (keys) => {
  const player = atMenu().does(keys);
  expect(player.stage.text()[23]).toContain("? help");
  expect(player.does("?").screen).toMatch(/\+- Help -[^]*any key closes this/);
});

test("a hint can be clicked", () => {
  const player = atHockey();
  expect(player.does(`click ${player.stage.text()[23]!.indexOf("start")} 24`).state.phase).toBe("countdown");
});
