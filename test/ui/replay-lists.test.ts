import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Emulator } from "../../tools/terminals/emulator";
import { atPuzzle } from "../games/darts/playing";
import { carnival } from "../support/command";
import { tempFolder } from "../support/folders";
import { hostedTable } from "../support/hosted";
import { listReplays } from "../support/on-disk";
import { atHockey, atMenu, atSea } from "../support/player";

const DELUXE = { rules: "deluxe" } as const;
const routed = (folder = tempFolder()) =>
  atHockey({ goals: 3, level: "easy", computer: { top: "champion", bottom: null } }, { ...DELUXE, folder })
    .does("t press left")
    .waitsFor(({ over }) => over);

function castsIn(folder: string) {
  const entries = readdirSync(join(folder, "casts")).map((name) => {
    const lines = readFileSync(join(folder, "casts", name), "utf8")
      .trim()
      .split("\n");
    return [name.replace(/^hockey-\d+-\d+-\w+/, ""), lines.slice(1).map((line) => JSON.parse(line))];
  });
  return Object.fromEntries(entries) as Record<string, [number, string, string][]>;
}

test("every row of the replays says what, who and the result, and a damaged one says so", () => {
  const { folder } = routed();
  atPuzzle(1, { folder }).does("tab space tab space tab space wait 2s");
  atSea({ start: "Aden", days: 3 }, { ...DELUXE, folder }).does("enter . . .");
  writeFileSync(join(folder, "replays", "mine.json"), "{");
  const rows = atMenu({ folder }).does("5").stage.text().slice(3, 7).join("\n");
  expect(rows).toMatch(/\d\d-\d\d \d\d:\d\d +Hockey, easy +Champion v You +Champion won 3-0/);
  expect(rows).toMatch(/Puzzle 1, Balloons +You +30 points/);
  expect(rows).toMatch(/Voyage: 3 days +You, in practice +Retired with \d+/);
  expect(rows).toContain("mine.json, cannot be read");
});

test("the viewer exports one goal, or all of them, as a short cast", async () => {
  const { folder } = routed();
  const player = atMenu({ folder }).does("5 enter n n e");
  expect(player.screen).toContain("This is goal 2 of 3.");
  expect(player.does("e").screen).toContain("Exported");
  player.does("enter e a enter e w");
  const { "-goal-2.cast": one, "-goals.cast": all, ".cast": whole } = castsIn(folder);
  const [short, longer, longest] = [one!, all!, whole!].map((events) => events.at(-1)![0]);
  expect(short).toBeLessThan(7.1);
  expect(longer).toBeGreaterThan(short!);
  expect(longest).toBeGreaterThan(longer!);
  const emulator = new Emulator();
  await emulator.show(
    one!
      .slice(0, -1)
      .map(([, , text]) => text)
      .join(""),
  );
  expect(emulator.text).toContain("Champion 2 - 0 You");
});

test("an export leaves alone a file that is not a cast", () => {
  const { folder } = routed();
  const path = listReplays(folder)[0]!.replace(/replays(.*)json$/, "casts$1cast");
  mkdirSync(join(folder, "casts"));
  writeFileSync(path, "notes");
  expect(atMenu({ folder }).does("5 enter e w").screen).toContain("Not exported");
  expect(readFileSync(path, "utf8")).toBe("notes");
});

test("the host can export the match just played, and a guest cannot", async () => {
  const { host, join: arrive } = await hostedTable({ goals: 1, level: "easy" }, DELUXE);
  const guest = arrive();
  host.does("t").waitsFor(({ over }) => over);
  expect(host.does("wait 10s w e").screen).toContain("Export a cast");
  expect(guest.does("w e").screen).toMatch(/^(?![^]*xport)[^]*Play 1x/);
});

test("--verify speaks in sentences, and so does the viewer", () => {
  const { folder } = routed();
  expect(carnival(`replay --verify --saves ${folder}`).out).toMatch(
    /^Verified: [^{}]+\.\nThe players: Champion v You\. The result: Champion won 3-0\.\nThe settings were [^{}]+\.\n$/,
  );
  expect(atMenu({ folder }).does("5 enter v").screen).toContain("Champion won 3-0");
});
