import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { carnival, shell } from "../support/command";
import { tempFolder } from "../support/folders";

const TRANSCRIPT = `Input file name: Circle1.dat
Round: 1
Points: 0
Where do you throw the dart (x y): 10 10
Hit: [Red c=(8.73701, 14.2111) r=58.5273]
Round: 2
Points: 10
Where do you throw the dart (x y): 20 20
Hit: [Gray c=(17.8014, 15.8503) r=45.5107]
Round: 3
Points: 9
Where do you throw the dart (x y): 30 30
Hit: [Gray c=(24.0746, 34.6441) r=30.5087]
Out of darts!
Points: 8
`;

describe("darts", () => {
  test.each([
    "Circle1.dat\n10 10\n20 20\n30 30\n",
    "Circle1.dat\r\n\r\n10\r\n10 20 20\r\n30 30",
    "Circle1.dat 10 10 20 20 30 30",
    "'Circle1.dat 10 10 20 20 30 30' \r\n",
  ])("%j gives the exact transcript, with no colour even if forced", (input) => {
    expect(carnival("darts", input, undefined, { FORCE_COLOR: "1" })).toMatchObject({
      code: 0,
      out: TRANSCRIPT,
      err: "",
    });
  });

  test("with a file the first line is left out, and the game leaves a replay that verifies", () => {
    const { out, cwd } = carnival("darts Circle1.dat", "10 10 20 20 30 30");
    expect(out).toBe(TRANSCRIPT.replace(/.*\n/, ""));
    expect(carnival("replay --verify --json", "", cwd).json()).toMatchObject([
      { game: "darts", over: true, points: 8 },
    ]);
  });

  test("a bad throw costs no dart, and a board in this folder comes first", () => {
    const cwd = tempFolder({ "Circle1.dat": "0 0 1 Green" });
    expect(carnival("darts Circle1.dat --json --darts 2", "x y\n(0, 0)\n9,9", cwd).json()).toMatchObject([
      {
        points: 2,
        throws: [
          { x: 0, y: 0, points: 2, hit: { x: 0, y: 0, radius: 1, color: "Green" } },
          { hit: null, points: 0 },
        ],
      },
    ]);
  });

  test("list and help cost nothing, and quit leaves with the points so far and no replay", () => {
    const { code, out, cwd } = carnival("darts", "LIST\nCircle1.dat\nHelp\n10 10 quit\n20 20");
    expect(out).toMatch(/LIST\nBalloons.dat[^]*name: Circle1.dat\n[^]*Red is 10[^]*spans x[^]*Round: 2\n/);
    expect([code, out.split("\n").slice(-3)]).toEqual([0, ["Left unfinished.", "Points: 10", ""]]);
    expect(carnival("replay", "", cwd).err).toContain("no replays yet");
    expect(carnival("darts Circle1.dat --json", "10 10 quit").json()).toMatchObject([
      { over: false, points: 10 },
    ]);
  });

  test("--solve prints throws that score its best at the prompt", () => {
    const cwd = tempFolder({ b: "0 0 2 Red -6 0 5 Red 6.123456789 0 5 Gray 6.123456789 0 5.000001 Yellow" });
    const [heading, ...throws] = carnival("darts b --solve", "", cwd).out.split("\n");
    expect(heading).toBe("Best score with 3 darts: 15");
    expect(carnival("darts b --json", throws.join("\n"), cwd).json()).toMatchObject([{ points: 15 }]);
    expect(carnival("darts b --solve --darts 1 --json", "", cwd).json()).toMatchObject([
      { best: 10, darts: 1, throws: [{ x: 0, y: 0 }], exact: true },
    ]);
  });

  test("a puzzle is an ordinary board too, and its stars are in the profile", () => {
    const solved = shell(
      "carnival board --puzzle 27 | tee p.dat | head -1; carnival darts p.dat --solve --darts 5",
    );
    expect(solved.out).toMatch(/^# Puzzle 27, Toad. Play it with --darts 5\nBest score with 5 darts: 40\n/);
    const { cwd } = carnival("darts --puzzle --saves s", "tab space tab space tab space");
    expect(carnival("darts --puzzle --saves s --json", "", cwd).json()).toMatchObject([
      { rules: "deluxe", puzzle: { number: 2 } },
    ]);
    expect(carnival("profile --saves s --json", "", cwd).json()).toMatchObject([
      { darts: { puzzles: { next: 2, stars: 3 } } },
    ]);
  });

  test("a file that is called list is a board", () => {
    const cwd = tempFolder({ list: "0 0 1 Green" });
    expect(carnival("darts --darts 1 --json", "list 0 0", cwd).json()).toMatchObject([{ points: 2 }]);
  });

  test("two players take turns, with a picture before each throw", () => {
    const { out } = carnival("darts Circle1.dat --players 2 --darts 1 --show", "10 10 999 0");
    expect(out).toMatch(
      /@@@@@@[^]*Player: 1\n[^]*\.x\.[^]*Player: 2\n[^]*Miss!\nOut of darts!\n[^]*Player 1 wins!\n$/,
    );
  });

  test("a new board is the same for the same seed, and can be played", () => {
    const { out } = carnival("board --circles 30 --seed 4");
    expect(out).toMatch(/^(-?[\d.]+ -?[\d.]+ [\d.]+ (Red|Yellow|Green|Gray)\n){30}$/);
    expect(
      shell(
        "carnival board --circles 30 --seed 4 | tee b.dat; echo 1 1 2 2 3 3 | carnival darts b.dat >/dev/null",
      ),
    ).toMatchObject({ code: 0, out });
  });
});

test("a script plays hockey the same way twice, with no escape codes", () => {
  const script = "t press left wait 1s release left wait 10s q";
  const { out, code, cwd } = carnival("hockey --seed 1", script);
  expect([code, out.split("\n").length, out.includes("\x1b")]).toEqual([0, 25, false]);
  expect(carnival("hockey --seed 1", script, cwd).out).toBe(out);
});

test("flags preset a match, which is saved where it is told and resumed by --resume", () => {
  const flags = "--rounds 3 --goals 2 --slider 5 --goal-width 10 --level HARD --computer";
  const { json, cwd } = carnival(`hockey --json ${flags}`, "t wait 3s ctrl+s", undefined, {
    CARNIVAL_SAVES: "mine",
  });
  expect(json()).toMatchObject([
    {
      level: "hard",
      obstacles: { length: 2 },
      sliders: { top: { size: 5 } },
      settings: { rounds: 3, goals: 2, goalWidth: 10 },
    },
  ]);
  expect(carnival("hockey --json --resume --saves mine", "", cwd).json()).toEqual([
    { ...json()[0], paused: true },
  ]);
  expect(existsSync(join(cwd, "saves"))).toBe(false);
});

test("the merchant's state has its promised fields", () => {
  expect(carnival("merchant --json --start malé --money 500", "enter W").json()).toMatchObject([
    {
      game: "merchant",
      over: false,
      ending: null,
      day: 0,
      capacity: 15,
      port: "Male",
      cargo: { cowries: 1 },
      ship: { x: 36.5, y: 24.5 },
      prices: { gold: { buy: expect.any(Number) } },
      clouds: { 0: { id: 1 } },
    },
  ]);
});

test("a scenario is deluxe, and its state has its affairs", () => {
  expect(carnival("merchant --json --scenario embassy", "enter").json()).toMatchObject([
    { rules: "deluxe", debt: 1000, fittings: [], contracts: [], rivals: { length: 3 }, encounter: null },
  ]);
});

test("scores are printed as text and as JSON, and a bad line is reported", () => {
  const cwd = tempFolder({ "saves/save_best_10.game": "Best\n9\n7,2,1:00,Ann\noops" });
  expect(carnival("scores", "", cwd)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/2 +7 +2 +1:00.0 +Ann[^]*Merchant/),
    err: expect.stringContaining("game:4:"),
  });
  expect(carnival("scores hockey --json", "", cwd).json()).toMatchObject([
    { game: "hockey", scores: [{ rank: 1, goals: 9, against: null }, { name: "Ann" }] },
  ]);
});

test("a cast is written, but never over a file of another kind", () => {
  const { cwd } = carnival("darts Circle1.dat", "10 10 20 20 30 30");
  expect(carnival("replay --cast out.cast", "", cwd).code).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, "out.cast"), "utf8").split("\n")[0]!).version).toBe(2);
  expect(shell("carnival replay --cast saves/replays/*.json", cwd)).toMatchObject({
    code: 1,
    err: expect.stringContaining("is not a cast"),
  });
});

test.each([
  ["darts nowhere.dat", "", "nowhere.dat: cannot be read: no such file"],
  ["darts Circle1.dat", "10 10\n20", "standard input:3: input ended before dart 2"],
  ["hockey", "t\nleap", 'standard input:2: "leap"'],
  ["hockey --resume", "", "no saved game of hockey"],
  ["replay", "", "no replays yet"],
])("carnival %s exits 1 with one line", (args, input, message) => {
  const { code, err } = carnival(args, input);
  expect([code, err.trimEnd().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
});

test.each([
  ["hockey --slider 8", "4-7"],
  ["hockey --goals 1.5", "1-99"],
  ["merchant --rules modern", "classic, deluxe"],
  ["hockey --watch pro", "two skills"],
  ["hockey --listen 127.0.0.1", "needs --host"],
  ["hokey", "Did you mean hockey?"],
  ["darts --solve", "needs a board"],
  ["darts --puzzle 81", "1-80, daily, or a date"],
  ["darts --puzzle 2026-02-30", "1-80, daily, or a date"],
  ["darts --puzzle 2999-01-01", "has not come"],
  ["darts --puzzle --rules classic", "needs the deluxe rules"],
  ["darts --both", "Did you mean --booth?"],
  ["merchant --scenario siege", "voyage, short, debt, embassy"],
  ["merchant --daily --rules classic", "needs the deluxe rules"],
  ["merchant --daily --money 9", "cannot be used with"],
  ["merchant --start Atlantis", "The ports are Kilwa"],
])("carnival %s exits 2", (args, message) => {
  expect(carnival(args)).toMatchObject({ code: 2, out: "", err: expect.stringContaining(message) });
});

test("with no terminal and no script it prints help, and with a script it is the menu", () => {
  expect(carnival("")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^Usage: carnival[^]*Examples:/),
  });
  expect(carnival("--json", "down enter").json()).toMatchObject([{ game: "darts" }]);
  expect(carnival("--version").out).toBe(`${version}\n`);
});

test("a closed pipe ends it quietly, and endless nonsense is refused", () => {
  expect(shell("yes screen | carnival hockey | head -1 >/dev/null; exit ${PIPESTATUS[1]}")).toMatchObject({
    code: 0,
    err: "",
  });
  expect(shell("yes | carnival darts Circle1.dat")).toMatchObject({
    code: 1,
    err: expect.stringContaining("100 throws in a row"),
  });
});

test.each([
  ["hockey", ""],
  ["merchant", ""],
  ["darts --booth", ""],
  ["darts Circle1.dat --darts 1", "1 1"],
])("piped, %s is classic unless it asks", (args, input) => {
  const rulesWith = (flags: string) => carnival(`${args} --json ${flags}`, input).json()[0].rules;
  expect([rulesWith(""), rulesWith("--rules Deluxe")]).toEqual(["classic", "deluxe"]);
});

test("a saved game is resumed under its own rules, and no others", () => {
  const { cwd } = carnival("darts --booth --rules deluxe", "space q y");
  expect(carnival("darts --resume --json", "", cwd).json()).toMatchObject([
    { rules: "deluxe", throws: { length: 1 } },
  ]);
  expect(carnival("darts --resume --rules classic", "", cwd)).toMatchObject({
    code: 1,
    err: expect.stringContaining("is a deluxe game"),
  });
});
