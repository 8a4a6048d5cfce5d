import { dayAt } from "../../../src/games/merchant/rules/calendar";
import { merchant } from "../../../src/games/merchant/rules/game";
import { creditOf } from "../../../src/games/merchant/rules/port/lender";
import { debtOf, fortuneOf } from "../../../src/games/merchant/rules/voyage";
import { afterDays, answered, deluxe, order, voyage } from "./ship";

const borrow = (amount: "some" | "most") => ({ type: "borrow", amount }) as const;
const repay = (amount: "some" | "most") => ({ type: "repay", amount }) as const;
const owing = (owed: number, dueDay: number, changes = {}) =>
  deluxe({ loan: { owed, dueDay, isOverdue: false, trustedFrom: 0 }, rivals: [], ...changes }, "Aden");

test("a deluxe captain starts in debt, which counts against the fortune, and a classic one cannot borrow", () => {
  expect([debtOf(deluxe()), fortuneOf(deluxe())]).toEqual([500, 500]);
  expect(order(voyage({}, "Aden"), borrow("most"))).toMatchObject({ money: 1000, loan: { owed: 0 } });
});

test("a loan adds money and no fortune, up to a limit that borrowing does not raise", () => {
  const state = order(deluxe({}, "Aden"), borrow("some"), borrow("most"), borrow("most"));
  expect([state.money, debtOf(state), fortuneOf(state), creditOf(state)]).toEqual([6000, 5500, 500, 0]);
  expect(state.message).toMatchObject({ bad: true });
});

test.each([
  [6000, {}],
  [8000, { money: 3050 }],
  [12_000, { fittings: ["sails"] }],
  [16_000, { capacity: 25 }],
  [60_000, { money: 99_000 }],
])("with no debt, credit is %d for a ship with %j", (credit, changes) => {
  expect(creditOf(owing(0, 0, changes))).toBe(credit);
});

test("interest is about 3% a month", () => {
  expect(debtOf(afterDays(30, owing(10_000, 150)))).toBe(10_305);
});

test("borrowing more does not put off the day, and paying it all does", () => {
  const later = afterDays(10, owing(500, 150));
  expect(order(later, borrow("some")).loan.dueDay).toBe(150);
  expect(order(later, repay("most"), borrow("some")).loan.dueDay).toBe(160);
});

test("a letter stops the clock 40 days before the debt is due", () => {
  const state = afterDays(2, owing(500, 42));
  expect(state.cards[0]!.text).toMatch(/You owe 502, due in 40 days.*take your ship/);
  expect(dayAt(order(state, { type: "wait" }).ticks)).toBe(2);
});

describe("a default", () => {
  test("costs a quarter more, and half a year's credit", () => {
    const state = afterDays(2, owing(1000, 1, { money: 5000 }));
    expect([state.money, debtOf(state), creditOf(state)]).toEqual([5000 - 1253, 0, 0]);
    expect(state.cards[0]!.title).toBe("The bailiffs");
    expect(creditOf(afterDays(180, answered(state)))).toBeGreaterThan(0);
  });

  test("is taken from cargo at half its cost, and then from fittings", () => {
    const laden = order(owing(2000, 1, { fittings: ["sails", "agent"] }), {
      type: "buy",
      good: 3,
      amount: "most",
    });
    const state = afterDays(2, laden);
    expect(state).toMatchObject({ ending: null, fittings: ["agent"], cargo: { 3: { units: 0 } } });
    expect(state.cards[0]!.text).toMatch(/they sell \d units of cargo and your sails/);
  });

  test("takes the ship of one who has too little", () => {
    expect(merchant.outcome(afterDays(2, owing(9000, 1)))).toMatchObject({ ending: "ruined" });
  });
});
