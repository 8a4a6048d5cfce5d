import { PROGRESS, type Deed } from "../../../src/games/merchant/progress/chapter";
import { afterWaiting, stored } from "../../support/chapters";

describe("a career", () => {
  const voyage = (fortune: number | null, reached: number): Deed => ({
    type: "voyage",
    scenario: "short",
    fortune,
    reached,
  });
  const careerOf = (...voyages: Deed[]) => afterWaiting(PROGRESS, ...voyages).scenarios.short;

  test("keeps the best fortune, and the most that was ever aboard, in whatever order they came", () => {
    const [good, poor] = [voyage(5000, 6000), voyage(2000, 9000)];
    for (const career of [careerOf(good, poor), careerOf(poor, good)])
      expect(career).toEqual({ voyages: 2, successes: 2, best: 5000, reached: 9000 });
  });

  test("counts a wreck as a voyage, which takes nothing from the best", () => {
    expect(careerOf(voyage(null, 700))).toEqual({ voyages: 1, successes: 0, best: null, reached: 700 });
    expect(careerOf(voyage(5000, 5000), voyage(null, 700))).toMatchObject({ successes: 1, best: 5000 });
  });

  test("may have a best that is a debt", () => {
    expect(careerOf(voyage(-300, -100))).toMatchObject({ best: -300, reached: -100 });
  });

  test("is one scenario's alone", () => {
    const { scenarios } = afterWaiting(PROGRESS, voyage(1, 1), { ...voyage(2, 2), scenario: "debt" } as Deed);
    expect(scenarios).toMatchObject({ short: { voyages: 1, best: 1 }, debt: { voyages: 1, best: 2 } });
  });
});

describe("the first try at a daily", () => {
  const [FIRST, SECOND] = ["merchant-20261225-000000-first", "merchant-20261225-000001-again"];
  const retired = (fortune: number) => ({ ending: "retired", fortune }) as const;
  const tried = (id: string, fortune?: number, date = "2026-12-25"): Deed => ({
    type: "daily",
    date,
    id,
    result: fortune === undefined ? null : retired(fortune),
  });

  test.each([
    ["gets its result when it ends", [tried(FIRST), tried(FIRST, 900)], retired(900)],
    ["is not replaced by another game while it is unfinished", [tried(FIRST), tried(SECOND, 900)], null],
    ["is not replaced by another game once it has ended", [tried(FIRST, 5), tried(SECOND, 900)], retired(5)],
    ["is not bettered by a copy of its save", [tried(FIRST, 5), tried(FIRST, 900)], retired(5)],
  ])("%s", (_, tries, result) => {
    expect(afterWaiting(PROGRESS, ...tries).dailies).toEqual({ "2026-12-25": { id: FIRST, result } });
  });

  test("leaves the next day's free", () => {
    expect(afterWaiting(PROGRESS, tried(FIRST, 5), tried(SECOND, 900, "2026-12-26")).dailies).toEqual({
      "2026-12-25": { id: FIRST, result: retired(5) },
      "2026-12-26": { id: SECOND, result: retired(900) },
    });
  });
});

test("a misspelt member of the chapter is reported by name", () => {
  expect(stored(PROGRESS, { dalies: {} }).problems).toEqual([
    expect.stringContaining("merchant.dalies: is not known"),
  ]);
});
