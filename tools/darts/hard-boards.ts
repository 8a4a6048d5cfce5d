// Boards that are meant to be hard for the solver.
import { between, makeDice, pick, wholeBetween, type Dice } from "../../src/engine/dice";
import { COLORS, type Circle, type Color } from "../../src/games/darts/rules/board";
import { polar } from "../../src/graphics/shapes";

/** `crowding` goes from 0 to 1, past the point where five darts can all score. */
type Family = (dice: Dice, crowding: number) => Omit<Circle, "color">;

const TURN = 2 * Math.PI;
const inSquare = (dice: Dice): { x: number; y: number } => ({
  x: between(dice, 0, 100),
  y: between(dice, 0, 100),
});

export const FAMILIES = {
  "any sizes": (dice, crowding) => ({ ...inSquare(dice), radius: between(dice, 5 + 40 * crowding, 60) }),
  "one size": (dice, crowding) => ({ ...inSquare(dice), radius: 25 + 25 * crowding }),
  "in a disc": (dice, crowding) => ({
    ...polar(between(dice, 0, TURN), 100 * Math.sqrt(between(dice, 0, 1))),
    radius: 50 + 25 * crowding,
  }),
  "on a ring": (dice, crowding) => ({ ...polar(between(dice, 0, TURN), 100), radius: 52 + 22 * crowding }),
  "on a band": (dice, crowding) => ({
    ...polar(between(dice, 0, TURN), between(dice, 95, 100)),
    radius: 52 + 22 * crowding + between(dice, 0, 2),
  }),
  "sharing centres": (dice, crowding) => ({
    x: 5 * wholeBetween(dice, 0, 20),
    y: 5 * wholeBetween(dice, 0, 20),
    radius: wholeBetween(dice, 20 + Math.round(25 * crowding), 60),
  }),
} satisfies Record<string, Family>;

export const PALETTES = {
  "all red": ["Red"],
  "four colours": COLORS,
  "few reds": ["Red", ...Array<Color>(20).fill("Yellow"), ...Array<Color>(80).fill("Green")],
} satisfies Record<string, readonly Color[]>;

export function hardBoard(family: Family, palette: readonly Color[], count: number, seed: number): Circle[] {
  const dice = makeDice(seed);
  const crowding = between(dice, 0, 1);
  return Array.from({ length: count }, () => ({ ...family(dice, crowding), color: pick(dice, palette) }));
}
