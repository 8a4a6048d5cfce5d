// Whether a board's picture at 80x24 tells the truth about which circles overlap.
import { itemAt } from "../../../../engine/numbers";
import { boundsOf, hitAt, overlap, type Circle } from "../board";

/** The half blocks that a board has at 80x24. */
export const ROOM = { width: 48, height: 40 };

/** A row of letters shows every second row of half blocks. `wall` is the least pairs of cells that make one plain. */
const LOOKS = [
  { name: "half blocks", showsRow: () => true, wall: 4 },
  { name: "letters", showsRow: (row: number) => row % 2 === 0, wall: 2 },
  { name: "letters", showsRow: (row: number) => row % 2 === 1, wall: 2 },
];

/** The board units in a half block. It repeats the screen's sum, since a daily must not change when a screen does. */
export function grainOf(circles: readonly Circle[]): number {
  const { left, right, bottom, top } = boundsOf(circles);
  return Number((1.005 * Math.max((right - left) / ROOM.width, (top - bottom) / ROOM.height)).toPrecision(3));
}

/** Circles that overlap must share a wall, and others must not meet even at a corner. */
export function unclearPairs(circles: readonly Circle[]): string[] {
  const grain = grainOf(circles);
  const { left, bottom } = boundsOf(circles);
  const blocks = Array.from({ length: ROOM.height + 2 }, (_, row) =>
    Array.from({ length: ROOM.width + 2 }, (_, column) =>
      hitAt(circles, {
        x: (Math.floor(left / grain) + column) * grain,
        y: (Math.floor(bottom / grain) + row) * grain,
      }),
    ),
  );
  return LOOKS.flatMap(({ name, showsRow, wall }) => {
    const cells = blocks.filter((_, row) => showsRow(row));
    const [sides, corners] = [
      contactsIn(cells, [
        [1, 0],
        [0, 1],
      ]),
      contactsIn(cells, [
        [1, 1],
        [-1, 1],
      ]),
    ];
    return circles.flatMap((circle, second) =>
      [...Array(second).keys()].flatMap((first) => {
        const pair = `${first} and ${second}`;
        const isPlain = overlap(circle, itemAt(circles, first))
          ? (sides.get(pair) ?? 0) >= wall
          : !sides.has(pair) && !corners.has(pair);
        return isPlain ? [] : [`${pair}, in ${name}`];
      }),
    );
  });
}

/** By pair of circles, how often a cell of one has a cell of the other at one of these steps from it. */
function contactsIn(
  cells: readonly number[][],
  steps: readonly (readonly [number, number])[],
): Map<string, number> {
  const contacts = new Map<string, number>();
  cells.forEach((hits, row) =>
    hits.forEach((own, column) => {
      for (const [across, up] of steps) {
        const other = cells[row + up]?.[column + across] ?? own;
        if (other === own) continue;
        const pair = `${Math.min(own, other)} and ${Math.max(own, other)}`;
        contacts.set(pair, (contacts.get(pair) ?? 0) + 1);
      }
    }),
  );
  return contacts;
}
