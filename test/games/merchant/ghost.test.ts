import { readFileSync } from "node:fs";
import { join } from "node:path";
import { distance } from "../../../src/engine/numbers";
import type { RuleSet } from "../../../src/engine/rule-sets";
import { otherDataFile } from "../../../src/games/merchant/ghost";
import { GhostFile } from "../../../src/games/merchant/ghost-file";
import { termsOf, TWO_YEARS } from "../../../src/games/merchant/rules/setup";
import { carnival } from "../../support/command";
import { FIXTURES, tempFolder } from "../../support/folders";
import { listReplays } from "../../support/on-disk";
import { WORLD } from "../../support/player";
import { deluxe } from "./ship";
const folder = tempFolder();
const run = (flags: string, script = "") => carnival(`merchant --json --saves ${folder} ${flags}`, script);
const VOYAGE = "enter tab enter until port != null wait 1s b tab enter wait 3s";
let replay: string;
let first: any[];

beforeAll(() => {
  first = run("--rules deluxe --seed 9 --days 12", `${VOYAGE} state until over = true`).json();
  [replay] = listReplays(folder) as [string];
});

test("a ghost brings its own voyage, and is where that ship was", () => {
  const [state] = run(`--ghost ${replay}`, VOYAGE).json();
  expect(state.clouds).toEqual(first[0].clouds);
  expect(distance(state.ghost, first[0].ship)).toBeLessThan(0.5);
  expect(run("--ghost", "enter wait 4s screen").json()[0].screen.join("\n")).toMatch(/Ghost \d+[^]*G/);
});

test.each([
  ["--seed 8", "its seed is 9, not 8"],
  ["--scenario short", "its voyage is Two years, not One monsoon"],
  ["--daily --date 2027-01-02", "not the daily of 2027-01-02"],
  ["--start aden", "its start is the usual port, not Aden"],
  ["--rules deluxe-2", "it was sailed under the deluxe rules, not deluxe-2"],
])("with %s it is refused", (flags, cause) => {
  expect(run(`--ghost ${replay} ${flags}`)).toMatchObject({
    code: 1,
    err: expect.stringContaining(cause),
  });
});

test("a ghost from an edited world is refused by the file that differs", () => {
  const setup = { ...termsOf("voyage"), days: 12, rules: "deluxe" as const };
  const goods = WORLD.goods.with(0, { ...WORLD.goods[0]!, price: 151 });
  const file = new GhostFile(folder, replay);
  expect(file.beside({ ...setup, world: WORLD }).seed).toBe(9);
  expect(() => file.beside({ ...setup, world: { ...WORLD, goods } })).toThrow(
    "another world, with another goods.json",
  );
});

test("a replay of another game is refused, and so is one that was edited", () => {
  const [hockey] = listReplays(join(FIXTURES, "format-3"));
  const edited = join(
    tempFolder({ "edited.json": readFileSync(replay, "utf8").replace(/"seed": ?9/, '"seed":8') }),
    "edited.json",
  );
  expect(() => new GhostFile(folder, hockey!)).toThrow("is not the replay of a voyage");
  expect(() => new GhostFile(folder, edited)).toThrow("does not verify");
});

test("a ghost of release 2 is not refused for the data that came later", () => {
  const world = {
    ...WORLD,
    tales: WORLD.tales.slice(0, 30),
    twists: [],
    ports: WORLD.ports.map((port) => ({ ...port, mayExport: [], mayWant: [] })),
  };
  const under = (rules: RuleSet) =>
    otherDataFile({ setup: { ...TWO_YEARS, rules, world }, seed: 1, end: deluxe() }, WORLD);
  expect([under("deluxe-2"), under("deluxe")]).toEqual([undefined, "ports.json"]);
});

test("it stays with a voyage that is resumed or sailed again, and is on the last graph", () => {
  run(`--ghost ${replay}`, "enter wait 1s q y q");
  const [ended, again] = run(`--resume --ghost ${replay}`, "p until over = true wait 3s screen r").json();
  expect([ended.screen.join("\n"), again.ghost]).toEqual([
    expect.stringMatching(/g Ghost/),
    expect.anything(),
  ]);
});
