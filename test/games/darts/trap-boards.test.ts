import { bestPlay } from "../../../src/games/darts/rules/best-play";
import { overlap, POINTS, type Circle } from "../../../src/games/darts/rules/board";
import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { biggestFirst, scoreBy } from "../../../src/games/darts/rules/puzzles/judge";
import { choicesOn } from "../../../src/games/darts/rules/small-board";
import { solve } from "../../../src/games/darts/rules/solver/solve";
import { trapBoard } from "../../../src/games/darts/rules/trap-board";
import { atBooth } from "../../support/player";

const SEEDS = Array.from({ length: 10 }, (_, seed) => seed);

/** The lead of whoever throws next, between two, trying grays and misses too. */
function edgeOn(circles: Circle[], darts: number, known = new Map<string, number>()): number {
  const key = darts + circles.map(({ color }) => color[3]).join();
  if (darts === 0 || known.has(key)) return known.get(key) ?? 0;
  const leads = circles.map((hit) => {
    const after = circles.map((circle): Circle =>
      overlap(circle, hit) ? { ...circle, color: "Gray" } : circle,
    );
    return POINTS[hit.color] - edgeOn(after, darts - 1, known);
  });
  known.set(key, Math.max(-edgeOn(circles, darts - 1, known), ...leads) + 0);
  return known.get(key)!;
}

test.each(SEEDS)("on new board %d, three reds can be had, but not by taking the biggest", (seed) => {
  const circles = trapBoard(seed, { rules: "deluxe", players: 1, darts: 3 });
  expect(solve(circles, 3).best).toBe(30);
  expect(scoreBy(biggestFirst, choicesOn(circles), 3)).toBeLessThan(30);
});

test.each([1, 2, 3])("with %d darts each, the first of two has an edge of under 2 points", (darts) => {
  for (const seed of SEEDS.slice(0, 2))
    expect(edgeOn(trapBoard(seed, { rules: "deluxe-2", players: 2, darts }), 2 * darts)).toBeLessThan(2);
});

test.each([3, 4])("%d players end level with best play, and score with every dart", (players) => {
  const { points } = bestPlay(
    choicesOn(trapBoard(1, { rules: "deluxe", players, darts: 3 })),
    players,
    3 * players,
  );
  expect(new Set(points).size).toBe(1);
  expect(points[0]).toBeGreaterThanOrEqual(14);
});

test("best play takes the red that leaves the other player nothing", () => {
  const circles = parseBoard("-8 0 3 Red 0 0 6 Red 8 0 3 Red 30 0 3 Green", "b");
  expect(bestPlay(choicesOn(circles), 2, 2)).toMatchObject({ choice: { index: 1 }, points: [10, 2] });
  expect(edgeOn(circles, 2)).toBe(8);
});

test.each([
  ["deluxe", [2, 3, 1]],
  ["classic", [1, 2, 3]],
] as const)("in %s the order in a second game is %j", (rules, order) => {
  const player = atBooth("Targets", { players: 3, darts: 1 }, { rules });
  const { throws } = player.does("space space space wait 2s r space space space").state;
  expect(throws.map((dart: any) => dart.player)).toEqual(order);
});
