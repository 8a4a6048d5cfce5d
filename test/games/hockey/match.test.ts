import { hockey } from "../../../src/games/hockey/rules/game";
import { hasMatchPoint, levelWinner, ROUND_TICKS, type Match } from "../../../src/games/hockey/rules/match";
import { startMatch } from "../../../src/games/hockey/rules/opening";
import { DEFAULT_SETUP } from "../../../src/games/hockey/rules/setup";
import { after, inPlay, until } from "./rink";

const playing = (match: Match) => until(({ phase }) => phase.type === "play" || phase.type === "over", match);

/** Plays rounds to the given ends: T and B score the winning goal, and D runs out the clock. */
function playRounds(rounds: string, setup = {}): Match {
  let match = startMatch({ ...DEFAULT_SETUP, goals: 1, ...setup }, 1);
  for (const round of rounds) {
    match = playing(match);
    const puck = { x: 2, y: round === "T" ? 40.9 : -0.9, vx: 0, vy: round === "T" ? 24 : -24 };
    match = after(1, round === "D" ? { ...match, roundTicks: ROUND_TICKS - 1 } : { ...match, puck });
  }
  return match;
}

test("all three levels are played, in order, even when the first two settle the match", () => {
  expect(hockey.outcome(playRounds("TT"))).toBeNull();
  const match = playRounds("TTB");
  expect(match.results.map(({ level, winner }) => `${level} ${winner}`)).toEqual([
    "easy top",
    "medium top",
    "hard bottom",
  ]);
  expect(hockey.outcome(match)).toMatchObject({
    winner: "top",
    levels: { top: 2, bottom: 1 },
    goals: { top: 2, bottom: 1 },
  });
});

test("equal levels draw the match", () => {
  expect(hockey.outcome(playRounds("TDB"))).toMatchObject({ winner: null });
});

test("one level can be played alone", () => {
  expect(hockey.outcome(playRounds("B", { level: "hard" }))).toMatchObject({ winner: "bottom" });
});

test.each([
  [3, "top top", "top"],
  [3, "top bottom", null],
  [3, "top draw", null],
  [3, "top draw draw", "top"],
  [3, "top draw bottom", "draw"],
  [4, "top top", null],
  [4, "top top draw", "top"],
  [2, "draw draw", "draw"],
])("of %d rounds, %s gives the level to %s", (rounds, played, winner) => {
  expect(levelWinner(played.split(" ") as any, { ...DEFAULT_SETUP, rounds })).toBe(winner);
});

test("a level stops once it is settled", () => {
  expect(playing(playRounds("BB", { rounds: 3 }))).toMatchObject({ level: "medium", round: 1 });
});

test("a round ends at 2:00, and the leader takes it", () => {
  const match = until(({ phase }) => phase.type === "banner", inPlay({ vy: 24 }, { goals: 99 }));
  expect(match.roundTicks).toBe(120 * 60);
  expect(match.results[0]!.rounds).toEqual([match.score.top > match.score.bottom ? "top" : "bottom"]);
});

test("the next round is in play within three seconds", () => {
  const ended = playRounds("T");
  expect(ended.phase.type).toBe("banner");
  expect(after(180, ended).phase.type).toBe("play");
});

test("match point is one goal from winning the match, and no sooner", () => {
  expect(hasMatchPoint(playing(playRounds("T")), "top")).toBe(false);
  const decider = playing(playRounds("TT"));
  expect([hasMatchPoint(decider, "top"), hasMatchPoint(decider, "bottom")]).toEqual([true, false]);
});

test("a returned shot is a shot, and a save if it was the opponent's and going in", () => {
  const match = until(({ stats }) => stats.longestRally === 2, inPlay({ x: 16, y: 30, vx: 0, vy: 24 }));
  expect(match.stats).toMatchObject({ shots: { top: 1, bottom: 1 }, saves: { top: 1, bottom: 0 } });
});
