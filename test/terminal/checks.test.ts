import fc from "fast-check";
import { FailedCheck } from "../../src/terminal/script/checks";
import { Refusal } from "../../src/engine/refusal";
import { scriptClock } from "../../src/terminal/system-clock";
import "../support/fuzzing";
import { atBooth, atHockey, atMenu, atSea } from "../support/player";

const inAden = () => atSea({ start: "Aden", money: 1500 }).does("enter");

test.each([
  ["money = 1500", "money = 1501"],
  ["money != 1", "money != 1,500"],
  ["money < 1500.5", "money < 1500"],
  ["money <= 1.5e3", "money <= 1499"],
  ["money > -1", "money > 1500"],
  ["money>=1500", "money>=1501"],
  ["port =ADEN", "port= Calicut"],
  ['port != "Aden #2"', 'port != "aden"'],
  ["over = false", "over = TRUE"],
  ["over != null", "over = 0"],
  ["ending = null", 'ending = "null"'],
  ["prices != null", "prices = null"],
  ["Cargo.Pepper = 0", "cargo.pepper = false"],
  ["fittings.length = 0", "fittings.length > 0"],
  ["contracts[0].fee = null", "contracts.0.fee >= 0"],
  ["encounter.choices.1.label = null", "encounter.title = Pirates"],
  ["text Aden", "text aden"],
  ['text "? help"', 'text "? help'],
  ["TEXT  ? help   q", "text Aden # and this"],
])("in Aden, %j holds and %j does not", (holding, failing) => {
  const player = inAden().does(`expect ${holding}`);
  expect(() => player.does(`expect ${failing}`)).toThrow(FailedCheck);
});

test("a failed check gives its line, what was expected, what was there, and the screen", () => {
  const player = atHockey();
  expect(() => player.does("\n\nexpect score.bottom >= 1 t")).toThrow(
    `standard input:3: expected score.bottom >= 1, but it is 0\n${player.screen}`,
  );
  expect(player.state.page).toBe("welcome");
});

test.each([
  ["expect mony = 1", 'standard input:1: there is no field "mony" here; the nearest are money,'],
  ["until ship.z > 1", "the nearest are ship.x, ship.y"],
  ["expect cargo.peper = 0", "the nearest are cargo.pepper,"],
  ["expect encounter.titel != x", "the nearest are encounter.title,"],
  ["expect contracts.3.due != 1", "the nearest are contracts.3.dueDay,"],
  ["expect port.length = 4", "port is one value"],
  ["expect constructor != null", "no field"],
  ["expect cargo.__proto__ != null", "no field"],
  ["expect ship != 1", "ship is not one value: name a field of it, such as ship.x, ship.y"],
  ["expect fittings != sails", "such as fittings.length, fittings.0"],
  ["expect money == 1", 'one of = != < <= > >= after its field, not "=="'],
  ["expect money is 1", 'not "is"'],
  ["expect money < lots", '< needs a number, not "lots"'],
  ["expect money =\nq", "standard input:1: expect needs a field, an operator and a value on one line"],
  ["until", "until needs a field"],
  ['expect port = "Aden', "lacks its closing quotation mark"],
  ["expect text  ", "needs the text to look for"],
])("%j is refused with %s", (script, message) => {
  const check = () => inAden().does(script);
  expect(check).toThrow(Refusal);
  expect(check).toThrow(message);
});

test("a price that is not known at sea is null, and a part of it that no price has is refused", () => {
  const player = inAden().does("q expect prices.pepper.buy = null");
  expect(() => player.does("expect prices.pepper.by = null")).toThrow("the nearest are prices.pepper.buy");
});

test.each([
  ["winner != Botom", true],
  ["over != ture", true],
  ["score.top != O", true],
  ["winner != Bottom", false],
  ["over != true", false],
  ["score.top != 1", false],
  ["score != null", false],
])("%j gets a warning that it cannot fail: %s", (check, warns) => {
  expect(atHockey().does(`expect ${check}`).warnings).toEqual(
    warns ? [expect.stringContaining("cannot fail")] : [],
  );
});

describe("until", () => {
  test("waits for text that comes with the next day", () => {
    const player = atMenu({ rules: "deluxe", clock: scriptClock(new Date("2027-03-01T23:30Z")) });
    player.does("d tab space wait 1s q y until text Yesterday's puzzle");
    expect(player.frontend.clock.date().toISOString()).toMatch(/^2027-03-02T00:00/);
  });

  test("stops at the first tick at which it holds, and takes no time if it does already", () => {
    const player = atHockey().does("t until phase = play until phase = play");
    expect(player.frontend.clock.now()).toBeCloseTo(1500);
    expect(atHockey().does("t wait 1490ms").state.phase).toBe("countdown");
  });

  test("waits for a field that is not there yet, and for text", () => {
    const player = atBooth("Circle1.dat", { darts: 1, players: 2, computer: "pro" }, { rules: "deluxe-2" });
    expect(player.does("space until best > 0 until page = result").state.throws).toHaveLength(2);
    expect(atHockey({ goals: 1, rounds: 1, level: "easy" }).does("t until text Game Over").state.over).toBe(
      true,
    );
  });

  test("gives up after an hour, or at once if the game is waiting", () => {
    const player = atMenu();
    const { clock } = player.frontend;
    const tick = (): unknown => clock.after(1000, tick);
    tick();
    expect(() => player.does("until over = true")).toThrow(
      "expected over = true, but it is false after an hour",
    );
    expect(clock.now()).toBe(3_600_000);
    expect(() => inAden().does("until day = 1")).toThrow("nothing more will happen without a key");
  });
});

test("size changes the screen, and the wheel turns a list", () => {
  const player = atMenu().does("size 100 30");
  expect([player.stage.text().length, player.stage.text()[0]!.length <= 100]).toEqual([30, true]);
  expect(player.does("size 40 10").state.page).toBe("too-small");
  expect(player.does("size 80 24 wheel down wheel down wheel up enter").state.game).toBe("darts");
});

test("the state names the page that is on top", () => {
  atSea().does(`expect page = instructions enter expect page = sea
    ? expect page = help esc l expect page = ledger esc q expect page = dialog y expect page = result`);
  expect(atMenu().does("5").state).toEqual({ game: "carnival", over: false, page: "replays" });
});

test("a key or a click that comes too soon after a card is ignored with a warning, whose advice works", () => {
  const player = atSea({}, { rules: "deluxe" }).does("enter");
  while (player.state.page !== "card")
    player.does("wait 600ms tab enter").waitsFor(({ page }) => page !== "sea");
  const { encounter } = player.state;
  expect(player.warnings).toEqual([]);
  expect(player.does("\n1").state.encounter).toEqual(encounter);
  expect(player.warnings).toEqual([
    'standard input:2: the key "1" was ignored, because the screen had only just changed; put "wait 600ms" before it',
  ]);
  const row = player.stage.text().findIndex((text) => text.includes(`1 ${encounter.choices[0].label}`));
  expect(player.does(`click 40 ${row + 1}`).warnings[1]).toContain("the click was ignored");
  expect(player.does("wait 600ms 1").state.encounter).not.toEqual(encounter);
  expect(player.warnings).toHaveLength(2);
});

test("any check holds, fails or is refused, and of a comparison and its opposite exactly one holds", () => {
  const player = inAden();
  const name = fc.constantFrom(
    ..."cargo prices pepper buy ship x clouds 0 99 length port __proto__ toString".split(" "),
    "",
  );
  const field = fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => names.join("."));
  const value = fc.oneof(
    fc.constantFrom("0", "null", "Aden", "true", '""'),
    fc.stringMatching(/^[!$-;?-~]{1,4}$/),
  );
  const verdictOf = (check: string) => {
    try {
      return player.does(`expect ${check}`) && "holds";
    } catch (error) {
      if (error instanceof FailedCheck) return "fails";
      if (error instanceof Refusal) return "refused";
      throw error;
    }
  };
  fc.assert(
    fc.property(field, value, (path, wanted) => {
      fc.pre(path !== "" && !wanted.includes("!"));
      const verdicts = ["=", "!="].map((operator) => verdictOf(`${path} ${operator} ${wanted}`));
      expect(["fails,holds", "refused,refused"]).toContain(verdicts.sort().join());
    }),
  );
});
