import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../../src/cli/games";
import { RECORD_LIMITS } from "../../src/engine/record";
import { writeText } from "../../src/storage/disk/files";
import { carnival } from "../support/command";
import { tempFolder } from "../support/folders";
import { listReplays, listSaves, openReplay } from "../support/on-disk";
import { atSea, catalogAt, Player } from "../support/player";

afterEach(() => jest.restoreAllMocks());

test("12 darts on 100,000 circles, one behind all the others, leave a replay that verifies", () => {
  const circles = Array.from(
    { length: 99_999 },
    (_, index) => `${index % 400} ${Math.floor(index / 400)} 0.3 Red\n`,
  );
  const cwd = tempFolder({ "big.dat": `200 125 900 Green\n${circles.join("")}` });
  expect(carnival("darts big.dat --darts 12 --json", "-50 -50 ".repeat(12), cwd).code).toBe(0);
  expect(carnival("replay --verify --json", "", cwd)).toMatchObject({ code: 0, err: "" });
});

describe.each([
  ["ticks", 100],
  ["frames", 300],
  ["commands", 20],
  ["bytes", 100],
] as const)("a game that passes the record's limit of %s", (limit, value) => {
  test("is still saved, resumed and ranked, and its replay shows how it ended", () => {
    jest.replaceProperty(RECORD_LIMITS, limit, value);
    const { folder } = atSea({ days: 12 }).does(
      `enter tab enter wait 4s ${"P p ".repeat(90)} q wait 2s q y q`,
    );
    const resumed = new Player((context) => catalogAt(context).resume(listSaves(folder)[0]!), { folder });
    expect(resumed.does("p wait 20s").screen).toMatch(/> 1 .*Captain/);

    const path = listReplays(folder)[0]!;
    expect(new Player((context) => catalogAt(context).watch(path)).does("end").state.scene.ending).toBe(
      "retired",
    );
    expect(() => openReplay(path, GAMES).replay.verify()).toThrow("too long to record whole");
  });
});

test("past the limit of landmarks a replay has no more of them, and verifies", () => {
  jest.replaceProperty(RECORD_LIMITS, "landmarks", 2);
  const { folder } = atSea({ days: 9 }).does(
    `enter tab enter wait 4s ${"q click 38 10 wait 100ms ".repeat(4)} q wait 9s`,
  );
  const { replay } = openReplay(listReplays(folder)[0]!, GAMES);
  expect([replay.record.landmarks.length, (replay.verify() as any).portCalls]).toEqual([2, 5]);
});

test("a file that its reader would refuse is not written", () => {
  const path = join(tempFolder({ file: "old" }), "file");
  expect(() => writeText(path, "éé", { maxBytes: 3 })).toThrow("would pass the limit");
  expect(readFileSync(path, "utf8")).toBe("old");
});
