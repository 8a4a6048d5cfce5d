import { PROGRESS } from "../../../src/games/hockey/progress/chapter";
import { afterWaiting, stored } from "../../support/chapters";

const STANDARD = { rounds: 1, goals: 7, slider: 7, goalWidth: 32, level: null, computer: null };
const WIN = { goals: 7, against: 2, seconds: 61.5, date: "2026-12-25", game: "a" };
const friend = (name: string, wins: number) => ({ name, wins, forfeits: [] });

test("a new player has the standard settings, and no records or tallies", () => {
  expect(stored(PROGRESS, {})).toEqual({
    data: { choices: STANDARD, records: {}, tallies: [], dailies: {} },
    problems: [],
  });
});

test("a profile that is written by hand may leave things out, and use capitals", () => {
  const { data } = stored(PROGRESS, {
    choices: { level: "Hard", computer: "PRO" },
    tallies: [{ friends: ["Ann", "Bob"].map((name) => ({ name, wins: 1 })) }],
  });
  expect(data.choices).toEqual({ ...STANDARD, level: "hard", computer: "pro" });
  expect(data.tallies).toEqual([{ friends: [friend("Ann", 1), friend("Bob", 1)], draws: 0 }]);
});

test.each([
  [{ choices: { slidr: 5 } }, "hockey.choices.slidr: is not known"],
  [{ choices: { slider: 8 } }, "hockey.choices.slider: "],
  [{ records: { pro: { played: -1, won: 0, best: [] } } }, "hockey.records.pro.played: "],
  [{ records: { pro: { played: 1, won: 1, best: [{}] } } }, "hockey.records.pro.best.0.goals: is missing"],
])("%j is reported as %s", (data, problem) => {
  expect(stored(PROGRESS, data).problems).toEqual([expect.stringContaining(problem)]);
});

test("choices, matches with the computer and matches with a friend all outlast a damaged profile", () => {
  const choices = { rounds: 3, goals: 5, slider: 4, goalWidth: 10, level: "hard", computer: "pro" } as const;
  const names = { top: "Ann", bottom: "Bob" };
  expect(
    afterWaiting(
      PROGRESS,
      { type: "computer", opponent: "pro", win: WIN },
      { type: "choices", choices },
      { type: "friends", game: "b", names, isRemote: false, winner: "bottom", isForfeit: false },
      { type: "computer", opponent: "pro", win: null },
    ),
  ).toEqual({
    dailies: {},
    choices,
    records: { pro: { played: 2, won: 1, best: [WIN], left: [] } },
    tallies: [{ friends: [friend("Ann", 0), friend("Bob", 1)], draws: 0 }],
  });
});
