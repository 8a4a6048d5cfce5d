import { boardingCard } from "../../../src/games/merchant/rules/cards/boarding";
import { atSea, portNamed, WORLD } from "../../support/player";
import { aboard, contract, deluxe, order } from "./ship";

const inCalicut = () => atSea({ start: "Calicut", money: 20_000 }, { rules: "deluxe" }).does("enter");
const placeOf = (player: any, words: string) => {
  const row = player.stage.text().findIndex((line: string) => line.includes(words));
  return `${player.stage.text()[row].indexOf(words) + 1} ${row + 1}`;
};

test("a newcomer's first port has only the market and the town, and the second brings the moneylender", () => {
  const player = atSea({}, { rules: "deluxe" }).does("enter tab enter wait 4s");
  expect(player.screen).toMatch(/1 Trade 5 Town/);
  expect(player.screen).not.toMatch(/Debt|Press 2/);
  player
    .does("tab enter wait 200ms")
    .waitsFor(({ port }) => port)
    .does("wait 1s");
  expect(player.screen).toMatch(/Repay 50\d in[^]*1 Trade 2 Loan 5 Town[^]*Press 2/);
  expect(player.does("2 1").screen).not.toContain("Press 2");
});

test("in an office the goods' letters trade nothing", () => {
  expect(inCalicut().does("2 P C b 4 H 1 W").state.cargo).toMatchObject({
    pepper: 0,
    cotton: 0,
    horses: 0,
    cowries: 1,
  });
});

test("the moneylender states his terms, lends, and is repaid", () => {
  const player = inCalicut().does("2");
  expect(player.screen).toMatch(/You owe 500[^]*3% a month/);
  expect(player.does("enter").state).toMatchObject({ debt: 1500, money: 21_000 });
  expect(player.does("up enter").state).toMatchObject({ debt: 0, money: 19_500, debtDueDay: null });
});

test("a first click on a fitting says what it does, a second buys it, and selling asks", () => {
  const player = inCalicut().does("4");
  const click = `click ${placeOf(player, "Sails")}`;
  expect([player.does(click).state.fittings, player.screen]).toEqual([
    [],
    expect.stringContaining("20% faster"),
  ]);
  expect(player.does(click).state.fittings).toEqual(["sails"]);
  expect(player.does("enter n").state.fittings).toEqual(["sails"]);
  expect(player.does("enter y").state.fittings).toEqual([]);
});

test("a contract that is accepted stays in view at sea", () => {
  const player = inCalicut().does("3");
  const [offer] = player.state.offers;
  expect(player.does("enter q q").state).toMatchObject({ port: null, contracts: [offer] });
  expect(player.stage.text()[1]).toContain(`${offer.to} in ${offer.days}d`);
});

test("the next rank is in view, and two promises for one port and day are one", () => {
  const contracts = [contract("Aden", 0), contract("Aden", 0)];
  expect(aboard(deluxe({ contracts })).stage.text()[1]).toMatch(
    /# Aden today . Next rank: Pedlar at 3,000 #/,
  );
});

test("the town has the league, and retiring there asks first", () => {
  const player = inCalicut().does("5");
  expect(player.screen).toMatch(/You +19,500[^]*Mithqal +500/);
  expect(player.does("down enter n").state.over).toBe(false);
  expect(player.does("enter q y").state.ending).toBeNull();
  expect(player.does("enter y").state.ending).toBe("retired");
});

test("every port has its own picture and its own line", () => {
  const seen = WORLD.ports.map(({ name, about }) => {
    const lines = aboard(deluxe({ rivals: [] }, name)).stage.text();
    expect(lines[22]).toContain(`${name}. ${about}`);
    const left = lines[6]!.indexOf(`+- ${name}`);
    return lines
      .slice(1, 6)
      .map((line) => line.slice(left, left + 38).trimEnd())
      .join();
  });
  expect(new Set(seen).size).toBe(WORLD.ports.length);
});

test("the ledger keeps what a port sells and wants, and marks the best sale for your cargo", () => {
  const aden = portNamed("Aden");
  const state = order(deluxe({}, "Calicut"), { type: "buy", good: 0, amount: "most" });
  const player = aboard({ ...state, ledger: state.ledger.with(aden, deluxe({}, "Aden").ledger[aden]!) });
  expect(player.does("l").screen).toMatch(/Your cargo: ~[\d,]+ at Aden[^]*>Aden +14d +now +\^\d+ .* v\d+ /);
});

describe("a card", () => {
  const boarded = () => {
    const state = order(deluxe({}, "Calicut"), { type: "buy", good: 0, amount: "most" }, { type: "leave" });
    return aboard({ ...state, money: 0, cards: [boardingCard(state)] });
  };

  test("shows the odds, holds the clock, and is in the JSON", () => {
    const player = boarded().does("wait 9s");
    expect(player.screen).toMatch(/1 Run +\d+%[^]*2 Fight +30%: \+[^]*3 Pay .*you cannot[^]*4 Jettison/);
    expect(player.state).toMatchObject({ day: 0, encounter: { title: "Pirates", choices: { length: 4 } } });
  });

  test.each(["4", "up enter", "click"])("is answered by %s, and then says what came of it", (keys) => {
    const player = boarded();
    player.does(keys === "click" ? `click ${placeOf(player, "Jettison")}` : keys);
    expect(player.screen).toMatch(/fish for the bales/);
    expect(player.does("enter wait 2s").state).toMatchObject({ encounter: null, day: 2 });
  });
});

test.each([
  ["deluxe", "ivory"],
  ["deluxe-2", "pepper"],
] as const)("in %s, an empty ship finds Kilwa's market open on %s", (rules, good) => {
  const player = atSea({ start: "Kilwa", money: 9000 }, { rules }).does(
    "enter q tab enter until page = port wait 1s",
  );
  const { exports } = player.state.ports.find(({ name }: any) => name === player.state.port);
  expect([player.does("b").state.cargo[good] > 0, exports[0]]).toEqual([true, "ivory"]);
});
