import fc from "fast-check";
import { isSameName } from "../../../src/games/hockey/players";
import { PROGRESS } from "../../../src/games/hockey/progress/chapter";
import { tallyText } from "../../../src/games/hockey/progress/tallies";
import { briefNames, shownNames } from "../../../src/games/hockey/screens/names";
import { widthOf } from "../../../src/ui/render/text";
import { Path, TYPICAL } from "../../../tools/network/path";
import { SimulatedNetwork } from "../../../tools/network/simulated";
import { tempFolder } from "../../support/folders";
import "../../support/fuzzing";
import { hostedTable, joining } from "../../support/hosted";
import { atHockey, type Person } from "../../support/player";

const SHORT = { rounds: 1, goals: 1, level: "easy" } as const;

test.each([
  ["Ann Lee", "Bob Lee", "Ann", "Bob"],
  ["Sam Lee", "Sam Roy", "Sam Lee", "Sam Roy"],
  ["Samantha Lee", "Samantha Roy", "Lee", "Roy"],
  ["Christopher1", "Christopher2", "C…r1", "C…r2"],
])("in 8 columns, %s and %s are %s and %s", (top, bottom, ...brief) => {
  expect(Object.values(briefNames({ top, bottom }, 8))).toEqual(brief);
});

test("any two names stay apart, and in their columns", () => {
  const part = fc.string({ unit: fc.constantFrom("a", "B", " ", "漢"), maxLength: 8 });
  fc.assert(
    fc.property(part, part, part, fc.integer({ min: 8, max: 14 }), (shared, first, second, width) => {
      const [top, bottom] = [first, second].map((end) => `${shared}${end}`.trim()) as [string, string];
      fc.pre(top !== "" && bottom !== "" && !isSameName(top, bottom));
      const cut = briefNames(shownNames({ top, bottom }), width);
      expect([isSameName(cut.top, cut.bottom), widthOf(cut.top) <= width]).toEqual([false, true]);
    }),
  );
});

test("Sam Lee and Sam Roy have their own columns, on the welcome screen and in the result", () => {
  const player = atHockey(SHORT, { rules: "deluxe" }).does("n type Sam Lee\nenter type Sam Roy\nenter");
  expect(player.screen).toMatch(/Sam Roy +[^]*Sam Lee +/);
  expect(player.does("t until page = result").screen).toMatch(/Sam Roy +Sam Lee.*Sam Roy +Sam Lee/);
});

test.each([
  ["Ann", ["Guest 1 - 0 Host", "Ann 1 - 0 Host"]],
  ["", ["Guest 2 1 - 0 Host", "Guest 1 - 0 Host"]],
])("a second ssh friend has neither the name nor the tally of a first, called %j", async (name, expected) => {
  const { host, join } = await hostedTable(SHORT, { rules: "deluxe" });
  const tallies = () => host.context.profile.read(PROGRESS).tallies.map(tallyText);
  const hostGivesUp = () => host.does("t wait 1s q esc");
  const named = (guest: Person, text: string) => guest.does(`n type ${text}\nenter`);

  const first = named(join(), name);
  hostGivesUp();
  expect(first.screen).toContain("Matches:");
  first.does("q");
  expect(host.screen).not.toContain("Matches:");
  const second = join();
  for (const { screen } of [host, second]) expect(screen).not.toMatch(/Matches:|Ann/);
  hostGivesUp();
  expect(tallies()).toEqual(expected);

  named(second, "Bob");
  hostGivesUp();
  expect(tallies()).toEqual(["Bob 2 - 0 Host", expected[1]]);
});

test("a joiner who comes with a name does not take over an unnamed guest's tally", async () => {
  const { host, join, answer } = await hostedTable(SHORT, { rules: "deluxe" });
  const guest = join();
  host.does("t wait 1s q esc");
  guest.does("q");
  const folder = tempFolder({
    "profile.json": '{"format":"carnival profile","version":1,"names":{"you":"Bob"}}',
  });
  const network = new SimulatedNetwork(new Path(host.frontend.clock, TYPICAL), answer);
  (await joining(host, network.dial, { folder })).does("t");
  host.does("t wait 1s q esc");
  expect(host.context.profile.read(PROGRESS).tallies.map(tallyText)).toEqual([
    "Bob 1 - 0 Host",
    "Guest 1 - 0 Host",
  ]);
});
