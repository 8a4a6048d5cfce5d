import { GAMES } from "../../src/cli/games";
import { InstantClock } from "../../src/engine/clock";
import { freshBoard } from "../../src/games/darts/boards";
import { dailySetup, ladderSetup } from "../../src/games/darts/puzzles";
import { contestAfter } from "../../src/games/darts/rules/game";
import { SOLO } from "../../src/games/darts/rules/setup";
import { solve } from "../../src/games/darts/rules/solver/solve";
import { dailySetup as trickSetup } from "../../src/games/hockey/progress/daily";
import { hockey } from "../../src/games/hockey/rules/game";
import { setupAgainst } from "../../src/games/hockey/rules/rivals";
import { TICKS_PER_DAY } from "../../src/games/merchant/rules/calendar";
import { termsOf } from "../../src/games/merchant/rules/setup";
import { shelvesOf } from "../../src/menu/shelves";
import { PRIZES } from "../../src/storage/profile/prizes";
import { widthOf } from "../../src/ui/render/text";
import { DELUXE } from "../../tools/hockey/series";
import { carnival } from "../support/command";
import { tempFolder } from "../support/folders";
import { atHockey, atMenu, type Player } from "../support/player";
import { servicesFor } from "../support/services";
import { atPuzzle, bestClicks } from "./darts/playing";
import { playsWell } from "./hockey/playing";
import { deluxe } from "./merchant/ship";
import { notingSpeaker } from "../support/speaker";

const ALL = shelvesOf(GAMES, "deluxe").flat();
const shelfOf = ({ context }: Player) => Object.keys(context.profile.read(PRIZES));

function wonBy(game: string, state: unknown): string[] {
  const { profile } = servicesFor(new InstantClock());
  const { prizes = [] } = GAMES.find((each) => each.game.name === game)!;
  return prizes.filter((prize) => prize.isWon(state, profile)).map(({ id }) => id);
}

test("each prize has its own id, a name, a picture of nine dots by ten, and a feat that fits any window", () => {
  expect(new Set(ALL.map(({ id }) => id)).size).toBe(28);
  for (const { id, name, art, feat } of ALL) {
    expect(name).toMatch(new RegExp(`^(an?|some) ${id}$`));
    expect(feat).toMatch(/^[A-Z].*\.$/);
    expect(art).toMatch(/^(\s+[.a-zA-Z]{9}){10}$/);
    expect(widthOf(feat)).toBeLessThanOrEqual(76);
  }
});

test("a prize is announced once, and then stands on the shelf and in the profile", () => {
  const player = playsWell(atHockey({}, { rules: "deluxe" }).does("r enter"));
  expect(player.does("space").screen).toContain("You win a goldfish");
  expect(playsWell(player.does("wait 20s r")).does("space").screen).not.toContain("goldfish");
  const { folder } = player;
  expect(atMenu({ folder, rules: "deluxe" }).does("p").screen).toMatch(/A goldfish . Air hockey . won on 20/);
  expect(carnival(`profile --saves ${folder}`).out).toMatch(/Prizes: \d of 28\n {2}A goldfish, on 20/);
  expect(carnival(`profile --json --saves ${folder}`).json()[0].prizes).toHaveProperty("goldfish");
});

test("the later prizes have a fourth shelf, which deluxe-2 neither shows nor counts", () => {
  expect(shelvesOf(GAMES, "deluxe").map(({ length }) => length)).toEqual([7, 7, 7, 7]);
  const [newest, earlier] = (["deluxe", "deluxe-2"] as const).map((rules) => atMenu({ rules }).does("p"));
  expect([newest!.screen, earlier!.screen]).toEqual(
    [/0 of 28 . v more below/, /0 of 21 *\n/].map((top) => expect.stringMatching(top)),
  );
  expect(newest!.does("down down down").screen).toMatch(/0 of 28 *\n[^]*A tin whistle . Air hockey/);
  expect(carnival("profile --rules deluxe-2 --saves here").out).toContain("Prizes: 0 of 21");
});

test("classic wins none", () => {
  const champion = { computer: { top: "champion", bottom: null } } as const;
  expect(shelfOf(playsWell(atHockey(champion).does("t")))).toEqual([]);
});

describe("hockey", () => {
  function match(setup: any, [bottom, top]: number[], stats: object = {}) {
    const start = hockey.start(setup, 1);
    const winner = bottom! > top! ? "bottom" : "top";
    const level = { level: "easy", rounds: [winner], goals: { top, bottom }, winner };
    return {
      ...start,
      phase: { type: "over" },
      hasMoved: { top: true, bottom: true },
      results: setup.level ? [level] : [level, level, level],
      stats: { ...start.stats, ...stats },
    };
  }
  const PIP = setupAgainst("pip");
  const CHAMPION = { ...DELUXE, computer: { top: "champion", bottom: null } };

  const shootOut = { top: [false], bottom: [true] };
  const tricks = (isFirstTry: boolean, stars: number[]) => ({
    ...match(trickSetup({ date: "2027-03-01", isFirstTry }, "deluxe"), [0, 1]),
    trickShots: { stars },
  });

  test.each([
    [["goldfish", "tin whistle"], { ...match(PIP, [3, 2]), shootOut }],
    [[], { ...match(PIP, [2, 3]), shootOut }],
    [["skittle"], tricks(true, [3, 3, 3, 2, 2])],
    [[], tricks(true, [3, 3, 2, 2, 2])],
    [[], tricks(false, [3, 3, 3, 3, 3])],
    [[], match(PIP, [6, 7], { longestRally: 20 })],
    [["goldfish"], match(PIP, [7, 1], { longestRally: 19, fastestShot: { bottom: 77, top: 99 } })],
    [["goldfish", "teddy bear"], match(PIP, [7, 0])],
    [["goldfish", "rubber duck"], match(PIP, [7, 1], { touches: { bottom: { cushion: 10 } } })],
    [["goldfish", "yo-yo"], match(PIP, [7, 1], { longestRally: 20 })],
    [["tin rocket"], match(PIP, [1, 7], { fastestShot: { bottom: 78 } })],
    [["goldfish", "magic hat"], match(setupAgainst("mirando"), [7, 6])],
    [["plush lion"], match(CHAMPION, [7, 6])],
    [[], match({ ...CHAMPION, goals: 1 }, [1, 0], { longestRally: 50, fastestShot: { bottom: 99 } })],
    [[], match(DELUXE, [7, 0], { longestRally: 50 })],
  ])("%j", (ids, state) => expect(wonBy("hockey", state)).toEqual(ids));
});

describe("darts", () => {
  const perfect = (setup: any) => ({
    ...contestAfter(setup.board.circles, solve(setup.board.circles, setup.darts).throws),
    setup,
  });
  const terms = { ...SOLO, rules: "deluxe" } as const;
  const booth = { ...terms, board: freshBoard(1, terms) };
  const thrown = (setup: any, ...darts: [string, number][]) => ({
    setup,
    throws: darts.map(([color, points], index) => ({
      hit: { color },
      points,
      player: (index % setup.players) + 1,
    })),
  });
  const against = (computer: string) => ({ ...booth, players: 2, computer });

  test.each([
    [["candyfloss"], perfect(dailySetup("2026-12-21", true))],
    [["candyfloss", "pinwheel"], perfect(dailySetup("2026-12-26", true))],
    [[], perfect(dailySetup("2026-12-21", false))],
    [[], perfect(dailySetup("2026-12-26", false))],
    [
      [],
      {
        ...perfect(dailySetup("2026-12-26", true)),
        throws: Array(5).fill({ x: 99, y: 99, hit: null, points: 0, player: 1 }),
      },
    ],
    [["coconut"], perfect(booth)],
    [[], perfect({ ...booth, hand: "steady" })],
    [[], perfect({ ...booth, darts: 1 })],
    [[], perfect({ ...booth, board: { ...booth.board, league: "mine.dat" } })],
    [["clockwork frog"], thrown(booth, ["Green", 2], ["Yellow", 5], ["Red", 10])],
    [[], thrown(booth, ["Red", 10], ["Yellow", 5], ["Green", 2])],
    [["tin robot"], thrown(against("pro"), ["Red", 10], ["Yellow", 5])],
    [["tin robot"], thrown(against("champion"), ["Red", 10], ["Yellow", 5])],
    [[], thrown({ ...against("pro"), hand: "steady" }, ["Red", 10], ["Yellow", 5])],
    [[], thrown({ ...booth, players: 2 }, ["Green", 2], ["Yellow", 5], ["Red", 10])],
    [[], thrown(against("pro"), ["Red", 10], ["Red", 10])],
    [[], thrown(against("rookie"), ["Red", 10], ["Yellow", 5])],
  ])("%j", (ids, state) => expect(wonBy("darts", state)).toEqual(ids));

  test.each([
    [3, []],
    [4, ["lollipop"]],
    [40, ["lollipop", "china owl"]],
  ])("solving puzzle %d wins %j", (number, ids) => {
    expect(shelfOf(atPuzzle(number).does(bestClicks(ladderSetup(number)).join(" ")))).toEqual(ids);
  });

  test("a later chapter's last puzzle wins the top, and the fourth of them the cube", () => {
    const folder = tempFolder();
    const later = [49, 50, 60, 70, 80].map((number) =>
      shelfOf(atPuzzle(number, { folder }).does(bestClicks(ladderSetup(number)).join(" "))).filter((id) =>
        ["spinning top", "puzzle cube"].includes(id),
      ),
    );
    expect(later.map(({ length }) => length)).toEqual([0, 1, 1, 1, 2]);
  });

  test("copying an answer that was shown wins nothing", () => {
    const player = atPuzzle(4).does(
      `space space space wait 3s s y r ${bestClicks(ladderSetup(4)).join(" ")}`,
    );
    expect([player.state.points, shelfOf(player)]).toEqual([30, []]);
  });
});

describe("the merchant", () => {
  function retired(scenario: Parameters<typeof termsOf>[0], changes: object, terms = {}) {
    const start = deluxe({ ending: "retired", capacity: 20 });
    return { ...start, setup: { ...start.setup, ...termsOf(scenario), ...terms }, ...changes };
  }
  const lastDay = { ticks: 150 * TICKS_PER_DAY };

  const daily = (isFirstTry: boolean) => ({ daily: { date: "2027-03-01", isFirstTry } });
  const seat = (holder: string) => ({ contest: { warehouses: [], seat: holder } });

  test.each([
    [["compass"], retired("short", { money: 9000, par: { fortune: 5000 } }, daily(true))],
    [[], retired("short", { money: 9000, par: { fortune: 50_000 } }, daily(true))],
    [[], retired("short", { money: 9000, par: { fortune: 5000 } }, daily(false))],
    [[], retired("short", { money: 9000, par: { fortune: 5000 } })],
    [["golden key"], retired("voyage", seat("you"))],
    [[], retired("voyage", seat("both"))],
    [[], retired("voyage", { ...seat("you"), ending: "storm" })],
    [["ship in a bottle"], retired("short", { ...lastDay, money: 9000 })],
    [[], retired("short", { ...lastDay, money: 10, capacity: 15 })],
    [[], retired("short", { money: 9000 })],
    [["piggy bank"], retired("debt", { isAimMet: true })],
    [[], retired("debt", {})],
    [["paper lantern"], retired("embassy", { isAimMet: true })],
    [["parrot"], retired("voyage", { bestDeal: { profit: 20_000 } })],
    [[], retired("voyage", { bestDeal: { profit: 20_000 }, ending: "storm" })],
    [["brass elephant"], retired("voyage", { standing: [5, 5, 5, 5, 5] })],
    [[], retired("voyage", { standing: [5, 5, 5, 5, 4, 4] })],
    [["toy camel"], retired("voyage", { money: 101_000, capacity: 15 })],
    [["paper crown"], retired("voyage", { money: 401_000 })],
    [[], retired("voyage", { money: 401_000 }, { money: 401_000 })],
    [[], retired("voyage", { money: 401_000 }, { days: 3650 })],
  ])("%j", (ids, state) => expect(wonBy("merchant", state)).toEqual(ids));
});

test("a prize is announced on the result, and never over the score of this match or the next", () => {
  const speaker = notingSpeaker();
  const player = playsWell(atMenu({ rules: "deluxe", speaker }).does("ctrl+n r enter"));
  const topRow = () => player.stage.text()[0];
  expect([player.state.page, topRow()]).toEqual(["finale", expect.stringMatching(/Pip \d+ - \d+ You/)]);
  player.does("until page = result");
  expect([topRow(), speaker.heard().at(-1)]).toEqual([expect.stringContaining("for your shelf"), "prize"]);
  player.does("r");
  expect(topRow()).toContain("Pip 0 - 0 You");
});
