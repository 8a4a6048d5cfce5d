import { GAMES } from "../../src/cli/games";
import { dailySetup } from "../../src/games/darts/puzzles";
import { Catalog } from "../../src/menu/catalog";
import { MenuPage } from "../../src/menu/menu-page";
import { scriptClock } from "../../src/terminal/system-clock";
import { bestClicks } from "../games/darts/playing";
import { beaten } from "../games/hockey/playing";
import { carnival } from "../support/command";
import { tempFolder } from "../support/folders";
import { atMenu, Player } from "../support/player";

const [YESTERDAY, TODAY] = ["2027-01-03", "2027-01-04"];
const atFair = (folder?: string) => atMenu({ rules: "deluxe", folder, clock: scriptClock(new Date(TODAY)) });

test.each(["r enter", "enter r enter"])(
  "a newcomer who presses %s and moves is in a rally, and was asked nothing",
  (keys) => {
    expect(atFair().does(`${keys} left wait 1600ms`).state).toMatchObject({
      game: "hockey",
      phase: "play",
      paused: false,
    });
  },
);

test("the next rival, the next puzzle and both dailies are one key away", () => {
  const folder = beaten(3);
  expect(atFair(folder).screen).toMatch(/r Hockey with Vera +3 of 24 stars/);
  expect(atFair(folder).does("r").screen).toContain("Vera the knife thrower");
  expect(atFair().does("l").state.puzzle).toEqual({ type: "ladder", number: 1 });
  expect(atFair().does("d").state.puzzle).toEqual({
    type: "daily",
    date: TODAY,
    isFirstTry: true,
  });
  expect(atFair().does("m").screen).toMatch(/>Today's voyage/);
});

test("they can also be reached by the arrows, and by a click", () => {
  expect(atFair().does("right down down enter").state.game).toBe("darts");
  expect(atFair().does("click 40 18").state.game).toBe("merchant");
  expect(atMenu({ rules: "deluxe-2" }).does("click 40 17").state.game).toBe("merchant");
  expect(atFair().does("right click 10 15").state.game).toBe("darts");
});

test("the streak grows as soon as today's puzzle is over", () => {
  const dailies = { [YESTERDAY]: { points: 20, best: 27 } };
  const profile = { format: "carnival profile", version: 1, darts: { dailies } };
  const player = atFair(tempFolder({ "profile.json": JSON.stringify(profile) }));
  expect(player.screen).toMatch(/Today's puzzle +Waiting, streak 1/);
  player.does(`d ${bestClicks(dailySetup(TODAY, true)).join(" ")} q`);
  expect(player.screen).toMatch(/Today's puzzle +\*\*\*, streak 2/);
});

describe("the day's line", () => {
  const others = {
    hockey: { dailies: { [TODAY]: { id: "hockey-20270104-000000-aaaaa", stars: [2, 1, 0, 3, 3] } } },
    merchant: {
      dailies: {
        [TODAY]: { id: "merchant-20270104-000000-aaaaa", result: { ending: "retired", fortune: 41_200 } },
      },
    },
  };
  const having = (chapters: object) =>
    tempFolder({ "profile.json": JSON.stringify({ format: "carnival profile", version: 2, ...chapters }) });

  test("is offered as the third daily ends, and can be copied", () => {
    const player = atFair(having(others));
    expect(player.screen).not.toContain("all of the dailies");
    player.does(`d ${bestClicks(dailySetup(TODAY, true)).join(" ")} q`);
    expect(player.screen).toMatch(/That is all of the dailies.*\n.*s share/);
    const line = `Carnival ${TODAY}: hockey 9/15 | darts *** | voyage 41,200`;
    expect(player.does("s").screen).toContain(line);
    const copy = jest.spyOn(player.stage, "copy");
    player.does("y");
    expect(copy).toHaveBeenCalledWith(line);
    expect(player.does("wait 5s p").screen).not.toContain("all of the dailies");
    player.does("q");
    expect(player.does("wait 9s 4 q").screen).not.toContain("all of the dailies");
    player.stage.settings.change({ unicode: true });
    expect(player.does("4 q").screen).not.toContain("all of the dailies");
  });

  test("needs two of them, lasts through the next day, and is not in deluxe-2", () => {
    const shareOn = (date: string, chapters: object, flags = "") =>
      carnival(`profile --json --saves ${having(chapters)} --date ${date} ${flags}`).json()[0].share;
    expect([
      shareOn("2027-01-05", others),
      shareOn("2027-01-06", others),
      shareOn(TODAY, { hockey: others.hockey }),
      shareOn(TODAY, others, "--rules deluxe-2"),
    ]).toEqual([`Carnival ${TODAY}: hockey 9/15 · voyage 41,200`, undefined, undefined, undefined]);
    expect(atFair().does("s").state.page).toBe("menu");
  });
});

test("the game that was left is one key away, and the numbers keep their meaning", () => {
  const player = atFair();
  const { seconds } = player.does("r enter left wait 3s q").state;
  expect(player.does("q").screen).toMatch(/c Continue +Hockey, circuit[^]*7 Continue[^]*8 Saved games/);
  expect(player.does("c").state).toMatchObject({ game: "hockey", paused: true, seconds });
});

test("it rests when left alone, and classic has none of it", () => {
  expect(atFair().frontend.clock.idle).toBe(true);
  expect(atMenu().does("r l d m p right enter").state).toMatchObject({ game: "hockey", phase: "welcome" });
});

test("a fourth game is number 9, and moves no other number", () => {
  const games = [...GAMES, { ...GAMES[2]!, title: "High striker" }];
  const [classic, deluxe] = (["classic", "deluxe"] as const).map(
    (rules) => new Player((context) => new MenuPage(new Catalog(context, games)), { rules }),
  );
  expect(classic!.screen).toEqual(atMenu().screen);
  expect(deluxe!.screen).toMatch(/4 High scores[^]*6 Settings.*\n.*9 High striker/);
  expect(deluxe!.does("9").state.game).toBe("merchant");
});

test("today's voyage, once left, says that it still counts", () => {
  const player = atFair().does("m enter wait 2s q y q m");
  expect(player.screen).toMatch(/unfinished, and still counts[^]*Press Enter to continue/);
  expect(player.screen).not.toContain("practice");
  expect(player.does("enter").state.day).toBeGreaterThan(0);
});
