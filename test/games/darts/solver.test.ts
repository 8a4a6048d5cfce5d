import fc from "fast-check";
import { listBoards, loadBoard } from "../../../src/games/darts/boards";
import { COLORS, hitAt, overlap, POINTS, type Circle } from "../../../src/games/darts/rules/board";
import { contestAfter, pointsOf } from "../../../src/games/darts/rules/game";
import { parseBoard } from "../../../src/games/darts/rules/parsing/board-file";
import { solve } from "../../../src/games/darts/rules/solver/solve";
import { FAMILIES, hardBoard, PALETTES } from "../../../tools/darts/hard-boards";
import { RUNS } from "../../support/fuzzing";

const FEWER = { numRuns: RUNS / 2 };

/** The solver's answer, once the rules have agreed that its throws score it. */
function solved(circles: Circle[], darts: number, steps?: number) {
  const solution = solve(circles, darts, steps);
  expect(solution.throws).toHaveLength(darts);
  expect(pointsOf(contestAfter(circles, solution.throws))).toEqual([solution.best]);
  return solution;
}

/** Tries every order of darts at those circles, grays and misses included. */
function bruteForce(circles: Circle[], hittable: number[], darts: number): number {
  if (darts === 0) return 0;
  const scores = hittable.map((index) => {
    const hit = circles[index]!;
    const after = circles.map((circle): Circle =>
      overlap(circle, hit) ? { ...circle, color: "Gray" } : circle,
    );
    return POINTS[hit.color] + bruteForce(after, hittable, darts - 1);
  });
  return Math.max(0, ...scores);
}

function hitsOnGrid(circles: Circle[]): number[] {
  const hits = new Set<number>();
  for (let x = -6; x <= 18; x += 0.25)
    for (let y = -6; y <= 18; y += 0.25) hits.add(hitAt(circles, { x, y }));
  return [...hits].filter((index) => index >= 0);
}

test("it agrees with brute force on small boards, where centres are shared and rims touch", () => {
  const place = fc.integer({ min: 0, max: 4 }).map((step) => 3 * step);
  const circle = fc.record({
    x: place,
    y: place,
    radius: fc.constantFrom(1, 1.5, 2, 3, 4, 6),
    color: fc.constantFrom(...COLORS),
  });
  const board = fc.array(circle, { minLength: 1, maxLength: 8, size: "max" });
  fc.assert(
    fc.property(board, fc.integer({ min: 1, max: 4 }), (circles, darts) => {
      const { best, exact, throws } = solved(circles, darts);
      // The solver may find a sliver that the grid steps over, and the rules have confirmed its throws.
      const slivers = throws.map((dart) => hitAt(circles, dart)).filter((index) => index >= 0);
      const hittable = [...new Set([...hitsOnGrid(circles), ...slivers])];
      expect({ best, exact }).toEqual({ best: bruteForce(circles, hittable, darts), exact: true });
    }),
    FEWER,
  );
});

test("it agrees with a search that has no bounds, on boards of 40", () => {
  const plain = (open: Circle[], darts: number): number =>
    darts === 0
      ? 0
      : Math.max(
          0,
          ...open.map((hit, index) => {
            const rest = open.slice(index + 1).filter((other) => !overlap(hit, other));
            return POINTS[hit.color] + plain(rest, darts - 1);
          }),
        );
  const family = fc.constantFrom(
    ...Object.values(FAMILIES).filter((each) => each !== FAMILIES["sharing centres"]),
  );
  const palette = fc.constantFrom(...Object.values(PALETTES));
  fc.assert(
    fc.property(family, palette, fc.nat(), fc.integer({ min: 2, max: 7 }), (shape, colors, seed, darts) => {
      const circles = hardBoard(shape, colors, 40, seed).map((circle) => ({
        ...circle,
        radius: 0.8 * circle.radius,
      }));
      expect(solved(circles, darts).best).toBe(plain(circles, darts));
    }),
    FEWER,
  );
});

test.each([
  ["a big red that spoils two", "0 0 6 Red -8 0 3 Red 8 0 3 Red", 2, 20],
  ["a small red that spoils two", "0 0 2 Red -6 0 5 Red 6 0 5 Red", 3, 20],
  ["reds that only touch", "0 0 0.1 Red 0.3 0 0.2 Red", 2, 20],
  ["a red wholly under a gray", "0 0 5 Gray 0 0 5 Red", 1, 0],
  ["a red's thinnest ring", "0 0 5 Gray 0 0 5.0000001 Red", 1, 10],
  [
    "a ring that nearer centres take",
    "0 0 5 Gray 0 0 9 Red 6 0 9 Gray -6 0 9 Gray 0 8 9 Gray 0 -8 9 Gray",
    1,
    0,
  ],
  [
    "the corners that they leave",
    "0 0 4.99 Gray 0 0 9 Red 6 0 9 Gray -6 0 9 Gray 0 8 9 Gray 0 -8 9 Gray",
    1,
    10,
  ],
  ["the largest numbers", "1e100 -1e100 1e100 Green", 2, 2],
  ["a board that is far off", "1e15 1e15 3 Gray 1e15 1e15 4 Red", 2, 10],
])("%s", (_, text, darts, best) => {
  expect(solved(parseBoard(text, "b"), darts)).toMatchObject({ best, exact: true });
});

test.each(Object.entries(FAMILIES))("1,000 circles, %s, are solved exactly for five darts", (_, family) => {
  expect(solved(hardBoard(family, PALETTES["four colours"], 1000, 1), 5).exact).toBe(true);
});

test("the boards that come with the game are solved exactly for any number of darts", () => {
  for (const { name } of listBoards()) expect(solved(loadBoard(name).circles, 99).exact).toBe(true);
});

test("past its effort it gives the best that it has found, and says so", () => {
  const circles = hardBoard(FAMILIES["on a ring"], PALETTES["four colours"], 300, 1);
  const [hurried, patient] = [solved(circles, 9, 1000), solved(circles, 9)];
  expect([hurried.exact, patient.exact]).toEqual([false, true]);
  expect(hurried.best).toBeGreaterThan(0);
  expect(hurried.best).toBeLessThanOrEqual(patient.best);
});
