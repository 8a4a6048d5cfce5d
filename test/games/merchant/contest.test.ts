import { dayAt, TICKS_PER_DAY } from "../../../src/games/merchant/rules/calendar";
import {
  countStocked,
  type Side,
  stockOf,
  type Warehouse,
  warehouseIn,
} from "../../../src/games/merchant/rules/guild/contest";
import { putIn } from "../../../src/games/merchant/rules/port/port-call";
import { worthOf } from "../../../src/games/merchant/rules/rivals/league";
import { SHREWD } from "../../../src/games/merchant/rules/rivals/shrewd";
import { sceneOf } from "../../../src/games/merchant/rules/scene";
import { fortuneOf, type Voyage } from "../../../src/games/merchant/rules/voyage";
import { portNamed } from "../../support/player";
import { aboard, afterDays, answered, deluxe, order, told, underRelease2, until } from "./ship";

const NO_DEBT = { owed: 0, dueDay: 0, isOverdue: false, trustedFrom: 0 };
const [PEPPER, GOLD] = [0, 5];
const BUY = { type: "buy warehouse" } as const;
const CALICUT = portNamed("Calicut");

/** In Calicut, with rivals who stay in port. */
function on(day: number, changes: Partial<Voyage> = {}): Voyage {
  const start = deluxe({ money: 100_000, loan: NO_DEBT, ticks: day * TICKS_PER_DAY }, "Calicut");
  const rivals = start.rivals.map((rival) => ({
    ...rival,
    leavesOn: 9999,
    money: rival.name === "Wang" ? 90_000 : 1000,
  }));
  return { ...start, rivals, ...changes };
}
const held = (port: number, owner: Side, emptyFrom = 9999): Warehouse => ({
  port,
  owner,
  cost: 20_000,
  emptyFrom,
});
const contested = (day: number, ...warehouses: Warehouse[]) =>
  on(day, { contest: { adversary: "Wang", seat: null, warehouses } });
const wang = (state: Voyage) => state.rivals.find(({ name }) => name === "Wang")!;
const stockHere = (state: Voyage) => stockOf(warehouseIn(state.contest, CALICUT)!, dayAt(state.ticks));
const aboardWith = (state: Voyage, good: number, units: number) => ({
  ...state,
  cargo: state.cargo.with(good, { units, cost: 0 }),
});

describe("the contest", () => {
  test("opens with the second year, and the richest rival is your adversary", () => {
    expect(order(on(364), BUY).money).toBe(100_000);
    const { contest, cards } = afterDays(1, on(364));
    expect(contest).toEqual({ adversary: "Wang", warehouses: [], seat: null });
    expect(cards[0]!.text).toMatch(/at Calicut.*Wang has sworn/);
  });

  test("never opens in a voyage of less than two years, or under release 2's rules", () => {
    const shorter = on(364, { setup: { ...on(0).setup, days: 729 } });
    expect([shorter, underRelease2(on(364))].map((state) => afterDays(2, state).contest)).toEqual([
      null,
      null,
    ]);
  });

  test("has an adversary who does not stay sunk", () => {
    const start = contested(400);
    const { rivals } = afterDays(1, {
      ...start,
      rivals: start.rivals.map((rival) => ({ ...rival, isLost: true })),
    });
    expect(rivals.filter(({ isLost }) => !isLost)).toMatchObject([{ name: "Wang", leavesOn: 421 }]);
  });

  test("has an adversary who buys warehouses, and stocks them", () => {
    const start = contested(400);
    const { contest } = afterDays(120, {
      ...start,
      rivals: [{ ...wang(start), leavesOn: 0, money: 200_000 }],
    });
    expect(countStocked(contest, "adversary", 520)).toBeGreaterThan(2);
  });
});

describe("a warehouse", () => {
  test("costs more for each that you hold, and half of that stays in your fortune", () => {
    const before = contested(400, held(0, "you"));
    const after = order(before, BUY);
    expect([after.money, fortuneOf(before) - fortuneOf(after), stockHere(after)]).toEqual([
      75_000, 12_500, 45,
    ]);
    expect(order(after, BUY).money).toBe(75_000);
    expect(order({ ...before, money: 24_999 }, BUY).contest).toEqual(before.contest);
  });

  test("earns its rent until it is empty, and then says so", () => {
    const bought = order(contested(400), BUY);
    expect(afterDays(60, bought).money - bought.money).toBe(4500);
    expect(until(({ message }) => message!.bad, { ...bought, port: null }).message!.text).toMatch(
      /Calicut is empty, and Wang/,
    );
  });

  test("is stocked by what the port wants, up to ninety days", () => {
    const empty = contested(400, held(CALICUT, "you", 390));
    const after = (good: number, units: number) =>
      stockHere(order(aboardWith(empty, good, units), { type: "sell", good, amount: "most" }));
    expect([after(GOLD, 2), after(GOLD, 15), after(GOLD, 30), after(PEPPER, 15)]).toEqual([12, 90, 90, 0]);
  });

  test("is not stocked by what was bought on its own quay, or by a sale of the other side's", () => {
    const [buy, sell] = (["buy", "sell"] as const).map(
      (type) => ({ type, good: GOLD, amount: "most" }) as const,
    );
    expect(stockHere(order(contested(400, held(CALICUT, "you", 0)), buy!, sell!))).toBe(0);
    expect(stockHere(order(aboardWith(contested(400, held(CALICUT, "adversary", 0)), GOLD, 9), sell!))).toBe(
      0,
    );
  });

  test("of your adversary's can be bought only once it is empty, which leaves their fortune as it was", () => {
    expect(order(contested(400, held(CALICUT, "adversary", 401)), BUY).money).toBe(100_000);
    const before = contested(400, held(CALICUT, "adversary", 400));
    const after = order(before, BUY);
    expect(after.contest!.warehouses).toMatchObject([{ owner: "you" }]);
    expect([wang(after).money, worthOf(after, wang(after))]).toEqual([
      100_000,
      worthOf(before, wang(before)),
    ]);
  });

  test("of yours is bought from under you once it is empty", () => {
    const emptied = (emptyFrom: number) => {
      const state = contested(400, held(CALICUT, "you", emptyFrom));
      SHREWD.spend(state, { ...wang(state), port: CALICUT, money: 300_000 });
      return [warehouseIn(state.contest, CALICUT)!.owner, state.money];
    };
    expect([emptied(401), emptied(400)]).toEqual([
      ["you", 100_000],
      ["adversary", 110_000],
    ]);
  });

  test("gains or loses stock by a tale", () => {
    const state = told("rival-ants", contested(400, held(CALICUT, "you", 420), held(0, "adversary", 410)));
    expect(order(state, { type: "choose", choice: 2 }).contest!.warehouses).toMatchObject([
      { emptyFrom: 405 },
      { emptyFrom: 400 },
    ]);
  });
});

describe("the vote", () => {
  const meeting = (yours: number, theirs: number) =>
    afterDays(
      1,
      contested(
        689,
        ...Array.from({ length: yours + theirs }, (_, port) =>
          held(port, port < yours ? "you" : "adversary"),
        ),
      ),
    );
  const choicesAt = (state: Voyage) => sceneOf(state).affairs!.card!.choices;

  test("is announced by a letter, and is not to be had early or elsewhere", () => {
    const early = contested(629, held(0, "you"));
    expect(afterDays(1, early).cards[0]!.text).toContain("Come to Calicut on or after 22 Nov 1326");
    const cardsAt = (day: number, port: string) => {
      const state = contested(day, held(0, "you"));
      putIn(state, portNamed(port));
      return state.cards.length;
    };
    expect([cardsAt(689, "Calicut"), cardsAt(700, "Aden"), cardsAt(700, "Calicut")]).toEqual([0, 0, 1]);
  });

  test("goes by who keeps more stocked, and a feast helps", () => {
    expect(choicesAt(meeting(2, 1)).map(({ odds }) => odds)).toEqual([
      [],
      ["70%: +50,000 dinars, the seat", "30%: the seat to Wang"],
      ["90%: +42,000 dinars, the seat", "10%: -8,000 dinars, the seat to Wang"],
      ["+20,000 dinars, half of the seat"],
    ]);
  });

  test("is not shared by an adversary who is well ahead, nor open to one with no warehouse", () => {
    expect([choicesAt(meeting(1, 2)).length, choicesAt(meeting(1, 3)).length, meeting(0, 0).cards]).toEqual([
      4,
      3,
      [],
    ]);
  });

  test("that was put off can be called from the town", () => {
    const player = aboard(answered(meeting(1, 1)));
    expect(player.does("5 up enter").state.encounter.title).toBe("The guild chooses its head");
  });

  test("offers no feast that would not help", () => {
    expect(choicesAt(meeting(1, 7)).map(({ label }) => label)).toEqual(["Not yet", "Call the vote"]);
  });

  test("is held once, and pays whoever has the seat", () => {
    const before = meeting(1, 1);
    const after = { ...answered(order(before, { type: "choose", choice: 3 })) };
    putIn(after, CALICUT);
    expect([after.money - before.money, wang(after).money - wang(before).money]).toEqual([20_000, 20_000]);
    expect([after.contest!.seat, after.cards]).toEqual(["both", []]);
  });

  test("that is never called gives your adversary the seat", () => {
    const end = afterDays(1, contested(729));
    expect([end.ending, end.contest!.seat, wang(end).money]).toEqual(["retired", "adversary", 140_000]);
  });
});
