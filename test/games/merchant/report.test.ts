import { InstantClock } from "../../../src/engine/clock";
import { PROGRESS, type Deed } from "../../../src/games/merchant/progress/chapter";
import { careerText, progressReport } from "../../../src/games/merchant/progress/report";
import { servicesFor } from "../../support/services";

function reportAfter(...deeds: Deed[]) {
  const { profile } = servicesFor(new InstantClock(() => Date.parse("2026-12-25T12:00Z")));
  for (const deed of deeds) profile.add(PROGRESS, deed);
  return progressReport(profile);
}

test.each([
  [null, -1, "Never out of debt"],
  [null, 0, "Once had 0, Deckhand"],
  [null, 450_000, "Once had 450,000, Prince of Merchants"],
  [2000, 450_000, "Best 2,000, Deckhand"],
])("a best of %j, with %d once aboard, reads %j", (best, reached, text) => {
  expect(careerText("voyage", { voyages: 1, successes: 1, best, reached })).toBe(text);
});

test("the report has a line for each scenario, sailed or not", () => {
  const voyage = { type: "voyage", scenario: "short", fortune: 5000, reached: 6000 } as const;
  const { lines, json } = reportAfter(voyage, voyage);
  expect(lines).toEqual([
    "Two years: not sailed yet",
    "One monsoon: 2 voyages. Best 5,000",
    "Your father's debt: not sailed yet",
    "The embassy: not sailed yet",
    "The daily: 0 played, and a streak of 0 days",
  ]);
  expect(json).toEqual({
    scenarios: { short: { voyages: 2, successes: 2, best: 5000, reached: 6000 } },
    daily: { played: 0, streak: 0, today: null },
  });
});

test("only the dailies that were finished count, as played and in the streak", () => {
  const result = { ending: "retired", fortune: 900 } as const;
  const daily = (day: number, isFinished = true): Deed => ({
    type: "daily",
    date: `2026-12-${day}`,
    id: `merchant-202612${day}-000000-aaaaa`,
    result: isFinished ? result : null,
  });
  const { lines, json } = reportAfter(daily(22), daily(23, false), daily(24), daily(25));
  expect(json).toMatchObject({ daily: { played: 3, streak: 2, today: result } });
  expect(lines.at(-1)).toBe("The daily: 3 played, and a streak of 2 days");
});
