import { PROGRESS } from "../../../src/games/hockey/progress/chapter";
import { recordAgainst, recordedOpponent, withMatch } from "../../../src/games/hockey/progress/records";
import { tallyText, withResult, type Tally } from "../../../src/games/hockey/progress/tallies";
import { DEFAULT_SETUP } from "../../../src/games/hockey/rules/setup";
import { carnival } from "../../support/command";
import { tempFolder } from "../../support/folders";
import { listSaves } from "../../support/on-disk";
import { atHockey, atMenu, resuming, type Player } from "../../support/player";
import { playsWell } from "./playing";

const DELUXE = { rules: "deluxe" } as const;
const SHORT = { goals: 2, level: "easy" } as const;
const progressIn = (folder: string) => atHockey({}, { folder }).context.profile.read(PROGRESS);
const talliesIn = ({ folder }: Player) => progressIn(folder).tallies.map(tallyText);
/** Top keeps out of the way, and so concedes. */
const bottomAhead = (options = {}) =>
  atHockey(SHORT, { ...DELUXE, ...options })
    .does("t press a")
    .waitsFor(({ score }) => score.bottom === 1 || score.top === 1);

describe("choices", () => {
  test("are kept from the start of a deluxe match, and s puts the standard back", () => {
    const { folder } = atMenu(DELUXE).does("1 down 5 o o t q q");
    const again = atMenu({ ...DELUXE, folder }).does("1");
    expect(again.state.settings).toMatchObject({ goals: 5, computer: { top: "pro" } });
    expect(again.does("s").state.settings).toMatchObject({ goals: 7, computer: { top: "pro" } });
    expect(atMenu({ folder }).does("1").state.settings).toMatchObject({ goals: 7, computer: { top: null } });
  });

  test("never reach a script, which does not change them either", () => {
    const { folder } = atMenu(DELUXE).does("1 down 5 t q q");
    const run = carnival(`hockey --rules deluxe --slider 4 --saves ${folder} --json`, "t q");
    expect([run.json()[0].settings.goals, progressIn(folder).choices.slider]).toEqual([7, 7]);
  });

  test("someone alone is told how to get an opponent", () => {
    expect(atHockey({}, DELUXE).screen).toMatch(/Alone\?.* o play the computer/);
    expect(atHockey().does("o").state.settings.computer.top).toBeNull();
  });
});

describe("the tally", () => {
  const result = (game: string, winner: any, top = "Bob", bottom = "Ann") => ({
    game,
    winner,
    names: { top, bottom },
    isRemote: false,
    isForfeit: false,
  });
  const after = (...results: ReturnType<typeof result>[]) =>
    results.reduce(withResult, [] as Tally[]).map(tallyText);

  test("follows two people from end to end, and from before they gave names", () => {
    const unnamed = result("1", "top", "Orange", "Blue");
    expect(after(unnamed, result("2", "top"), result("3", null), result("4", "top", "ann", "Bob"))).toEqual([
      "ann 1 - 2 Bob, 1 drawn",
    ]);
  });

  test("is another for another friend", () => {
    expect(after(result("1", "top"), result("2", "bottom", "Cy"))).toEqual(["Cy 0 - 1 Ann", "Bob 1 - 0 Ann"]);
  });

  test("of two who have no names is another across a network", () => {
    const remote = { ...result("2", "bottom", "Guest", "Host"), isRemote: true };
    const named = { ...result("3", "bottom"), isRemote: true };
    expect(after(result("1", null, "Orange", "Blue"), remote, named)).toEqual([
      "Bob 0 - 2 Ann",
      "Orange 0 - 0 Blue, 1 drawn",
    ]);
  });

  test("counts each game that was given up until that game is finished, and none that stood level", () => {
    const forfeit = (game: string, winner: any) => ({ ...result(game, winner), isForfeit: true });
    expect(after(forfeit("1", null))).toEqual([]);
    expect(after(forfeit("1", "top"), forfeit("2", "top"), result("1", "bottom"))).toEqual(["Bob 1 - 1 Ann"]);
  });

  test("shows after a match, and before the next", () => {
    const player = bottomAhead()
      .does("down")
      .waitsFor(({ over }) => over)
      .does("space");
    expect(player.screen).toContain("Matches: Orange 0 - 1 Blue");
    expect(player.does("esc").screen).toContain("Matches: Orange 0 - 1 Blue");
  });

  test("a slip onto Q costs nothing", () => {
    const player = bottomAhead().does("q");
    expect([player.screen, talliesIn(player)]).toEqual([expect.stringContaining("it counts for Blue"), []]);
    player.does("c wait 1100ms").stage.rescue();
    expect(talliesIn(player)).toEqual([]);
  });

  test.each(["q q", "q r", "q esc"])("%s forfeits a match to whoever leads", (keys) => {
    expect(talliesIn(bottomAhead().does(keys))).toEqual(["Orange 0 - 1 Blue"]);
  });

  test("giving up when level forfeits nothing", () => {
    expect(talliesIn(atHockey({}, DELUXE).does("t q q"))).toEqual([]);
  });

  test("a forfeit counts once, and gives way to the result if the match is finished after all", () => {
    const { folder } = bottomAhead().does("q q");
    const resumed = () => resuming(listSaves(folder)[0]!, { folder });
    expect(talliesIn(resumed().does("q q"))).toEqual(["Orange 0 - 1 Blue"]);
    const { winner } = resumed()
      .does("p wait 1s press left")
      .waitsFor(({ over }) => over).state;
    const [{ friends }] = progressIn(folder).tallies as [Tally];
    expect(friends).toEqual([
      { name: "Orange", wins: Number(winner === "top"), forfeits: [] },
      { name: "Blue", wins: Number(winner === "bottom"), forfeits: [] },
    ]);
  });
});

describe("records", () => {
  const ROOKIE = { computer: { top: "rookie", bottom: null } } as const;

  test("keep each opponent's three widest wins, the quicker first", () => {
    const wins = [
      [21, 15, 200],
      [21, 5, 300],
      [15, 14, 100],
      [21, 5, 250],
    ].map(([goals, against, seconds]) => ({
      ...{ goals: goals!, against: against!, seconds: seconds! },
      ...{ date: "", game: "" },
    }));
    const records = [...wins, null].reduce((all, win) => withMatch(all, { opponent: "pro", win }), {});
    expect(recordAgainst(records, "pro")).toEqual({ played: 5, won: 4, best: [wins[3], wins[1], wins[0]] });
  });

  test.each([
    ["pro", { top: "pro", bottom: null }, {}],
    ["vera", { top: "vera", bottom: null }, { slider: 5 }],
    [null, { top: "pro", bottom: null }, { slider: 5 }],
    [null, { top: "pro", bottom: "pro" }, {}],
  ])("of %s take a match of %j with %j", (opponent, computer, changes) => {
    expect(recordedOpponent({ ...DEFAULT_SETUP, computer, ...changes } as any)).toBe(opponent);
  });

  test("come first after a standard match, with the champion at their head, and carnival profile prints them", () => {
    const player = playsWell(atHockey(ROOKIE, DELUXE).does("t")).does("space");
    expect(player.screen).toMatch(
      /You win[^]*Your records[^]*Champion +not played[^]*> Rookie +won 1 of 1 .* new </,
    );
    expect(player.does("tab").screen).toMatch(/Top ten[^]*You /);
    const { goals } = player.state;
    expect(carnival(`profile --saves ${player.folder}`).out).toContain(
      `won 1 of 1, best ${goals.bottom}-${goals.top}`,
    );
    expect(carnival(`profile --json --saves ${player.folder}`).json()[0].hockey.records[2]).toMatchObject({
      opponent: "rookie",
      best: [{ goals: goals.bottom, against: goals.top }],
    });
  });

  test("leave out other settings, and a match that was given up", () => {
    const { folder } = playsWell(atHockey({ ...ROOKIE, ...SHORT }, DELUXE).does("t"));
    atHockey(ROOKIE, { ...DELUXE, folder }).does("t wait 5s q q");
    expect(progressIn(folder).records).toEqual({});
  });
});

describe("where the profile is", () => {
  const NAMING = "n type Ann\nenter esc q";

  test("a script has one only in deluxe, in a saves folder that it names", () => {
    const nameAfter = (args: string, env = {}) => {
      const { cwd } = carnival(args, NAMING, undefined, env);
      return ["", " --saves saves"].map(
        (flag) => carnival(`profile --json${flag}`, "", cwd).json()[0].names.you,
      );
    };
    expect(nameAfter("hockey --rules deluxe")).toEqual(["", ""]);
    expect(nameAfter("hockey --rules deluxe", { CARNIVAL_SAVES: "saves" })).toEqual(["", "Ann"]);
  });

  test("a script whose progress has to wait is told why", () => {
    const text = '{"format": "carnival profile", "version": 1, "hockey": {"recrods": {}}}';
    const folder = tempFolder({ "profile.json": text });
    expect(carnival(`hockey --circuit --saves ${folder}`, "enter wait 130s")).toMatchObject({
      code: 0,
      err: expect.stringMatching(/^carnival: \S+ hockey.recrods: is not known; new progress waits[^\n]+\n$/),
    });
  });

  test("a damaged one is named by carnival profile, and on the welcome screen", () => {
    const folder = tempFolder({ "profile.json": "{" });
    expect(carnival(`profile --saves ${folder}`)).toMatchObject({
      code: 1,
      out: "",
      err: expect.stringContaining("profile.json:1: damaged"),
    });
    expect(atHockey({}, { ...DELUXE, folder }).screen).toContain("profile.json:1: damaged");
  });
});
