// Everything in fixtures/release-2 was recorded from commit c0d6bba. Never record it from another.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { GAMES } from "../../src/cli/games";
import { ladderSetup } from "../../src/games/darts/puzzles";
import { solutionOf } from "../../src/games/darts/results";
import { makeBoard } from "../../src/games/darts/rules/parsing/board-file";
import { RULES as DARTS } from "../../src/games/darts/rules/rule-sets";
import { RULES as HOCKEY } from "../../src/games/hockey/rules/rule-sets";
import { RULES as MERCHANT } from "../../src/games/merchant/rules/rule-sets";
import { answersOf, pinsIn, restoreFiles, runPin } from "../../tools/pins";
import { carnival } from "../support/command";
import { FIXTURES, tempFolder } from "../support/folders";
import { hostedTable } from "../support/hosted";
import { listReplays, openReplay } from "../support/on-disk";
import { atHockey } from "../support/player";
import { RELEASE_FOLDER } from "../support/release";
import { playJoinedMatch, type End, type Line } from "./joined-match";
import { heldWire } from "../support/wire";

const FOLDER = join(FIXTURES, "release-2");
const PINS = pinsIn(FOLDER);
const read = (...path: string[]) => readFileSync(join(FOLDER, ...path), "utf8");

function careerOfRelease2(): string {
  const cwd = tempFolder();
  restoreFiles(FOLDER, "booth-left", cwd);
  return cwd;
}

test.each(PINS)("$name: carnival $args answers as release 2 did", (pin) => {
  const recorded = JSON.parse(read(pin.name, "answers.json"));
  expect(answersOf(runPin(RELEASE_FOLDER, FOLDER, pin, tempFolder()), recorded.fields)).toEqual(recorded);
});

const REPLAYS = PINS.flatMap(({ name }) =>
  listReplays(join(FOLDER, name, "saves")).map((path) => ({ name, path })),
);

test.each(REPLAYS)("$name: the replay that release 2 left verifies", ({ path }) => {
  const { gameModule, replay } = openReplay(path, GAMES);
  expect(gameModule.report(replay.verify())).toMatchObject({ over: true, rules: "deluxe" });
  expect(replay.record.setup.rules).toBe("deluxe-2");
});

test("the forty puzzles have the boards, the darts and the best scores that they had", () => {
  const today = Array.from({ length: 40 }, (_, index) => {
    const setup = ladderSetup(index + 1, "deluxe-2");
    const { name, circles } = setup.board;
    return { name, darts: setup.darts, best: solutionOf(setup).best, board: makeBoard(circles) };
  });
  expect(today).toEqual(JSON.parse(read("puzzles.json")));
});

test.each(["", "--rules deluxe"])(
  "with %j, release 2's match goes on under its own rules and verifies, and the rematch has the newest",
  (flag) => {
    const cwd = careerOfRelease2();
    const lines = carnival(`hockey --json --resume ${flag}`, "p wait 900s state r", cwd).json();
    expect(lines).toMatchObject([
      { over: true, rules: "deluxe", rulesVersion: 2 },
      { over: false, rules: "deluxe", rulesVersion: 3 },
    ]);
    expect(carnival("replay --verify --json", "", cwd).json()).toMatchObject([{ rulesVersion: 2 }]);
  },
);

test("a match of the newest deluxe is not resumed as deluxe-2", () => {
  const { cwd } = carnival("hockey --rules deluxe", "t wait 1s q q");
  expect(carnival("hockey --resume --rules deluxe-2", "", cwd)).toMatchObject({
    code: 1,
    err: expect.stringContaining("is a deluxe game, and keeps its rules"),
  });
});

test("v goes back to the deluxe that the run began with, and no screen names deluxe-2", () => {
  const player = atHockey({}, { rules: "deluxe-2" });
  expect(player.does("v").state).toMatchObject({ rules: "classic", rulesVersion: 1 });
  expect(player.does("v").state).toMatchObject({ rules: "deluxe", rulesVersion: 2 });
  expect(player.screen).toMatch(/v rules: deluxe *\n/);
});

test.each(GAMES)(
  "in $title, deluxe has a higher version than deluxe-2 exactly when an option differs",
  ({ game }) => {
    const rules = { hockey: HOCKEY, darts: DARTS, merchant: MERCHANT }[game.name]!;
    const [{ version: old, ...before }, { version: newest, ...now }] = [rules["deluxe-2"], rules.deluxe];
    expect(Math.sign(newest - old)).toBe(isDeepStrictEqual(before, now) ? 0 : 1);
  },
);

describe("a joined match", () => {
  const RECORDED: Line[] = read("joined-match.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  /** Without what is random, what the calendar gave, and the fields that one release sends and the other ignores. */
  const saidBy = (end: End, lines: Line[]) =>
    lines
      .filter(([, from]) => from === end)
      .map(([time, , text]) => {
        const known = text.includes('"hello"') ? text.replace(/,"rulesVersion":\d+/, "") : text;
        return `${time} ${known.replace(/,"line":\{.*?\}|"(ticket|id|date|replay)":"[^"]*"/g, "$1")}`;
      });

  test.each([
    ["host", "joiner"],
    ["joiner", "host"],
  ] as const)(
    "today's %s says to release 2's %s all that release 2 said, and plays deluxe-2",
    async (today, old) => {
      const match = await playJoinedMatch("deluxe", { end: old, lines: RECORDED });
      expect(saidBy(today, match.lines)).toEqual(saidBy(today, RECORDED));
      expect(JSON.stringify(match.lines)).not.toContain("Buffer");
      expect(match[today].state).toMatchObject({ over: true, rulesVersion: 2, goals: { top: 1, bottom: 2 } });
      const { replay } = openReplay(listReplays(match[today].folder)[0]!, GAMES);
      expect(replay.verify().setup.rules).toBe("deluxe-2");
    },
  );

  test("two of today's programs play the newest deluxe", async () => {
    const { host, joiner } = await playJoinedMatch("deluxe");
    expect([host.state, joiner.state]).toMatchObject(Array(2).fill({ over: true, rulesVersion: 3 }));
  });

  test("release 2's joiner, who finds a finished match of newer rules, is seated for the next", async () => {
    const { host, join: visit, answer } = await hostedTable({ goals: 1, level: "easy" }, { rules: "deluxe" });
    const guest = visit();
    host.does("t press left").waitsFor(({ over }) => over);
    guest.stage.rescue();
    const { wire, sent, gets } = heldWire();
    answer(wire);
    gets(`${RECORDED.find(([, , text]) => text.includes('"hello"'))![2]}\n`);
    expect(sent.slice(1)).toMatchObject([
      { type: "table", phase: "setup", setup: { rules: "deluxe" }, rulesVersion: 2 },
    ]);
  });
});
