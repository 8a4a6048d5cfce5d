import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CARNIVAL, carnival, carnivalInTerminal, environmentIn } from "../support/command";
import { ROOT, tempFolder } from "../support/folders";
import { heldToSchema } from "../support/state-schemas";

const EXAMPLES = join(ROOT, "docs", "examples");

test.each(readdirSync(EXAMPLES))("the example %s passes with the command on its first line", (name) => {
  const script = readFileSync(join(EXAMPLES, name), "utf8");
  const [, args] = /^# carnival(.*)/.exec(script)!;
  expect(carnival(args!, script)).toMatchObject({ code: 0, err: "" });
});

test("a failed check exits 3, and leaves standard output to what was asked for", () => {
  const { code, json, err } = carnival("hockey --json", "state\nexpect round = 2\nstate");
  expect([code, json().length]).toEqual([3, 1]);
  expect(err).toMatch(/^carnival: standard input:2: expected round = 2, but it is 1\n(.*\n){24}$/);
  expect(carnival("hockey", "ctrl+c expect round = 2").code).toBe(3);
  expect(carnival("hockey", "ctrl+c expect round = 1").code).toBe(130);
});

test("an unknown field exits 1, with the near ones", () => {
  expect(carnival("hockey", "expect score.botom = 0")).toMatchObject({
    code: 1,
    err: 'carnival: standard input:1: there is no field "score.botom" here; the nearest are score.bottom, score.top\n',
  });
});

test("a program that holds the pipe open after leaving sees the last state, and the exit", async () => {
  const cwd = tempFolder();
  const child = spawn(CARNIVAL[0]!, [CARNIVAL[1]!, "hockey", "--json"], { cwd, env: environmentIn(cwd) });
  child.stdin.write("q\n");
  const [[line], [code]] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
  expect([JSON.parse(line).game, code]).toEqual(["hockey", 0]);
});

test("the prompt, --verify and a replay print what their schemas describe", () => {
  const { cwd, json } = carnival("darts Circle1.dat --json", "10 10 20 20 900 900");
  const printed = [
    ...json(),
    ...carnival("replay --verify --json", "", cwd).json(),
    ...carnival("replay --json", "until over = true screen", cwd).json(),
  ];
  expect(printed.map(heldToSchema).map(({ page }) => page)).toEqual([
    undefined,
    undefined,
    "replay",
    "replay",
  ]);
  expect(() => heldToSchema({ ...printed[0], luck: 1 })).toThrow("luck");
});

describe("--date", () => {
  test.each([
    ["2027-03-01", "86399s", "2027-03-01"],
    ["2027-03-01", "86400s", "2027-03-02"],
    ["2027-03-01T23:58", "119s", "2027-03-01"],
    ["2027-03-01t23:58:30z", "90s", "2027-03-02"],
  ])("%s and a wait of %s give the daily of %s, in any time zone", (date, wait, expected) => {
    const script = `wait ${wait} d expect puzzle.date = ${expected}`;
    const run = carnival(`--rules deluxe --date ${date}`, script, undefined, { TZ: "America/Los_Angeles" });
    expect(run).toMatchObject({ code: 0, err: "" });
  });

  test("it dates a score, and says which puzzles have come", () => {
    const { cwd } = carnival("darts Circle1.dat --booth --darts 1 --date 2031-05-06T12:00", "space wait 2s");
    expect(carnival("scores darts --json", "", cwd).json()[0].scores[0].date).toBe("2031-05-06");
    expect(carnival("darts --puzzle 2031-05-05 --date 2031-05-05", "q").code).toBe(0);
    expect(carnival("darts --puzzle 2020-05-06 --date 2020-05-05", "q")).toMatchObject({
      code: 2,
      err: expect.stringContaining("in UTC it is 2020-05-05"),
    });
  });

  test.each(["2027-02-30", "2027-03-01T24:00", "1/3/2027", "2027-03-01T10:00+02:00", "3000-01-01"])(
    "%s is refused",
    (date) => {
      expect(carnival(`merchant --date ${date}`, "q")).toMatchObject({
        code: 2,
        err: expect.stringContaining("such as 2027-03-01"),
      });
    },
  );

  test("it is refused at a keyboard", async () => {
    expect(await carnivalInTerminal("merchant --daily --date 2027-03-01").exited).toBe(2);
  });
});

test("a check that is piped to the darts prompt gets a warning", () => {
  expect(carnival("darts Circle1.dat", "1 1 2 2 3 3\nexpect points = 99").err).toContain(
    "not made at the darts prompt",
  );
});
