import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dateOfDay } from "../../src/engine/calendar";
import { PROGRESS } from "../../src/games/darts/progress/chapter";
import { scriptClock } from "../../src/terminal/system-clock";
import { tempFolder } from "../support/folders";
import { atMenu } from "../support/player";

const GOOD = { format: "carnival profile", version: 1, darts: { stars: { 1: 3 }, next: 2 } };
const TEXT = JSON.stringify(GOOD, null, 2);
const atFairWith = (text: string) =>
  atMenu({
    rules: "deluxe",
    folder: tempFolder({ "profile.json": text }),
    clock: scriptClock(new Date("2027-01-04")),
  });

test.each([
  ["menu", ""],
  ["prizes", "p"],
  ["welcome", "1"],
  ["circuit", "r"],
  ["lobby", "2"],
  ["ladder", "2 1"],
  ["booth", "l"],
  ["booth", "d"],
  ["instructions", "m"],
  ["result", "l space wait 1s space wait 1s space wait 2s"],
])("the %s page, after %j, names the line of a stray comma, and has the details", (page, keys) => {
  const player = atFairWith(TEXT.replace('"1": 3', '"1": 3,,')).does(`${keys} expect page = ${page}`);
  expect(player.screen).toContain("profile.json:6: damaged");
  expect(player.does("!").screen).toMatch(/Problems[^]*usable/);
  expect(player.does("enter").state.page).toBe(page);
});

test.each([
  ['"next": 2', '"next": ,', 8],
  ['"next": 2', '"next": 2,', 8],
  ['"next": 2', "\"next\": 'two'", 8],
  ['"version": 1,', '"version": 1', 4],
])("with %j as %j, the line is %i", (good, bad, line) => {
  expect(atFairWith(TEXT.replace(good, bad)).screen).toContain(`profile.json:${line}: damaged`);
});

test.each(["dart", "drats", "Dartz"])(
  "a section called %s is reported, and is not written beside",
  (name) => {
    const text = TEXT.replace("darts", name);
    const player = atFairWith(text);
    expect(player.screen).toContain(`"${name}" is not a section; did you mean "darts"?`);
    player.context.profile.add(PROGRESS, { type: "ladder", number: 2, stars: 2, isSolved: false });
    const path = join(player.folder, "profile.json");
    expect(readFileSync(path, "utf8")).toBe(text);
    writeFileSync(path, TEXT);
    expect(player.does("4 q").screen).toContain("5 of 240 stars");
    expect(player.screen).not.toContain("profile.json");
  },
);

test("a section in another letter case is read, and one that only a later release knows is kept", () => {
  const player = atFairWith(JSON.stringify({ ...GOOD, arcade: [1] }).replace("darts", "Darts"));
  expect(player.screen).toContain("3 of 240 stars");
  player.context.profile.add(PROGRESS, { type: "ladder", number: 2, stars: 2, isSolved: false });
  const written = JSON.parse(readFileSync(join(player.folder, "profile.json"), "utf8"));
  expect(Object.keys(written)).toEqual(["format", "version", "darts", "arcade", "counted"]);
  expect([written.darts.stars, player.context.profile.problems]).toEqual([{ 1: 3, 2: 2 }, []]);
});

test("twenty years of both dailies are read, and added to", () => {
  const byDate = (result: object) => ({
    dailies: Object.fromEntries(Array.from({ length: 7305 }, (_, day) => [dateOfDay(10_000 + day), result])),
  });
  const voyage = { id: "merchant-20270301-120000-abcde", result: { ending: "retired", fortune: 123_456 } };
  const file = { ...GOOD, darts: byDate({ points: 25, best: 25 }), merchant: byDate(voyage) };
  const { folder, context } = atFairWith(JSON.stringify(file)).does("d tab space wait 2s");
  expect(statSync(join(folder, "profile.json")).size).toBeGreaterThan(1_500_000);
  const { profile } = atMenu({ rules: "deluxe", folder }).context;
  expect([
    context.backlog.problems,
    profile.problems,
    Object.keys(profile.read(PROGRESS).begunInBook).length,
  ]).toEqual([[], [], 1]);
});
